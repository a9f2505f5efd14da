//! Killers have no givens. Cages are laid over a full grid, and cut smaller where solving stalls.
//! For the harder levels they are then joined until that level is needed.

use super::cages::{cut, lay_out};
use crate::{
    Level, Puzzle, Variant,
    generate::{Dice, Kind, fill::fill},
    grid::{Cage, DigitSet, Grid, Layout, SquareSet},
    logic::{Position, finishes},
};

/// Joinings that are tried on one grid before it is given up.
const MOST_JOININGS: usize = 40;
const LARGEST_JOINED: usize = 6;

/// The sizes that cages aim for, each as often as it is listed, and the most cages of one square.
const fn style(level: Level) -> (&'static [usize], usize) {
    match level {
        Level::Easy => (&[2, 2, 2, 2, 3], 5),
        _ => (&[2, 2, 2, 3, 3, 4], 2),
    }
}

/// A full grid, and shapes on it in which no number repeats.
struct Draft {
    layout: &'static Layout,
    solution: Grid,
    shapes: Vec<SquareSet>,
}

/// The result needs exactly the kind's level.
pub fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    let (layout, level) = (Layout::of(Variant::Killer, kind.size())?, kind.level());
    let solution = fill(layout, dice)?;
    let shapes = lay_out(layout, Some(&solution), style(level).0, layout.size() - 2, dice);
    let mut draft = Draft { layout, solution, shapes };
    let puzzle = draft.cut_until_finished(level.min(Level::Medium), dice)?;
    match level {
        Level::Easy => Some(puzzle),
        Level::Medium => (!finishes(&puzzle, Level::Easy)).then_some(puzzle),
        _ => draft.join_until_needed(level, dice),
    }
}

impl Draft {
    fn puzzle(&self) -> Option<Puzzle> {
        let cage = |&squares: &SquareSet| Cage { squares, sum: self.solution.sum(squares) as u8 };
        let cages: Vec<_> = self.shapes.iter().map(cage).collect();
        Puzzle::killer(self.layout.size(), Grid::empty(self.layout), &cages).ok()
    }

    fn cut_until_finished(&mut self, level: Level, dice: &mut Dice) -> Option<Puzzle> {
        while self.shapes.iter().filter(|shape| shape.len() == 1).count() <= style(level).1 {
            let puzzle = self.puzzle()?;
            let mut position = Position::start(&puzzle);
            if position.advance(level) {
                return Some(puzzle);
            }
            let stalled = position.empty_squares();
            dice.shuffle(&mut self.shapes);
            let widest = self.shapes.iter_mut().max_by_key(|shape| (**shape & stalled).len())?;
            let part = cut(self.layout, *widest, stalled, dice)?;
            *widest -= part;
            self.shapes.push(part);
        }
        None
    }

    /// Joins cages until the level below stalls. A joining that stalls this level too is undone.
    fn join_until_needed(&mut self, level: Level, dice: &mut Dice) -> Option<Puzzle> {
        for _ in 0..MOST_JOININGS {
            let before = self.shapes.clone();
            self.join_two(dice)?;
            let puzzle = self.puzzle()?;
            let mut position = Position::start(&puzzle);
            if position.advance(Level::ALL[level as usize - 1]) {
                continue;
            }
            if position.advance(level) {
                return Some(puzzle);
            }
            self.shapes = before;
        }
        None
    }

    /// Small cages give the most away, so they go first.
    fn join_two(&mut self, dice: &mut Dice) -> Option<()> {
        let (layout, solution, shapes) = (self.layout, &self.solution, &mut self.shapes);
        dice.shuffle(shapes);
        shapes.sort_by_key(|shape| shape.len() > 2);
        let can_join = |one: SquareSet, other: SquareSet| {
            let held: DigitSet = (one | other).iter().filter_map(|it| solution[it]).collect();
            held.len() == one.len() + other.len()
                && held.len() <= LARGEST_JOINED.min(layout.size() - 1)
        };
        let (one, other) = (0..shapes.len()).find_map(|one| {
            let around = layout.spread(shapes[one]);
            let fits = |&other: &usize| {
                around.intersects(shapes[other]) && can_join(shapes[one], shapes[other])
            };
            Some((one, (one + 1..shapes.len()).find(fits)?))
        })?;
        let joining = shapes.remove(other);
        shapes[one] |= joining;
        Some(())
    }
}
