//! Hints, checks and whole explanations, in words and pictures.
//!
//! The coach sees the solution, but only to spot wrong entries and notes, to know which way to
//! answer "Why?", and to reveal a number. Every reason comes from [`crate::logic`], which does not.

mod advice;
mod advise;
mod check;
mod explanation;
mod hint;
mod pages;
mod question;
#[cfg(test)]
mod tests;
mod why;

use serde::{Deserialize, Serialize};

pub use crate::logic::{Arrow, Drawing, Group, Link, Notation, Picture};
use crate::{
    grid::{Candidate, Grid},
    logic::{Position, Step, Technique},
};
pub use advice::{Advice, AdvicePage, NoteWarning, PAGE_LENGTH, Proposal, Stage};
pub use advise::advise;
pub use check::check;
pub use explanation::{ExplainedStep, Explanation, explain, explain_in};
pub use hint::{Hint, Offer, hint};
pub(crate) use pages::reason_pages;
pub use question::{Question, Style};
pub use why::why;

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
    position.derive().unwrap_or_else(|| reveal(position, solution))
}

fn reveal(position: &Position, solution: &Grid) -> Vec<Step> {
    // The square with the fewest options gives away the least.
    let square = position.empty_squares().iter().min_by_key(|&s| position.options(s).len());
    let placement = square.and_then(|square| Some(Candidate::new(square, solution[square]?)));
    placement.map_or(Vec::new(), |placement| vec![Step::asserting(Technique::REVEAL, placement)])
}

/// The index of the hardest step, which is the one that the player is likely to be missing.
fn key_step(steps: &[Step]) -> usize {
    (0..steps.len()).rev().max_by_key(|&index| steps[index].technique).unwrap_or(0)
}

fn lesson_for(step: &Step) -> Option<Technique> {
    Some(step.technique).filter(|&technique| technique != Technique::REVEAL)
}
