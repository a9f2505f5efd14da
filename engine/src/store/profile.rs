use super::Vault;
use crate::{
    Game, Genre, Level,
    play::{Choice, Daily, Session},
    progress::{Category, Collection, Course, Log, Merge, Solve},
    record::{self, Record},
};

pub(super) const COLLECTION: &str = "collection";
pub(super) const TIMES: &str = "times:";
pub(super) const COURSE: &str = "course";
/// Ends the key of a log that singles out, from another, the finishes with Auto notes and no help.
pub(super) const AUTO_NOTES: &str = ":auto";

/// A category's finishes, each under one heading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times {
    /// With no help, practice or Auto notes.
    pub plain: Log,
    /// With Auto notes and no other help.
    pub auto_notes: Log,
    pub assisted: usize,
}

impl Times {
    pub fn solved(&self) -> usize {
        self.plain.solves().len() + self.auto_notes.solves().len()
    }
}

/// A record that only grows.
pub(super) trait Growing: Record + Merge + Default + Clone + PartialEq {
    const ENCODE: fn(&Self) -> String;
}

impl Growing for Log {
    const ENCODE: fn(&Self) -> String = Self::encode;
}

impl Growing for Collection {
    const ENCODE: fn(&Self) -> String = Self::encode;
}

impl Growing for Course {
    const ENCODE: fn(&Self) -> String = Self::encode;
}

/// The log of the days whose daily at a level is done. With no level, of the usual dailies.
pub(super) fn days_key(genre: Genre, level: Option<Level>) -> String {
    let usual = [TIMES, genre.slug(), ":dailies"].concat();
    level.map_or(usual.clone(), |level| [&usual, ":", level.slug()].concat())
}

fn daily_key(daily: Daily) -> String {
    days_key(daily.genre, daily.chosen_level())
}

fn key(category: Category) -> String {
    let (game, size, name) = match category {
        Category::Dealt(Choice::Generated(kind)) => {
            (kind.genre().slug(), Some(kind.size()), kind.difficulty().slug())
        }
        Category::Dealt(Choice::Original { size }) => {
            (Game::Futoshiki.slug(), Some(size), "originals")
        }
        Category::Shared(game) => (game.slug(), None, "shared"),
        Category::Dailies(game) => return days_key(game.into(), None),
    };
    let size = size.map(|size| format!(":{size}")).unwrap_or_default();
    [TIMES, game, &size, ":", name].concat()
}

fn reconcile<T: Growing>(ours: &str, theirs: &str) -> Option<String> {
    let mut merged: T = record::decode(ours).ok()?;
    merged.merge(&record::decode(theirs).ok()?);
    Some(T::ENCODE(&merged))
}

impl Vault {
    pub fn log(&mut self, category: Category) -> Log {
        self.read(&key(category)).unwrap_or_default()
    }

    pub fn collection(&mut self) -> Collection {
        self.read(COLLECTION).unwrap_or_default()
    }

    pub fn course(&mut self) -> Course {
        self.read(COURSE).unwrap_or_default()
    }

    /// Raises a lesson's count to at least `count`.
    pub fn advance_course(&mut self, lesson: &str, count: u32) {
        self.grow(COURSE, &|course: &mut Course| course.advance(lesson, count));
    }

    pub fn times(&mut self, category: Category) -> Times {
        let with_auto_notes: Log = self.read(&(key(category) + AUTO_NOTES)).unwrap_or_default();
        let mut times = Times::default();
        for &solve in self.log(category).solves() {
            match with_auto_notes.get(solve.key) {
                _ if !solve.assisted => times.plain.add(solve),
                Some(solve) => times.auto_notes.add(solve),
                None => times.assisted += 1,
            }
        }
        times
    }

    pub fn add_solve(&mut self, category: Category, solve: Solve) {
        self.add_to_log(&key(category), solve);
    }

    fn add_to_log(&mut self, key: &str, solve: Solve) {
        self.grow(key, &|log: &mut Log| log.add(solve));
    }

    pub(crate) fn daily_solve(&mut self, daily: Daily) -> Option<Solve> {
        self.read::<Log>(&daily_key(daily))?.get(daily.date.day_number() as u64)
    }

    /// Whether a finish has been recorded for this attempt, or for this daily.
    pub(crate) fn is_counted(&mut self, session: &Session) -> bool {
        match session.daily() {
            Some(daily) => self.daily_solve(daily).is_some(),
            None => self.log(Category::of(session)).get(Solve::of(session).key).is_some(),
        }
    }

    /// Records a finish, unless there has been one. The log that says so is written last.
    pub(crate) fn count(&mut self, session: &Session) {
        if self.is_counted(session) {
            return;
        }
        let (category, mut solve) = (Category::of(session), Solve::of(session));
        // Format 1 filed a daily under its attempt, and may have been cut off after doing so.
        let is_filed = self.log(category).get(solve.key).is_some();
        let day = session.daily().map(|daily| (daily, daily.date.day_number() as u64));
        if let Some((_, day)) = day {
            // Every device files a daily under the same key.
            solve.key = Solve::key_of_day(day);
        }
        let auto_notes = session.used_auto_notes();
        if auto_notes && !solve.assisted {
            self.add_to_log(&(key(category) + AUTO_NOTES), solve);
        }
        if !is_filed {
            self.add_solve(category, Solve { assisted: solve.assisted || auto_notes, ..solve });
        }
        if let Some((daily, key)) = day {
            self.add_to_log(&daily_key(daily), Solve { key, ..solve });
        }
    }

    pub(crate) fn grow_collection(&mut self, change: &dyn Fn(&mut Collection)) -> Collection {
        self.grow(COLLECTION, change)
    }

    /// Starts from what is stored now, so that another tab's additions are kept.
    pub(super) fn grow<T: Growing>(&mut self, key: &str, change: &dyn Fn(&mut T)) -> T {
        let before: T = self.read(key).unwrap_or_default();
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            self.set(key, Some(T::ENCODE(&after)), Some(reconcile::<T>));
        }
        after
    }
}
