//! Reads puzzles from files as programs and people save them.
//!
//! [`text`] turns bytes into tidy lines, and [`wrapping`] takes off their quoting, markup and
//! code. A line may hold whole puzzles ([`line`]) or belong to a picture of one ([`picture`]); any
//! other is a title or prose. Whatever could be read in two ways is an error, never a guess.

mod error;
mod line;
mod noted;
mod picture;
mod reader;
mod sadman;
mod saved;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod wrapping;

use serde::{Deserialize, Serialize};

pub use error::{Cause, ImportError};
pub use noted::Noted;
pub use reader::Reader;

use crate::{
    Puzzle,
    grid::{Grid, Layout},
};

/// The most that [`read`] takes, and the longest line that a [`Reader`] takes: 2 MB.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// A puzzle, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub puzzle: Puzzle,
    /// The player's own numbers. None stands on a given.
    pub entries: Grid,
    /// Where the puzzle starts, counting from 1.
    pub line: usize,
    /// Its title, or the rest of its line. At most 60 characters, none of them a control.
    pub label: Option<String>,
    /// Something that the reading had to assume, in sentences for the player.
    pub notice: Option<String>,
}

/// Every puzzle in a file, of which there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Imported>, ImportError> {
    Ok(read_with_notes(bytes)?.into_iter().map(|noted| noted.imported).collect())
}

/// Like [`read`], with the candidates or notes that the file gives each square.
pub fn read_with_notes(bytes: &[u8]) -> Result<Vec<Noted>, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let mut found = Vec::new();
    let mut reader = Reader::default();
    reader.push_to(bytes, &mut |noted| found.push(noted))?;
    reader.finish_to(&mut |noted| found.push(noted))?;
    Ok(found)
}

fn sudoku(givens: Grid) -> Result<Puzzle, Cause> {
    Ok(Puzzle::new(Layout::sudoku(), givens, Vec::new())?)
}
