//! Exercises: a fresh position in which to use one lesson, and the judging of what the player finds.
//!
//! The judge compares with no stored answer. It asks [`crate::logic`] whether the player's own
//! pattern holds, so every instance on the board is accepted.

mod brief;
mod faults;
mod notes;
mod patterns;
mod singles;
mod source;
mod sums;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use source::{deal, harder_steps, is_common, source_kind};

use crate::{
    Puzzle,
    coach::{self, AdvicePage, Drawing, Picture, Stage},
    course::{Stop, Topic},
    generate::{Dice, GaveUp},
    grid::{Candidate, DigitSet, Square, SquareSet},
    lessons::Example,
    logic::{Position, Step, Voice, words},
};

/// What is on the board, and what is asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub stop: Stop,
    /// The placed numbers are its givens.
    pub puzzle: Puzzle,
    /// By square. Empty where the lesson needs none.
    pub notes: Vec<DigitSet>,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Place,
    /// Write this square's notes.
    Note(Square),
    /// Mark a pattern's squares, and then strike out a note by it.
    Pattern,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub problem: Problem,
    pub instruction: String,
    /// One way to do it. The first page says only where to look, and serves as the hint.
    pub pages: Vec<AdvicePage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    Place(Candidate),
    Notes(DigitSet),
    Pattern(SquareSet),
    /// A pattern, and a note that it is said to rule out.
    Removal(SquareSet, Candidate),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub is_right: bool,
    /// Why, or why not.
    pub text: String,
    pub drawing: Drawing,
}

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
        _ => Verdict::wrong("that is not what this exercise asks for.", SquareSet::EMPTY),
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
            first.text.insert_str(0, "Something easier comes first. ");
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

impl Problem {
    /// What is possible by the placed numbers and the notes on show.
    fn position(&self) -> Position {
        let mut position = Position::start(&self.puzzle).with_one_solution();
        let mut struck = position.candidates();
        for (square, &notes) in self.puzzle.layout().squares().iter().zip(&self.notes) {
            notes.iter().for_each(|digit| struck[digit].remove(square));
        }
        if !self.notes.is_empty() {
            position.rule_out(&struck);
        }
        position
    }
}

impl Exercise {
    fn showing(problem: Problem, instruction: String, step: &Step) -> Self {
        let position = problem.position();
        let mut pages = vec![pointer(step, &position)];
        pages.extend(coach::reason_pages(position, std::slice::from_ref(step), VOICE));
        Self { problem, instruction, pages }
    }
}

impl Verdict {
    /// The step's own reason. Of a long one, the drawing tells the way and the words only the end.
    fn right(step: &Step, position: &Position) -> Self {
        const LONGEST: usize = 300;
        let mut told = step.tell_whole(position, VOICE);
        if told.text.len() > LONGEST {
            told = step.tell_in_pages(position, VOICE).pop().unwrap_or(told);
        }
        Self { is_right: true, text: told.text, drawing: told.drawing }
    }

    fn wrong(text: &str, faults: SquareSet) -> Self {
        let drawing = Picture { faults, ..Picture::default() }.into();
        Self { is_right: false, text: words::sentences(text), drawing }
    }
}

const VOICE: Voice = Voice { notation: coach::Notation::Plain, from_notes: false };

fn pointer(step: &Step, position: &Position) -> AdvicePage {
    let (place, region) = step.whereabouts(position);
    let text = format!("Look at {place}. {}", step.technique.nudge_in(position.variant()));
    AdvicePage::new(Stage::Where, text, Picture { region, ..Picture::default() }.into())
}

fn notes_of(position: &Position, puzzle: &Puzzle) -> Vec<DigitSet> {
    let open = position.candidates();
    puzzle.layout().squares().iter().map(|square| open.digits_at(square)).collect()
}
