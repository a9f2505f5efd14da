//! Says why a puzzle that someone typed in does not have exactly one solution.

mod corrections;
mod suspects;
mod targets;
#[cfg(test)]
mod tests;
mod trials;
mod undetermined;

use serde::{Deserialize, Serialize};

pub use corrections::{Clue, Correction, Corrections, corrections, corrections_within};
pub use suspects::{Remedy, Suspect, likeliest_sums};
use trials::Trials;

use crate::{
    Conflicts, Puzzle,
    grid::{Grid, Sign, SquareSet},
    search::{self, Budget, Solutions},
};

/// The work of seeking a cause, in the search's steps.
const STEPS: u64 = Budget::DEFAULT_STEPS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Unique(Grid),
    /// The givens break a visible rule.
    Clash(Conflicts),
    /// There is no solution, though nothing clashes.
    Impossible {
        /// The givens among the likeliest suspects.
        givens: SquareSet,
        /// The signs among the likeliest suspects.
        signs: Vec<Sign>,
        /// Each clue without which there is a solution, likeliest first. If the list is complete
        /// and empty, more than one clue is wrong.
        suspects: Vec<Suspect>,
        /// False if the budget ran out first, so that there may be other suspects.
        complete: bool,
    },
    Several {
        /// Squares that are proved to differ between solutions.
        undetermined: SquareSet,
        /// False if the budget ran out first, so that other squares may differ too.
        complete: bool,
    },
    /// The budget ran out before the solutions were counted.
    Undecided,
}

/// Counts within the puzzle's usual budget, and then seeks the cause for well under a second in wasm.
pub fn diagnose(puzzle: &Puzzle) -> Verdict {
    examine(puzzle, Budget::usual_for(puzzle), STEPS)
}

/// Like [`diagnose`], with a budget for the count and the search for its cause together.
pub fn diagnose_within(puzzle: &Puzzle, budget: Budget) -> Verdict {
    examine(puzzle, budget, u64::MAX)
}

fn examine(puzzle: &Puzzle, mut budget: Budget, most_for_cause: u64) -> Verdict {
    let conflicts = Conflicts::find(puzzle, puzzle.givens());
    if !conflicts.is_empty() {
        return Verdict::Clash(conflicts);
    }
    let Ok(solutions) = search::solve_within(puzzle, &mut budget) else {
        return Verdict::Undecided;
    };
    let mut trials = Trials { steps: budget.remaining().min(most_for_cause), complete: true };
    match solutions {
        Solutions::One(solution) => Verdict::Unique(solution),
        Solutions::Several(first, second) => {
            let undetermined = undetermined::find(puzzle, &first, &second, &mut trials);
            Verdict::Several { undetermined, complete: trials.complete }
        }
        Solutions::None => {
            let suspects = suspects::find(puzzle, &mut trials);
            let (givens, signs) = suspects::likeliest(&suspects);
            Verdict::Impossible { givens, signs, suspects, complete: trials.complete }
        }
    }
}
