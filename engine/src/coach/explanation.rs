use serde::{Deserialize, Serialize};

use super::{Picture, next_steps};
use crate::{
    Level, Puzzle,
    grid::{Candidate, Grid},
    logic::{Position, Technique},
};

/// A whole solve, from the givens to the full grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The level of the hardest step. A puzzle beyond every level gets the game's top one.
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
    pub picture: Picture,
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
    let mut position = Position::start(puzzle);
    let mut explanation = Explanation { level: Level::Easy, rating: 0, steps: Vec::new() };
    for _ in position.empty_squares() {
        for step in next_steps(&position, solution) {
            let (text, picture) = step.explain(&position);
            position.apply(&step);
            explanation.level = explanation.level.max(step.technique.level(puzzle.game()));
            explanation.rating = explanation.rating.max(step.rating());
            explanation.steps.push(ExplainedStep {
                technique: step.technique,
                text,
                place: step.placement.as_slice().to_vec(),
                remove: picture.removals.clone(),
                picture,
            });
        }
    }
    explanation
}
