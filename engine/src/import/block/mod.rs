//! Formats that spread a puzzle over several lines.
//!
//! A block's lines are gathered first and read together, because a single line cannot tell a
//! heading from a row, a frame from a row of dashes, or one game from the other.

mod drawn;
mod futoshiki;
mod margins;
mod marks;
mod placing;
mod row;
mod spaced_futoshiki;
mod spreadsheet;
mod sudoku;

use std::mem;

use super::{Cause, ImportError, Imported, imported::Item, symbol};
use drawn::Drawn;
use marks::Line;
use row::{Cell, Row};

/// A line longer than this is no row.
const MAX_ROW_BYTES: usize = 4096;
/// Grids with nothing between them are read in batches of about this many rows, to bound memory.
const MAX_ROWS: usize = 900;
const MAX_LINES: usize = 4 * MAX_ROWS;
/// No single puzzle takes more lines than this.
const MAX_PUZZLE_LINES: usize = 64;
/// Blank lines above a block matter only as the empty top rows of a Futoshiki.
const MAX_BLANK_LINES_ABOVE: usize = 16;

/// With this many doubtful rows, a grid is meant.
const FEWEST_ROWS: usize = 3;

/// What a block made of a line.
pub enum Fit {
    Taken,
    /// Taken, and the block should now be closed.
    Completed,
    /// No part of a block.
    Refused,
}

#[derive(Debug, Default)]
pub struct Block {
    parsers: spreadsheet::Parsers,
    rows: Vec<Row>,
    lines: Vec<Line>,
    has_signs: bool,
    /// The heights of lines that are rows only if the grid needs them, such as `2031` and
    /// `Mum: 53..7....`.
    doubtful: Vec<usize>,
    /// How many lines have been offered.
    height: usize,
    /// The blank rows above the last grid that had none of its own.
    usual_padding: Option<usize>,
}

impl Block {
    /// Straight after a puzzle on one line, a few squares are what is left of another.
    pub fn add(&mut self, number: usize, text: &str, quote_depth: usize, is_in_list: bool) -> Fit {
        self.height += 1;
        if text.len() > MAX_ROW_BYTES {
            return Fit::Refused;
        }
        let is_inside = self.is_inside_grid();
        if let Some(cells) = row::of_four(text).filter(|_| !is_in_list || !self.is_empty()) {
            self.doubtful.extend((!is_inside).then_some(self.height));
            let (height, text) = (self.height, text.to_owned());
            self.lines.push(Line { number, height, text, quote_depth, is_fields: false });
            self.rows.push(Row { line: number, height, cells });
            return if self.is_batch_full() { Fit::Completed } else { Fit::Taken };
        }
        match self.add_whole(number, text, quote_depth) {
            Fit::Refused if !is_inside && !self.has_signs => {
                self.add_after_name(number, text, quote_depth)
            }
            fit => fit,
        }
    }

    /// A chat puts the time and the writer's name before a message's first line.
    fn add_after_name(&mut self, number: usize, text: &str, quote_depth: usize) -> Fit {
        let Some((_, rest)) = text.rsplit_once(": ").or_else(|| text.rsplit_once("> ")) else {
            return Fit::Refused;
        };
        let fields = self.parsers.fields(rest).map(|fields| fields.len());
        let width = fields.unwrap_or_else(|| symbol::count(rest, symbol::is_square));
        let is_row = matches!(width, 4 | 6 | 9) || (width > 4 && rest.contains([' ', '<', '>']));
        if !is_row || symbol::has_word(rest) || rest.contains(':') {
            return Fit::Refused;
        }
        let (fit, height) = (self.add(number, rest, quote_depth, false), self.height);
        if !matches!(fit, Fit::Refused) && !self.doubtful.contains(&height) {
            self.doubtful.push(height);
        }
        fit
    }

