//! Makes puzzles that have one solution and need the reasoning of a given level.
//!
//! An attempt fills a grid, takes clues away, and has the deduction solver grade what is left.
//! The dailies are made here from their dates, so the puzzle that a seed gives must not change.

pub mod bank;
pub mod daily;

mod dice;
mod difficulty;
mod fill;
mod futoshiki;
mod kind;
mod sudoku;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;

use serde::{Deserialize, Serialize};

pub use difficulty::Difficulty;
pub use kind::{Kind, KindError};
pub use symmetry::Symmetry;

use crate::{Level, Puzzle, kinds::Maker, logic};
pub(crate) use dice::Dice;

/// At least one attempt in 300 succeeds for every kind, so all these fail less than once in 10¹⁴.
const MAX_ATTEMPTS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("no puzzle of that level turned up within the work limit: try again")]
pub struct GaveUp;

/// A puzzle of exactly this kind. The same seed gives the same puzzle on every platform.
pub fn generate(kind: Kind, seed: u64) -> Result<Puzzle, GaveUp> {
    // With a stream for each kind, one seed does not give every level the same solution.
    let stream = (kind.variant() as u64) << 16 | (kind.size() as u64) << 8 | kind.level() as u64;
    let mut dice = Dice::new(seed, stream);
    (0..MAX_ATTEMPTS).find_map(|_| attempt(kind, &mut dice)).ok_or(GaveUp)
}

fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    let puzzle = match kind.genre().maker() {
        Maker::Classic => sudoku::attempt(kind, dice),
        Maker::Futoshiki if kind.difficulty() == Difficulty::Starter => {
            futoshiki::attempt_starter(kind, dice)
        }
        Maker::Futoshiki => futoshiki::attempt(kind, dice),
        Maker::Carved => variant::carved::attempt(kind, dice),
        // These grade their own, as they choose the cages.
        Maker::Killer => return variant::killer::attempt(kind, dice),
        Maker::Calcudoku => return variant::calcudoku::attempt(kind, dice),
    };
    puzzle.filter(|puzzle| needs_level(puzzle, kind.level()))
}

/// Whether the level's techniques finish the puzzle and easier ones do not. Unlike grading, this
/// never tries the slow techniques above the level.
fn needs_level(puzzle: &Puzzle, level: Level) -> bool {
    let easier = Level::ALL[..level as usize].last();
    !easier.is_some_and(|&easier| logic::finishes(puzzle, easier)) && logic::finishes(puzzle, level)
}
