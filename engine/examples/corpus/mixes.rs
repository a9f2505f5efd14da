//! Setters' mixes of rules as f-puzzles links, and Calcudoku: published ones, and Keen's.

use std::path::Path;

use engine::{
    grid::Grid,
    import,
    search::{self, Budget},
};

use crate::{
    Report,
    files::Entry,
    outcome::{self, Outcome, Reach},
    variants::{entry, read},
};

const LINKS: &str = "fpuzzles.tsv";
const CALCUDOKU: &str = "calcudoku.tsv";
const KEEN: &str = "Keen's ids";
const LEAST_PERCENT_EXPLAINED: usize = 90;

/// `keen` is a file of ids that Keen has made, one a line. Returns the number of misses.
///
/// A quick run leaves out what a short search cannot decide.
pub fn run(folder: &Path, keen: Option<&Path>, is_quick: bool) -> Result<usize, String> {
    let mut report = Report { results: Vec::new(), misses: 0 };
    let mut entries = links(&read(&folder.join(LINKS))?, &mut report)?;
    for (line, row) in (1..).zip(read(&folder.join(CALCUDOKU))?.lines()).skip(1) {
        let mut fields = row.split('\t');
        let entry = entry(CALCUDOKU, line, fields.next().unwrap_or_default())?;
        entries.push(Entry { solution: fields.next().and_then(Grid::from_text), ..entry });
    }
    for (line, text) in (1..).zip(keen.map(read).transpose()?.unwrap_or_default().lines()) {
        entries.push(entry(KEEN, line, text)?);
    }
    if is_quick {
        let total = entries.len();
        entries.retain(|it| search::solve_within(&it.puzzle, &mut Budget::default()).is_ok());
        println!("     Left out, as they need a long search: {} of {total}", total - entries.len());
    }

    let outcomes = outcome::examine_all(&entries);
    report.results = entries.iter().zip(&outcomes).collect();
    report.soundness();
    for file in [LINKS, CALCUDOKU].into_iter().chain(keen.map(|_| KEEN)) {
        let is_own = |entry: &Entry, _: &Outcome| entry.file == file && entry.solutions == 1;
        let is_explained = |outcome: &Outcome| outcome.has(|solve| solve.reach < Reach::Reveal);
        report.share(&format!("{file}: no reveal"), LEAST_PERCENT_EXPLAINED, is_own, is_explained);
        let own = report.results.iter().filter(|(entry, outcome)| is_own(entry, outcome));
        let forced = own.filter(|it| it.1.has(|solve| solve.reach == Reach::Forcing)).count();
        report.print(true, &format!("{file}: of those, need a forcing chain"), &forced.to_string());
    }
    Ok(report.misses)
}

/// Checks that just the right links are refused, and gives the rest.
fn links(table: &str, report: &mut Report) -> Result<Vec<Entry>, String> {
    let (mut entries, mut refused, mut wrong) = (Vec::new(), 0, Vec::new());
    for (line, row) in (1..).zip(table.lines()).skip(1) {
        let [_, count, solution, _, link] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{LINKS}, line {line}: expected five fields"));
        };
        match (import::read(link.as_bytes()), count.parse()) {
            (Ok(found), Ok(solutions)) => {
                let entry = entry(LINKS, line, &found[0].puzzle.to_string())?;
                let solution = Grid::from_text(solution).filter(|_| solutions == 1);
                entries.push(Entry { solutions, solution, ..entry });
            }
            (Err(_), Err(_)) => refused += 1,
            (Ok(found), Err(_)) => wrong.push(format!("line {line}: read as {}", found[0].puzzle)),
            (Err(error), Ok(_)) => wrong.push(format!("line {line}: {}", error.cause)),
        }
    }
    let figure = format!("{} read, {refused} refused, {} wrongly", entries.len(), wrong.len());
    report.print(wrong.is_empty(), "Each link is read or refused as listed", &figure);
    wrong.iter().for_each(|fault| println!("       {LINKS}, {fault}"));
    Ok(entries)
}
