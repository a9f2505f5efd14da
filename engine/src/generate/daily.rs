//! Each date's puzzles, the same for everyone.
//!
//! A genre's usual puzzle follows the week. Sudoku and Futoshiki also have an Easy, a Medium and a
//! Hard every day: the usual one stands in at its level, or is a fourth if it is harder.

use super::{GaveUp, Kind, generate};
use crate::{
    Date, Genre,
    Level::{self, Easy, Hard, Medium},
    Puzzle,
};

/// The first day in the calendar of past dailies.
pub const FIRST: Date = Date::new_year(2026);

/// The sizes and levels that every day has, except where its usual puzzle stands in for one.
const fn every_day(genre: Genre) -> &'static [(u8, Level)] {
    match genre {
        Genre::Sudoku => &[(9, Easy), (9, Medium), (9, Hard)],
        Genre::Futoshiki => &[(5, Easy), (5, Medium), (6, Hard)],
        _ => &[],
    }
}

/// The kind of the day's usual puzzle.
pub fn usual_kind(genre: Genre, date: Date) -> Kind {
    let (size, level) = genre.week()[date.weekday()];
    Kind::known(genre, size, level)
}

/// The kind of the day's puzzle at a level, if it has one.
pub fn kind_at(genre: Genre, date: Date, level: Level) -> Option<Kind> {
    let usual = genre.week()[date.weekday()];
    let &(size, _) = [&usual].into_iter().chain(every_day(genre)).find(|it| it.1 == level)?;
    Some(Kind::known(genre, size, level))
}

/// The kinds of all the day's puzzles, easiest first.
pub fn kinds(genre: Genre, date: Date) -> impl Iterator<Item = Kind> {
    Level::ALL.into_iter().filter_map(move |level| kind_at(genre, date, level))
}

/// The kind at this level, or the day's hardest if it has none.
pub fn kind_nearest(genre: Genre, date: Date, level: Level) -> Kind {
    let hardest = || kinds(genre, date).last();
    kind_at(genre, date, level).or_else(hardest).unwrap_or(usual_kind(genre, date))
}

/// The day's puzzle of one of its [`kinds`].
pub fn puzzle_of(kind: Kind, date: Date) -> Result<Puzzle, GaveUp> {
    // The high bit keeps dailies apart from the small seeds that people type.
    generate(kind, 1 << 63 | date.day_number() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Level::Master, generate::tests::fingerprint};

    fn kind(game: Game, date: Date) -> Kind {
        usual_kind(game.into(), date)
    }

    fn puzzle(game: Game, date: Date) -> Result<Puzzle, GaveUp> {
        puzzle_of(kind(game, date), date)
    }

    fn days_from(date: &str) -> impl Iterator<Item = Date> {
        std::iter::successors(date.parse().ok(), |date: &Date| date.plus_days(1))
    }

    #[test]
    fn the_week_starts_gently_and_is_hardest_at_the_weekend() {
        for game in Game::STANDARD {
            let kinds: Vec<_> =
                days_from("2026-01-05").take(7).map(|date| kind(game, date)).collect();
            assert_eq!(kinds[0].level(), Easy);
            assert!(kinds.is_sorted_by_key(|kind| (kind.level(), kind.size())));
            assert_ne!(kinds[4], kinds[5]);
            assert!(
                kinds.iter().all(|&daily| Kind::graded(game.into()).any(|known| known == daily))
            );
            assert!(game == Game::Sudoku || kinds.iter().all(|kind| kind.size() <= 7));
        }
    }

    #[test]
    fn the_first_dailies_never_change() {
        let first = |game| puzzle(game, FIRST).unwrap().to_string();
        assert_eq!(FIRST.to_string(), "2026-01-01");
        assert_eq!(
            Game::STANDARD.map(first),
            [
                "2.......7.53........7.1...4....9...18.4.7...5..6....3..6.12..4.4..86....1..3.5.9.",
                "6:5,0,0,0D,0,0,0,0U,0L,0,0,0U,0,0U,0,0U,0,0U,0,0L,0,0,2UL,0D,0,0L,0,0,0D,0,0,0L,0L,0,0,0,"
            ]
        );
    }

    /// If this fails, see "Changing the generator or the ladder" in `docs/generation.md`.
    #[test]
    fn a_year_of_dailies_never_changes() {
        let year =
            |game| days_from("2026-01-01").take(365).map(move |date| puzzle(game, date).unwrap());
        assert_eq!(
            Game::STANDARD.map(year).map(fingerprint),
            [0xe2d7_f087_a35e_6d4e, 0x41e4_0eec_e46c_159a]
        );
    }

    #[test]
    fn every_day_has_three_levels_with_the_usual_one_among_them_or_as_a_fourth() {
        for (game, date) in Game::STANDARD
            .into_iter()
            .flat_map(|game| days_from("2026-01-05").take(7).map(move |date| (game, date)))
        {
            let (usual, all) = (kind(game, date), Vec::from_iter(kinds(game.into(), date)));
            let harder = Some(usual.level()).filter(|&level| level > Hard);
            assert!(
                all.iter()
                    .map(|kind| kind.level())
                    .eq([Easy, Medium, Hard].into_iter().chain(harder))
            );
            assert!(all.contains(&usual));
            assert_eq!(Some(&kind_nearest(game.into(), date, Master)), all.last());
        }
    }

    #[test]
    fn four_weeks_of_every_level_never_change() {
        let weeks = |game| {
            let days = days_from("2026-01-01").take(28);
            days.flat_map(move |date| {
                kinds(Genre::from(game), date).map(move |it| puzzle_of(it, date).unwrap())
            })
        };
        assert_eq!(
            Game::STANDARD.map(weeks).map(fingerprint),
            [0x434a_24a3_455b_0366, 0xe48c_8d70_4786_47f0]
        );
    }

    #[test]
    fn the_earliest_and_latest_dates_have_dailies() {
        for date in ["1970-01-01", "9999-12-31"].map(|text| text.parse().unwrap()) {
            for game in Game::STANDARD {
                let level = crate::logic::grade(&puzzle(game, date).unwrap());
                assert_eq!(level, Some(kind(game, date).level()));
            }
        }
    }
}
