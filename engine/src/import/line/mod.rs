//! Formats that hold a whole puzzle on one line.

mod game_id;
pub mod opensudoku;
mod solo;
pub mod squares;
mod unequal;

use super::{Cause, symbol, text};
use crate::Puzzle;

/// Shorter words on a puzzle's line are its label. Longer ones are puzzles and solutions.
const MAX_LABEL_WORD: usize = 40;

/// The puzzles on a line, and the rest of it as their label.
#[derive(Default)]
pub struct Found {
    pub puzzles: Vec<Puzzle>,
    pub label: Option<String>,
}

/// A line with something that is nearly a puzzle is an error, so that it is never taken for prose.
pub fn read(line: &str) -> Result<Found, Cause> {
    let words = symbol::words(line, is_separator);
    let (mut open, mut solved) = (Vec::new(), Vec::new());
    for word in words.iter().filter(|word| squares::is_about_right_length(word)) {
        match squares::parse(word) {
            Ok(puzzle) if puzzle.givens().is_full() => solved.push(puzzle),
            Ok(puzzle) => open.push(puzzle),
            // A good puzzle on the line excuses a damaged solution, but not a damaged puzzle.
            Err(cause) if squares::is_damaged_puzzle(word) => return Err(cause),
            Err(_) => {}
        }
    }
    if !open.is_empty() {
        return Ok(labelled(open, &label_words(line, words)));
    }

    let (ids, rest) = game_id::extract(line)?;
    if !ids.is_empty() {
        return Ok(labelled(ids, &symbol::words(&rest, is_separator)));
    }
    if let Some(puzzle) = squares::parse_groups(&words) {
        return Ok(Found { puzzles: vec![puzzle], label: None });
    }
    if unequal::is_description(&words) {
        return Err(Cause::IdWithoutSize("5:"));
    }
    if words.iter().any(|word| solo::is_description(word)) {
        return Err(Cause::IdWithoutSize("3x3:"));
    }
    // A damaged puzzle must not be hidden by its solution.
    if let Some(cause) = words.iter().find_map(|word| squares::damage(word)) {
        return Err(cause);
    }
    Ok(labelled(solved, &words))
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|' | '/' | '=' | '&' | '#' | '"' | '\'' | '`')
        || matches!(symbol, '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}')
}

/// Beside a puzzle that stands alone between spaces, punctuation belongs to the label.
fn label_words<'a>(line: &'a str, words: Vec<&'a str>) -> Vec<&'a str> {
    // Most lines are a bare puzzle, and need no second pass.
    if words == [line] {
        return words;
    }
    let spaced = symbol::words(line, |symbol| matches!(symbol, ' ' | '\t'));
    let is_plain = words.iter().all(|word| word.len() <= MAX_LABEL_WORD || spaced.contains(word));
    if is_plain { spaced } else { words }
}

fn labelled(puzzles: Vec<Puzzle>, words: &[&str]) -> Found {
    let short: Vec<_> = words.iter().copied().filter(|word| word.len() <= MAX_LABEL_WORD).collect();
    Found { puzzles, label: text::label(&short) }
}
