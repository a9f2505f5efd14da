use std::{fmt, str::FromStr};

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

    pub const fn name(self) -> &'static str {
        ["Sudoku", "Futoshiki", "Calcudoku"][self as usize]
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

    pub const fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Master"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownName {
    #[error("there is no game called “{0}”: choose sudoku, futoshiki or calcudoku")]
    Game(String),
    #[error("there is no level called “{0}”: choose easy, medium, hard, expert or master")]
    Level(String),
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
