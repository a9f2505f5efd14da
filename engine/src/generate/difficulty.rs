use std::{fmt, str::FromStr};

use say::{Text, names};
use serde::{Deserialize, Serialize};

use crate::{Level, UnknownName};

/// What a player calls a level. Starter needs Easy's reasoning, and differs by its many givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Difficulty {
    Starter,
    Graded(Level),
}

impl Difficulty {
    /// Easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Starter].into_iter().chain(Level::ALL.map(Self::Graded))
    }

    /// The reasoning that its puzzles need.
    pub const fn level(self) -> Level {
        match self {
            Self::Starter => Level::Easy,
            Self::Graded(level) => level,
        }
    }

    /// The name in routes, flags and JSON.
    pub const fn slug(self) -> &'static str {
        match self {
            Self::Starter => "starter",
            Self::Graded(level) => level.slug(),
        }
    }

    pub const fn name(self) -> Text {
        match self {
            Self::Starter => names::starter(),
            Self::Graded(level) => level.name(),
        }
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        Self::Graded(level)
    }
}

impl From<Difficulty> for &str {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.slug()
    }
}

impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if text.eq_ignore_ascii_case(Self::Starter.slug()) {
            return Ok(Self::Starter);
        }
        text.parse().map(Self::Graded)
    }
}

impl TryFrom<String> for Difficulty {
    type Error = UnknownName;

    fn try_from(text: String) -> Result<Self, UnknownName> {
        text.parse()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}
