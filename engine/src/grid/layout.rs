use std::{fmt, ops::RangeInclusive, sync::OnceLock};

use super::{
    Cage, DigitSet, Direction, House, HouseKind, MAX_SIZE, MAX_SQUARES, Square, SquareSet,
};
use crate::Variant;

/// The kind and size of a grid, with its houses and cages.
///
/// Each kind has a fixed layout, which is what all its puzzles share. A jigsaw adds its regions to
/// that, and a killer its cages: see [`Puzzle::own_layout`](crate::Puzzle::own_layout).
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    variant: Variant,
    size: usize,
    /// Boxes, rows, columns, diagonals: the order in which a player finds things most easily.
    houses: Vec<House>,
    box_count: usize,
    cages: Vec<Cage>,
    peers: Vec<SquareSet>,
}

impl Layout {
    /// The sizes that [`Layout::latin`] offers.
    pub const LATIN_SIZES: RangeInclusive<usize> = 4..=MAX_SIZE;

    /// The classic 9×9.
    pub fn sudoku() -> &'static Self {
        Self::fixed(Variant::Classic, 9)
    }

    /// Rows and columns with no boxes, as in Futoshiki.
    pub fn latin(size: usize) -> Option<&'static Self> {
        Self::of(Variant::Futoshiki, size)
    }

    /// None for a size that the variant does not come in.
    pub fn of(variant: Variant, size: usize) -> Option<&'static Self> {
        variant.sizes().contains(&size).then(|| Self::fixed(variant, size))
    }

    fn fixed(variant: Variant, size: usize) -> &'static Self {
        static LAYOUTS: [[OnceLock<Layout>; MAX_SIZE + 1]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        LAYOUTS[variant as usize][size].get_or_init(|| Self::new(variant, size, &[]))
    }

    /// The caller has checked the regions, and put them in reading order.
    pub(crate) fn new(variant: Variant, size: usize, regions: &[SquareSet]) -> Self {
        let (cages, peers) = (Vec::new(), vec![SquareSet::EMPTY; MAX_SQUARES]);
        let mut layout = Self { variant, size, houses: Vec::new(), box_count: 0, cages, peers };
        if let Some((height, width)) = layout.box_shape() {
            let box_at = |row, column| row / height * height + column / width;
            layout.add_houses(HouseKind::Box, size, &|it, row, column| box_at(row, column) == it);
        }
        layout.add_houses(HouseKind::Region, regions.len(), &|it, row, column| {
            regions[it].contains(Square::new(row * size + column))
        });
        layout.box_count = layout.houses.len();
        layout.add_houses(HouseKind::Row, size, &|it, row, _| row == it);
        layout.add_houses(HouseKind::Column, size, &|it, _, column| column == it);
        if variant == Variant::X {
            layout.add_houses(HouseKind::Diagonal, 2, &|it, row, column| {
                column == if it == 0 { row } else { size - 1 - row }
            });
        }
        layout
    }

    /// The same houses with cages, which the caller has checked and put in reading order.
    pub(crate) fn with_cages(&self, cages: Vec<Cage>) -> Self {
        let mut layout = Self {
            houses: self.houses.clone(),
            peers: self.peers.clone(),
            cages: Vec::new(),
            ..*self
        };
        cages.iter().for_each(|cage| layout.keep_apart(cage.squares));
        Self { cages, ..layout }
    }

    /// `holds` takes a house's index, and a row and a column.
    fn add_houses(
        &mut self,
        kind: HouseKind,
        count: usize,
        holds: &dyn Fn(usize, usize, usize) -> bool,
    ) {
        for index in 0..count {
            let inside = |&square: &Square| holds(index, self.row(square), self.column(square));
            let squares: SquareSet = self.squares().iter().filter(inside).collect();
            self.keep_apart(squares);
            self.houses.push(House { kind, index, squares });
        }
    }

    fn keep_apart(&mut self, squares: SquareSet) {
        for square in squares {
            self.peers[square.index()] |= squares - SquareSet::of(square);
        }
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The height and width of a box. A Futoshiki and a jigsaw have none.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        let height = if self.size == 9 { 3 } else { 2 };
        let has_boxes = !matches!(self.variant, Variant::Futoshiki | Variant::Jigsaw);
        has_boxes.then_some((height, self.size / height))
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

    /// The boxes, or the regions that a jigsaw has in their place. Empty where there are neither.
    #[inline]
    pub fn boxes(&self) -> &[House] {
        &self.houses[..self.box_count]
    }

    /// The rows, then the columns.
    #[inline]
    pub fn lines(&self) -> &[House] {
        &self.houses[self.box_count..self.box_count + 2 * self.size]
    }

    #[inline]
    pub fn rows(&self) -> &[House] {
        &self.lines()[..self.size]
    }

    #[inline]
    pub fn columns(&self) -> &[House] {
        &self.lines()[self.size..]
    }

    /// The one from the top left, then the one from the top right. Only Sudoku X has them.
    pub fn diagonals(&self) -> &[House] {
        &self.houses[self.box_count + 2 * self.size..]
    }

    /// In the reading order of their first squares. Only a killer has them.
    #[inline(always)]
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// What these cages' sums add up to, and what the numbers of a full grid do.
    pub fn totals(&self, cages: &[Cage]) -> (usize, usize) {
        let stated = cages.iter().map(|cage| usize::from(cage.sum)).sum();
        (stated, self.size * self.digits().sum())
    }

    pub fn cage_of(&self, square: Square) -> Option<&Cage> {
        self.cages.iter().find(|cage| cage.squares.contains(square))
    }

    pub fn houses_of(&self, square: Square) -> impl Iterator<Item = &House> {
        self.houses.iter().filter(move |house| house.squares.contains(square))
    }

    /// The other squares that share a house or a cage with this one.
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

    /// The squares, and those that share an edge with one of them.
    pub fn spread(&self, squares: SquareSet) -> SquareSet {
        let (bits, left_edge) = (squares.bits(), self.columns()[0].squares.bits());
        let across = bits << 1 & !left_edge | (bits & !left_edge) >> 1;
        SquareSet::from_bits(bits | across | bits << self.size | bits >> self.size) & self.squares()
    }

    /// The first of the squares, and all that can be reached from it through the others.
    pub fn first_piece(&self, squares: SquareSet) -> SquareSet {
        let mut piece = squares.first().map_or(SquareSet::EMPTY, SquareSet::of);
        loop {
            let grown = self.spread(piece) & squares;
            if grown == piece {
                return piece;
            }
            piece = grown;
        }
    }

    /// Whether the squares are all in one piece, edge to edge.
    pub fn is_joined(&self, squares: SquareSet) -> bool {
        self.first_piece(squares) == squares
    }

    /// The next square that way, going round to the far end of the row or column at the edge.
    pub fn wrapping_neighbour(&self, square: Square, direction: Direction) -> Square {
        let (down, across) = direction.offset();
        let wrap = |place: usize, step| (place + self.size).wrapping_add_signed(step) % self.size;
        self.square(wrap(self.row(square), down), wrap(self.column(square), across))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0} with {1} houses", self.size, self.houses.len())
    }
}
