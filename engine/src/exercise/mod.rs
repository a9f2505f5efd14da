//! Exercises: a fresh position in which to use one lesson, and the judging of what the player finds.
//!
//! The judge compares with no stored answer. It asks [`crate::logic`] whether the player's own
//! pattern holds, so every instance on the board is accepted.

mod brief;
mod clues;
mod faults;
mod notes;
mod patterns;
mod problem;
mod rounds;
mod singles;
mod source;
mod sums;
#[cfg(test)]
mod tests;

use say::{Text, exercise};
use serde::{Deserialize, Serialize};

pub use problem::{Attempt, Exercise, Problem, Task, Verdict};
use problem::{notes_of, pointer};
pub use source::{deal, harder_steps, is_common, source_kind};

use crate::{
    Puzzle,
    coach::AdvicePage,
    course::{Stop, Topic},
    generate::{Dice, GaveUp},
    grid::{DigitSet, SquareSet},
    lessons::Example,
    logic::Position,
};

/// A worked example, a page at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demonstration {
    pub stop: Stop,
    pub puzzle: Puzzle,
    /// By square, before the first page. Empty where the lesson needs none.
    pub notes: Vec<DigitSet>,
    pub pages: Vec<AdvicePage>,
}

/// An exercise whose own answer the judge has accepted. The rules have a guided game instead.
pub fn pose(stop: Stop, seed: u64) -> Result<Exercise, GaveUp> {
    let dice = &mut Dice::new(seed, 0);
    match stop.topic {
        Topic::Rules => Err(GaveUp),
        Topic::Notes => source::search(stop, dice, &mut |it, dice| notes::pose(stop, it, dice)),
        Topic::Technique(technique) if technique.places() => {
            source::search(stop, dice, &mut |it, dice| singles::pose(technique, it, dice))
        }
        Topic::Technique(technique) => source::search(stop, dice, &mut |puzzle, dice| {
            let fuller = source::with_more_givens(puzzle, dice)?;
            patterns::pose(technique, &fuller).or_else(|| patterns::pose(technique, puzzle))
        }),
    }
}

pub fn judge(problem: &Problem, attempt: Attempt) -> Verdict {
    match (problem.stop.topic, problem.task, attempt) {
        (_, Task::Note(square), Attempt::Notes(written)) => notes::judge(problem, square, written),
        (Topic::Technique(technique), Task::Place, Attempt::Place(placement)) => {
            singles::judge(technique, problem, placement)
        }
        (Topic::Technique(technique), Task::Pattern, Attempt::Pattern(marked)) => {
            patterns::judge_marks(technique, problem, marked)
        }
        (Topic::Technique(technique), Task::Pattern, Attempt::Removal(marked, struck)) => {
            patterns::judge_removal(technique, problem, marked, struck)
        }
        _ => Verdict::wrong(exercise::not_asked_for(), SquareSet::EMPTY),
    }
}

impl Demonstration {
    /// A lesson's example, from where to look to the number that it leads to.
    pub fn of(stop: Stop, example: &Example) -> Self {
        let (position, step) = example.own_step();
        let pages = step.iter().map(|step| pointer(step, &position));
        let mut walkthrough = example.walkthrough();
        // It may be far from where the reader has just been told to look.
        if let Some(first) = walkthrough.first_mut().filter(|_| !example.lead_in.is_empty()) {
            first.text = exercise::easier_first().then(Text::worded(&first.text)).into();
            // The name no longer leads the text.
            first.heading = Default::default();
        }
        let needs_notes = step.as_ref().is_some_and(|step| step.placement.is_none());
        let start = Position::start(&example.position);
        Self {
            stop,
            puzzle: example.position.clone(),
            notes: if needs_notes { notes_of(&start, &example.position) } else { Vec::new() },
            pages: pages.chain(walkthrough).collect(),
        }
    }
}

impl From<Exercise> for Demonstration {
    fn from(Exercise { problem, pages, .. }: Exercise) -> Self {
        Self { stop: problem.stop, puzzle: problem.puzzle, notes: problem.notes, pages }
    }
}
