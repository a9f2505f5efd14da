//! Counts a puzzle's solutions, as far as two, within a work budget.
//!
//! `general` searches any rules, by their shapes. Two kinds have a faster search of their own: a
//! killer has `killer`, and a classic 9×9 goes first to `classic`, which has no defence against a
//! grid that leads it astray. What `general` cannot settle soon goes on to `learning`.

mod bands;
mod budget;
mod classic;
mod general;
mod killer;
mod learning;
#[cfg(test)]
pub(crate) mod oracle;
mod shapes;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use budget::{Budget, OutOfBudget};
use budget::{CLASSIC_STEPS, Stop, Visit};
pub(crate) use classic::Givens;

use crate::{Genre, Puzzle, Variant, grid::Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
}

impl Solutions {
    /// 0, 1, or 2 for several.
    pub const fn count(&self) -> usize {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Several(..) => 2,
        }
    }

    pub const fn unique(&self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(*solution),
            _ => None,
        }
    }

    /// A search that starts again may find the same solution again.
    fn add(&mut self, found: Grid) -> Result<(), Stop> {
        match *self {
            Self::None => *self = Self::One(found),
            Self::One(first) if first != found => *self = Self::Several(first, found),
            _ => {}
        }
        if self.count() < 2 { Ok(()) } else { Err(Stop::Satisfied) }
    }
}

pub fn solve(puzzle: &Puzzle) -> Result<Solutions, OutOfBudget> {
    solve_within(puzzle, &mut Budget::usual_for(puzzle))
}

/// Like [`solve`], with a budget that several calls may share.
pub fn solve_within(puzzle: &Puzzle, budget: &mut Budget) -> Result<Solutions, OutOfBudget> {
    let mut found = Solutions::None;
    let visit: Visit = &mut |solution| found.add(solution);

    if puzzle.variant() == Variant::Killer {
        let is_done = killer::search(puzzle, budget, visit) != Err(Stop::Exhausted);
        return if is_done { Ok(found) } else { Err(OutOfBudget) };
    }
    if puzzle.genre() == Genre::Sudoku && puzzle.variant() == Variant::Classic {
        let board = Givens::new(puzzle.givens()).board();
        if budget.lend(CLASSIC_STEPS, &mut |share| board.explore(share, visit)) {
            return Ok(found);
        }
    }

    let guess =
        &mut |share: &mut Budget| general::search(puzzle, share, visit).or(Err(Stop::Exhausted));
    let is_done = budget.lend(Budget::DEFAULT_STEPS, guess)
        || budget.remaining() > 0 && learning::search(puzzle, budget, visit) != Err(Stop::Exhausted)
        // It may have been too large to put into clauses.
        || general::search(puzzle, budget, visit).is_ok();
    if is_done { Ok(found) } else { Err(OutOfBudget) }
}
