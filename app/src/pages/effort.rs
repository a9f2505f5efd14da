//! A bound on the costly work that pages do, so that a burst of it cannot hold up the others.

use std::{num::NonZero, sync::LazyLock, thread};

use engine::{
    Genre, Level, Puzzle,
    generate::{Kind, daily},
    play::Daily,
    search::{self, Budget, OutOfBudget, Solutions},
};
use tokio::sync::Semaphore;

use crate::daily_cache::DAILIES;

/// About what rendering a page costs. Nearly every real puzzle is settled within it.
const CHEAP_STEPS: u64 = 3_000;

pub(super) static TURNS: LazyLock<Semaphore> = LazyLock::new(|| {
    Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2))
});

/// Gives nothing when half the cores are on such work already. The browser then does it.
fn unless_busy<T>(work: impl FnOnce() -> T) -> Option<T> {
    TURNS.try_acquire().ok().map(|_turn| work())
}

pub fn generating<E>(kind: Kind, make: impl FnOnce() -> Result<Puzzle, E>) -> Option<Puzzle> {
    // The others can take many times as long to make as their page.
    let is_cheap = match kind.genre() {
        Genre::Sudoku | Genre::Mini => true,
        Genre::Futoshiki | Genre::Calcudoku if kind.size() <= 5 => true,
        Genre::Futoshiki => false,
        _ => kind.level() == Level::Easy,
    };
    if is_cheap { make().ok() } else { unless_busy(make)?.ok() }
}

pub fn daily(wanted: Daily) -> Option<Puzzle> {
    let kind = wanted.kind();
    let make = || generating(kind, || daily::puzzle_of(kind, wanted.date)).ok_or(());
    DAILIES.get_or_make(wanted, make).ok()
}

pub fn count_solutions(puzzle: &Puzzle) -> Option<Result<Solutions, OutOfBudget>> {
    match search::solve_within(puzzle, &mut Budget::new(CHEAP_STEPS)) {
        Err(OutOfBudget) => {
            let counted = unless_busy(|| search::solve_within(puzzle, &mut Budget::default()))?;
            // A setter's puzzle may take seconds, which the page does not wait for.
            (counted.is_ok() || Budget::usual_for(puzzle) == Budget::default()).then_some(counted)
        }
        settled => Some(settled),
    }
}
