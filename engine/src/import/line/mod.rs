//! Formats that hold a whole puzzle on one line.

mod candidates;
mod game_id;
mod hodoku;
pub mod killer;
pub mod links;
mod own_link;
mod puzz_link;
mod rule_ids;
mod solo;
mod solo_mix;
pub mod squares;
mod sudoku_coach;
mod sudoku_exchange;
mod sudokuwiki;
mod sumocue;
mod unequal;
mod variants;

use std::{borrow::Cow, collections::BTreeSet};

use super::{Cause, Imported, Unread, saved, symbol, text, unread};
use crate::{
    NotationError, Puzzle,
    grid::{Digit, MAX_SQUARES},
};

/// Shorter words on a puzzle's line are its label. Longer ones are puzzles and solutions.
const MAX_LABEL_WORD: usize = 40;

/// The puzzles on a line, and the rest of it as their label.
#[derive(Default)]
pub struct Found {
    pub puzzles: Vec<Imported>,
    pub label: Option<String>,
}

/// A line with something that is nearly a puzzle is an error, so that it is never taken for prose.
pub fn read(line: &str) -> Result<Found, Cause> {
    // A full stop after a link is the sentence's, unless the link needs it for an empty square.
    let as_written = read_forms(line);
    match as_written.is_err().then(|| links::without_full_stops(line)).flatten() {
        Some(trimmed) => read_forms(&trimmed).or(as_written),
        None => as_written,
    }
}

fn read_forms(line: &str) -> Result<Found, Cause> {
    let Some((games, rest)) = links::extract(line)? else { return read_ids(line) };
    // The same puzzle may stand beside its link, and so may its solution.
    let mut others =
        read_ids(&without_solutions(&rest, games.iter().map(|it| &it.puzzle)))?.puzzles;
    others.retain(|other| {
        let givens = other.puzzle.givens();
        !givens.is_full() && games.iter().all(|game| game.puzzle.givens() != givens)
    });
    Ok(Found { puzzles: [games, others].concat(), label: None })
}

fn read_ids(line: &str) -> Result<Found, Cause> {
    let Some((others, rest)) = variants::extract(line)? else { return read_standard(line) };
    // Our own links hold the player's entries as well.
    if let Some(games) = own_link::read_all(line).filter(|games| games.len() >= others.len()) {
        return Ok(Found { puzzles: games, label: None });
    }
    let mut found = read_standard(&without_solutions(&rest, others.iter()))?;
    found.puzzles.retain(|game| !game.puzzle.givens().is_full());
    found.puzzles.splice(0..0, others.into_iter().map(Imported::new));
    Ok(found)
}

/// A full grid beside a puzzle is its solution. A small one would pass for a Sudoku cut short.
fn without_solutions<'a>(text: &str, puzzles: impl Iterator<Item = &'a Puzzle>) -> String {
    let sizes: BTreeSet<usize> = puzzles.map(|puzzle| puzzle.layout().size()).collect();
    let is_solution = |piece: &&str| {
        let word = piece.trim_end_matches(is_separator);
        let size = word.len().isqrt();
        let fits = |symbol| Digit::from_char(symbol).is_some_and(|it| it.index() < size);
        size * size == word.len() && sizes.contains(&size) && word.chars().all(fits)
    };
    text.split_inclusive(is_separator).filter(|it| !is_solution(it)).collect()
}

/// Classic Sudoku and Futoshiki.
fn read_standard(line: &str) -> Result<Found, Cause> {
    let games = saved_games(line)?;
    if !games.is_empty() {
        return Ok(Found { puzzles: games, label: None });
    }
    let line = &*with_dots_for_spaces(line);
    // Most lines have a plain puzzle and a label, and need no rewriting.
    let words = symbol::words(line, is_separator);
    let is_plain = |word: &&str| word.len() == MAX_SQUARES && word.chars().all(symbol::is_square);
    if words.iter().any(is_plain)
        && words.iter().all(|it| it.len() <= MAX_LABEL_WORD || is_plain(it))
        && !line.contains('#')
    {
        return read_words(line, words);
    }
    let line = &plain_marks(line);
    read_words(line, symbol::words(line, is_separator))
}

