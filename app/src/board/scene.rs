use std::sync::LazyLock;

use engine::{
    Conflicts, Puzzle,
    coach::Picture,
    grid::{Digit, DigitSet, Grid, Square, SquareSet},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Givens and signs can be changed.
    Edit,
    /// Only to be looked at.
    Picture,
}

/// Everything that a board shows.
pub struct Scene<'a> {
    pub purpose: Purpose,
    pub puzzle: &'a Puzzle,
    /// Givens and entries.
    pub values: &'a Grid,
    pub notes: &'a [DigitSet],
    pub cursor: Option<Square>,
    pub selection: SquareSet,
    pub shaded: SquareSet,
    /// Squares with this number light up.
    pub lit: Option<Digit>,
    pub lights_notes: bool,
    pub conflicts: Conflicts,
    /// A hint's or a lesson's marks.
    pub picture: &'a Picture,
    pub is_covered: bool,
    /// The server's covered board keeps its givens as text, for a browser with scripts off.
    pub hides_givens_by_style: bool,
    pub is_finished: bool,
}

impl<'a> Scene<'a> {
    /// The puzzle as it is set, with nothing marked.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        static UNMARKED: LazyLock<Picture> = LazyLock::new(Picture::default);
        Self {
            purpose: Purpose::Picture,
            puzzle,
            values: puzzle.givens(),
            notes: &[],
            cursor: None,
            selection: SquareSet::EMPTY,
            shaded: SquareSet::EMPTY,
            lit: None,
            lights_notes: false,
            conflicts: Conflicts::default(),
            picture: &UNMARKED,
            is_covered: false,
            hides_givens_by_style: false,
            is_finished: false,
        }
    }

    pub(super) fn notes_in(&self, square: Square) -> DigitSet {
        self.notes.get(square.index()).copied().unwrap_or_default()
    }
}