    fn add_whole(&mut self, number: usize, text: &str, quote_depth: usize) -> Fit {
        let fields = self.parsers.fields(text);
        let flat = fields.as_deref().and_then(spreadsheet::flatten);
        let (height, is_fields) = (self.height, flat.is_some());
        let drawn = flat.unwrap_or_else(|| text.replace('|', " "));
        let line = Line { number, height, text: drawn, quote_depth, is_fields };
        let (is_inside, rows_before) = (self.is_inside_grid(), self.rows.len());

        if futoshiki::is_sign_line(&line.text) {
            self.has_signs = true;
        } else if let Some(cells) = fields.and_then(|fields| spreadsheet::cells(&fields, is_inside))
        {
            self.rows.push(Row { line: number, height, cells });
        } else {
            match drawn::read(text, is_inside) {
                Drawn::Row(cells) => self.rows.push(Row { line: number, height, cells }),
                Drawn::Blank if self.is_complete() => return Fit::Completed,
                Drawn::Blank => {}
                Drawn::Rule => return Fit::Taken,
                Drawn::Prose => return Fit::Refused,
            }
        }

        // To a Futoshiki, a row of one unknown mark is a rule.
        let row = self.rows.get(rows_before);
        if row.and_then(Row::filler).is_some_and(Cell::is_foreign) && self.rows.len() < MAX_ROWS {
            return Fit::Taken;
        }
        if self.rows.is_empty() && !self.has_signs && self.lines.len() == MAX_BLANK_LINES_ABOVE {
            self.lines.remove(0);
        }
        self.lines.push(line);
        let is_whole_sudoku = self.rows.last().is_some_and(Row::is_whole_sudoku);
        if is_whole_sudoku || self.is_batch_full() || self.lines.len() == MAX_LINES {
            Fit::Completed
        } else {
            Fit::Taken
        }
    }

    pub fn has_begun(&self) -> bool {
        self.has_signs || !self.rows.is_empty()
    }

    fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.rows.is_empty()
    }

    pub fn holds_grid(&self) -> bool {
        self.rows.iter().filter(|row| row.cells.len() >= 9).count() >= 9
    }

    /// Reads the lines gathered so far, and starts afresh.
    pub fn close(&mut self) -> Vec<Item> {
        if self.is_empty() {
            return Vec::new();
        }
        let (mut rows, mut lines) = (mem::take(&mut self.rows), mem::take(&mut self.lines));
        let (has_signs, doubtful) = (mem::take(&mut self.has_signs), mem::take(&mut self.doubtful));
        let mut read = |rows: &[Row], lines: &[Line]| {
            if has_signs { futoshiki::read(lines) } else { self.sudoku(rows) }
        };
        let mut found = read(&rows, &lines);
        if found.is_err() && (1..FEWEST_ROWS).contains(&doubtful.len()) {
            rows.retain(|row| !doubtful.contains(&row.height));
            lines.retain(|line| !doubtful.contains(&line.height));
            found = read(&rows, &lines);
        }
        match found {
            Ok(games) => games.into_iter().map(Ok).collect(),
            Err(fault) if has_signs => vec![Err(fault)],
            Err(fault) => sudoku::read_one_by_one(&rows, fault),
        }
    }

    /// Where blank rows could be padding or the grid's own, the grids before it show which.
    fn sudoku(&mut self, rows: &[Row]) -> Result<Vec<Imported>, ImportError> {
        if rows.iter().filter(|row| row.is_solid()).count() == 9 {
            self.usual_padding = rows.iter().position(Row::is_solid);
        }
        let found = sudoku::read(rows);
        let is_unclear = found.as_ref().is_err_and(|it| it.cause == Cause::UnclearRows);
        let found = match self.usual_padding.map(|top| top..top + 9) {
            Some(grid) if is_unclear && grid.end <= rows.len() => {
                let mut rest = rows[..grid.start].iter().chain(&rows[grid.end..]);
                if rest.any(Row::is_solid) { found } else { sudoku::read(&rows[grid]) }
            }
            _ => found,
        };
        found.or_else(|fault| placing::read(rows).unwrap_or(Err(fault)))
    }

    /// Whether there are rows enough for a batch, and the last of them ends a grid.
    fn is_batch_full(&self) -> bool {
        let count = self.rows.len();
        if count < MAX_ROWS {
            return false;
        }
        let blank_rows = self.rows.iter().filter(|row| !row.is_solid()).count();
        let ends_grid = if blank_rows * 11 >= count {
            // The grids have blank rows between them.
            self.rows.iter().rev().position(|row| !row.is_solid()) == Some(9)
        } else {
            count.is_multiple_of(9)
        };
        ends_grid || count >= 2 * MAX_ROWS
    }

    /// Whether the next line is due to be a row, so that a damaged one should be taken for one.
    pub fn is_inside_grid(&self) -> bool {
        let is_sure = |row: &Row| row.is_solid() && !self.doubtful.contains(&row.height);
        self.rows.len() < 9 && self.rows.iter().any(is_sure)
    }

    /// Whether a blank line here ends the block, or is only a gap inside it.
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
        solid_rows > 10
            || sudoku::read(&self.rows).is_ok_and(|found| !found.is_empty())
            || placing::is_small_grid(&self.rows)
    }
}
