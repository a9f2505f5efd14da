use std::ops::RangeInclusive;

use super::{Dice, Kind, fill::fill};
use crate::{
    Level, Puzzle,
    grid::{Candidate, Layout},
    search::Givens,
};

/// From the number of givens that carving aims for to the most that a grid may keep.
const fn givens_allowed(level: Level) -> RangeInclusive<usize> {
    match level {
        Level::Easy => 40..=42,
        Level::Medium => 32..=34,
        Level::Hard => 26..=29,
        Level::Expert => 24..=28,
        Level::Master => 22..=28,
    }
}

/// Takes numbers from a full grid in random order, as long as one solution remains.
pub fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    let layout = Layout::sudoku();
    let allowed = givens_allowed(kind.level());
    let mut grid = fill(layout, dice)?;
    let (mut givens, mut count) = (Givens::new(&grid), layout.area());
    for square in dice.shuffled(layout.squares()) {
        if count > *allowed.start() && givens.try_remove(Candidate::new(square, grid[square]?)) {
            grid[square] = None;
            count -= 1;
        }
    }
    Puzzle::new(layout, grid, Vec::new()).ok().filter(|_| allowed.contains(&count))
}
