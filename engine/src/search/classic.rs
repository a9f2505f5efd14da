//! The fast search for classic Sudoku, on a bit board for each number.

use super::{Budget, Stop, Visit, bands::Bands};
use crate::grid::{Candidate, Digit, Grid, Layout, Square};

#[derive(Clone, Copy)]
pub struct Board {
    /// For each number, the squares that hold it or still could.
    places: [Bands; 9],
}

impl Board {
    pub fn new(givens: &Grid) -> Self {
        let mut places = [Bands::EMPTY; 9];
        for (square, digit) in givens.numbers() {
            places[digit.index()] = places[digit.index()] | Bands::of(square);
        }
        let empty = places.iter().fold(Bands::ALL, |empty, &given| empty - given);
        Self { places: places.map(|given| given | empty) }
    }

    pub fn without(mut self, Candidate { square, digit }: Candidate) -> Self {
        self.places[digit.index()] = self.places[digit.index()] - Bands::of(square);
        self
    }

    /// Visits every solution.
    pub fn explore(mut self, budget: &mut Budget, visit: Visit) -> Result<(), Stop> {
        while self.narrow(budget)? {
            let Some(square) = self.square_to_guess() else { return visit(self.solution()) };
            let square = Bands::of(square);
            let Some(digit) = self.places.iter().position(|&set| !(set & square).is_empty()) else {
                break;
            };
            let mut guess = Self { places: self.places.map(|set| set - square) };
            guess.places[digit] = self.places[digit];
            guess.explore(budget, visit)?;
            self.places[digit] = self.places[digit] - square;
        }
        Ok(())
    }

    /// Applies singles and locked candidates until nothing changes. False at a contradiction.
    ///
    /// A sweep treats each number on what the last sweep knew of the others. So it has no branch,
    /// and the processor can work on several numbers at once.
    fn narrow(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut placed = [Bands::EMPTY; 9];
        let mut filled = Bands::EMPTY;
        let [_, mut open, ..] = self.squares_by_candidates();
        loop {
            budget.spend()?;
            let [mut removed, mut faults, mut once, mut twice, mut now_filled] = [Bands::EMPTY; 5];
            for (places, placed) in self.places.iter_mut().zip(&mut placed) {
                let mut set = (*places - filled) | *placed;
                let naked_singles = (set - open).first_in_each_row();
                set = (set - naked_singles.whole_rows()) | naked_singles;
                set = set.viable_in_bands().viable_in_stacks();
                *placed = set.alone_in_row();

                faults = faults | (Bands::ALL - set.whole_rows()) | (now_filled & *placed);
                now_filled = now_filled | *placed;
                twice = twice | (once & set);
                once = once | set;
                removed = removed | (*places - set);
                *places = set;
            }
            if !(faults | (Bands::ALL - once)).is_empty() {
                return Ok(false);
            }
            if (removed | (now_filled & twice)).is_empty() {
                return Ok(true);
            }
            (filled, open) = (now_filled, twice - now_filled);
        }
    }

    /// At index `n`, the squares with more than `n` candidates.
    #[inline]
    fn squares_by_candidates(&self) -> [Bands; 4] {
        let mut more_than = [Bands::EMPTY; 4];
        for &set in &self.places {
            for n in (1..4).rev() {
                more_than[n] = more_than[n] | (more_than[n - 1] & set);
            }
            more_than[0] = more_than[0] | set;
        }
        more_than
    }

    /// Of the open squares with the fewest candidates, the one that sees most other open squares.
    fn square_to_guess(&self) -> Option<Square> {
        let [_, open, over_two, over_three] = self.squares_by_candidates();
        let choices = [open - over_two, open - over_three, open];
        let (mut best, mut most_seen) = (None, 0);
        choices.into_iter().find(|set| !set.is_empty())?.for_each(|square| {
            let seen = (Bands::around(square) & open).len();
            if seen > most_seen {
                (best, most_seen) = (Some(square), seen);
            }
        });
        best
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::empty(Layout::sudoku());
        for (index, places) in self.places.iter().enumerate() {
            places.for_each(|square| grid[square] = Some(Digit::from_index(index)));
        }
        grid
    }
}
