//! A Sudoku as its 81 squares in a row: .sdm files, most lists, and qqwing's one-line and CSV styles.

use crate::{
    NotationError, Puzzle,
    grid::{Digit, Grid, Layout, MAX_SQUARES, Square},
    import::{Cause, error::excerpt, sudoku, symbol},
};

/// A run of squares as long as this is meant for a puzzle, not for a date or a serial number.
const MIN_DAMAGED_LENGTH: usize = 25;
/// No Sudoku with one solution has fewer.
pub const FEWEST_GIVENS: usize = 17;
/// A word with fewer is a solution, though a spreadsheet may have added `.0` or `E+80` to it.
const FEWEST_EMPTY_SQUARES: usize = 9;

pub fn parse(word: &str) -> Result<Puzzle, Cause> {
    // Givens fall at random, so a branch on each character would cost more than the rest of reading.
    let is_plain = word.bytes().fold(true, |all, byte| all & matches!(byte, b'.' | b'0'..=b'9'));
    if !is_plain
        && let Some((index, symbol)) = word.char_indices().find(|&(_, c)| !symbol::is_square(c))
    {
        return Err(NotationError::SudokuSymbol { position: index + 1, symbol }.into());
    }
    if word.len() != MAX_SQUARES || (!is_plain && is_rule(word)) {
        return Err(NotationError::SudokuLength(word.len()).into());
    }
    let mut givens = Grid::empty(Layout::sudoku());
    for (index, byte) in (0..MAX_SQUARES).zip(word.bytes()) {
        givens[Square::new(index)] = Digit::new(byte.wrapping_sub(b'0'));
    }
    sudoku(givens)
}

/// Squares one by one, or by box, row or band. Uneven groups may be a short puzzle and its rating.
pub fn parse_groups(words: &[&str]) -> Option<Puzzle> {
    let length = words.first()?.len();
    let is_even = words.iter().all(|word| word.len() == length);
    // Nine numbers like `5.0000000`, or nine full lists of candidates, are one row of a grid.
    let is_one_row = length > 1 && words.iter().all(|word| word.get(1..) == words[0].get(1..));
    (is_even && !is_one_row && length * words.len() == MAX_SQUARES)
        .then(|| parse(&words.concat()).ok())?
}

pub fn is_about_right_length(word: &str) -> bool {
    word.len().abs_diff(MAX_SQUARES) <= 9
}

/// Whether a word that did not parse has both givens and empty squares, and little else.
pub fn is_damaged_puzzle(word: &str) -> bool {
    symbol::count(word, symbol::is_empty_square) >= FEWEST_EMPTY_SQUARES
        && is_mostly_squares(word)
        && !is_rule(word)
}

fn is_mostly_squares(word: &str) -> bool {
    let length = word.chars().count();
    length >= MIN_DAMAGED_LENGTH && symbol::count(word, symbol::is_square) * 5 >= length * 4
}

/// What is wrong with a word that was meant for a puzzle.
pub fn damage(word: &str) -> Option<Cause> {
    if is_rounded(word) {
        return Some(Cause::Rounded(excerpt(word)));
    }
    let has_other_marks =
        is_about_right_length(word) && symbol::count_digits(word) >= FEWEST_GIVENS;
    if (is_mostly_squares(word) || has_other_marks) && !is_rule(word) {
        parse(word).err()
    } else {
        None
    }
}

/// Such as a row of dashes under a title.
fn is_rule(word: &str) -> bool {
    word.contains(symbol::is_stroke) && symbol::count_digits(word) == 0
}

/// Such as `5.07031E+79`.
fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['E', 'e']) else { return false };
    let is_huge = exponent.starts_with('+') && matches!(exponent.parse(), Ok(50..=80_usize));
    is_huge && !mantissa.is_empty() && mantissa.chars().all(symbol::is_square)
}
