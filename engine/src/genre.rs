use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Game, Level, Variant};

/// What a player picks to play. Each has its own page, dailies, records and course.
///
/// It is a [`Variant`], except that small classic grids stand apart from the 9×9. In serde's forms
/// the first two are the same as their [`Game`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Genre {
    Sudoku,
    Futoshiki,
    Killer,
    Jigsaw,
    X,
    GreaterThan,
    Mini,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no game called “{0}”: choose sudoku or futoshiki, or else killer-sudoku, \
     jigsaw-sudoku, sudoku-x, greater-than-sudoku or mini-sudoku"
)]
pub struct UnknownGenre(String);

impl Genre {
    pub const ALL: [Self; 7] = [
        Self::Sudoku,
        Self::Futoshiki,
        Self::Killer,
        Self::Jigsaw,
        Self::X,
        Self::GreaterThan,
        Self::Mini,
    ];
    /// The other kinds of Sudoku.
    pub const FAMILY: [Self; 5] =
        [Self::Killer, Self::Jigsaw, Self::X, Self::GreaterThan, Self::Mini];

    pub const fn of(variant: Variant, size: usize) -> Self {
        match variant {
            Variant::Classic if matches!(size, 4 | 6) => Self::Mini,
            Variant::Classic => Self::Sudoku,
            Variant::Futoshiki => Self::Futoshiki,
            Variant::X => Self::X,
            Variant::Jigsaw => Self::Jigsaw,
            Variant::Killer => Self::Killer,
            Variant::GreaterThan => Self::GreaterThan,
        }
    }

    pub const fn variant(self) -> Variant {
        match self {
            Self::Sudoku | Self::Mini => Variant::Classic,
            Self::Futoshiki => Variant::Futoshiki,
            Self::X => Variant::X,
            Self::Jigsaw => Variant::Jigsaw,
            Self::Killer => Variant::Killer,
            Self::GreaterThan => Variant::GreaterThan,
        }
    }

    pub const fn game(self) -> Game {
        self.variant().game()
    }

    /// Whether this is what its [`Game`] alone means.
    pub const fn is_standard(self) -> bool {
        matches!(self, Self::Sudoku | Self::Futoshiki)
    }

    /// The name in routes and storage keys.
    pub const fn slug(self) -> &'static str {
        match self {
            Self::Sudoku | Self::Futoshiki => self.game().slug(),
            Self::Killer => "killer-sudoku",
            Self::Jigsaw => "jigsaw-sudoku",
            Self::X => "sudoku-x",
            Self::GreaterThan => "greater-than-sudoku",
            Self::Mini => "mini-sudoku",
        }
    }

    pub const fn name(self) -> &'static str {
        if matches!(self, Self::Mini) { "Mini Sudoku" } else { self.variant().name() }
    }

    /// Smallest first.
    pub const fn sizes(self) -> &'static [usize] {
        match self {
            Self::Sudoku => &[9],
            Self::Mini => &[4, 6],
            _ => self.variant().sizes(),
        }
    }

    /// Easiest first, and none for a size that it lacks. A small grid seldom or never needs the
    /// harder reasoning.
    pub fn levels(self, size: usize) -> &'static [Level] {
        let hardest = match (self, size) {
            _ if !self.sizes().contains(&size) => return &[],
            (Self::Mini, 4) => Level::Easy,
            (Self::Mini, _) => Level::Medium,
            (Self::Killer | Self::GreaterThan, 6) => Level::Hard,
            (Self::Jigsaw, 6) | (Self::Killer | Self::GreaterThan | Self::Futoshiki, _) => {
                Level::Expert
            }
            (Self::Sudoku | Self::X | Self::Jigsaw, _) => Level::Master,
        };
        &Level::ALL[..=hardest as usize]
    }

    /// What is generated when no level is named: Medium, unless the size stops short of it.
    pub fn usual_level(self, size: usize) -> Level {
        self.levels(size).last().map_or(Level::Medium, |&top| top.min(Level::Medium))
    }
}

impl From<Game> for Genre {
    fn from(game: Game) -> Self {
        match game {
            Game::Sudoku => Self::Sudoku,
            Game::Futoshiki => Self::Futoshiki,
        }
    }
}

impl FromStr for Genre {
    type Err = UnknownGenre;

    fn from_str(text: &str) -> Result<Self, UnknownGenre> {
        let found = Self::ALL.into_iter().find(|genre| genre.slug().eq_ignore_ascii_case(text));
        found.ok_or_else(|| UnknownGenre(text.into()))
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}
