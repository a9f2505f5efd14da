//! A bound on the costly work that pages do, so that a burst of it cannot hold up the others.

use std::{
    collections::VecDeque,
    num::NonZero,
    sync::{LazyLock, Mutex},
    thread,
};

use engine::{
    Genre, Level, Puzzle,
    generate::{Kind, daily},
    play::Daily,
    search::{self, Budget, OutOfBudget, Solutions},
};
use tokio::sync::Semaphore;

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
        Genre::Futoshiki => kind.size() <= 5,
        _ => kind.level() == Level::Easy,
    };
    if is_cheap { make().ok() } else { unless_busy(make)?.ok() }
}

/// Most visitors want the same few days, so the last ones made are remembered.
pub fn daily(wanted: Daily) -> Option<Puzzle> {
    const REMEMBERED: usize = 64;
    static RECENT: Mutex<VecDeque<(Daily, Puzzle)>> = Mutex::new(VecDeque::new());

    if let Some((_, puzzle)) = RECENT.lock().ok()?.iter().find(|(day, _)| *day == wanted) {
        return Some(puzzle.clone());
    }
    let puzzle = generating(wanted.kind(), || daily::puzzle_of(wanted.kind(), wanted.date))?;
    let mut recent = RECENT.lock().ok()?;
    recent.push_front((wanted, puzzle.clone()));
    recent.truncate(REMEMBERED);
    Some(puzzle)
}

pub fn count_solutions(puzzle: &Puzzle) -> Option<Result<Solutions, OutOfBudget>> {
    match search::solve_within(puzzle, &mut Budget::new(CHEAP_STEPS)) {
        Err(OutOfBudget) => unless_busy(|| search::solve(puzzle)),
        settled => Some(settled),
    }
}
