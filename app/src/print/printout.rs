//! What has been made: a worksheet or a booklet.

use engine::Puzzle;

use super::{
    booklet::Booklet,
    request::{self, Look},
    worksheet::{Item, Worksheet},
};
use crate::address::Address;

pub enum Printout {
    Worksheet(Worksheet),
    Booklet(Booklet),
}

impl Printout {
    pub fn items(&self) -> &[Item] {
        let (Self::Worksheet(sheet) | Self::Booklet(Booklet { sheet, .. })) = self;
        &sheet.items
    }

    pub fn page_count(&self, look: &Look) -> usize {
        match self {
            Self::Worksheet(sheet) => sheet.pages(look.format).count(),
            Self::Booklet(booklet) => booklet.leaves(look).len(),
        }
    }

    pub fn link(&self, look: &Look) -> Address {
        let puzzles: Vec<Puzzle> = self.items().iter().map(|item| item.puzzle.clone()).collect();
        match self {
            Self::Worksheet(_) => request::link(&puzzles, look, None),
            Self::Booklet(booklet) => request::link(&puzzles, look, Some(&booklet.ramp)),
        }
    }
}
