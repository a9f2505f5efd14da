//! One puzzle of each game for each date, the same for everyone.

use super::{GaveUp, Kind, generate};
use crate::{
    Date, Game,
    Level::{self, Easy, Expert, Hard, Master, Medium},
    Puzzle,
};

/// Sizes and levels, from Monday to Sunday.
const fn week(game: Game) -> [(u8, Level); 7] {
    match game {
        Game::Sudoku => {
            [(9, Easy), (9, Medium), (9, Medium), (9, Hard), (9, Hard), (9, Expert), (9, Master)]
        }
        Game::Futoshiki => {
            [(5, Easy), (6, Easy), (5, Medium), (6, Medium), (6, Hard), (7, Hard), (7, Expert)]
        }
    }
}

/// The first day in the calendar of past dailies.
pub const FIRST: Date = Date::new_year(2026);

pub fn kind(game: Game, date: Date) -> Kind {
    let (size, level) = week(game)[date.weekday()];
    Kind::known(game, size, level)
}

pub fn puzzle(game: Game, date: Date) -> Result<Puzzle, GaveUp> {
    // The high bit keeps dailies apart from the small seeds that people type.
    generate(kind(game, date), 1 << 63 | date.day_number() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn days_from(date: &str) -> impl Iterator<Item = Date> {
        std::iter::successors(date.parse().ok(), |date: &Date| date.plus_days(1))
    }

    #[test]
    fn the_week_starts_gently_and_is_hardest_at_the_weekend() {
        for game in Game::ALL {
            let kinds: Vec<_> =
                days_from("2026-01-05").take(7).map(|date| kind(game, date)).collect();
            assert_eq!(kinds[0].level(), Easy);
            assert!(kinds.is_sorted_by_key(|kind| (kind.level(), kind.size())));
            assert_ne!(kinds[4], kinds[5]);
            assert!(kinds.iter().all(|&daily| Kind::all().any(|known| known == daily)));
            assert!(game == Game::Sudoku || kinds.iter().all(|kind| kind.size() <= 7));
        }
    }

    #[test]
    fn the_calendar_starts_in_2026() {
        assert_eq!(FIRST.to_string(), "2026-01-01");
    }
}
