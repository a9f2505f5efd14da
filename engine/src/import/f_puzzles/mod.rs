//! f-puzzles' JSON, which its links and SudokuPad's carry in lz-string's Base64.
//! `docs/formats.md` says what is read and written.

mod clues;
mod drawings;
mod keys;
mod link;
mod packing;
mod puzzle;
mod writing;

pub(super) use link::extract;
pub(super) use puzzle::{DAMAGED_JSON, game, is_one};
pub use writing::{Site, Unwritable, link_to};
