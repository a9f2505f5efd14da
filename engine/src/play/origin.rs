use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use crate::{
    Date, Genre, Level, Puzzle,
    generate::{Kind, bank},
};

/// Where a puzzle came from, which decides the records that it counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Generated(Level),
    /// A variation of the bank's original with this id.
    Original(u8),
    Daily(Date),
    /// From a link or the solver.
    Shared,
}

impl Origin {
    /// For a puzzle that arrives from outside.
    pub fn recognise(puzzle: &Puzzle) -> Self {
        bank::recognise(puzzle).map_or(Self::Shared, Self::Original)
    }

    pub fn from_text(text: &str) -> Option<Self> {
        match text.split_once(':') {
            Some(("original", id)) => id.parse().ok().map(Self::Original),
            Some(("daily", date)) => date.parse().ok().map(Self::Daily),
            _ if text == "shared" => Some(Self::Shared),
            _ => text.parse().ok().map(Self::Generated),
        }
    }

    pub fn original(self) -> Option<u8> {
        if let Self::Original(id) = self { Some(id) } else { None }
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

/// The stored form: a level, `original:17`, `daily:2026-12-25` or `shared`.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Generated(level) => level.fmt(f),
            Self::Original(id) => write!(f, "original:{id}"),
            Self::Daily(date) => write!(f, "daily:{date}"),
            Self::Shared => f.write_str("shared"),
        }
    }
}

/// What a player can ask to be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Generated(Kind),
    Original { size: usize },
}

impl Choice {
    pub const ORIGINAL_SIZES: [usize; 2] = [4, 5];

    /// What a first visit gets.
    pub fn first_of(genre: Genre) -> Self {
        let (size, level) = genre.first();
        match genre {
            Genre::Futoshiki => Self::Original { size: size.into() },
            _ => Self::Generated(Kind::known(genre, size, level)),
        }
    }

    pub fn size(self) -> usize {
        match self {
            Self::Generated(kind) => kind.size(),
            Self::Original { size } => size,
        }
    }
}

/// What has been used on a puzzle. Marks are only ever added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks(u8);

impl Marks {
    pub const NONE: Self = Self(0);
    /// Hint, Check, or filling in all notes.
    pub const HELP: Self = Self(1);
    /// Restart.
    pub const PRACTICE: Self = Self(2);
    pub const UNDO: Self = Self(4);

    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    pub const fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }

    /// Whether a finish is kept out of the best times.
    pub const fn is_assisted(self) -> bool {
        self.has(Self::HELP) || self.has(Self::PRACTICE)
    }
}

impl ops::BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
