//! The other kinds of Sudoku: published ones, killers made to defeat solvers, and Solo's.

use std::{fs, path::Path, time::Instant};

use engine::{
    Puzzle, Variant,
    grid::Grid,
    import,
    search::{self, Budget},
};

use crate::{
    Report,
    files::Entry,
    outcome::{self, Outcome, Reach},
};

const PUBLISHED: &str = "published.tsv";
const HARDEST: &str = "killer-hardest.tsv";
const SOLO: &str = "Solo's ids";
/// What the command line allows.
const STEPS: u64 = 10_000_000;
const MOST_MILLISECONDS: f64 = 50.0;

/// `solo` is a file of ids that Solo has made, one a line. Returns the number of misses.
pub fn run(folder: &Path, solo: Option<&Path>) -> Result<usize, String> {
    let mut entries = Vec::new();
    for (line, row) in (1..).zip(read(&folder.join(PUBLISHED))?.lines()).skip(1) {
        let [kind, publisher, text, solution] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{PUBLISHED}, line {line}: expected four fields"));
        };
        let (grade, solution) = (format!("{kind} {publisher}"), Grid::from_text(solution));
        entries.push(Entry { grade, solution, ..entry(PUBLISHED, line, text)? });
    }
    for (line, text) in (1..).zip(solo.map(read).transpose()?.unwrap_or_default().lines()) {
        let entry = entry(SOLO, line, text)?;
        entries.push(Entry { grade: entry.puzzle.title().to_string(), ..entry });
    }
    let outcomes = outcome::examine_all(&entries);
    let mut report = Report { results: entries.iter().zip(&outcomes).collect(), misses: 0 };
    report.soundness();

    let is_explained = |outcome: &Outcome| outcome.has(|solve| solve.reach < Reach::Reveal);
    let is_jankos = |entry: &Entry, _: &Outcome| entry.grade.ends_with("janko.at");
    report.share("janko.at: no reveal", 98, is_jankos, is_explained);
    let mut groups: Vec<_> = entries.iter().map(|entry| (entry.file, &entry.grade)).collect();
    groups.sort();
    groups.dedup();
    for (file, group) in groups {
        let least = if file == SOLO { 100 } else { 0 };
        let claim = format!("{}{group}: no reveal", if file == SOLO { "Solo's " } else { "" });
        report.share(&claim, least, |entry, _| entry.grade == *group, is_explained);
    }
    hardest(&read(&folder.join(HARDEST))?, &mut report)?;
    Ok(report.misses)
}

pub fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

pub fn entry(file: &'static str, line: usize, text: &str) -> Result<Entry, String> {
    let puzzle: Puzzle = text.parse().map_err(|error| format!("{file}, line {line}: {error}"))?;
    let grade = String::new();
    Ok(Entry { file, line, puzzle, solutions: 1, solution: None, rating: None, grade })
}

fn hardest(table: &str, report: &mut Report) -> Result<(), String> {
    let (mut decided, mut total, start) = (0, 0, Instant::now());
    for (line, row) in (1..).zip(table.lines()).skip(1) {
        let found = import::read(row.as_bytes());
        let puzzle =
            found.map_err(|it| format!("{HARDEST}, line {line}: {}", it.cause))?.remove(0).puzzle;
        // Those with gaps are mixes, which have a search and a target of their own.
        if puzzle.variant() != Variant::Killer {
            continue;
        }
        let listed = row.split('\t').nth(2).filter(|it| !it.is_empty()).and_then(Grid::from_text);
        let found = search::solve_within(&puzzle, &mut Budget::new(STEPS));
        let agrees = found.is_ok_and(|found| listed.is_none() || found.unique() == listed);
        (decided, total) = (decided + usize::from(agrees), total + 1);
    }
    let mean = start.elapsed().as_secs_f64() * 1e3 / total as f64;
    report.print(
        decided == total && total > 0,
        "The hardest killers are decided",
        &format!("{decided} of {total}"),
    );
    let figure = format!("{mean:.1} ms (needs under {MOST_MILLISECONDS})");
    report.print(mean < MOST_MILLISECONDS, "Their mean time", &figure);
    Ok(())
}
