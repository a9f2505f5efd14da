//! Formats that spread a puzzle over several lines.
//!
//! A picture's lines are gathered first and read together, because a single line cannot tell a
//! heading from a row, a frame from a row of dashes, or one game from the other.

mod drawn;
mod futoshiki;
mod margins;
mod row;
mod spaced_futoshiki;
mod spreadsheet;
mod sudoku;

use std::mem;

use super::{ImportError, Imported};
use drawn::Drawn;
use row::Row;

/// A line longer than this is no row.
const MAX_ROW_BYTES: usize = 4096;
/// Grids with nothing between them are read in batches of this many rows, to bound memory.
const MAX_ROWS: usize = 900;
const MAX_LINES: usize = 4 * MAX_ROWS;
/// No single puzzle takes more lines than this.
const MAX_PUZZLE_LINES: usize = 64;
/// Blank lines above a picture matter only as the empty top rows of a Futoshiki.
const MAX_BLANK_LINES_ABOVE: usize = 16;

/// What a picture made of a line.
pub enum Fit {
    Taken,
    /// Taken, and the picture should now be closed.
    Completed,
    /// No part of a picture.
    Refused,
}

/// A line as a Futoshiki sees it, where the position of each character counts.
#[derive(Debug)]
struct Line {
    number: usize,
    text: String,
}

impl Line {
    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

#[derive(Debug, Default)]
pub struct Picture {
    rows: Vec<Row>,
    lines: Vec<Line>,
    has_signs: bool,
}

impl Picture {
    pub fn add(&mut self, number: usize, text: &str) -> Fit {
        if text.len() > MAX_ROW_BYTES {
            return Fit::Refused;
        }
        let fields = spreadsheet::fields(text);
        let flat = fields.as_deref().and_then(spreadsheet::flatten);
        let line = Line { number, text: flat.unwrap_or_else(|| text.replace('|', " ")) };
        let is_inside = self.is_inside_grid();

        if futoshiki::is_sign_line(&line.text) {
            self.has_signs = true;
        } else if let Some(cells) = fields.and_then(|fields| spreadsheet::cells(&fields, is_inside))
        {
            self.rows.push(Row { line: number, cells });
        } else {
            match drawn::read(text, is_inside) {
                Drawn::Row(cells) => self.rows.push(Row { line: number, cells }),
                Drawn::Blank if self.is_complete() => return Fit::Completed,
                Drawn::Blank => {}
                Drawn::Rule => return Fit::Taken,
                Drawn::Prose => return Fit::Refused,
            }
        }

        if self.rows.is_empty() && !self.has_signs && self.lines.len() == MAX_BLANK_LINES_ABOVE {
            self.lines.remove(0);
        }
        self.lines.push(line);
        let is_whole_sudoku = self.rows.last().is_some_and(Row::is_whole_sudoku);
        if is_whole_sudoku || self.rows.len() == MAX_ROWS || self.lines.len() == MAX_LINES {
            Fit::Completed
        } else {
            Fit::Taken
        }
    }

    /// Reads the lines gathered so far, and starts afresh.
    pub fn close(&mut self) -> Result<Vec<Imported>, ImportError> {
        if self.lines.is_empty() { Ok(Vec::new()) } else { mem::take(self).read() }
    }

    fn read(&self) -> Result<Vec<Imported>, ImportError> {
        if self.has_signs { futoshiki::read(&self.lines) } else { sudoku::read(&self.rows) }
    }

    /// Whether the next line is due to be a row, so that a damaged one should be taken for one.
    fn is_inside_grid(&self) -> bool {
        self.rows.len() < 9 && self.rows.iter().any(Row::is_solid)
    }

    /// Whether a blank line here ends the picture, or is only a gap inside it.
    fn is_complete(&self) -> bool {
        if self.lines.last().is_none_or(|last| last.text.is_empty()) {
            return false;
        }
        if self.lines.len() > MAX_PUZZLE_LINES {
            return true;
        }
        if self.has_signs {
            return futoshiki::is_complete(&self.lines);
        }
        let solid_rows = self.rows.iter().filter(|row| row.is_solid()).count();
        solid_rows > 10 || sudoku::read(&self.rows).is_ok_and(|found| !found.is_empty())
    }
}
