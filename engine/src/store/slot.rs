//! Games by place, and backups in brief, as a thin layer over attempts.

use super::{BackupError, GameId, Imported, Listing, Vault};
use crate::{
    Date, Game, Puzzle,
    generate::daily,
    play::{Daily, Session},
};

/// A place that points at a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(Place);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Main(Game),
    Abandoned(Game),
    Daily(Daily),
    Shelf(Puzzle),
}

impl Slot {
    /// The game that the game's own page opens.
    pub fn main(game: Game) -> Self {
        Self(Place::Main(game))
    }

    /// The game that a new puzzle replaced, until the new one is started.
    pub fn abandoned(game: Game) -> Self {
        Self(Place::Abandoned(game))
    }

    pub fn daily(game: Game, date: Date) -> Self {
        Self(Place::Daily(Daily::new(game.into(), date, None)))
    }

    /// The game that a `?p=` link to this puzzle opens.
    pub fn shelf(puzzle: &Puzzle) -> Self {
        Self(Place::Shelf(puzzle.clone()))
    }

    /// The game whose own page this is.
    pub(crate) fn page(&self) -> Option<Game> {
        if let Place::Main(game) = self.0 { Some(game) } else { None }
    }
}

/// What an import added. [`Imported`] tells more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub solves: usize,
    pub stars: usize,
    pub games: usize,
    /// Games that were put beside this device's own progress on the same puzzle.
    pub games_kept: usize,
}

impl Vault {
    pub(crate) fn find(&mut self, slot: &Slot) -> Option<GameId> {
        self.migrate();
        match &slot.0 {
            Place::Main(game) => Some(self.on_page((*game).into())?.id),
            Place::Abandoned(game) => self.on_page((*game).into())?.back,
            Place::Daily(daily) => self.find_daily(*daily),
            Place::Shelf(puzzle) => self.find_puzzle(puzzle),
        }
    }

    pub fn load(&mut self, slot: &Slot) -> Option<Session> {
        let id = self.find(slot)?;
        Some(self.attempt(id)?.session)
    }

    /// The games that can be continued, newest first.
    pub fn games_under_way(&mut self) -> Vec<(Slot, Session)> {
        let place = |Listing { session, is_on_page, .. }| {
            let place = match session.daily() {
                Some(daily) => Place::Daily(daily),
                None if is_on_page && session.puzzle().is_standard() => {
                    Place::Main(session.puzzle().game())
                }
                None => Place::Shelf(session.puzzle().clone()),
            };
            (Slot(place), session)
        };
        self.games(daily::FIRST).into_iter().map(place).collect()
    }

    /// As [`back_up`](Self::back_up), but with storage blocked it holds only what is in memory.
    pub fn export(&mut self) -> String {
        self.backup_file()
    }

    /// As [`restore`](Self::restore).
    pub fn import(&mut self, file: &str) -> Result<Restored, BackupError> {
        let Imported { solves, stars, games, games_advanced, kept_both, .. } =
            self.restore(file)?;
        Ok(Restored { solves, stars, games: games + games_advanced, games_kept: kept_both })
    }
}
