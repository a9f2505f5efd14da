//! The fast search for classic Sudoku, on a bit board for each number.

use super::{Budget, Stop, Visit, bands::Bands};
use crate::grid::{Digit, Grid, Layout, Square};

#[derive(Clone, Copy)]
pub struct Board {
    /// For each number, the squares that hold it or still could.
    places: [Bands; 9],
}

impl Board {
    pub fn new(givens: &Grid) -> Self {
        let mut places = [Bands::EMPTY; 9];
        for (square, digit) in givens.numbers() {
            places[digit.index()].insert(square);
        }
        let empty = places.iter().fold(Bands::ALL, |empty, &given| empty - given);
        Self { places: places.map(|given| given | empty) }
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
    fn narrow(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut placed = [Bands::EMPTY; 9];
        let mut filled = Bands::EMPTY;
        let mut shared = self.squares_with_more_than::<2>()[1];
        loop {
            budget.spend()?;
            let [mut changed, mut faults, mut once, mut twice, mut now_filled] = [Bands::EMPTY; 5];
            for (places, placed) in self.places.iter_mut().zip(&mut placed) {
                let mut set = (*places - filled) | *placed;
                let singles = (set - shared).first_in_each_row();
                set = (set - singles.whole_rows()) | singles;
                set = set.viable_in_bands().viable_in_stacks();
                *placed = set.alone_in_row();

                faults = faults | (Bands::ALL - set.whole_rows()) | (now_filled & *placed);
                now_filled = now_filled | *placed;
                twice = twice | (once & set);
                once = once | set;
                changed = changed | (*places ^ set);
                *places = set;
            }
            if !(faults | (Bands::ALL - once)).is_empty() {
                return Ok(false);
            }
            if (changed | (now_filled & twice)).is_empty() {
                return Ok(true);
            }
            (filled, shared) = (now_filled, twice - now_filled);
        }
    }

    /// At index `n`, the squares with more than `n` candidates.
    #[inline]
    fn squares_with_more_than<const N: usize>(&self) -> [Bands; N] {
        let mut more_than = [Bands::EMPTY; N];
        for &set in &self.places {
            for n in (1..N).rev() {
                more_than[n] = more_than[n] | (more_than[n - 1] & set);
            }
            more_than[0] = more_than[0] | set;
        }
        more_than
    }

    fn square_to_guess(&self) -> Option<Square> {
        let [_, open, over_two, over_three] = self.squares_with_more_than();
        let fewest = [open - over_two, over_two - over_three, open]
            .into_iter()
            .find(|set| !set.is_empty())?;
        let mut best = None;
        let mut most = 0;
        fewest.for_each(|square| {
            let n = (PEERS[square.index()] & open).len();
            if n >= most {
                (best, most) = (Some(square), n);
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

static PEERS: std::sync::LazyLock<Vec<Bands>> = std::sync::LazyLock::new(|| {
    let layout = Layout::sudoku();
    let peers =
        |square| layout.peers(square).iter().fold(Bands::EMPTY, |set, peer| set | Bands::of(peer));
    layout.squares().iter().map(peers).collect()
});
