//! One row of a Sudoku picture, before it is known which of its cells are squares.

use crate::{
    grid::{Digit, MAX_SQUARES},
    import::{error::excerpt, symbol},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Nothing is written here.
    Blank,
    /// A mark for an empty square.
    Empty(char),
    Given(Digit),
    Entry(Digit),
    /// Several candidates.
    Notes,
    /// No square: a heading or a mistake.
    Foreign(String),
}

impl Cell {
    pub fn from_symbol(symbol: char) -> Self {
        match Digit::from_char(symbol) {
            Some(digit) => Self::Given(digit),
            None if symbol == ' ' => Self::Blank,
            None if symbol::is_empty_square(symbol) => Self::Empty(symbol),
            None => Self::Foreign(symbol.into()),
        }
    }

    /// One symbol, or a number as a spreadsheet writes it.
    pub fn from_field(field: &str) -> Self {
        let mut symbols = field.chars();
        match (symbols.next(), symbols.as_str()) {
            (None, _) => Self::Blank,
            (Some(symbol), "") => Self::from_symbol(symbol),
            (Some(digit @ '0'..='9'), tail) if adds_nothing(tail) => Self::from_symbol(digit),
            _ => Self::Foreign(excerpt(field)),
        }
    }

    pub fn is_foreign(&self) -> bool {
        matches!(self, Self::Foreign(_))
    }
}

/// Such as `.0`, `,00` or `.000E+00` after a digit.
fn adds_nothing(tail: &str) -> bool {
    let is_zeros = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte == b'0');
    let (fraction, exponent) = tail.split_once(['e', 'E']).unwrap_or((tail, "0"));
    (fraction.is_empty() || fraction.strip_prefix(['.', ',']).is_some_and(is_zeros))
        && is_zeros(exponent.trim_start_matches(['+', '-']))
}

/// Such as `A`, `1)`, `r1` or `Row 1`.
pub fn is_row_name(text: &str) -> bool {
    match text.as_bytes() {
        [b'A'..=b'J' | b'a'..=b'j'] | [b'1'..=b'9', b'.' | b')'] => true,
        [b'r' | b'R', word @ .., b'0'..=b'9'] => {
            word.is_empty() || word.trim_ascii().eq_ignore_ascii_case(b"ow")
        }
        _ => false,
    }
}

/// Where these cells start counting, if they are 0 to 8 or 1 to 9 in order.
pub fn first_of_count(cells: &[&Cell]) -> Option<u8> {
    let counts_from = |&first: &u8| {
        let numbers = (first..first + 9).map(|number| Cell::from_symbol(char::from(b'0' + number)));
        cells.len() == 9 && cells.iter().zip(numbers).all(|(&cell, number)| *cell == number)
    };
    (0..=1).find(counts_from)
}

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
}

impl Row {
    /// The one cell that fills a row of blanks or strokes. Such a row may be a row of empty
    /// squares, or only padding or a part of the frame.
    pub fn filler(&self) -> Option<&Cell> {
        let first = self.cells.first()?;
        let is_filler = match *first {
            Cell::Blank => true,
            Cell::Empty(mark) => symbol::is_stroke(mark),
            _ => false,
        };
        (is_filler && self.cells.iter().all(|cell| cell == first)).then_some(first)
    }

    pub fn is_solid(&self) -> bool {
        self.filler().is_none()
    }

    pub fn is_whole_sudoku(&self) -> bool {
        self.cells.len() == MAX_SQUARES && self.is_solid()
    }
}
