//! What an exercise asks, and what it answers.

use say::{Text, exercise};
use serde::{Deserialize, Serialize};

use crate::{
    Puzzle,
    coach::{self, AdvicePage, Highlights, Stage},
    course::Stop,
    grid::{Candidate, DigitSet, Square, SquareSet},
    logic::{Position, Step, Voice},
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
    pub highlights: Highlights,
}

impl Problem {
    /// What is possible by the placed numbers and the notes on show.
    pub(super) fn position(&self) -> Position {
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
    pub(super) fn showing(problem: Problem, instruction: Text, step: &Step) -> Self {
        let position = problem.position();
        let mut pages = vec![pointer(step, &position)];
        pages.extend(coach::reason_pages(position, std::slice::from_ref(step), Voice::default()));
        Self { problem, instruction: instruction.into(), pages }
    }
}

impl Verdict {
    /// The step's own reason. Of a long one, the drawing tells the way and the words only the end.
    pub(super) fn right(step: &Step, position: &Position) -> Self {
        const LONGEST: usize = 300;
        let mut told = step.tell_whole(position, Voice::default());
        if say::width(&told.text.to_string()) > LONGEST {
            told = step.tell_in_pages(position, Voice::default()).pop().unwrap_or(told);
        }
        Self { is_right: true, text: told.text.into(), highlights: told.highlights }
    }

    pub(super) fn wrong(text: Text, faults: SquareSet) -> Self {
        let highlights = Highlights { faults, ..Highlights::default() };
        Self { is_right: false, text: text.into(), highlights }
    }
}

pub(super) fn pointer(step: &Step, position: &Position) -> AdvicePage {
    let (place, region) = step.whereabouts(position);
    let text = exercise::look_at(place).then(step.technique.nudge_in(position));
    AdvicePage::new(Stage::Where, text, Highlights { region, ..Highlights::default() })
}

pub(super) fn notes_of(position: &Position, puzzle: &Puzzle) -> Vec<DigitSet> {
    let open = position.candidates();
    puzzle.layout().squares().iter().map(|square| open.digits_at(square)).collect()
}
