use serde::{Deserialize, Serialize};

use crate::{
    Puzzle,
    grid::{Grid, Sign, SquareSet},
};

/// The rules that a position visibly breaks. Finding them needs no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflicts {
    /// Squares whose number is repeated in one of their houses or in their cage, and the filled
    /// squares of a cage whose sum [is broken](crate::grid::Cage::is_broken).
    pub repeats: SquareSet,
    /// Signs that are false, with both their squares filled.
    pub signs: Vec<Sign>,
}

impl Conflicts {
    /// `values` holds the givens and the entries.
    pub fn find(puzzle: &Puzzle, values: &Grid) -> Self {
        let layout = puzzle.own_layout();
        let mut conflicts = Self::default();
        for digit in layout.digits() {
            let holding = values.holding(digit);
            for square in holding {
                conflicts.repeats |= layout.peers(square) & holding;
            }
        }
        for cage in layout.cages().iter().filter(|cage| cage.is_broken(layout, values)) {
            conflicts.repeats |= cage.squares & values.filled();
        }
        for &sign in puzzle.signs() {
            if let (Some(greater), Some(lesser)) = (values[sign.greater], values[sign.lesser])
                && greater <= lesser
            {
                conflicts.signs.push(sign);
            }
        }
        conflicts
    }

    pub fn is_empty(&self) -> bool {
        self.repeats.is_empty() && self.signs.is_empty()
    }

    /// Every square in a repeat or a broken cage, or beside a broken sign.
    pub fn squares(&self) -> SquareSet {
        let ends = |sign: &Sign| SquareSet::of(sign.greater) | SquareSet::of(sign.lesser);
        self.signs.iter().fold(self.repeats, |squares, sign| squares | ends(sign))
    }
}
