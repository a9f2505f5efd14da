//! What the words around a puzzle say of it: its title, its kind, and whose grid it is.

use std::mem;

use super::{Assumption, Cause, Imported, line, saved, symbol, text};
use crate::{NotationError, Puzzle, Variant, grid::Layout};

const X: &str = "Sudoku X";
/// Kinds that have rules beyond the classic ones, so that their givens alone leave many solutions.
const STRICTER_KINDS: [&str; 12] = [
    "killer",
    "windoku",
    "hyper",
    "hypersudoku",
    "thermo",
    "kropki",
    "sandwich",
    "knight",
    "antiknight",
    "antiking",
    "consecutive",
    "nonconsecutive",
];
/// Kinds without boxes, whose givens may leave no solution as well.
const BOXLESS_KINDS: [&str; 5] = ["jigsaw", "irregular", "squiggly", "futoshiki", "latin"];
const PROGRESS_WORDS: [&str; 13] = [
    "attempt", "current", "entries", "far", "my", "now", "player", "progress", "saved", "state",
    "stuck", "user", "working",
];
const ORIGIN_WORDS: [&str; 5] = ["clues", "givens", "initial", "original", "start"];

/// The lines since the last puzzle that held none.
#[derive(Debug, Default)]
pub struct Prose {
    count: usize,
    pub title: Option<String>,
    /// The first that is no sentence, heading or statistic, and so may be a ruined puzzle.
    pub doubtful_line: Option<usize>,
    /// Whether they speak of a game under way.
    pub is_progress: bool,
    /// A kind that they name. It holds for a whole list, until other words come.
    pub kind: Option<&'static str>,
    is_kind_used: bool,
}

impl Prose {
    pub fn take(&mut self, number: usize, line: &str, is_in_list: bool) -> Result<(), Cause> {
        let words = symbol::words(line, |symbol| matches!(symbol, ' ' | '\t' | ',' | ';' | '"'));
        let Some(last) = words.last().filter(|last| !last.starts_with("```")) else {
            return Ok(());
        };
        // In a list, a few squares alone are what is left of a puzzle. `12.` only numbers the next.
        if is_in_list
            && words.len() == 1
            && last.chars().all(symbol::is_square)
            && last.strip_suffix('.').unwrap_or(last).len() > 2
            && !last.contains(symbol::is_stroke)
        {
            return Err(NotationError::SudokuLength(last.len()).into());
        }

        let is_remark = last.ends_with('.') || line.contains(": ");
        self.count += 1;
        self.title = text::label(&words).filter(|_| self.count == 1 && !is_remark);
        if is_in_list && !is_remark && !last.ends_with(':') {
            self.doubtful_line.get_or_insert(number);
        }
        self.hear(line);
        Ok(())
    }

    /// Takes words that are no title, such as a comment's.
    pub fn hear(&mut self, line: &str) {
        let earlier = self.kind.filter(|_| !mem::take(&mut self.is_kind_used));
        (self.kind, self.is_kind_used) = (kind_named(line).or(earlier), false);
        self.is_progress |= speaks_of_progress(line);
    }

    /// Gives the puzzle its title, and refuses a classic reading that its words belie.
    pub fn apply(&mut self, mut game: Imported) -> Result<Imported, Cause> {
        let kind = self.kind;
        let said = mem::replace(self, Self { kind, is_kind_used: true, ..Self::default() });
        game.label = game.label.or(said.title);
        match kind {
            Some(kind) => as_kind(game, kind),
            None => Ok(game),
        }
    }

    /// A kind that has been named since the last puzzle.
    pub fn kind_unapplied(&self) -> Option<&'static str> {
        self.kind.filter(|_| !self.is_kind_used)
    }
}

/// Words count only where the classic rules fail, as people call any hard puzzle a killer.
pub fn as_kind(mut game: Imported, kind: &'static str) -> Result<Imported, Cause> {
    if game.puzzle.variant() != Variant::Classic {
        return Ok(game);
    }
    let givens = *game.puzzle.givens();
    match saved::solution_count(&game.puzzle) {
        Some(1) => return Ok(game),
        Some(0) if givens.is_full() || !BOXLESS_KINDS.contains(&kind) => return Ok(game),
        _ => {}
    }
    let layout = Layout::of(Variant::X, game.puzzle.layout().size()).filter(|_| kind == X);
    game.puzzle = Puzzle::new(layout.ok_or(Cause::KindWithoutRules(kind))?, givens, Vec::new())?;
    game.add_notice(Assumption::ReadAsX);
    Ok(game)
}

pub fn kind_named(text: &str) -> Option<&'static str> {
    let words = symbol::lower_words(text);
    let word = |index: usize| words.get(index).map_or("", String::as_str);
    (0..words.len()).find_map(|at| match (word(at), word(at + 1), word(at + 2)) {
        (_, "x", "wing" | "wings" | "chain" | "chains" | "cycle" | "cycles" | "x") => None,
        ("sudoku" | "variant" | "type" | "kind", "x" | "diagonal", _)
        | ("x" | "diagonal", "sudoku", _)
        | ("sudokux" | "xsudoku", ..) => Some(X),
        (word, ..) => STRICTER_KINDS
            .into_iter()
            .chain(BOXLESS_KINDS)
            .find(|&kind| word == kind || word.strip_suffix("sudoku") == Some(kind)),
    })
}

pub fn speaks_of_progress(text: &str) -> bool {
    symbol::lower_words(text).iter().any(|word| PROGRESS_WORDS.contains(&word.as_str()))
}

pub fn speaks_of_origin(text: &str) -> bool {
    symbol::lower_words(text).iter().any(|word| ORIGIN_WORDS.contains(&word.as_str()))
}

/// Not a number such as `#12` before a puzzle, nor a spreadsheet's error value starting a row.
pub fn is_comment(line: &str) -> bool {
    const ERROR_VALUES: [&str; 6] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!"];
    let line = line.trim_start();
    if line.starts_with(['#', '/']) && line::is_marked_squares(line) {
        return false;
    }
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let first_word = rest.split([' ', '\t', ',', ';', ':']).next().unwrap_or(rest);
    let is_number =
        (1..=6).contains(&first_word.len()) && symbol::count_digits(first_word) == first_word.len();
    !is_number && !ERROR_VALUES.iter().any(|value| line.starts_with(value))
}
