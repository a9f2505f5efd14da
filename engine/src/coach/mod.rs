//! Hints, checks and whole explanations, in words and highlights.
//!
//! The coach sees the solution, but only to spot wrong entries and notes, to know which way to
//! answer "Why?", and to reveal a number. Every reason comes from [`crate::logic`], which does not.

mod advice;
mod advise;
mod check;
mod explanation;
mod pages;
mod question;
mod recall;
mod steps;
#[cfg(test)]
mod tests;
mod why;

pub use crate::logic::{Arrow, Group, Highlights, Link, Notation};
pub use advice::{Advice, AdvicePage, Heading, NoteWarning, PAGE_LENGTH, Proposal, Stage};
pub use advise::advise;
pub use check::{check, check_in_pages};
pub use explanation::{ExplainedStep, Explanation, explain, explain_in};
pub(crate) use pages::reason_pages;
pub use question::{Question, Style};
pub use why::why;
