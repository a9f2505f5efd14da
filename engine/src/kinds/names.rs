//! What players call each game, kind and level.

use say::{Text, names};

use super::{Game, Genre, Level, Variant};

impl Game {
    pub fn name(self) -> Text {
        Variant::from(self).name()
    }
}

impl Level {
    pub const fn name(self) -> Text {
        match self {
            Self::Easy => names::easy(),
            Self::Medium => names::medium(),
            Self::Hard => names::hard(),
            Self::Expert => names::expert(),
            Self::Master => names::master(),
        }
    }
}

impl Variant {
    pub const fn name(self) -> Text {
        match self {
            Self::Classic => names::sudoku(),
            Self::Futoshiki => names::futoshiki(),
            Self::X => names::x(),
            Self::Jigsaw => names::jigsaw(),
            Self::Killer => names::killer(),
            Self::GreaterThan => names::greater_than(),
            Self::Thermo => names::thermo(),
            Self::Arrow => names::arrow(),
            Self::Kropki => names::kropki(),
            Self::AntiKnight => names::anti_knight(),
            Self::Calcudoku => names::calcudoku(),
            Self::Mixed => names::mixed(),
        }
    }

    /// Such as `a Futoshiki` or `an Arrow Sudoku`.
    pub const fn with_article(self) -> Text {
        match self {
            Self::Classic => names::a_sudoku(),
            Self::Futoshiki => names::a_futoshiki(),
            Self::X => names::a_x(),
            Self::Jigsaw => names::a_jigsaw(),
            Self::Killer => names::a_killer(),
            Self::GreaterThan => names::a_greater_than(),
            Self::Thermo => names::a_thermo(),
            Self::Arrow => names::an_arrow(),
            Self::Kropki => names::a_kropki(),
            Self::AntiKnight => names::an_anti_knight(),
            Self::Calcudoku => names::a_calcudoku(),
            Self::Mixed => names::a_mixed(),
        }
    }

    /// Such as `6×6 Killer Sudoku`.
    pub fn title(self, size: usize) -> Text {
        names::sized(size, self.name())
    }
}

impl Genre {
    pub const fn name(self) -> Text {
        if matches!(self, Self::Mini) { names::mini() } else { self.variant().name() }
    }

    /// Where there is no room to say Sudoku each time.
    pub const fn short_name(self) -> Text {
        match self {
            Self::Sudoku | Self::Futoshiki | Self::Calcudoku => self.name(),
            Self::Killer => names::short_killer(),
            Self::Jigsaw => names::short_jigsaw(),
            Self::X => names::short_x(),
            Self::GreaterThan => names::short_greater_than(),
            Self::Mini => names::short_mini(),
            Self::Thermo => names::short_thermo(),
            Self::Arrow => names::short_arrow(),
            Self::Kropki => names::short_kropki(),
            Self::AntiKnight => names::short_anti_knight(),
        }
    }

    /// Such as `a Futoshiki` or `an Arrow Sudoku`.
    pub const fn with_article(self) -> Text {
        if matches!(self, Self::Mini) { names::a_mini() } else { self.variant().with_article() }
    }
}
