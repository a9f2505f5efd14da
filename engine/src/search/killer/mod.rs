//! The search for puzzles with cages.

mod constraints;
mod narrowing;

use super::{Budget, Stop, Visit};
use crate::{
    Puzzle,
    grid::{Digit, DigitSet, Grid, Layout, MAX_SQUARES},
};
use constraints::Constraints;
use narrowing::Board;

/// After this many contradictions, older ones count for half.
const MEMORY: u32 = 1 << 12;

/// Visits every solution once, until there are no more or `visit` has enough.
pub fn search(puzzle: &Puzzle, budget: &mut Budget, visit: Visit) -> Result<(), Stop> {
    let layout = puzzle.layout();
    let Some(constraints) = Constraints::new(layout, budget)? else { return Ok(()) };
    let mut board = Board::new(layout, &constraints);
    for (square, digit) in puzzle.givens().numbers() {
        board.restrict(&constraints, square.index(), DigitSet::of(digit).bits());
    }
    let trouble = constraints.tightness();
    Search { layout, constraints, trouble, contradictions: 0 }.explore(board, budget, visit)
}

struct Search<'a> {
    layout: &'a Layout,
    constraints: Constraints,
    /// How often each square has had a part in a contradiction.
    trouble: [u32; MAX_SQUARES],
    contradictions: u32,
}

impl Search<'_> {
    fn explore(&mut self, mut board: Board, budget: &mut Budget, visit: Visit) -> Result<(), Stop> {
        while board.narrow(&self.constraints, budget)? {
            let Some(square) = self.square_to_guess(&board) else {
                return visit(self.solution(&board));
            };
            let lowest = 1 << board.digits[square].trailing_zeros();
            let mut guess = board;
            guess.restrict(&self.constraints, square, lowest);
            self.explore(guess, budget, visit)?;
            board.restrict(&self.constraints, square, !lowest);
        }
        self.blame(board.latest);
        Ok(())
    }

    fn blame(&mut self, constraint: usize) {
        for square in self.constraints.members[constraint] {
            self.trouble[square.index()] += 1;
        }
        self.contradictions += 1;
        if self.contradictions.is_multiple_of(MEMORY) {
            self.trouble.iter_mut().for_each(|trouble| *trouble = trouble.div_ceil(2));
        }
    }

    /// The open square with the most trouble for each candidate.
    fn square_to_guess(&self, board: &Board) -> Option<usize> {
        let (mut best, mut best_trouble, mut best_count) = (None, 0, 1);
        for (square, &digits) in board.digits[..self.layout.area()].iter().enumerate() {
            let (count, trouble) = (narrowing::count(digits), self.trouble[square]);
            if count > 1 && trouble * best_count > best_trouble * count {
                (best, best_trouble, best_count) = (Some(square), trouble, count);
            }
        }
        best
    }

    fn solution(&self, board: &Board) -> Grid {
        let mut grid = Grid::empty(self.layout);
        for square in self.layout.squares() {
            let index = board.digits[square.index()].trailing_zeros();
            grid[square] = Some(Digit::from_index(index as usize));
        }
        grid
    }
}
