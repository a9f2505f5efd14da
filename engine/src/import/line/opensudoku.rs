//! OpenSudoku's XML, where only the `data` attribute of each `game` is a puzzle.

use super::squares;
use crate::{Puzzle, import::Cause};

/// Follows the document from line to line, as a tag may span several.
#[derive(Debug, Default)]
pub struct Document {
    is_open: bool,
    awaits_data: bool,
}

impl Document {
    /// The puzzles on a line, or `None` if it is no part of such a document.
    pub fn read(&mut self, line: &str) -> Result<Option<Vec<Puzzle>>, Cause> {
        if !self.is_open && !line.contains("<opensudoku") {
            return Ok(None);
        }
        self.is_open = !line.contains("</opensudoku");
        let mut puzzles = Vec::new();
        for (index, tag) in line.split('<').enumerate() {
            if index > 0 {
                let name = tag.split([' ', '\t', '/', '>']).next();
                if std::mem::replace(&mut self.awaits_data, name == Some("game")) {
                    return Err(Cause::GameWithoutData);
                }
            }
            if self.awaits_data
                && let Some(data) = data_attribute(tag)
            {
                puzzles.push(squares::parse(data)?);
                self.awaits_data = false;
            }
        }
        Ok(Some(puzzles))
    }
}

fn data_attribute(tag: &str) -> Option<&str> {
    let value = tag.split_once("data")?.1.trim_start().strip_prefix('=')?.trim_start();
    value.strip_prefix(['"', '\''])?.split(['"', '\'']).next()
}
