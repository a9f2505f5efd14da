//! The search for any layout and any signs.

use super::{Budget, Stop, Visit, matching};
use crate::{
    Puzzle,
    grid::{DigitSet, Grid, MAX_SIZE, MAX_SQUARES, Sign, Square, SquareSet},
};

#[derive(Clone, Copy)]
struct Candidates {
    of: [DigitSet; MAX_SQUARES],
    /// The squares that have lost a candidate since their houses and signs were last looked at.
    changed: SquareSet,
}

impl Candidates {
    /// False if the square is left with no candidate.
    fn restrict(&mut self, square: Square, allowed: DigitSet) -> bool {
        let candidates = &mut self.of[square.index()];
        if !candidates.is_subset(allowed) {
            *candidates &= allowed;
            self.changed.insert(square);
        }
        !candidates.is_empty()
    }

    fn apply_sign(&mut self, Sign { greater, lesser }: Sign) -> bool {
        let (Some(lowest), Some(highest)) =
            (self.of[lesser.index()].first(), self.of[greater.index()].last())
        else {
            return false;
        };
        self.restrict(lesser, DigitSet::lowest(highest.index()))
            && self.restrict(
                greater,
                DigitSet::lowest(MAX_SIZE) - DigitSet::lowest(lowest.index() + 1),
            )
    }

    fn apply_house(&mut self, squares: SquareSet) -> bool {
        let mut house = [DigitSet::EMPTY; MAX_SIZE];
        for (candidates, square) in house.iter_mut().zip(squares) {
            *candidates = self.of[square.index()];
        }
        matching::keep_viable(&mut house[..squares.len()])
            && squares.iter().zip(house).all(|(square, viable)| self.restrict(square, viable))
    }
}

pub struct Search<'a> {
    puzzle: &'a Puzzle,
    /// How often each square has had a part in a contradiction, over all runs.
    trouble: [u64; MAX_SQUARES],
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, trouble: [1; MAX_SQUARES] }
    }

    /// Visits every solution.
    pub fn run(&mut self, budget: &mut Budget, visit: Visit) -> Result<(), Stop> {
        let layout = self.puzzle.layout();
        let mut start =
            Candidates { of: [layout.digits(); MAX_SQUARES], changed: layout.squares() };
        for (square, digit) in self.puzzle.givens().numbers() {
            start.of[square.index()] = DigitSet::of(digit);
        }
        self.explore(start, budget, visit)
    }

    fn explore(
        &mut self,
        mut candidates: Candidates,
        budget: &mut Budget,
        visit: Visit,
    ) -> Result<(), Stop> {
        while self.narrow(&mut candidates, budget)? {
            let Some(square) = self.square_to_guess(&candidates) else {
                return visit(self.solution(&candidates));
            };
            let all = candidates.of[square.index()];
            let lower_half: DigitSet = all.iter().take(all.len() / 2).collect();
            let mut guess = candidates;
            guess.restrict(square, lower_half);
            self.explore(guess, budget, visit)?;
            candidates.restrict(square, all - lower_half);
        }
        Ok(())
    }

    /// Applies signs and houses until nothing changes. False at a contradiction.
    fn narrow(&mut self, candidates: &mut Candidates, budget: &mut Budget) -> Result<bool, Stop> {
        while !candidates.changed.is_empty() {
            let changed = std::mem::take(&mut candidates.changed);
            budget.spend()?;
            for &sign in self.puzzle.signs() {
                if !candidates.apply_sign(sign) {
                    self.blame(SquareSet::of(sign.greater) | SquareSet::of(sign.lesser));
                    return Ok(false);
                }
            }
            for house in self.puzzle.layout().houses() {
                if house.squares.intersects(changed) {
                    budget.spend()?;
                    if !candidates.apply_house(house.squares) {
                        self.blame(house.squares);
                        return Ok(false);
                    }
                }
            }
        }
        Ok(true)
    }

    fn blame(&mut self, squares: SquareSet) {
        for square in squares {
            self.trouble[square.index()] += 1;
        }
    }

    /// The open square with the most trouble for each candidate.
    fn square_to_guess(&self, candidates: &Candidates) -> Option<Square> {
        let (mut best, mut best_trouble, mut best_count) = (None, 0, 1);
        for square in self.puzzle.layout().squares() {
            let count = candidates.of[square.index()].len() as u64;
            let trouble = self.trouble[square.index()];
            if count > 1 && trouble * best_count > best_trouble * count {
                (best, best_trouble, best_count) = (Some(square), trouble, count);
            }
        }
        best
    }

    fn solution(&self, candidates: &Candidates) -> Grid {
        let mut grid = *self.puzzle.givens();
        for square in self.puzzle.layout().squares() {
            grid[square] = candidates.of[square.index()].first();
        }
        grid
    }
}
