//! Checks the solvers against puzzles from outside the project, and fails if any figure is missed.
//!
//! `cargo run --release -p pencilmark-engine --example corpus -- DIR`
//!
//! With `--time` after `DIR`, it times hints instead. With `--variants [FILE]`, it checks the other
//! kinds of Sudoku in `DIR`, and any ids from Solo in `FILE`. With `--mixes [FILE]`, it checks the
//! f-puzzles links and Calcudoku in `DIR`, and any ids from Keen in `FILE`. `--quick-mixes` does the
//! same for those that a short search decides.

mod files;
mod mixes;
mod outcome;
mod player;
mod statistics;
mod timing;
mod variants;

use std::{env, path::Path, process::ExitCode};

use files::Entry;
use outcome::{Outcome, Reach, Solve};

fn main() -> ExitCode {
    let Some(folder) = env::args_os().nth(1) else {
        eprintln!(
            "usage: corpus DIR [--time | --variants [FILE] | --mixes [FILE] | --quick-mixes [FILE]], where DIR holds the puzzle files"
        );
        return ExitCode::FAILURE;
    };
    match run(Path::new(&folder)) {
        Ok(0) => return ExitCode::SUCCESS,
        Ok(misses) => eprintln!("corpus: {misses} missed"),
        Err(error) => eprintln!("corpus: {error}"),
    }
    ExitCode::FAILURE
}

/// Returns the number of misses.
fn run(folder: &Path) -> Result<usize, String> {
    let (flag, ids) = (env::args_os().nth(2).unwrap_or_default(), env::args_os().nth(3));
    let ids = ids.as_deref().map(Path::new);
    if flag == "--variants" {
        return variants::run(folder, ids);
    }
    if flag == "--mixes" || flag == "--quick-mixes" {
        return mixes::run(folder, ids, flag == "--quick-mixes");
    }
    let entries = files::read_all(folder)?;
    if flag == "--time" {
        timing::print(&entries);
        return Ok(0);
    }
    let outcomes = outcome::examine_all(&entries);
    let mut report = Report { results: entries.iter().zip(&outcomes).collect(), misses: 0 };

    report.soundness();

    let within = |reach| move |outcome: &Outcome| outcome.has(|solve| solve.reach <= reach);
    let rated = |most| move |entry: &Entry, _: &Outcome| entry.rating.is_some_and(|r| r <= most);
    report.all("Sudoku rated up to 4.4: no chain", rated(4.4), within(Reach::Patterns));
    report.share("Sudoku rated up to 7.5: no forcing chain", 97, rated(7.5), within(Reach::Chains));
    report.all("All rated Sudoku: no reveal", rated(f64::MAX), within(Reach::Forcing));
    report.all(
        "The forum's hardest: a labelled reveal",
        |entry, _| entry.file == files::FORUM,
        |outcome| outcome.has(|solve| solve.reach == Reach::Reveal && solve.labels_reveals),
    );
    report.forcing_chains(900);
    report.correlation(0.95);

    let unequal = |recursive| {
        move |entry: &Entry, _: &Outcome| {
            entry.file == files::UNEQUAL && (entry.grade == "recursive") == recursive
        }
    };
    report.all("Unequal up to Extreme: no reveal", unequal(false), within(Reach::Forcing));
    report.all("Unequal Recursive: no reveal", unequal(true), within(Reach::Forcing));
    report.all(
        "Published Futoshiki with one solution: no reveal",
        |entry, _| entry.file == files::PUBLISHED && entry.solutions == 1,
        within(Reach::Forcing),
    );
    let steps: usize = outcomes.iter().flat_map(|o| &o.solve).map(|solve| solve.steps).sum();
    println!("{steps} steps checked");
    Ok(report.misses)
}

struct Report<'a> {
    results: Vec<(&'a Entry, &'a Outcome)>,
    misses: usize,
}

impl Report<'_> {
    fn soundness(&mut self) {
        self.all(
            "Solution counts and solutions agree",
            |_, _| true,
            |outcome| outcome.count_agrees,
        );
        let is_unique = |_: &Entry, outcome: &Outcome| outcome.solve.is_some();
        self.all("Every step is sound", is_unique, |outcome| outcome.has(|solve| solve.is_sound));
        self.all("Explanations fill the grid", is_unique, |o| o.has(|solve| solve.fills_the_grid));
        self.all("No step is harder than the puzzle's level", is_unique, |o| {
            o.has(|solve| solve.matches_grade)
        });
        self.all(
            "Hints are sound, short and never repeat",
            |_, outcome| outcome.is_well_advised.is_some(),
            |outcome| outcome.is_well_advised == Some(true),
        );
    }

    fn all(
        &mut self,
        claim: &str,
        concerns: impl Fn(&Entry, &Outcome) -> bool,
        holds: impl Fn(&Outcome) -> bool,
    ) {
        self.share(claim, 100, concerns, holds);
    }

    /// A claim that concerns no puzzle is a miss.
    fn share(
        &mut self,
        claim: &str,
        least_percent: usize,
        concerns: impl Fn(&Entry, &Outcome) -> bool,
        holds: impl Fn(&Outcome) -> bool,
    ) {
        let concerned =
            self.results.iter().copied().filter(|(entry, outcome)| concerns(entry, outcome));
        let (passed, failed): (Vec<_>, Vec<_>) = concerned.partition(|(_, outcome)| holds(outcome));
        let (passed, total) = (passed.len(), passed.len() + failed.len());
        let is_met = total > 0 && passed * 100 >= total * least_percent;
        let percent = passed as f64 * 100.0 / total.max(1) as f64;
        self.print(
            is_met,
            claim,
            &format!("{passed} of {total}, {percent:.1}% (needs {least_percent}%)"),
        );
        for (entry, _) in failed.iter().take(if is_met { 0 } else { 5 }) {
            println!("       {}, line {}: {}", entry.file, entry.line, entry.puzzle);
        }
    }

    fn forcing_chains(&mut self, most: usize) {
        let rated = self.results.iter().filter(|(entry, _)| entry.file == files::RATED);
        let (total, is_beyond) =
            (rated.clone().count(), |solve: &Solve| solve.reach >= Reach::Forcing);
        let found = rated.filter(|(_, outcome)| outcome.has(is_beyond)).count();
        let figure = format!("{found} of {total} (needs at most {most})");
        self.print(found <= most, "Sudoku Exchange: need a forcing chain", &figure);
    }

    fn correlation(&mut self, least: f64) {
        let ratings = self.results.iter().filter_map(|(entry, outcome)| {
            Some((entry.rating?, f64::from(outcome.solve.as_ref()?.rating)))
        });
        let (theirs, ours): (Vec<f64>, Vec<f64>) = ratings.unzip();
        let found = statistics::rank_correlation(&theirs, &ours);
        let figure = format!("{found:.3} over {} (needs {least})", ours.len());
        self.print(found >= least, "Rank correlation with Sukaku Explainer", &figure);
    }

    fn print(&mut self, is_met: bool, claim: &str, figure: &str) {
        println!("{:<4} {claim:<50} {figure}", if is_met { "ok" } else { "MISS" });
        self.misses += usize::from(!is_met);
    }
}
