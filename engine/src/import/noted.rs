//! A puzzle with the notes that its file holds.

use serde::{Deserialize, Serialize};

use super::{Cause, Imported};
use crate::{
    Puzzle,
    grid::{DigitSet, Grid, Square, SquareSet},
};

/// A puzzle as read, with the candidates or notes in its squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Noted {
    pub imported: Imported,
    /// One for each square, or none at all, which keeps a long list of puzzles small.
    notes: Vec<DigitSet>,
}

impl Noted {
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

    pub(super) fn new(puzzle: Puzzle) -> Self {
        let entries = Grid::empty(puzzle.layout());
        let imported = Imported { puzzle, entries, line: 0, label: None, notice: None };
        Self { imported, notes: Vec::new() }
    }

    pub(super) fn at(mut self, line: usize) -> Self {
        self.imported.line = line;
        self
    }

    /// Takes the player's numbers, with or without the givens among them.
    pub(super) fn with_entries(mut self, numbers: &Grid) -> Result<Self, Cause> {
        let Imported { puzzle, entries, .. } = &mut self.imported;
        for (square, digit) in numbers.numbers() {
            match puzzle.givens()[square] {
                None => entries[square] = Some(digit),
                Some(given) if given == digit => {}
                Some(_) => return Err(Cause::StateChangesGiven(puzzle.layout().name(square))),
            }
        }
        Ok(self)
    }

    /// Takes notes in reading order. Entries come first, as those under a number are dropped.
    pub(super) fn with_notes(mut self, notes: &[DigitSet]) -> Self {
        let layout = self.imported.puzzle.layout();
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

    pub(super) fn add_notice(&mut self, sentence: &str) {
        let notice = self.imported.notice.get_or_insert_default();
        if !notice.is_empty() {
            notice.push(' ');
        }
        notice.push_str(sentence);
    }

    fn open(&self) -> SquareSet {
        let Imported { puzzle, entries, .. } = &self.imported;
        puzzle.layout().squares() - puzzle.givens().filled() - entries.filled()
    }
}
