use std::{fmt, ops::RangeInclusive, sync::OnceLock};

use super::{DigitSet, Direction, MAX_SIZE, MAX_SQUARES, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Box,
    Row,
    Column,
}

/// Squares that hold each number exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// From 0: top to bottom, left to right, or in reading order for boxes.
    pub index: usize,
    pub squares: SquareSet,
}

/// Such as `row 3`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Box => "box",
            HouseKind::Row => "row",
            HouseKind::Column => "column",
        };
        write!(f, "{kind} {}", self.index + 1)
    }
}

/// The size of a grid and its houses.
pub struct Layout {
    size: usize,
    /// Boxes, then rows, then columns: the order in which a player finds things most easily.
    houses: Vec<House>,
    peers: Vec<SquareSet>,
}

impl Layout {
    /// The sizes that [`Layout::latin`] offers.
    pub const LATIN_SIZES: RangeInclusive<usize> = 4..=MAX_SIZE;

    pub fn sudoku() -> &'static Self {
        static LAYOUT: OnceLock<Layout> = OnceLock::new();
        LAYOUT.get_or_init(|| Self::new(9, Some((3, 3))))
    }

    /// A 4×4 with boxes, for the guided game. It has no text form, and the search does not know it.
    pub(crate) fn tiny_sudoku() -> &'static Self {
        static LAYOUT: OnceLock<Layout> = OnceLock::new();
        LAYOUT.get_or_init(|| Self::new(4, Some((2, 2))))
    }

    /// Rows and columns with no boxes, as in Futoshiki.
    pub fn latin(size: usize) -> Option<&'static Self> {
        static LAYOUTS: [OnceLock<Layout>; MAX_SIZE + 1] = [const { OnceLock::new() }; _];
        let build = || LAYOUTS[size].get_or_init(|| Self::new(size, None));
        Self::LATIN_SIZES.contains(&size).then(build)
    }

    fn new(size: usize, box_shape: Option<(usize, usize)>) -> Self {
        let mut layout =
            Self { size, houses: Vec::new(), peers: vec![SquareSet::EMPTY; MAX_SQUARES] };
        if let Some((height, width)) = box_shape {
            let across = size / width;
            layout
                .add_houses(HouseKind::Box, &|row, column| row / height * across + column / width);
        }
        layout.add_houses(HouseKind::Row, &|row, _| row);
        layout.add_houses(HouseKind::Column, &|_, column| column);
        layout
    }

    fn add_houses(&mut self, kind: HouseKind, house_at: &dyn Fn(usize, usize) -> usize) {
        for index in 0..self.size {
            let inside =
                |&square: &Square| house_at(self.row(square), self.column(square)) == index;
            let squares: SquareSet = self.squares().iter().filter(inside).collect();
            for square in squares {
                self.peers[square.index()] |= squares - SquareSet::of(square);
            }
            self.houses.push(House { kind, index, squares });
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of squares.
    #[inline]
    pub fn area(&self) -> usize {
        self.size * self.size
    }

    #[inline]
    pub fn squares(&self) -> SquareSet {
        SquareSet::lowest(self.area())
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::lowest(self.size)
    }

    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// Empty where the layout has none.
    #[inline]
    pub fn boxes(&self) -> &[House] {
        &self.houses[..self.houses.len() - 2 * self.size]
    }

    /// The rows, then the columns.
    #[inline]
    pub fn lines(&self) -> &[House] {
        &self.houses[self.houses.len() - 2 * self.size..]
    }

    #[inline]
    pub fn rows(&self) -> &[House] {
        &self.lines()[..self.size]
    }

    #[inline]
    pub fn columns(&self) -> &[House] {
        &self.lines()[self.size..]
    }

    pub fn houses_of(&self, square: Square) -> impl Iterator<Item = &House> {
        self.houses.iter().filter(move |house| house.squares.contains(square))
    }

    /// The other squares that share a house with this one.
    #[inline]
    pub fn peers(&self, square: Square) -> SquareSet {
        self.peers[square.index()]
    }

    /// Rows and columns count from 0.
    #[inline]
    pub fn square(&self, row: usize, column: usize) -> Square {
        Square::new(row * self.size + column)
    }

    #[inline]
    pub fn row(&self, square: Square) -> usize {
        square.index() / self.size
    }

    #[inline]
    pub fn column(&self, square: Square) -> usize {
        square.index() % self.size
    }

    /// A square as players name it: `row 2, column 3`.
    pub fn name(&self, square: Square) -> String {
        format!("row {}, column {}", self.row(square) + 1, self.column(square) + 1)
    }

    /// The next square that way, or none at the edge.
    pub fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        let (down, across) = direction.offset();
        let row = self.row(square).checked_add_signed(down)?;
        let column = self.column(square).checked_add_signed(across)?;
        (row < self.size && column < self.size).then(|| self.square(row, column))
    }

    /// The next square that way, going round to the far end of the row or column at the edge.
    pub fn wrapping_neighbour(&self, square: Square, direction: Direction) -> Square {
        let (down, across) = direction.offset();
        let wrap = |place: usize, step| (place + self.size).wrapping_add_signed(step) % self.size;
        self.square(wrap(self.row(square), down), wrap(self.column(square), across))
    }
}

/// Each layout is built once, so identity is equality.
impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0} with {1} houses", self.size, self.houses.len())
    }
}