fn read_words<'a>(line: &'a str, words: Vec<&'a str>) -> Result<Found, Cause> {
    if let Some(cause) = words.iter().find_map(|word| squares::other_kind(word)) {
        return Err(cause);
    }
    let (mut open, mut solved) = (Vec::new(), Vec::new());
    for word in words.iter().filter(|word| squares::is_about_right_length(word)) {
        if squares::ends_in_full_stop(word) {
            return Err(NotationError::SudokuLength(word.len() - 1).into());
        }
        match squares::parse(word) {
            Ok(puzzle) if puzzle.givens().is_full() => solved.push(puzzle),
            Ok(puzzle) => open.push(puzzle),
            // A good puzzle on the line excuses a damaged solution, but not a damaged puzzle.
            Err(cause) if squares::is_damaged_puzzle(word) => return Err(cause),
            Err(_) => {}
        }
    }
    let (ids, rest) = if open.is_empty() { game_id::extract(line)? } else { Default::default() };
    if !ids.is_empty() {
        return Ok(labelled(ids, &symbol::words(&rest, is_separator)));
    }
    if open.is_empty() && solved.is_empty() {
        (solved, open) = words
            .iter()
            .filter_map(|word| squares::parse_small(word))
            .partition(|it| it.givens().is_full());
    }
    if let Some(first) = open.first() {
        let area = first.layout().area();
        if words.len() > 1
            && words.iter().any(|word| word.len() == area && unread::is_region_map(word.as_bytes()))
        {
            return Err(Cause::Unread(Unread::RegionMap));
        }
        if words.iter().any(|word| unread::is_map(word)) {
            return Err(Cause::Unread(Unread::ClueMap));
        }
        return with_players_grid(labelled(open, &label_words(line, words)));
    }

    if let Some(puzzle) = squares::parse_groups(&words) {
        return Ok(Found { puzzles: vec![Imported::new(puzzle)], label: None });
    }
    if unequal::is_description(&words) {
        return Err(Cause::IdWithoutSize("5:"));
    }
    if words.iter().any(|word| solo::is_description(word)) {
        return Err(Cause::IdWithoutSize("3x3:"));
    }
    // A damaged puzzle must not be hidden by its solution.
    let mut unread = words.iter().filter(|word| squares::parse_small(word).is_none());
    if let Some(cause) = unread.find_map(|word| squares::damage(word)) {
        return Err(cause);
    }
    Ok(labelled(solved, &words))
}

/// The forms that hold a player's entries and notes.
fn saved_games(line: &str) -> Result<Vec<Imported>, Cause> {
    let mut games = Vec::new();
    if line.contains('?') {
        games.extend(own_link::read_all(line).unwrap_or_default());
    }
    games.extend(hodoku::read(line)?);
    if line.contains("SCv7") || line.len() >= candidates::LENGTH {
        for word in line.split(|symbol| symbol == '?' || is_separator(symbol)) {
            games.extend(candidates::read(word)?);
            games.extend(sudoku_coach::read(word)?);
        }
    }
    Ok(games)
}

/// Of two grids on a line, one that goes on from the other is the player's.
fn with_players_grid(mut found: Found) -> Result<Found, Cause> {
    let [one, other] = &found.puzzles[..] else { return Ok(found) };
    let is_pair = |(game, fuller): &(&Imported, &Imported)| {
        game.puzzle != fuller.puzzle && saved::goes_on_from(&fuller.puzzle, &game.puzzle)
    };
    let pair = [(one, other), (other, one)].into_iter().find(is_pair);
    if let Some((game, fuller)) = pair {
        found.puzzles = vec![game.clone().with_entries(fuller.puzzle.givens())?];
    }
    Ok(found)
}

/// Between quotes, the empty squares of a puzzle may be spaces.
fn with_dots_for_spaces(line: &str) -> Cow<'_, str> {
    if !line.contains(['"', '\'']) {
        return line.into();
    }
    let dotted = |piece: &str| {
        let text = piece.trim_end_matches(['"', '\'']);
        let is_puzzle = text.len() == MAX_SQUARES
            && text.len() < piece.len()
            && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
            && text.contains("  ")
            // Nine words would be a row of candidates.
            && text.split_ascii_whitespace().count() != 9
            && symbol::count_digits(text) >= squares::FEWEST_GIVENS;
        if is_puzzle { piece.replace(' ', ".") } else { piece.to_owned() }
    };
    line.split_inclusive(['"', '\'']).map(dotted).collect::<String>().into()
}

/// With dots for whatever symbol a puzzle has in its empty squares, nothing stuck to its ends, and
/// a link's query set apart.
fn plain_marks(line: &str) -> String {
    let dotted = |text: &str, ends: &[char]| {
        let mut plain = String::with_capacity(text.len());
        for piece in text.split_inclusive(ends) {
            let word = piece.trim_end_matches(ends);
            let dotted = squares::dotted(word);
            plain += dotted.as_deref().or_else(|| squares::unadorned(word)).unwrap_or(word);
            plain += &piece[word.len()..];
        }
        plain
    };
    // A symbol that parts words elsewhere, such as `#`, may be the mark here.
    let line = dotted(line, &[' ', '\t', ',', ';', '"']);
    let line = dotted(&line, &[' ', '\t', ',', ';', '"', '\'', '`', ':', '=', '&', '|', '<', '>']);
    if line.contains("://") { line.replacen('?', "&", 1) } else { line }
}

/// Whether a line that starts as a comment does is squares, with that symbol for the empty ones.
pub fn is_marked_squares(line: &str) -> bool {
    let first_word = line.split_ascii_whitespace().next().unwrap_or(line);
    let row = line.replace([' ', '\t', ',', ';', '|'], "");
    squares::dotted(first_word).is_some() || (row.len() == 9 && symbol::own_mark(&row).is_some())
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
    let is_label =
        |word: &&str| word.len() <= MAX_LABEL_WORD && squares::parse_small(word).is_none();
    let short: Vec<_> = words.iter().copied().filter(is_label).collect();
    Found { puzzles: puzzles.into_iter().map(Imported::new).collect(), label: text::label(&short) }
}
