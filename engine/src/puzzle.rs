use serde::{Deserialize, Serialize};

use crate::{
    Game,
    grid::{Direction, Grid, Layout, Sign},
};

/// Givens and signs on a layout.
///
/// Its shape is valid by construction. It may still have no solution, or several: ask `search`.
/// `Display` and `FromStr` use the text form, and so does serde.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    layout: &'static Layout,
    givens: Grid,
    /// Sorted and without repeats, so that equal puzzles compare equal.
    signs: Vec<Sign>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("the numbers do not fit the grid")]
    Givens,
    #[error("a sign must stand between two neighbouring squares of a Futoshiki")]
    Sign,
}

impl Puzzle {
    pub fn new(
        layout: &'static Layout,
        givens: Grid,
        signs: Vec<Sign>,
    ) -> Result<Self, ShapeError> {
        if !givens.fits(layout) {
            return Err(ShapeError::Givens);
        }
        let mut puzzle = Self { layout, givens, signs: Vec::with_capacity(signs.len()) };
        for sign in signs {
            let reaches =
                |direction| layout.neighbour(sign.greater, direction) == Some(sign.lesser);
            let is_in_a_gap =
                layout.squares().contains(sign.greater) && Direction::ALL.into_iter().any(reaches);
            if !is_in_a_gap || puzzle.game() != Game::Futoshiki {
                return Err(ShapeError::Sign);
            }
            if let Err(place) = puzzle.signs.binary_search(&sign) {
                puzzle.signs.insert(place, sign);
            }
        }
        Ok(puzzle)
    }

    /// A puzzle with no givens and no signs.
    pub fn blank(layout: &'static Layout) -> Self {
        Self { layout, givens: Grid::empty(layout), signs: Vec::new() }
    }

    /// The same layout and signs with other givens.
    pub fn with_givens(&self, givens: Grid) -> Result<Self, ShapeError> {
        if givens.fits(self.layout) {
            Ok(Self { givens, ..self.clone() })
        } else {
            Err(ShapeError::Givens)
        }
    }

    pub fn game(&self) -> Game {
        if self.layout.boxes().is_empty() { Game::Futoshiki } else { Game::Sudoku }
    }

    #[inline]
    pub fn layout(&self) -> &'static Layout {
        self.layout
    }

    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    #[inline]
    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    pub fn has_sign(&self, sign: Sign) -> bool {
        self.signs.binary_search(&sign).is_ok()
    }
}
