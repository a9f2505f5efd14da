use super::cells::{CODE_WIDTH, Cells, Code};
use crate::{
    Puzzle,
    grid::{Square, SquareSet},
    radix,
};

/// One undoable step: for each square that changed, its code before XOR its code after.
/// Applying it again takes it back.
type Edit = Vec<(Square, Code)>;

/// Edits are saved this many to a page. A full page is written once, so saving a move costs the
/// same however long the game is.
const PAGE_LENGTH: usize = 32;
const SQUARE_WIDTH: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History {
    edits: Vec<Edit>,
    /// How many edits are in force. The rest can be redone.
    done: usize,
    /// For each full page, a fingerprint of it and all before it.
    seals: Vec<String>,
}

impl History {
    /// Records the difference as one edit. Returns whether there was any.
    pub fn record(&mut self, puzzle: &Puzzle, before: &Cells, after: &Cells) -> bool {
        let flips = puzzle
            .layout()
            .squares()
            .iter()
            .map(|square| (square, before.code(square) ^ after.code(square)));
        let edit: Edit = flips.filter(|&(_, flip)| flip != 0).collect();
        if edit.is_empty() {
            return false;
        }
        self.edits.truncate(self.done);
        self.seals.truncate(self.done / PAGE_LENGTH);
        self.push(edit);
        self.done += 1;
        true
    }

    fn push(&mut self, edit: Edit) {
        self.edits.push(edit);
        if self.edits.len().is_multiple_of(PAGE_LENGTH) {
            let chained = self.page(self.seals.len()) + self.seal();
            self.seals.push(radix::fingerprint(&chained));
        }
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn undone(&self) -> usize {
        self.edits.len() - self.done
    }

    /// Returns the squares that changed.
    pub fn undo(&mut self, puzzle: &Puzzle, cells: &mut Cells) -> Option<SquareSet> {
        let squares = flip(self.edits.get(self.done.checked_sub(1)?)?, puzzle, cells)?;
        self.done -= 1;
        Some(squares)
    }

    pub fn redo(&mut self, puzzle: &Puzzle, cells: &mut Cells) -> Option<SquareSet> {
        let squares = flip(self.edits.get(self.done)?, puzzle, cells)?;
        self.done += 1;
        Some(squares)
    }

    pub fn seals(&self) -> &[String] {
        &self.seals
    }

    /// Stands for all the full pages.
    pub fn seal(&self) -> &str {
        self.seals.last().map_or("", String::as_str)
    }

    /// The text of a page. The one after the last full page holds the remaining edits.
    pub fn page(&self, index: usize) -> String {
        let mut text = String::new();
        for edit in self.edits.iter().skip(index * PAGE_LENGTH).take(PAGE_LENGTH) {
            for &(square, flip) in edit {
                radix::push(&mut text, square.index() as u64, SQUARE_WIDTH);
                radix::push(&mut text, flip.into(), CODE_WIDTH);
            }
            text.push('.');
        }
        text
    }

    /// Reads pages joined together, and checks that every edit leads to a legal grid from `cells`.
    pub fn read(text: &str, undone: usize, puzzle: &Puzzle, cells: &Cells) -> Option<Self> {
        let mut history = Self::default();
        for edit in text.split_terminator('.') {
            history.push(read_edit(edit.as_bytes())?);
        }
        history.done = history.edits.len().checked_sub(undone)?;
        let (past, future) = history.edits.split_at(history.done);
        let (mut earlier, mut later) = (cells.clone(), cells.clone());
        let is_legal = past.iter().rev().all(|edit| flip(edit, puzzle, &mut earlier).is_some())
            && future.iter().all(|edit| flip(edit, puzzle, &mut later).is_some());
        is_legal.then_some(history)
    }
}

fn read_edit(mut text: &[u8]) -> Option<Edit> {
    let mut edit = Edit::new();
    while !text.is_empty() {
        let index = u8::try_from(radix::take(&mut text, SQUARE_WIDTH)?).ok()?;
        edit.push((index.try_into().ok()?, radix::take(&mut text, CODE_WIDTH)? as Code));
    }
    Some(edit)
}

fn flip(edit: &Edit, puzzle: &Puzzle, cells: &mut Cells) -> Option<SquareSet> {
    let mut squares = SquareSet::EMPTY;
    for &(square, flip) in edit {
        cells.set_code(puzzle, square, cells.code(square) ^ flip)?;
        squares.insert(square);
    }
    Some(squares)
}
