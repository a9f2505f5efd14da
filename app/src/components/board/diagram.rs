use engine::{
    Conflicts, Puzzle,
    coach::Highlights,
    grid::{Cage, Digit, DigitSet, Grid, HouseKind, Sign, Square, SquareSet},
    play::{Cells, Session},
    sketch::Sketch,
};
use say::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Givens and signs can be changed.
    Edit,
    /// Only to be looked at.
    Picture,
}

/// Everything that a board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub purpose: Purpose,
    pub puzzle: Puzzle,
    /// The puzzle's own, or those of a draft, which need not cover the grid. A sum of 0 is unknown.
    pub cages: Vec<Cage>,
    /// A jigsaw's, likewise.
    pub regions: Vec<SquareSet>,
    /// What a draft draws in place of the puzzle's rules.
    pub draft: Option<Sketch>,
    /// The cages of a Calcudoku that is half drawn, each with a screen reader's words.
    pub draft_cages: Vec<(SquareSet, Text)>,
    /// Givens and entries.
    pub values: Grid,
    /// By square. It may be empty.
    pub notes: Vec<DigitSet>,
    /// For its centre notes and colours.
    pub marks: Option<Box<Cells>>,
    pub cursor: Option<Square>,
    pub selection: SquareSet,
    pub shaded: SquareSet,
    /// A finger that starts on one of these draws, and does not scroll.
    pub drawable: SquareSet,
    /// The squares that pass the filter.
    pub filtered: SquareSet,
    /// Squares with this number light up.
    pub lit: Option<Digit>,
    pub lights_notes: bool,
    pub conflicts: Conflicts,
    /// Entries that were found to differ from the solution.
    pub wrong: SquareSet,
    /// Signs that may be mistyped, marked as broken ones are.
    pub suspect_signs: Vec<Sign>,
    /// A hint's or a lesson's marks.
    pub highlights: Highlights,
    pub is_covered: bool,
    /// The server's covered board keeps its givens as text, for a browser with scripts off.
    pub hides_givens_by_style: bool,
    pub is_finished: bool,
}

impl Diagram {
    /// The puzzle as it is set, with nothing marked.
    pub fn of(puzzle: &Puzzle) -> Self {
        let regions = puzzle.layout().boxes().iter().filter(|it| it.kind == HouseKind::Region);
        Self {
            purpose: Purpose::Picture,
            puzzle: puzzle.clone(),
            cages: puzzle.cages().to_vec(),
            regions: regions.map(|region| region.squares).collect(),
            draft: None,
            draft_cages: Vec::new(),
            values: *puzzle.givens(),
            notes: Vec::new(),
            marks: None,
            cursor: None,
            selection: SquareSet::EMPTY,
            shaded: SquareSet::EMPTY,
            drawable: SquareSet::EMPTY,
            filtered: SquareSet::EMPTY,
            lit: None,
            lights_notes: false,
            conflicts: Conflicts::default(),
            wrong: SquareSet::EMPTY,
            suspect_signs: Vec::new(),
            highlights: Highlights::default(),
            is_covered: false,
            hides_givens_by_style: false,
            is_finished: false,
        }
    }

    /// The same grid with nothing written or marked.
    pub fn setting(&self) -> Self {
        Self { draft: self.draft.clone(), ..Self::of(&self.puzzle) }
    }

    /// With these cages and regions in place of the puzzle's own.
    pub fn with_draft(self, cages: Vec<Cage>, regions: Vec<SquareSet>) -> Self {
        let (frame, mut sketch) = (self.puzzle.frame(), Sketch::default());
        regions.iter().for_each(|&region| sketch.region(frame, region));
        for &Cage { squares, sum } in &cages {
            sketch.cage(frame, squares, if sum == 0 { "?".into() } else { sum.to_string() });
        }
        Self { cages, regions, draft: Some(sketch), ..self }
    }

    pub fn sketch(&self) -> Sketch {
        self.draft.clone().unwrap_or_else(|| self.puzzle.sketch())
    }

    /// The puzzle with what the player has written in it.
    pub fn of_session(session: &Session) -> Self {
        let cells = session.cells();
        Self {
            values: *cells.values(),
            notes: session.notes().to_vec(),
            marks: Some(cells.clone().into()),
            ..Self::of(session.puzzle())
        }
    }
}
