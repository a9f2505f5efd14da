use super::{GameId, Vault, profile::days_key};
use crate::{
    Date, Genre, Level,
    play::Daily,
    progress::{Log, Merge, Solve, Streak},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untouched,
    UnderWay {
        id: GameId,
        seconds: u32,
    },
    /// The finish that counts, whatever practice has followed it.
    Solved(Solve),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Begun {
    daily: Daily,
    standing: Standing,
    on_the_day: bool,
    /// The order in which the daily's page prefers its attempts.
    rank: (bool, bool, u32),
}

/// How the dailies of some genres stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    /// With no level, the log of the usual dailies.
    solved: Vec<(Genre, Option<Level>, Log)>,
    /// For each day, the solve that does it most credit.
    days: Log,
    begun: Vec<Begun>,
}

impl Dailies {
    pub fn standing(&self, daily: Daily) -> Standing {
        let wanted = (daily.genre, daily.chosen_level());
        let log = self.solved.iter().find(|&&(genre, level, _)| (genre, level) == wanted);
        let solve = log.and_then(|(.., log)| log.get(daily.date.day_number() as u64));
        self.either(solve, &|begun| begun == daily)
    }

    /// The standing of whichever of that day's dailies has got furthest.
    pub fn day(&self, date: Date) -> Standing {
        self.either(self.days.get(date.day_number() as u64), &|begun| begun.date == date)
    }

    /// Whether each of the seven days up to `today` counts towards a streak.
    pub fn week(&self, today: Date) -> [bool; 7] {
        let counts = |day| matches!(self.day(day), Standing::Solved(solve) if !solve.late);
        std::array::from_fn(|index| today.plus_days(index as i32 - 6).is_some_and(counts))
    }

    fn either(&self, solve: Option<Solve>, is_wanted: &dyn Fn(Daily) -> bool) -> Standing {
        let begun = self.begun.iter().filter(|it| is_wanted(it.daily)).max_by_key(|it| it.rank);
        solve.map(Standing::Solved).or(begun.map(|it| it.standing)).unwrap_or(Standing::Untouched)
    }

    /// Any daily keeps it. Yesterday's, begun on its day and still in play, does not break it yet.
    pub fn streak(&self, today: Date) -> Streak {
        let mut streak = Streak::of(&self.days, today);
        let key = (today.day_number() as u64).saturating_sub(1);
        let is_in_play = |it: &Begun| it.on_the_day && it.daily.date.day_number() as u64 == key;
        if self.begun.iter().any(is_in_play) && self.days.get(key).is_none_or(|solve| solve.late) {
            let mut days = self.days.clone();
            days.add(Solve { key, assisted: false, late: false, seconds: 0 });
            streak.current = Streak::of(&days, today).current.saturating_sub(1);
            streak.longest = streak.longest.max(streak.current);
        }
        streak
    }
}

/// The preference that holds the level of the daily last played. `site.js` reads it too.
fn level_preference(genre: Genre) -> String {
    ["daily-", genre.slug()].concat()
}

impl Vault {
    pub fn last_daily_level(&mut self, genre: Genre) -> Option<Level> {
        self.preference(&level_preference(genre))?.parse().ok()
    }

    pub fn remember_daily_level(&mut self, daily: Daily) {
        self.set_preference(&level_preference(daily.genre), daily.level.slug());
    }

    pub fn dailies(&mut self, genres: &[Genre]) -> Dailies {
        self.migrate();
        let mut dailies = Dailies::default();
        for &genre in genres {
            for level in [None].into_iter().chain(Level::ALL.map(Some)) {
                if let Some(log) = self.read(&days_key(genre, level)) {
                    dailies.days.merge(&log);
                    dailies.solved.push((genre, level, log));
                }
            }
        }
        for attempt in self.attempts("daily:") {
            let session = &attempt.session;
            if let Some(daily) = session.daily()
                && genres.contains(&daily.genre)
                && session.is_under_way()
                && dailies.standing(daily).is_open()
            {
                dailies.begun.push(Begun {
                    daily,
                    standing: Standing::UnderWay { id: attempt.id, seconds: session.seconds(0) },
                    on_the_day: session.on_the_day,
                    rank: (attempt.is_unfinished(), !attempt.is_guest, session.lineage.moves()),
                });
            }
        }
        dailies
    }
}

impl Standing {
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Solved(_))
    }
}
