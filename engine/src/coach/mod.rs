//! Hints, checks and whole explanations, in words and pictures.
//!
//! The coach sees the solution, but only to spot wrong entries and notes and to reveal a number.
//! Every reason comes from [`crate::logic`], which does not.

mod check;
mod explanation;
mod hint;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use crate::logic::{Link, Picture};
use crate::{
    grid::{Candidate, Grid},
    logic::{Position, Step, Technique},
};
pub use check::check;
pub use explanation::{ExplainedStep, Explanation, explain};
pub use hint::{Hint, Offer, hint};

/// One thing that the coach says, with what the board draws meanwhile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub text: String,
    /// The technique that the page is about, for a link to its lesson. A reveal has none.
    pub technique: Option<Technique>,
    pub picture: Picture,
}

/// The steps that place one more number, or else a reveal. Empty when the grid is full.
fn next_steps(position: &Position, solution: &Grid) -> Vec<Step> {
    position.derive().unwrap_or_else(|| {
        // The square with the fewest options gives away the least.
        let square = position.empty_squares().iter().min_by_key(|&s| position.options(s).len());
        let placement = square.and_then(|square| Some(Candidate::new(square, solution[square]?)));
        placement
            .map_or(Vec::new(), |placement| vec![Step::asserting(Technique::REVEAL, placement)])
    })
}
