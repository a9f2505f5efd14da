//! Decides what each line is, and passes on the puzzles as they are completed.

use std::mem;

use super::{
    Cause, ImportError, Imported,
    line::{self, Found, opensudoku, squares},
    picture::{Fit, Picture},
    sadman::{Section, Sections},
    symbol,
    text::{self, Lines},
};
use crate::{NotationError, Puzzle, grid::MAX_SQUARES};

/// Reads input of any length, in pieces of any size, in constant memory.
///
/// A puzzle on one line is delivered when its line ends, and a grid at the blank line or the text
/// after it. After an error, `found` holds the puzzles above it, and the reader is spent.
#[derive(Debug, Default)]
pub struct Reader {
    lines: Lines,
    formats: Formats,
}

impl Reader {
    /// Adds to `found` the puzzles that these bytes complete.
    pub fn push(&mut self, bytes: &[u8], found: &mut Vec<Imported>) -> Result<(), ImportError> {
        self.lines.push(bytes, &mut |number, line| self.formats.read(number, line, found))
    }

    /// Ends the input. It is an error if there was no puzzle in it.
    pub fn finish(mut self, found: &mut Vec<Imported>) -> Result<(), ImportError> {
        self.lines.finish(&mut |number, line| self.formats.read(number, line, found))?;
        self.formats.finish(found)
    }
}

#[derive(Debug, Default)]
struct Formats {
    picture: Picture,
    opensudoku: opensudoku::Document,
    sections: Sections,
    prose: Prose,
    /// The last puzzle, until its solution has been passed over.
    unsolved: Option<Puzzle>,
    /// Whether the last puzzle was on one line.
    in_list: bool,
    has_text: bool,
    has_puzzle: bool,
}

/// The lines since the last puzzle that held none.
#[derive(Debug, Default)]
struct Prose {
    count: usize,
    title: Option<String>,
    /// The first that is no sentence, heading or statistic, and so may be a ruined puzzle.
    doubtful_line: Option<usize>,
}

type Outcome = Result<(), ImportError>;

impl Formats {
    fn read(&mut self, number: usize, raw: &str, found: &mut Vec<Imported>) -> Outcome {
        let is_skipped = self.sections.current == Section::Other;
        // Big files are nearly all lines like this, which need none of the work below.
        if raw.len() == MAX_SQUARES
            && !is_skipped
            && let Ok(puzzle) = squares::parse(raw)
        {
            return self.take_listed(Imported::new(puzzle, number), found);
        }

        let line = &*text::tidy(raw);
        self.has_text |= !line.trim().is_empty();
        if let Some(section) = self.sections.opened_by(line) {
            self.close_picture(found)?;
            self.sections.current = section;
            return Ok(());
        }
        if is_skipped {
            return Ok(());
        }
        if let Some(puzzles) = self.opensudoku.read(number, line)? {
            self.prose = Prose::default();
            return self.take_line(Found { puzzles, label: None }, number, found);
        }
        if is_comment(line) {
            return self.close_picture(found);
        }
        let on_line = line::read(line).map_err(|cause| {
            // A whole grid above is still delivered. One that this line spoils is not the fault.
            self.close_picture(found).ok();
            cause.at(number)
        })?;
        if !on_line.puzzles.is_empty() {
            return self.take_line(on_line, number, found);
        }
        match self.picture.add(number, line) {
            Fit::Taken => Ok(()),
            Fit::Completed => self.close_picture(found),
            Fit::Refused => {
                self.close_picture(found)?;
                self.take_prose(number, line)
            }
        }
    }

    fn finish(&mut self, found: &mut Vec<Imported>) -> Outcome {
        self.close_picture(found)?;
        self.opensudoku.end_tag()?;
        if let Some(held) = self.sections.held.take() {
            self.deliver(held, found);
        }
        match (self.has_puzzle, self.has_text) {
            (true, _) => Ok(()),
            (false, true) => Err(Cause::NoPuzzle.into()),
            (false, false) => Err(Cause::Empty.into()),
        }
    }

