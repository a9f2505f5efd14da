use super::{
    CandidateSet, Group,
    signs::{Bound, Signs},
};
use crate::{
    Game, Puzzle, Variant,
    grid::{Candidate, Digit, DigitSet, Grid, House, Layout, Sign, Square, SquareSet},
    rule::Rules,
};

/// What is placed and what is still possible. It never holds the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) layout: Rules,
    pub(super) signs: Signs,
    /// A filled square keeps its own number here, unless that number breaks a rule.
    pub(super) possible: CandidateSet,
    pub(super) empty: SquareSet,
    /// Whether techniques may argue from there being one solution.
    pub(super) has_one_solution: bool,
}

impl Position {
    /// Rules out what the placed numbers forbid in their houses. The signs are left to steps.
    ///
    /// This takes a bare frame, with no regions, cages or lines. For a puzzle, use [`Self::of`].
    pub fn new(layout: &'static Layout, values: &Grid, signs: &[Sign]) -> Self {
        Self::on(Rules::standing(layout), values, signs)
    }

    /// Under all the puzzle's rules. `values` holds the givens and the entries.
    pub fn of(puzzle: &Puzzle, values: &Grid) -> Self {
        Self::on(puzzle.rules.clone(), values, puzzle.signs())
    }

    fn on(layout: Rules, values: &Grid, signs: &[Sign]) -> Self {
        let (mut possible, mut blocked) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        let mut empty = layout.squares();
        for (square, digit) in values.numbers() {
            empty.remove(square);
            possible[digit].insert(square);
            blocked[digit] |= layout.peers(square);
        }
        possible |= &CandidateSet::product(empty, layout.digits());
        possible -= &blocked;
        Self { signs: Signs::new(&layout, signs), layout, possible, empty, has_one_solution: false }
    }

    /// The position before any move.
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::of(puzzle, puzzle.givens())
    }

    /// Lets in the techniques that are sound only for a puzzle known to have exactly one solution.
    #[must_use]
    pub fn with_one_solution(self) -> Self {
        Self { has_one_solution: true, ..self }
    }

    pub fn game(&self) -> Game {
        self.variant().game()
    }

    #[inline]
    pub fn variant(&self) -> Variant {
        self.layout.frame.variant()
    }

    #[inline]
    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.layout
    }

    pub fn empty_squares(&self) -> SquareSet {
        self.empty
    }

    /// The numbers that a square can still be. For a filled square, that is its number.
    pub fn options(&self, square: Square) -> DigitSet {
        self.possible.digits_at(square)
    }

    /// The placed numbers.
    pub(crate) fn values(&self) -> Grid {
        let mut values = Grid::empty(&self.layout);
        for square in self.layout.squares() - self.empty {
            values[square] = self.options(square).first();
        }
        values
    }

    /// An empty square with the fewest options, or with many if all have many.
    pub(crate) fn narrowest_square(&self) -> Option<Square> {
        (2..=4).find_map(|count| self.with_at_most(count).first()).or(self.empty.first())
    }

    /// The empty squares that can still take a number.
    #[inline]
    pub fn places(&self, digit: Digit) -> SquareSet {
        self.possible[digit] & self.empty
    }

    /// Everything that is still possible in an empty square.
    pub(crate) fn candidates(&self) -> CandidateSet {
        self.open(&self.possible)
    }

    /// Takes candidates out of empty squares on the caller's word.
    pub(crate) fn rule_out(&mut self, candidates: &CandidateSet) {
        self.possible -= &self.open(candidates);
    }

    pub fn place(&mut self, Candidate { square, digit }: Candidate) {
        let kept = self.possible[digit] - self.layout().peers(square);
        for board in &mut self.possible.0 {
            board.remove(square);
        }
        self.possible[digit] = kept;
        self.empty.remove(square);
    }

    /// A square's row and column.
    pub(super) fn lines_through(&self, square: Square) -> [&House; 2] {
        let layout = self.layout();
        [&layout.rows()[layout.row(square)], &layout.columns()[layout.column(square)]]
    }

    /// The members of `set` that are still possible in empty squares.
    pub(crate) fn open(&self, set: &CandidateSet) -> CandidateSet {
        let mut open = self.possible;
        for (board, &wanted) in open.0.iter_mut().zip(&set.0) {
            *board &= wanted & self.empty;
        }
        open
    }

    /// The empty squares with no more than `count` options, where `count` is at most four.
    pub(super) fn with_at_most(&self, count: usize) -> SquareSet {
        let mut more_than = [SquareSet::EMPTY; 5];
        for &board in &self.possible.0 {
            for fewer in (0..count).rev() {
                more_than[fewer + 1] |= more_than[fewer] & board;
            }
            more_than[0] |= board;
        }
        self.empty - more_than[count]
    }

    pub(super) fn with_two_options(&self) -> SquareSet {
        self.with_at_most(2) - self.with_at_most(1)
    }

    /// The empty squares that share a house with every one of `squares`.
    pub(super) fn seeing(&self, squares: SquareSet) -> SquareSet {
        squares.iter().fold(self.empty, |seen, square| seen & self.layout().peers(square))
    }

    /// The places for a number that share a house with every one of `squares`.
    pub(super) fn places_seeing(&self, digit: Digit, squares: SquareSet) -> SquareSet {
        self.possible[digit] & self.seeing(squares)
    }

    /// Whatever in an empty square cannot be true together with the group, open or not.
    pub(super) fn clashes(&self, Group { squares, digit }: Group) -> CandidateSet {
        let mut clashes = CandidateSet::EMPTY;
        for bound in Bound::BOTH {
            let pushed_by = |own| own | self.signs.pushed_by(own, bound);
            let pushed =
                squares.iter().fold(self.empty, |all, it| all & pushed_by(SquareSet::of(it)));
            clashes |= &CandidateSet::product(
                pushed,
                bound.through(self.layout(), DigitSet::of(digit), 0),
            );
        }
        clashes[digit] = self.seeing(squares);
        clashes
    }

    /// The open candidates that cannot be true together with this one, signs included.
    pub(super) fn rivals(&self, Candidate { square, digit }: Candidate) -> CandidateSet {
        let own = SquareSet::of(square);
        let [greater, lesser] = Bound::BOTH.map(|bound| own | self.signs.pushed_by(own, bound));
        let mut rivals = self.possible;
        for (index, board) in rivals.0.iter_mut().enumerate() {
            *board &= self.empty & if index < digit.index() { greater } else { lesser };
        }
        rivals[digit] = self.places(digit) & self.layout().peers(square);
        rivals
    }
}
