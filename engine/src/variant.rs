use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Game;

/// Which rules a puzzle has, beyond each number once in a row and a column.
///
/// In serde's forms the first two are the same as their [`Game`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// Boxes.
    #[serde(rename = "sudoku")]
    Classic,
    /// Signs.
    Futoshiki,
    /// Boxes, and the two long diagonals.
    X,
    /// Regions of any shape in place of boxes.
    Jigsaw,
    /// Boxes, and cages that cover the grid.
    Killer,
    /// Boxes and signs.
    GreaterThan,
}

impl Variant {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Futoshiki, Self::X, Self::Jigsaw, Self::Killer, Self::GreaterThan];

    pub const fn game(self) -> Game {
        if matches!(self, Self::Futoshiki) { Game::Futoshiki } else { Game::Sudoku }
    }

    /// The name in flags.
    pub const fn slug(self) -> &'static str {
        ["classic", "futoshiki", "x", "jigsaw", "killer", "greater-than"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Sudoku", "Futoshiki", "Sudoku X", "Jigsaw Sudoku", "Killer Sudoku", "Greater-than Sudoku"]
            [self as usize]
    }

    /// Smallest first.
    pub const fn sizes(self) -> &'static [usize] {
        match self {
            Self::Classic => &[4, 6, 9],
            Self::Futoshiki => &[4, 5, 6, 7, 8, 9],
            Self::X => &[9],
            Self::Jigsaw | Self::Killer | Self::GreaterThan => &[6, 9],
        }
    }

    pub const fn has_signs(self) -> bool {
        matches!(self, Self::Futoshiki | Self::GreaterThan)
    }

    /// Such as `6×6 Killer Sudoku`.
    pub fn title(self, size: usize) -> String {
        format!("{size}×{size} {}", self.name())
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Self {
        match game {
            Game::Sudoku => Self::Classic,
            Game::Futoshiki => Self::Futoshiki,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}
