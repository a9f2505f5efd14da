use serde::{Deserialize, Serialize};

use super::{Highlights, Style, steps::next_steps};
use crate::{
    Level, Puzzle,
    grid::{Candidate, Grid},
    logic::{self, Passage, Technique, Voice},
};

/// A whole solve, from the givens to the full grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The puzzle's grade. A puzzle beyond every level gets the game's top one.
    pub level: Level,
    /// The rating of the hardest step, in tenths.
    pub rating: u8,
    pub steps: Vec<ExplainedStep>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExplainedStep {
    /// May be [`Technique::REVEAL`].
    pub technique: Technique,
    pub text: String,
    pub place: Vec<Candidate>,
    pub remove: Vec<Candidate>,
    pub highlights: Highlights,
}

impl Explanation {
    /// Each technique that the solve uses, easiest first, and then the reveal if there is one.
    pub fn techniques(&self) -> Vec<Technique> {
        let is_used = |&used: &Technique| self.steps.iter().any(|step| step.technique == used);
        Technique::ALL.into_iter().chain([Technique::REVEAL]).filter(is_used).collect()
    }
}

/// Solves the puzzle a placement at a time, showing only the steps that each one needs.
pub fn explain(puzzle: &Puzzle, solution: &Grid) -> Explanation {
    explain_in(Style::default(), puzzle, solution)
}

/// [`explain`] in a style of the reader's choice.
pub fn explain_in(style: Style, puzzle: &Puzzle, solution: &Grid) -> Explanation {
    let mut position = style.position(puzzle, puzzle.givens());
    let voice = Voice { notation: style.notation, ..Voice::default() };
    // The steps may take short cuts that no level includes, so they do not tell the level.
    let level = logic::grade(puzzle).unwrap_or(Technique::REVEAL.level_in(puzzle.variant()));
    let (mut rating, mut steps) = (0, Vec::new());
    for _ in position.empty_squares() {
        for step in next_steps(&position, solution) {
            let Passage { text, highlights } = step.tell_whole(&position, voice);
            position.apply(&step);
            rating = rating.max(step.rating());
            steps.push(ExplainedStep {
                technique: step.technique,
                text: text.into(),
                place: step.placement.as_slice().to_vec(),
                remove: highlights.removals.clone(),
                highlights,
            });
        }
    }
    Explanation { level, rating, steps }
}
