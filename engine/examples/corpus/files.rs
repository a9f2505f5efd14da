//! The corpus's files, and what each says about its puzzles.

use std::{error::Error, fs, path::Path};

use engine::{Puzzle, grid::Grid};

pub const RATED: &str = "rated-exchange.tsv";
pub const FORUM: &str = "forum-hardest.txt";
pub const UNEQUAL: &str = "futoshiki-unequal.tsv";
pub const PUBLISHED: &str = "futoshiki-published.tsv";

pub struct Entry {
    pub file: &'static str,
    pub line: usize,
    pub puzzle: Puzzle,
    /// 2 stands for several.
    pub solutions: usize,
    pub solution: Option<Grid>,
    /// Sukaku Explainer's.
    pub rating: Option<f64>,
    /// Unequal's.
    pub grade: String,
}

/// What each field of a line holds.
#[derive(Clone, Copy)]
enum Field {
    Puzzle,
    Count,
    Solution,
    Rating,
    Grade,
    Other,
}

struct Source {
    file: &'static str,
    fields: &'static [Field],
    /// The count of solutions where the file has no field for it.
    solutions: usize,
}

const SOURCES: [Source; 11] = {
    use Field::*;
    const fn source(file: &'static str, fields: &'static [Field]) -> Source {
        Source { file, fields, solutions: 1 }
    }
    [
        source(RATED, &[Puzzle, Rating]),
        source("rated-exchange-easy-rerated.tsv", &[Puzzle, Rating]),
        Source { solutions: 0, ..source("zero-solutions-derived.txt", &[Puzzle]) },
        source("solution-counts-tdoku.txt", &[Puzzle, Count, Solution]),
        source("17clue.txt", &[Puzzle]),
        source("top95.txt", &[Puzzle]),
        source(FORUM, &[Puzzle]),
        source("solo-ids.tsv", &[Other, Puzzle]),
        source("formats/EXPECTED.tsv", &[Other, Count, Puzzle]),
        source(UNEQUAL, &[Other, Other, Grade, Other, Other, Solution, Puzzle]),
        source(PUBLISHED, &[Other, Other, Count, Other, Solution, Puzzle]),
    ]
};

pub fn read_all(folder: &Path) -> Result<Vec<Entry>, String> {
    let mut entries = Vec::new();
    for source in &SOURCES {
        let path = folder.join(source.file);
        let text = fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
        let (headers, separator) = if source.file.ends_with(".tsv") { (1, '\t') } else { (0, ':') };
        let before = entries.len();
        for (line, text) in (1..).zip(text.lines()).skip(headers) {
            let entry = read_entry(source, line, text.split(separator));
            entries.push(entry.map_err(|e| format!("{}, line {line}: {e}", path.display()))?);
        }
        if entries.len() == before {
            return Err(format!("{} holds no puzzles", path.display()));
        }
    }
    Ok(entries)
}

fn read_entry<'a>(
    source: &Source,
    line: usize,
    texts: impl Iterator<Item = &'a str>,
) -> Result<Entry, Box<dyn Error>> {
    let (mut puzzle, mut solution, mut rating, mut grade) = (None, None, None, String::new());
    let mut solutions = source.solutions;
    for (field, text) in source.fields.iter().zip(texts) {
        match field {
            Field::Puzzle => puzzle = Some(read_puzzle(text)?),
            Field::Count => solutions = text.parse::<usize>()?.min(2),
            Field::Solution if text != "-" => solution = Some(Grid::try_from(text.to_owned())?),
            Field::Rating => rating = Some(text.parse()?),
            Field::Grade => grade = text.into(),
            Field::Solution | Field::Other => {}
        }
    }
    let puzzle = puzzle.ok_or("there is no puzzle")?;
    Ok(Entry { file: source.file, line, puzzle, solutions, solution, rating, grade })
}

fn read_puzzle(text: &str) -> Result<Puzzle, Box<dyn Error>> {
    let mut imported = engine::import::read(text.as_bytes())?;
    Ok(imported.pop().ok_or("there is no puzzle")?.puzzle)
}
