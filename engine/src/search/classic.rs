//! The fast search for classic Sudoku, on a bit board for each number.

use super::{Budget, CLASSIC_STEPS, Stop, Visit, bands::Bands};
use crate::grid::{Candidate, Digit, Grid, Layout, Square};

/// For each number, the squares where it is given.
#[derive(Clone, Copy)]
pub struct Givens([Bands; 9]);

impl Givens {
    pub fn new(grid: &Grid) -> Self {
        let mut givens = [Bands::EMPTY; 9];
        for (square, digit) in grid.numbers() {
            givens[digit.index()] |= Bands::of(square);
        }
        Self(givens)
    }

    /// Takes a given from a puzzle with one solution, if that is proved to leave it with one.
    pub fn try_remove(&mut self, Candidate { square, digit }: Candidate) -> bool {
        let mut fewer = *self;
        fewer.0[digit.index()] -= Bands::of(square);
        // A second solution would have another number there, so only those need be looked for.
        let mut rivals = fewer.board();
        rivals.places[digit.index()] -= Bands::of(square);
        let search = rivals.explore(&mut Budget::new(CLASSIC_STEPS), &mut |_| Err(Stop::Satisfied));
        if search.is_ok() {
            *self = fewer;
        }
        search.is_ok()
    }

    pub(super) fn board(&self) -> Board {
        let mut empty = Bands::ALL;
        for &given in &self.0 {
            empty -= given;
        }
        let mut places = self.0;
        for set in &mut places {
            *set |= empty;
        }
        Board { places }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Board {
    /// For each number, the squares that hold it or still could.
    places: [Bands; 9],
}

impl Board {
    /// Visits every solution.
    pub fn explore(mut self, budget: &mut Budget, visit: Visit) -> Result<(), Stop> {
        while self.narrow(budget)? {
            let Some(square) = self.square_to_guess() else { return visit(self.solution()) };
            let square = Bands::of(square);
            let Some(digit) = self.places.iter().position(|&set| !(set & square).is_empty()) else {
                break;
            };
            let mut guess = self;
            for set in &mut guess.places {
                *set -= square;
            }
            guess.places[digit] = self.places[digit];
            guess.explore(budget, visit)?;
            self.places[digit] -= square;
        }
        Ok(())
    }

    /// Applies singles and locked candidates until nothing changes. False at a contradiction.
    ///
    /// A sweep treats each number on what the last sweep knew of the others. So it has no branch,
    /// and in its short loops the processor can work on several numbers at once.
    fn narrow(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut placed = [Bands::EMPTY; 9];
        let mut filled = Bands::EMPTY;
        let [_, mut open, ..] = self.squares_by_candidates();
        loop {
            budget.spend()?;
            let mut narrowed = self.places;
            for (set, &placed) in narrowed.iter_mut().zip(&placed) {
                *set = (*set - filled) | placed;
                // A second one in a row loses its only candidate, which shows the contradiction.
                let naked_singles = (*set - open).first_in_each_row();
                *set = (*set - naked_singles.whole_rows()) | naked_singles;
            }
            for set in &mut narrowed {
                *set = set.viable_in_bands();
            }
            for set in &mut narrowed {
                *set = set.viable_in_stacks();
            }

            filled = Bands::EMPTY;
            let [mut removed, mut faults, mut once, mut twice] = [Bands::EMPTY; 4];
            for (digit, &set) in narrowed.iter().enumerate() {
                placed[digit] = set.alone_in_row();
                faults |= (Bands::ALL - set.whole_rows()) | (filled & placed[digit]);
                filled |= placed[digit];
                twice |= once & set;
                once |= set;
                removed |= self.places[digit] - set;
                self.places[digit] = set;
            }
            open = twice - filled;
            if !(faults | (Bands::ALL - once)).is_empty() {
                return Ok(false);
            }
            if (removed | (filled & twice)).is_empty() {
                return Ok(true);
            }
        }
    }

    /// At index `n`, the squares with more than `n` candidates.
    #[inline]
    fn squares_by_candidates(&self) -> [Bands; 4] {
        let mut more_than = [Bands::EMPTY; 4];
        for &set in &self.places {
            for n in (1..4).rev() {
                more_than[n] |= more_than[n - 1] & set;
            }
            more_than[0] |= set;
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
