//! Streams a file's puzzles to `read`, or through the search to `solve` or `explain`.

use std::{
    fs::File,
    io::{self, Read},
    mem,
    path::PathBuf,
};

use engine::{
    import::{Imported, Reader, Setter},
    search::{self, Budget, OutOfBudget, Solutions},
};
use serde::Serialize;
use vision::file;

use crate::{
    Console,
    batch::{self, Answer, Batch},
    error::Error,
    picture::{self, Found},
};

/// A read returns whatever has come so far, so slow input is answered without filling this.
const CHUNK_BYTES: usize = 256 * 1024;
/// A command may take longer over a puzzle than a page may.
const DEFAULT_STEPS: u64 = 10_000_000;
const END_OF_INPUT_KEYS: &str = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Source {
    /// Puzzles one a line, or as grids, links, lists in code, CSV, .xlsx, .ipuz, other Sudoku
    /// programs' files, or a photo or screenshot [default: standard input]
    file: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    batch: batch::Options,
}

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Search steps to spend on a puzzle before calling it undecided, and again on each search
    /// for what is wrong with it [default: 10000000, or what the site allows if that is more]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

/// A puzzle that has been searched, and how its answer is wanted.
pub struct Searched {
    pub found: Found,
    pub solutions: Result<Solutions, OutOfBudget>,
    pub as_json: bool,
    pub budget: Budget,
}

pub fn search_each(
    options: &Options,
    console: &mut Console,
    describe: impl Fn(&Searched) -> Result<Answer, Error> + Sync,
) -> Result<(), Error> {
    answer_each(&options.source, console, |found| search(found, options, &describe))
}

pub fn answer_each(
    options: &Source,
    console: &mut Console,
    answer: impl Fn(Found) -> Result<Answer, Error> + Sync,
) -> Result<(), Error> {
    let path = options.file.as_ref().filter(|path| path.as_os_str() != "-");
    let name = path.map_or("standard input".to_owned(), |path| path.display().to_string());
    let unreadable = |source| Error::Read { name: name.clone(), source };
    let mut file = path.map(File::open).transpose().map_err(unreadable)?;
    let is_typed = file.is_none() && console.is_typed;
    if is_typed {
        console.say(&format!(
            "type or paste puzzles, with a blank line after a grid; {END_OF_INPUT_KEYS} ends"
        ));
    }

    let mut batch = Batch::new(&options.batch, console)?;
    let mut chunk = vec![0; CHUNK_BYTES];
    let mut found = Vec::new();
    let mut is_start = !is_typed;
    let mut reader = Some(Reader::default());
    while let Some(mut open) = reader.take() {
        if is_typed {
            batch.hide_progress();
        }
        let source: &mut dyn Read = match &mut file {
            Some(file) => file,
            None => batch.console.input,
        };
        let mut length = read_some(source, &mut chunk).map_err(unreadable)?;
        if mem::take(&mut is_start) {
            length = fill_signature(source, &mut chunk, length).map_err(unreadable)?;
            if file::is_picture(&chunk[..length]) {
                chunk.truncate(length);
                source.take(file::MAX_BYTES as u64).read_to_end(&mut chunk).map_err(unreadable)?;
                let found = picture::read(&chunk, name, batch.console)?;
                return batch.run(found.into_iter(), None, &answer);
            }
        }
        let read = match &chunk[..length] {
            [] => open.finish(&mut found),
            bytes => {
                let read = open.push(bytes, &mut found);
                reader = Some(open);
                read
            }
        };
        // The puzzles before a faulty line are answered first, wherever the chunk began.
        batch.run(found.drain(..).map(Found::from), None, &answer)?;
        read.map_err(|source| Error::Import { name: name.clone(), source })?;
    }
    Ok(())
}

/// Reads on until the chunk is long enough to tell a picture by, and gives its new length.
fn fill_signature(source: &mut dyn Read, chunk: &mut [u8], mut length: usize) -> io::Result<usize> {
    while (1..file::SIGNATURE_BYTES).contains(&length) {
        match read_some(source, &mut chunk[length..])? {
            0 => break,
            more => length += more,
        }
    }
    Ok(length)
}

fn read_some(source: &mut dyn Read, chunk: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

/// What the reader had to assume, and what a setter says, for standard error.
pub fn notes(Found { imported, notice, .. }: &Found) -> Vec<String> {
    let mut notes: Vec<String> = notice.iter().cloned().collect();
    if let Some(setter) = &imported.setter {
        notes.extend(setter.credit().map(String::from));
        let rules = setter.rules.split_whitespace().collect::<Vec<_>>().join(" ");
        notes.extend((!rules.is_empty()).then(|| format!("The setter's rules: {rules}")));
        notes.extend(setter.caveats().into_iter().map(String::from));
    }
    notes.iter().map(|text| note(imported, text)).collect()
}

pub fn note(imported: &Imported, text: &str) -> String {
    format!("note on line {}: {text}", imported.line)
}

/// The setter's own words, as fields of a JSON object. Each is left out if there is none.
#[derive(Default, Serialize)]
pub struct Credit<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    author: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    rules: &'a str,
}

impl<'a> From<&'a Imported> for Credit<'a> {
    fn from(imported: &'a Imported) -> Self {
        let credit =
            |Setter { title, author, rules, .. }: &'a Setter| Self { title, author, rules };
        imported.setter.as_deref().map(credit).unwrap_or_default()
    }
}

fn search(
    found: Found,
    options: &Options,
    describe: impl Fn(&Searched) -> Result<Answer, Error>,
) -> Result<Answer, Error> {
    let puzzle = &found.imported.puzzle;
    let usual = || DEFAULT_STEPS.max(Budget::usual_for(puzzle).remaining());
    let budget = Budget::new(options.budget.unwrap_or_else(usual));
    let solutions = search::solve_within(puzzle, &mut budget.clone());
    let searched = Searched { found, solutions, as_json: options.source.json, budget };
    let mut answer = describe(&searched)?;
    if let Err(error) = solutions {
        let line = searched.found.imported.line;
        answer.notes.push(format!("line {line}: {error}; a larger --budget may decide it"));
    }
    Ok(answer)
}
