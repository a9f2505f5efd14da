use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::{Digit, Layout, MAX_SQUARES, Square, SquareSet};

/// A number or nothing for each square: givens, a position or a solution.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Grid {
    values: [Option<Digit>; MAX_SQUARES],
    area: u8,
}

impl Grid {
    pub fn empty(layout: &Layout) -> Self {
        Self { values: [None; MAX_SQUARES], area: layout.area() as u8 }
    }

    /// Reads the form that `Display` writes, and `0` for an empty square.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut grid = Self { values: [None; MAX_SQUARES], area: text.len().try_into().ok()? };
        for (index, symbol) in text.chars().enumerate() {
            *grid.values.get_mut(index)? = match symbol {
                '.' | '0' => None,
                _ => Some(Digit::from_char(symbol)?),
            };
        }
        Some(grid)
    }

    /// Every square's value, in reading order.
    #[inline]
    pub fn values(&self) -> &[Option<Digit>] {
        &self.values[..usize::from(self.area)]
    }

    /// The squares that hold a number, with that number.
    pub fn numbers(&self) -> impl Iterator<Item = (Square, Digit)> + '_ {
        let values = self.values().iter().enumerate();
        values.filter_map(|(index, value)| Some((Square::new(index), (*value)?)))
    }

    pub fn filled(&self) -> SquareSet {
        self.numbers().map(|(square, _)| square).collect()
    }

    pub fn holding(&self, digit: Digit) -> SquareSet {
        self.numbers().filter(|&(_, held)| held == digit).map(|(square, _)| square).collect()
    }

    /// The squares whose number differs from `other`'s. Squares that are empty here are left out.
    pub fn disagreeing_with(&self, other: &Self) -> SquareSet {
        let differing = self.numbers().filter(|&(square, digit)| other[square] != Some(digit));
        differing.map(|(square, _)| square).collect()
    }

    /// The numbers in those squares, added up.
    pub fn sum(&self, squares: SquareSet) -> usize {
        squares.iter().filter_map(|square| self[square]).map(|digit| digit.index() + 1).sum()
    }

    pub fn is_full(&self) -> bool {
        self.values().iter().all(Option::is_some)
    }

    /// Whether the grid has the layout's squares and no number above its size.
    pub fn fits(&self, layout: &Layout) -> bool {
        let highest =
            self.values().iter().fold(0, |most, value| value.map_or(0, Digit::get).max(most));
        usize::from(self.area) == layout.area() && usize::from(highest) <= layout.size()
    }
}

impl ops::Index<Square> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, square: Square) -> &Option<Digit> {
        &self.values[square.index()]
    }
}

impl ops::IndexMut<Square> for Grid {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut Option<Digit> {
        &mut self.values[square.index()]
    }
}

/// One character a square, in reading order, with `.` for an empty one.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from(*self))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.values().iter().map(|value| value.map_or('.', Digit::to_char)).collect()
    }
}

impl TryFrom<String> for Grid {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_text(&text).ok_or("not a grid of numbers")
    }
}
