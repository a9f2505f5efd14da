mod companions;
mod everyday;
mod f_puzzles;
mod futoshiki;
mod grids;
mod lines;
mod mixes;
mod other_programs;
mod properties;
mod saved_games;
mod spreadsheets;
mod stream;
mod unread;
mod variants;
mod wrappings;

use super::{Imported, read};

const FIRST: &str =
    "..546.3.1....7....9.1.2...8....37...3.8....4......26..1....329....29..1.5..6.....";
const SECOND: &str =
    "..79........1...5.96.....8..82...5.4.4...19...7.45.3.8....16.2......9.....57....3";
const FUTOSHIKI: &str = "5:0R,0D,0,0L,0,2D,0,0,0,0,0,0,0,0,0U,0D,0,0,0U,0DL,0,0,0L,0,0,";
const X_GIVENS: &str =
    ".96...1.8........934.7.952.6........9.........52.6..94....786..1674...85....1....";
const X: &str = "3x3x:a9_6c1a8h9_3_4a7a9_5_2a6h9i5_2a6b9_4d7_8_6b1_6_7_4c8_5d1d";
const JIGSAW_GIVENS: &str =
    "....6....3..9.8.2.8...2..5.96....8...83..1........534..4..792.54......1.1...9.4.7";
const REGIONS: &str =
    "111233333112222333111122223444445566445555566445566666788889999777888899777778999";

/// `FIRST`, with the player's 8 in its second square.
fn played() -> String {
    FIRST.replacen("..", ".8", 1)
}

/// The file must give `FIRST` alone, with that entry.
#[track_caller]
fn assert_played(text: &str) {
    assert_eq!(puzzles(text), [FIRST], "{text}");
    assert_eq!(found(text)[0].entries.to_string(), format!("{:.<81}", ".8"), "{text}");
}

/// Rows of numbers, with 0 for an empty square.
fn table(squares: &str) -> Vec<Vec<u32>> {
    let numbers: Vec<u32> = squares.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect();
    numbers.chunks(squares.len().isqrt()).map(<[u32]>::to_vec).collect()
}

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
