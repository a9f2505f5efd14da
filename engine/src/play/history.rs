use super::cells::{CODE_WIDTH, Cells, Code, SLOTS, Slot, square_of};
use crate::{Puzzle, grid::SquareSet, radix};

/// One undoable step: for each slot that changed, its code before XOR its code after.
/// Applying it again takes it back.
type Edit = Vec<(Slot, Code)>;

/// Edits are saved this many to a page. A full page is written once, so saving a move costs the
/// same however long the game is.
pub(super) const PAGE_LENGTH: usize = 32;
const SLOT_WIDTH: usize = 2;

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
    pub fn record(&mut self, before: &Cells, after: &Cells) -> bool {
        let flips = (0..SLOTS).map(|slot| (slot, before.code(slot) ^ after.code(slot)));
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

    /// Lets Redo, as well as Undo, take back the edit that was just recorded.
    pub fn offer_to_redo_its_reverse(&mut self) {
        if let Some(edit) = self.edits.last() {
            self.push(edit.clone());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// Whether Undo or Redo can get from `cells` to a grid that holds all of `wanted`.
    pub fn reaches(&self, puzzle: &Puzzle, cells: &Cells, wanted: &Cells) -> bool {
        let (past, future) = self.edits.split_at(self.done);
        let walk = |edits: &mut dyn Iterator<Item = &Edit>| {
            let mut cells = cells.clone();
            for edit in edits {
                if flip(edit, puzzle, &mut cells).is_some() && cells.holds(wanted) {
                    return true;
                }
            }
            false
        };
        cells.holds(wanted) || walk(&mut past.iter().rev()) || walk(&mut future.iter())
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
            for &(slot, flip) in edit {
                radix::push(&mut text, slot as u64, SLOT_WIDTH);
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
        let slot =
            Some(radix::take(&mut text, SLOT_WIDTH)? as Slot).filter(|&slot| slot < SLOTS)?;
        edit.push((slot, radix::take(&mut text, CODE_WIDTH)? as Code));
    }
    Some(edit)
}

fn flip(edit: &Edit, puzzle: &Puzzle, cells: &mut Cells) -> Option<SquareSet> {
    let mut squares = SquareSet::EMPTY;
    for &(slot, flip) in edit {
        cells.set_code(puzzle, slot, cells.code(slot) ^ flip)?;
        squares |= square_of(slot).map_or(SquareSet::EMPTY, SquareSet::of);
    }
    Some(squares)
}
