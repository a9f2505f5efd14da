use serde::{Deserialize, Serialize};

use crate::{
    Date, Genre, Level,
    generate::{Kind, daily},
};

/// One of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub genre: Genre,
    pub date: Date,
    pub level: Level,
}

impl Daily {
    /// With no level, the day's usual one, whose level follows the week.
    pub fn new(genre: Genre, date: Date, level: Option<Level>) -> Self {
        Self { genre, date, level: level.unwrap_or(daily::usual_kind(genre, date).level()) }
    }

    /// The day's puzzle at this level, or its hardest if it has none.
    pub fn nearest(genre: Genre, date: Date, level: Option<Level>) -> Self {
        Self::new(genre, date, level.map(|level| daily::kind_nearest(genre, date, level).level()))
    }

    /// All of a day's puzzles, easiest first.
    pub fn all(genre: Genre, date: Date) -> impl Iterator<Item = Self> {
        daily::kinds(genre, date).map(move |kind| Self { genre, date, level: kind.level() })
    }

    pub fn kind(self) -> Kind {
        daily::kind_nearest(self.genre, self.date, self.level)
    }

    /// Its level, unless it is the day's usual one.
    pub fn chosen_level(self) -> Option<Level> {
        Some(self.level).filter(|_| !self.is_usual())
    }

    pub fn is_usual(self) -> bool {
        self == Self::new(self.genre, self.date, None)
    }
}
