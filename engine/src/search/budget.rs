//! What ends a search early.

use serde::{Deserialize, Serialize};

use crate::{Puzzle, Variant, grid::Grid};

/// The steps that searches may still take. A step is at most about 0.3 µs of native work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) steps: u64,
}

impl Budget {
    /// Well under a second in wasm.
    pub const DEFAULT_STEPS: u64 = 300_000;

    pub const fn new(steps: u64) -> Self {
        Self { steps }
    }

    /// What [`solve`](super::solve) allows. A setter's mix of rules often has no givens, and takes
    /// far longer to prove than any puzzle of ours: it gets some seconds.
    pub fn usual_for(puzzle: &Puzzle) -> Self {
        let is_open = puzzle.variant() == Variant::Mixed || puzzle.rules.is_general();
        Self::new(Self::DEFAULT_STEPS * if is_open { 100 } else { 1 })
    }

    pub const fn remaining(&self) -> u64 {
        self.steps
    }

    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Stop> {
        self.spend_many(1)
    }

    #[inline]
    pub(super) fn spend_many(&mut self, steps: u64) -> Result<(), Stop> {
        let left = self.steps.checked_sub(steps);
        self.steps = left.unwrap_or(0);
        left.ok_or(Stop::Exhausted)?;
        Ok(())
    }

    /// Gives a search at most `limit` of the steps, and tells whether they were enough.
    pub(super) fn lend(
        &mut self,
        limit: u64,
        search: &mut dyn FnMut(&mut Self) -> Result<(), Stop>,
    ) -> bool {
        let mut share = Self::new(limit.min(self.steps));
        self.steps -= share.steps;
        let outcome = search(&mut share);
        self.steps += share.steps;
        outcome != Err(Stop::Exhausted)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_STEPS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the search reached its work limit before it could count this puzzle's solutions")]
pub struct OutOfBudget;

/// Why a search ended before it had tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Satisfied,
    Exhausted,
}

/// Takes each solution that a search finds, and may stop it.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Grid) -> Result<(), Stop>;

/// Several times what the hardest known Sudoku need. Only a search that is lost goes beyond it.
pub(super) const CLASSIC_STEPS: u64 = 8_000;
