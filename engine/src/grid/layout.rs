use std::{
    fmt,
    ops::{Range, RangeInclusive},
    sync::OnceLock,
};

use say::{Text, names};

use super::{
    Cage, DigitSet, Direction, House, HouseKind, MAX_SIZE, MAX_SQUARES, Square, SquareSet,
};
use crate::{Variant, kinds::RuleKind};

/// The kind and size of a grid, and which of its squares must differ.
///
/// Each kind has a frame: a fixed layout with the houses that all its puzzles share. A puzzle's
/// [own layout](crate::Puzzle::layout) has what its rules add to that.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    variant: Variant,
    size: usize,
    /// Boxes, rows, columns, diagonals: the order in which a player finds things most easily.
    houses: Vec<House>,
    box_count: usize,
    has_boxes: bool,
    cages: Vec<Cage>,
    peers: Vec<SquareSet>,
    /// The rules that keep squares apart which share no house.
    parting_rules: Vec<RuleKind>,
}

/// The houses that a grid has besides its rows and columns.
#[derive(Default, PartialEq)]
pub(crate) struct Houses {
    pub has_boxes: bool,
    /// In reading order.
    pub regions: Vec<SquareSet>,
    /// Falling, then rising.
    pub diagonals: [bool; 2],
}

impl Houses {
    /// Those of a kind's frame.
    pub fn of(variant: Variant) -> Self {
        let has = |kind| variant.standing_rules().contains(&kind);
        let diagonals = [RuleKind::FallingDiagonal, RuleKind::RisingDiagonal].map(has);
        Self { has_boxes: has(RuleKind::Boxes), regions: Vec::new(), diagonals }
    }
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

    /// The variant's frame. None for a size that it does not come in.
    pub fn of(variant: Variant, size: usize) -> Option<&'static Self> {
        variant.sizes().contains(&size).then(|| Self::fixed(variant, size))
    }

    fn fixed(variant: Variant, size: usize) -> &'static Self {
        static LAYOUTS: [[OnceLock<Layout>; MAX_SIZE + 1]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        LAYOUTS[variant as usize][size]
            .get_or_init(|| Self::new(variant, size, &Houses::of(variant)))
    }

    /// The caller has checked the regions.
    pub(crate) fn new(variant: Variant, size: usize, houses: &Houses) -> Self {
        let &Houses { has_boxes, ref regions, diagonals } = houses;
        let mut layout = Self {
            variant,
            size,
            houses: Vec::new(),
            box_count: 0,
            has_boxes,
            cages: Vec::new(),
            peers: vec![SquareSet::EMPTY; MAX_SQUARES],
            parting_rules: Vec::new(),
        };
        if let Some((height, width)) = layout.box_shape() {
            let box_at = |row, column| row / height * height + column / width;
            layout
                .add_houses(HouseKind::Box, 0..size, &|it, row, column| box_at(row, column) == it);
        }
        layout.add_houses(HouseKind::Region, 0..regions.len(), &|it, row, column| {
            regions[it].contains(Square::new(row * size + column))
        });
        layout.box_count = layout.houses.len();
        layout.add_houses(HouseKind::Row, 0..size, &|it, row, _| row == it);
        layout.add_houses(HouseKind::Column, 0..size, &|it, _, column| column == it);
        for index in (0..2).filter(|&index| diagonals[index]) {
            layout.add_houses(HouseKind::Diagonal, index..index + 1, &|it, row, column| {
                column == if it == 0 { row } else { size - 1 - row }
            });
        }
        layout
    }

    /// Cages with sums, which the caller has checked and put in reading order.
    pub(crate) fn set_cages(&mut self, cages: Vec<Cage>) {
        self.cages = cages;
    }

    /// Makes the squares differ, by a rule that is no house.
    pub(crate) fn part(&mut self, squares: SquareSet, rule: RuleKind) {
        self.keep_apart(squares);
        if !self.parting_rules.contains(&rule) {
            self.parting_rules.push(rule);
        }
    }

    /// The rules that keep squares apart which share no house.
    pub(crate) fn parting_rules(&self) -> &[RuleKind] {
        &self.parting_rules
    }

    /// `holds` takes a house's index, and a row and a column.
    fn add_houses(
        &mut self,
        kind: HouseKind,
        indices: Range<usize>,
        holds: &dyn Fn(usize, usize, usize) -> bool,
    ) {
        for index in indices {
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

    /// The height and width of a box. A grid with regions has none.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        let height = if self.size == 9 { 3 } else { 2 };
        self.has_boxes.then_some((height, self.size / height))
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

    /// Those that it has of the falling one, whose index is 0, and the rising one.
    pub fn diagonals(&self) -> &[House] {
        &self.houses[self.box_count + 2 * self.size..]
    }

    /// Those with sums, in the reading order of their first squares.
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

    /// The other squares that must differ from this one.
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
    pub fn name(&self, square: Square) -> Text {
        names::square(self.row(square) + 1, self.column(square) + 1)
    }

    /// The next square that way, or none at the edge.
    pub fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        self.offset(square, direction.offset())
    }

    /// The square so far down and across, or none beyond the edge.
    pub fn offset(&self, square: Square, (down, across): (isize, isize)) -> Option<Square> {
        let row = self.row(square).checked_add_signed(down)?;
        let column = self.column(square).checked_add_signed(across)?;
        (row < self.size && column < self.size).then(|| self.square(row, column))
    }

    /// How far down and across it is from one square to another.
    pub fn way(&self, from: Square, to: Square) -> (isize, isize) {
        let along = |place: fn(&Self, Square) -> usize| {
            place(self, to) as isize - place(self, from) as isize
        };
        (along(Self::row), along(Self::column))
    }

    /// Each two squares that share an edge, in reading order.
    pub fn edges(&self) -> impl Iterator<Item = [Square; 2]> {
        self.squares().iter().flat_map(move |square| {
            let sides = [Direction::Right, Direction::Down].into_iter();
            sides.filter_map(move |side| Some([square, self.neighbour(square, side)?]))
        })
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
