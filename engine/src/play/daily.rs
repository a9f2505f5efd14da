use serde::{Deserialize, Serialize};

use crate::{
    Date, Game, Level,
    generate::{Kind, daily},
};

/// One of a day's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub game: Game,
    pub date: Date,
    pub level: Level,
}

impl Daily {
    /// With no level, the day's usual one, whose level follows the week.
    pub fn new(game: Game, date: Date, level: Option<Level>) -> Self {
        Self { game, date, level: level.unwrap_or(daily::kind(game, date).level()) }
    }

    /// The day's puzzle at this level, or its hardest if it has none.
    pub fn nearest(game: Game, date: Date, level: Option<Level>) -> Self {
        Self::new(game, date, level.map(|level| daily::kind_nearest(game, date, level).level()))
    }

    /// All of a day's puzzles, easiest first.
    pub fn all(game: Game, date: Date) -> impl Iterator<Item = Self> {
        daily::kinds(game, date).map(move |kind| Self { game, date, level: kind.level() })
    }

    pub fn kind(self) -> Kind {
        daily::kind_nearest(self.game, self.date, self.level)
    }

    /// Its level, unless it is the day's usual one.
    pub fn chosen_level(self) -> Option<Level> {
        Some(self.level).filter(|_| !self.is_usual())
    }

    pub fn is_usual(self) -> bool {
        self == Self::new(self.game, self.date, None)
    }
}
