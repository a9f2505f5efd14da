//! How long hints take. It measures, and passes no verdict.

use engine::{
    Game, Level, Puzzle,
    generate::{Kind, generate},
    search,
};

use crate::{
    files::{self, Entry},
    player,
};

const DEALT: u64 = 20;
/// One outside puzzle in this many is timed.
const STRIDE: usize = 40;

pub fn print(entries: &[Entry]) {
    println!(
        "{:<30} {:>6} {:>7} {:>7} {:>7} {:>7}",
        "ms", "notes", "hints", "median", "99%", "worst"
    );
    let is_timed = |kind: &Kind| match kind.game() {
        Game::Sudoku => kind.level() >= Level::Expert,
        Game::Futoshiki => kind.level() == Level::Expert && [7, 9].contains(&kind.size()),
    };
    for kind in
        Game::STANDARD.into_iter().flat_map(|game| Kind::graded(game.into())).filter(is_timed)
    {
        let puzzles: Vec<_> = (0..DEALT).filter_map(|seed| generate(kind, seed).ok()).collect();
        print_row(&format!("{0} {1}x{1} {2}", kind.game(), kind.size(), kind.level()), &puzzles);
    }
    for file in [files::RATED, files::UNEQUAL] {
        let own = entries.iter().filter(|entry| entry.file == file).step_by(STRIDE);
        print_row(file, &own.map(|entry| entry.puzzle.clone()).collect::<Vec<_>>());
    }
}

fn print_row(name: &str, puzzles: &[Puzzle]) {
    for (with_notes, notes) in [(true, "full"), (false, "none")] {
        let mut times = Vec::new();
        for puzzle in puzzles {
            if let Some(solution) = search::solve(puzzle).ok().and_then(|found| found.unique()) {
                times.extend(player::time_hints(puzzle, &solution, with_notes));
            }
        }
        times.sort();
        let Some(last) = times.len().checked_sub(1) else { continue };
        let [median, high, worst] =
            [50, 99, 100].map(|at| times[last * at / 100].as_secs_f64() * 1e3);
        println!("{name:<30} {notes:>6} {:>7} {median:>7.2} {high:>7.2} {worst:>7.2}", times.len());
    }
}
