use std::{fmt, str::FromStr};

use say::{Text, errors};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Sudoku,
    Futoshiki,
    Calcudoku,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Sudoku, Self::Futoshiki, Self::Calcudoku];
    /// The two that lead the site, and have a guided first game.
    pub const STANDARD: [Self; 2] = [Self::Sudoku, Self::Futoshiki];

    /// The name in routes, flags and JSON.
    pub const fn slug(self) -> &'static str {
        ["sudoku", "futoshiki", "calcudoku"][self as usize]
    }
}

/// How hard the reasoning in a puzzle gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The name in routes, flags and JSON.
    pub const fn slug(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum UnknownName {
    Game(String),
    Level(String),
}

impl UnknownName {
    pub fn text(&self) -> Text {
        match self {
            Self::Game(name) => errors::unknown_game(name),
            Self::Level(name) => errors::unknown_level(name),
        }
    }
}

impl FromStr for Game {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.into_iter().find(|game| game.slug().eq_ignore_ascii_case(text));
        found.ok_or_else(|| UnknownName::Game(text.into()))
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.into_iter().find(|level| level.slug().eq_ignore_ascii_case(text));
        found.ok_or_else(|| UnknownName::Level(text.into()))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}
