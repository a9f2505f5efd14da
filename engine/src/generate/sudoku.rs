use std::ops::RangeInclusive;

use super::{Dice, Kind, fill::fill};
use crate::{
    Level, Puzzle,
    grid::{Candidate, Grid, Layout},
    search,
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

pub fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    let layout = Layout::sudoku();
    let allowed = givens_allowed(kind.level());
    let givens = carve(fill(layout, dice)?, *allowed.start(), dice);
    let puzzle = Puzzle::new(layout, givens, Vec::new()).ok()?;
    (allowed.contains(&givens.filled().len()) && super::has_level(&puzzle, kind.level()))
        .then_some(puzzle)
}

/// Takes numbers away in random order, down to `target`, keeping any that uniqueness depends on.
fn carve(mut grid: Grid, target: usize, dice: &mut Dice) -> Grid {
    let mut order: Vec<_> =
        grid.numbers().map(|(square, digit)| Candidate::new(square, digit)).collect();
    dice.shuffle(&mut order);
    let mut count = order.len();
    for given in order {
        if count == target {
            break;
        }
        grid[given.square] = None;
        if search::is_forced(&grid, given) {
            count -= 1;
        } else {
            grid[given.square] = Some(given.digit);
        }
    }
    grid
}
