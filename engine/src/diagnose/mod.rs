//! Says why a puzzle that someone typed in does not have exactly one solution.

mod corrections;
mod suspects;
#[cfg(test)]
mod tests;
mod undetermined;

use serde::{Deserialize, Serialize};

pub use corrections::{Correction, Corrections, corrections, corrections_within};
pub use suspects::{Clue, Remedy, Suspect, likeliest_sums};

use crate::{
    Conflicts, Puzzle,
    grid::{Grid, Sign, SquareSet},
    search::{self, Budget, Solutions},
};

/// The work of one whole diagnosis, in the search's steps.
const STEPS: u64 = Budget::DEFAULT_STEPS;
/// What a trial costs beyond its steps, in building the puzzle and setting up the search.
const TRIAL_OVERHEAD: u64 = 50;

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

/// Takes well under a second in wasm, whatever the puzzle.
pub fn diagnose(puzzle: &Puzzle) -> Verdict {
    diagnose_within(puzzle, Budget::new(STEPS))
}

/// Like [`diagnose`], with a budget for the count and the search for its cause together.
pub fn diagnose_within(puzzle: &Puzzle, mut budget: Budget) -> Verdict {
    let conflicts = Conflicts::find(puzzle, puzzle.givens());
    if !conflicts.is_empty() {
        return Verdict::Clash(conflicts);
    }
    let Ok(solutions) = search::solve_within(puzzle, &mut budget) else {
        return Verdict::Undecided;
    };
    let mut trials = Trials { steps: budget.remaining(), complete: true };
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

/// Solves altered copies of a puzzle out of what is left of the budget.
struct Trials {
    steps: u64,
    /// Whether every trial so far came to a verdict.
    complete: bool,
}

impl Trials {
    /// One trial gets at most a quarter of the steps, so that a hard one cannot starve the rest.
    fn solve(&mut self, puzzle: &Puzzle) -> Option<Solutions> {
        self.steps = self.steps.saturating_sub(TRIAL_OVERHEAD);
        let mut share = Budget::new(self.steps / 4);
        self.steps -= share.remaining();
        let has_steps = share.remaining() > 0;
        let solutions = has_steps.then(|| search::solve_within(puzzle, &mut share).ok()).flatten();
        self.steps += share.remaining();
        self.complete &= solutions.is_some();
        solutions
    }
}
