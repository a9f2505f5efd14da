//! How long it takes to prove that other people's puzzles have one solution, and how far the
//! coach gets with them.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use engine::{
    Puzzle, coach, import,
    logic::Technique,
    search::{self, Budget},
};

use crate::{
    clock::{self, milliseconds},
    peers::KEEN,
};

const MOST_MEDIAN: Duration = Duration::from_millis(10);
const MOST_WORST: Duration = Duration::from_secs(5);
const LEAST_PERCENT_EXPLAINED: usize = 90;
/// Far beyond the worst time allowed, so that a miss is measured too.
const STEPS: u64 = 200_000_000;
/// Easy, Normal, Hard and Extreme.
const KEEN_LEVELS: [char; 4] = ['e', 'n', 'h', 'x'];

pub fn run(folder: Option<&Path>, count: u32) -> Result<()> {
    let mut sets = Vec::new();
    if let Some(folder) = folder {
        let is_unique = |fields: &[&str]| fields.get(1) == Some(&"1");
        sets.push(("fpuzzles.tsv", column(&folder.join("fpuzzles.tsv"), 4, is_unique)?));
        sets.push(("calcudoku.tsv", column(&folder.join("calcudoku.tsv"), 0, |_| true)?));
    }
    sets.push(("Keen to Extreme", keens(count)?));

    println!(
        "| Puzzles         | Count | Median ms | Worst ms | Undecided on the site | No reveal | Forcing chain | Targets |"
    );
    println!(
        "|-----------------|------:|----------:|---------:|----------------------:|----------:|--------------:|---------|"
    );
    let mut missed = 0;
    for (name, puzzles) in sets {
        missed += usize::from(!measure(name, &puzzles)?);
    }
    ensure!(missed == 0, "sets that miss a target: {missed}");
    Ok(())
}

/// Prints a row, and tells whether it meets the targets.
fn measure(name: &str, puzzles: &[Puzzle]) -> Result<bool> {
    ensure!(!puzzles.is_empty(), "{name} holds no puzzles");
    let (mut times, mut hardest, mut undecided) = (Vec::new(), Vec::new(), 0);
    for puzzle in puzzles {
        let mut budget = Budget::new(STEPS);
        let (found, time) = clock::time(|| Ok(search::solve_within(puzzle, &mut budget)))?;
        times.push(time);
        undecided +=
            usize::from(STEPS - budget.remaining() > Budget::usual_for(puzzle).remaining());
        let Ok(found) = found else { continue };
        let solution = found.unique().with_context(|| format!("{puzzle} has not one solution"))?;
        hardest.push(coach::explain(puzzle, &solution).techniques().pop());
    }
    times.sort();
    let (count, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    let explained = hardest.iter().filter(|&&it| it != Some(Technique::REVEAL)).count();
    let forced = hardest.iter().filter(|&&it| it == Some(Technique::FORCING_CHAIN)).count();
    let is_met = median < MOST_MEDIAN
        && worst <= MOST_WORST
        && explained * 100 >= count * LEAST_PERCENT_EXPLAINED;
    println!(
        "| {name:<15} | {count:>5} | {:>9.2} | {:>8.1} | {undecided:>21} | {explained:>9} | {forced:>13} | {:<7} |",
        milliseconds(median),
        milliseconds(worst),
        if is_met { "met" } else { "MISSED" },
    );
    Ok(is_met)
}

/// The puzzles in one column of a table, from the rows that are wanted.
fn column(path: &Path, place: usize, is_wanted: fn(&[&str]) -> bool) -> Result<Vec<Puzzle>> {
    let table =
        fs::read_to_string(path).with_context(|| format!("could not read {}", path.display()))?;
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let texts = rows.filter(|row| is_wanted(row)).map(|row| row.get(place).copied());
    texts.map(|text| puzzle(text.unwrap_or_default())).collect()
}

fn keens(count: u32) -> Result<Vec<Puzzle>> {
    let mut ids = String::new();
    for (size, level) in (4..=9).flat_map(|size| KEEN_LEVELS.map(|level| (size, level))) {
        ids += &KEEN.run(&["--generate", &count.to_string(), &format!("{size}d{level}#1")], "")?.0;
    }
    ids.lines().map(puzzle).collect()
}

fn puzzle(text: &str) -> Result<Puzzle> {
    let found = import::read(text.as_bytes()).with_context(|| format!("could not read “{text}”"));
    Ok(found?.remove(0).puzzle)
}
