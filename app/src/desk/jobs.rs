//! The worker's jobs for these pages.

use engine::{
    Puzzle,
    coach::{self, Explanation},
    diagnose::{self, Verdict},
    grid::Grid,
    import::{self, Imported},
};
use serde::{Deserialize, Serialize};

use crate::jobs::{self, Job};

/// A puzzle's verdict, and its explanation if it has one solution.
#[derive(Serialize, Deserialize)]
pub struct Examine(pub Puzzle);

impl Job for Examine {
    const TAG: u8 = b'e';
    type Output = (Verdict, Option<Explanation>);

    fn perform(self) -> Self::Output {
        let verdict = diagnose::diagnose(&self.0);
        let explanation = if let Verdict::Unique(solution) = &verdict {
            Some(coach::explain(&self.0, solution))
        } else {
            None
        };
        (verdict, explanation)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Import(pub Vec<u8>);

impl Job for Import {
    const TAG: u8 = b'i';
    type Output = Result<Vec<Imported>, String>;

    fn perform(self) -> Self::Output {
        import::read(&self.0).map_err(|error| error.to_string())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Solve(pub Puzzle);

impl Job for Solve {
    const TAG: u8 = b's';
    type Output = Option<Grid>;

    fn perform(self) -> Self::Output {
        jobs::solution(&self.0)
    }
}
