use say::{Text, errors};

/// One that is named for a rule says that the rule's squares or value are not what it asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum ShapeError {
    Givens,
    Size,
    Boxes,
    WholeGrid,
    Sign,
    Region,
    Cage,
    /// A killer has a square in no cage with a sum.
    Gap,
    Overlap,
    /// A Calcudoku has a square in no cage.
    Uncaged,
    Calculation,
    /// A cage that subtracts or divides.
    CalculationOfTwo,
    Thermometer,
    Arrow,
    LittleKiller,
    Dot,
    Xv,
    Whisper,
    Renban,
    Parity,
    TooMany,
}

impl ShapeError {
    pub fn text(&self) -> Text {
        match self {
            Self::Givens => errors::misfit_givens(),
            Self::Size => errors::misfit_size(),
            Self::Boxes => errors::misfit_boxes(),
            Self::WholeGrid => errors::misfit_whole_grid(),
            Self::Sign => errors::misfit_sign(),
            Self::Region => errors::misfit_region(),
            Self::Cage => errors::misfit_cage(),
            Self::Gap => errors::killer_with_gaps(),
            Self::Overlap => errors::cages_overlap(),
            Self::Uncaged => errors::calcudoku_with_gaps(),
            Self::Calculation => errors::misfit_calculation(),
            Self::CalculationOfTwo => errors::misfit_calculation_of_two(),
            Self::Thermometer => errors::misfit_thermometer(),
            Self::Arrow => errors::misfit_arrow(),
            Self::LittleKiller => errors::misfit_little_killer(),
            Self::Dot => errors::misfit_dot(),
            Self::Xv => errors::misfit_xv(),
            Self::Whisper => errors::misfit_whisper(),
            Self::Renban => errors::misfit_renban(),
            Self::Parity => errors::misfit_parity(),
            Self::TooMany => errors::too_many_rules(),
        }
    }
}
