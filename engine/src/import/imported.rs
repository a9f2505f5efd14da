//! A puzzle, and what its file says about it.

use serde::{Deserialize, Serialize};

use super::{Assumption, Cause, ImportError, Notice, Setter};
use crate::{
    Puzzle, ShapeError,
    grid::{DigitSet, Grid, Square, SquareSet},
};

/// What a reader makes of one part of a file.
pub type Item = Result<Imported, ImportError>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub puzzle: Puzzle,
    /// The player's own numbers. None stands on a given.
    pub entries: Grid,
    /// One for each square, or none at all, which keeps a long list of puzzles small.
    pub notes: Vec<DigitSet>,
    /// Where the puzzle starts, counting from 1.
    pub line: usize,
    /// Its title, or the rest of its line. At most 60 characters, none of them a control.
    pub label: Option<String>,
    /// Something that the reading had to assume.
    pub notice: Option<Notice>,
    /// For a puzzle in a setter's own format.
    pub setter: Option<Box<Setter>>,
}

impl Imported {
    /// The puzzle alone, on the first line.
    pub fn new(puzzle: Puzzle) -> Self {
        let entries = Grid::empty(puzzle.layout());
        Self {
            puzzle,
            entries,
            notes: Vec::new(),
            line: 1,
            label: None,
            notice: None,
            setter: None,
        }
    }

    /// Empty where there is a given or an entry.
    pub fn notes(&self, square: Square) -> DigitSet {
        self.notes.get(square.index()).copied().unwrap_or_default()
    }

    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    /// Whether every open square has a note, as in a grid of candidates.
    pub fn has_all_candidates(&self) -> bool {
        self.has_notes() && self.open().iter().all(|square| !self.notes(square).is_empty())
    }

    pub(super) fn at(mut self, line: usize) -> Self {
        self.line = line;
        self
    }

    /// Takes the player's numbers, with or without the givens among them.
    pub(super) fn with_entries(mut self, numbers: &Grid) -> Result<Self, Cause> {
        let Self { puzzle, entries, .. } = &mut self;
        if !numbers.fits(puzzle.layout()) {
            return Err(ShapeError::Givens.into());
        }
        for (square, digit) in numbers.numbers() {
            match puzzle.givens()[square] {
                None => entries[square] = Some(digit),
                Some(given) if given == digit => {}
                Some(_) => {
                    let (row, column) =
                        (puzzle.layout().row(square) + 1, puzzle.layout().column(square) + 1);
                    return Err(Cause::StateChangesGiven { row, column });
                }
            }
        }
        Ok(self)
    }

    /// Takes notes in reading order. Entries come first, as those under a number are dropped.
    pub(super) fn with_notes(mut self, notes: &[DigitSet]) -> Self {
        let layout = self.puzzle.layout();
        self.notes = vec![DigitSet::EMPTY; layout.area()];
        for square in self.open() {
            let written = notes.get(square.index()).copied().unwrap_or_default();
            self.notes[square.index()] = written & layout.digits();
        }
        if self.notes.iter().all(|notes| notes.is_empty()) {
            self.notes = Vec::new();
        }
        self
    }

    pub(super) fn add_notice(&mut self, assumption: Assumption) {
        self.notice.get_or_insert(Notice(Vec::new())).0.push(assumption);
    }

    fn open(&self) -> SquareSet {
        self.puzzle.layout().squares() - self.puzzle.givens().filled() - self.entries.filled()
    }
}
