//! The search for any rules.

use super::{
    Budget, OutOfBudget, Stop, Visit,
    shapes::{Candidates, Shapes},
};
use crate::{
    Puzzle,
    grid::{DigitSet, Grid, Layout, MAX_SQUARES, Square},
};

/// The length of the first run. Each later one is half as long again.
const FIRST_RUN_STEPS: u64 = 2_000;

/// Visits solutions, some perhaps more than once, until there are no more or `visit` has enough.
///
/// One early wrong guess can cost a search almost any amount of work, so it starts again now and
/// then. It keeps what it has ruled out for good, and what it has learnt of where the trouble is.
pub fn search(puzzle: &Puzzle, budget: &mut Budget, visit: Visit) -> Result<(), OutOfBudget> {
    let mut search = Search::new(puzzle);
    let mut start = search.start();
    let mut steps = FIRST_RUN_STEPS;
    while budget.remaining() > 0 {
        if budget.lend(steps, &mut |share| search.explore(&mut start, share, visit)) {
            return Ok(());
        }
        budget.lend(2 * steps, &mut |share| search.probe(&mut start, share));
        steps = steps.saturating_add(steps / 2);
    }
    Err(OutOfBudget)
}

pub struct Search<'a> {
    layout: &'a Layout,
    shapes: Shapes<'a>,
    /// How often each square has had a part in a contradiction.
    trouble: [u64; MAX_SQUARES],
    /// The square from which probing carries on.
    next_probe: usize,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            layout: puzzle.layout(),
            shapes: Shapes::new(puzzle),
            trouble: [1; MAX_SQUARES],
            next_probe: 0,
        }
    }

    pub fn start(&self) -> Candidates {
        self.shapes.start()
    }

    /// Visits every solution once. If it is stopped, `candidates` holds all that are left.
    pub fn explore(
        &mut self,
        candidates: &mut Candidates,
        budget: &mut Budget,
        visit: Visit,
    ) -> Result<(), Stop> {
        while self.narrow(candidates, budget)? {
            let Some(square) = self.square_to_guess(candidates) else {
                return visit(self.solution(candidates));
            };
            // Halving the range gives the signs more to work on than trying one number does.
            let all = candidates.of(square);
            let lower_half = all.iter().take(all.len() / 2).collect();
            let mut guess = *candidates;
            self.shapes.restrict(&mut guess, square, lower_half);
            self.explore(&mut guess, budget, visit)?;
            self.shapes.restrict(candidates, square, all - lower_half);
        }
        Ok(())
    }

    /// Rules out the candidates that lead straight to a contradiction. That does the work of the
    /// chains that a puzzle made for people needs, which guessing alone can take long to stumble on.
    pub fn probe(&mut self, candidates: &mut Candidates, budget: &mut Budget) -> Result<(), Stop> {
        let mut fruitless_squares = 0;
        while fruitless_squares < self.layout.area() && self.narrow(candidates, budget)? {
            let square = Square::new(self.next_probe);
            let mut viable = DigitSet::EMPTY;
            for digit in candidates.of(square) {
                let mut trial = *candidates;
                self.shapes.restrict(&mut trial, square, DigitSet::of(digit));
                if self.narrow(&mut trial, budget)? {
                    viable.insert(digit);
                }
            }
            fruitless_squares =
                if viable == candidates.of(square) { fruitless_squares + 1 } else { 0 };
            self.shapes.restrict(candidates, square, viable);
            self.next_probe = (self.next_probe + 1) % self.layout.area();
        }
        Ok(())
    }

    /// False at a contradiction.
    fn narrow(&mut self, candidates: &mut Candidates, budget: &mut Budget) -> Result<bool, Stop> {
        let contradiction = self.shapes.narrow(candidates, budget)?;
        for square in contradiction.unwrap_or_default() {
            self.trouble[square.index()] += 1;
        }
        Ok(contradiction.is_none())
    }

    /// The open square with the most trouble for each candidate.
    fn square_to_guess(&self, candidates: &Candidates) -> Option<Square> {
        let (mut best, mut best_trouble, mut best_count) = (None, 0, 1);
        for square in self.layout.squares() {
            let count = candidates.of(square).len() as u64;
            let trouble = self.trouble[square.index()];
            if count > 1 && trouble * best_count > best_trouble * count {
                (best, best_trouble, best_count) = (Some(square), trouble, count);
            }
        }
        best
    }

    fn solution(&self, candidates: &Candidates) -> Grid {
        let mut grid = Grid::empty(self.layout);
        for square in self.layout.squares() {
            grid[square] = candidates.of(square).first();
        }
        grid
    }
}
