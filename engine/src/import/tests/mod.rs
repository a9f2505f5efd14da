mod futoshiki;
mod grids;
mod lines;
mod properties;
mod saved_games;
mod spreadsheets;
mod stream;
mod variants;
mod wrappings;

use super::{Imported, read};

const FIRST: &str =
    "..546.3.1....7....9.1.2...8....37...3.8....4......26..1....329....29..1.5..6.....";
const SECOND: &str =
    "..79........1...5.96.....8..82...5.4.4...19...7.45.3.8....16.2......9.....57....3";
const FUTOSHIKI: &str = "5:0R,0D,0,0L,0,2D,0,0,0,0,0,0,0,0,0U,0D,0,0,0U,0DL,0,0,0L,0,0,";

fn solution(puzzle: &str) -> String {
    crate::search::solve(&puzzle.parse().unwrap()).unwrap().unique().unwrap().to_string()
}

#[track_caller]
fn found(text: impl AsRef<[u8]>) -> Vec<Imported> {
    match read(text.as_ref()) {
        Ok(found) => found,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(text.as_ref())),
    }
}

#[track_caller]
fn puzzles(text: impl AsRef<[u8]>) -> Vec<String> {
    found(text).iter().map(|imported| imported.puzzle.to_string()).collect()
}

#[track_caller]
fn error(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref()).unwrap_err().to_string()
}

/// Nine lines, with `empty` for an empty square and `between` between squares.
fn rows(puzzle: &str, empty: &str, between: &str) -> Vec<String> {
    let square = |symbol| if symbol == '.' { empty.to_owned() } else { String::from(symbol) };
    let squares: Vec<String> = puzzle.chars().map(square).collect();
    squares.chunks(9).map(|row| row.join(between)).collect()
}

fn grid(puzzle: &str, empty: &str, between: &str) -> String {
    rows(puzzle, empty, between).join("\n")
}

/// Rewrites each line, given its index.
fn each_line(text: &str, rewrite: impl Fn(usize, &str) -> String) -> String {
    text.split('\n').enumerate().map(|(index, line)| rewrite(index, line) + "\n").collect()
}

/// The puzzle with no givens in the squares whose row and column `is_cleared` picks.
fn cleared(puzzle: &str, is_cleared: fn(usize, usize) -> bool) -> String {
    let square = |(index, symbol)| if is_cleared(index / 9, index % 9) { '.' } else { symbol };
    puzzle.char_indices().map(square).collect()
}
