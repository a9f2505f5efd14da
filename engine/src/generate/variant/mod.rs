//! Makes the other kinds of Sudoku: small, X, jigsaw, killer and greater-than.

mod carved;
mod killer;
mod regions;
#[cfg(test)]
mod tests;

use super::{Dice, Kind, needs_level};
use crate::{Puzzle, Variant};

pub(super) fn attempt(kind: Kind, dice: &mut Dice) -> Option<Puzzle> {
    match kind.variant() {
        Variant::Killer => killer::attempt(kind, dice),
        _ => carved::attempt(kind, dice).filter(|puzzle| needs_level(puzzle, kind.level())),
    }
}
