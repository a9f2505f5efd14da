use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Game, RuleKind,
    table::{VARIANTS, VariantRow},
};

/// Which rules a puzzle has, beyond each number once in a row and a column.
///
/// In serde's forms, one that is all of a [`Game`] is the same as that.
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
    /// Boxes and thermometers.
    Thermo,
    /// Boxes and arrows.
    Arrow,
    /// Boxes and dots.
    Kropki,
    /// Boxes, and no repeat a knight's move apart.
    AntiKnight,
    /// Cages with a target and an operation, which cover the grid.
    Calcudoku,
    /// Any other set of rules.
    Mixed,
}

impl Variant {
    /// Seeds depend on this order.
    pub const ALL: [Self; VARIANTS.len()] = [
        Self::Classic,
        Self::Futoshiki,
        Self::X,
        Self::Jigsaw,
        Self::Killer,
        Self::GreaterThan,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::AntiKnight,
        Self::Calcudoku,
        Self::Mixed,
    ];

    const fn row(self) -> &'static VariantRow {
        &VARIANTS[self as usize]
    }

    pub const fn game(self) -> Game {
        self.row().game
    }

    /// The name in flags.
    pub const fn slug(self) -> &'static str {
        self.row().slug
    }

    /// Smallest first.
    pub const fn sizes(self) -> &'static [usize] {
        self.row().sizes
    }

    /// The rules that all its puzzles have.
    pub const fn standing_rules(self) -> &'static [RuleKind] {
        self.row().standing
    }

    /// The rules that differ from one of its puzzles to the next.
    pub const fn varying_rules(self) -> &'static [RuleKind] {
        self.row().varying
    }

    /// Whether signs are what its puzzles are made of. A mix may have some too.
    pub const fn has_signs(self) -> bool {
        matches!(self.varying_rules(), [RuleKind::Sign])
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Self {
        match game {
            Game::Sudoku => Self::Classic,
            Game::Futoshiki => Self::Futoshiki,
            Game::Calcudoku => Self::Calcudoku,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}
