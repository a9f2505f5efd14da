use serde::{Deserialize, Serialize};

use crate::{Date, Game, Level, generate::daily};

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

    pub fn is_usual(self) -> bool {
        self == Self::new(self.game, self.date, None)
    }
}
