//! OpenSudoku's XML, where only the `data` attribute of each `game` is a puzzle.

use super::squares;
use crate::{
    Puzzle,
    import::{Cause, ImportError},
};

/// Follows the document from line to line, as a tag may span several.
#[derive(Debug, Default)]
pub struct Document {
    is_open: bool,
    /// The line of a `game` tag whose data has not come yet.
    open_game: Option<usize>,
}

impl Document {
    /// The puzzles on a line, or `None` if it is no part of such a document.
    pub fn read(&mut self, number: usize, line: &str) -> Result<Option<Vec<Puzzle>>, ImportError> {
        if !self.is_open && !line.contains("<opensudoku") {
            return Ok(None);
        }
        self.is_open = !line.contains("</opensudoku");
        let mut puzzles = Vec::new();
        for (index, tag) in line.split('<').enumerate() {
            if index > 0 {
                self.end_tag()?;
                let name = tag.split([' ', '\t', '/', '>']).next();
                self.open_game = (name == Some("game")).then_some(number);
            }
            if self.open_game.is_some()
                && let Some(data) = data_attribute(tag)
            {
                puzzles.push(squares::parse(data).map_err(|cause| cause.at(number))?);
                self.open_game = None;
            }
        }
        Ok(Some(puzzles))
    }

    pub fn end_tag(&self) -> Result<(), ImportError> {
        self.open_game.map_or(Ok(()), |line| Err(Cause::GameWithoutData.at(line)))
    }
}

fn data_attribute(tag: &str) -> Option<&str> {
    let value = tag.split("data").skip(1).find_map(|rest| rest.trim_start().strip_prefix('='))?;
    value.trim_start().strip_prefix(['"', '\''])?.split(['"', '\'', '\t']).next()
}