    fn take_prose(&mut self, number: usize, line: &str) -> Outcome {
        let words = symbol::words(line, |symbol| matches!(symbol, ' ' | '\t' | ',' | ';' | '"'));
        let Some(last) = words.last().filter(|last| !last.starts_with("```")) else {
            return Ok(());
        };
        // In a list, a few squares alone are what is left of a puzzle. `12.` only numbers the next.
        if self.in_list
            && words.len() == 1
            && last.chars().all(symbol::is_square)
            && last.strip_suffix('.').unwrap_or(last).len() > 2
            && !last.contains(symbol::is_stroke)
        {
            return Err(Cause::from(NotationError::SudokuLength(last.len())).at(number));
        }

        let is_remark = last.ends_with('.') || line.contains(": ");
        self.prose.count += 1;
        self.prose.title = text::label(&words).filter(|_| self.prose.count == 1 && !is_remark);
        if self.in_list && !is_remark && !last.ends_with(':') {
            self.prose.doubtful_line.get_or_insert(number);
        }
        Ok(())
    }

    fn take_line(&mut self, on_line: Found, number: usize, found: &mut Vec<Imported>) -> Outcome {
        let Found { puzzles, label } = on_line;
        let labelled =
            |puzzle: Puzzle| Imported { label: label.clone(), ..Imported::new(puzzle, number) };
        puzzles.into_iter().try_for_each(|puzzle| self.take_listed(labelled(puzzle), found))
    }

    fn take_listed(&mut self, mut imported: Imported, found: &mut Vec<Imported>) -> Outcome {
        self.close_picture(found)?;
        if let Some(line) = self.prose.doubtful_line {
            imported.add_notice(&format!("Line {line} holds no puzzle and was passed over."));
        }
        // Text above the first puzzle of a list is the heading of them all.
        if !mem::replace(&mut self.in_list, true) {
            self.prose.title = None;
        }
        self.take(imported, found)
    }

    fn close_picture(&mut self, found: &mut Vec<Imported>) -> Outcome {
        for imported in self.picture.close()? {
            self.in_list = false;
            self.take(imported, found)?;
        }
        Ok(())
    }

    fn take(&mut self, mut imported: Imported, found: &mut Vec<Imported>) -> Outcome {
        let title = mem::take(&mut self.prose).title;
        imported.label = imported.label.or(title);
        if let Some(complete) = self.sections.take(imported)? {
            self.deliver(complete, found);
        }
        Ok(())
    }

    /// A full grid that agrees with the puzzle before it is that puzzle's solution, and is dropped.
    fn deliver(&mut self, imported: Imported, found: &mut Vec<Imported>) {
        let puzzle = &imported.puzzle;
        let is_full = puzzle.givens().is_full();
        let before = mem::replace(&mut self.unsolved, (!is_full).then(|| puzzle.clone()));
        let is_solved_here = |before: Puzzle| {
            before != Puzzle::blank(before.layout())
                && (before.layout(), before.signs()) == (puzzle.layout(), puzzle.signs())
                && before.givens().disagreeing_with(puzzle.givens()).is_empty()
        };
        if !(is_full && before.is_some_and(is_solved_here)) {
            self.has_puzzle = true;
            found.push(imported);
        }
    }
}

/// Not a number such as `#12` before a puzzle, nor a spreadsheet's error value starting a row.
fn is_comment(line: &str) -> bool {
    const ERROR_VALUES: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];
    let line = line.trim_start();
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let first_word = rest.split([' ', '\t', ',', ';', ':']).next().unwrap_or(rest);
    let is_number =
        (1..=6).contains(&first_word.len()) && symbol::count_digits(first_word) == first_word.len();
    !is_number && !ERROR_VALUES.iter().any(|value| line.starts_with(value))
}
