//! A Sudoku as its 81 squares in a row: .sdm files, most lists, and qqwing's one-line and CSV styles.

use crate::{
    NotationError, Puzzle,
    grid::{Digit, Grid, Layout, MAX_SQUARES, Square},
    import::{Cause, error::excerpt, sudoku, symbol},
};

/// A run of squares as long as this is meant for a puzzle, not for a date or a serial number.
const MIN_DAMAGED_LENGTH: usize = 25;
/// No Sudoku with one solution has fewer.
const FEWEST_GIVENS: usize = 17;

pub fn parse(word: &str) -> Result<Puzzle, Cause> {
    let mut givens = Grid::empty(Layout::sudoku());
    for (index, symbol) in word.chars().enumerate() {
        if !symbol::is_square(symbol) {
            return Err(NotationError::SudokuSymbol { position: index + 1, symbol }.into());
        }
        if index < MAX_SQUARES {
            givens[Square::new(index)] = Digit::from_char(symbol);
        }
    }
    if word.len() != MAX_SQUARES || is_rule(word) {
        return Err(NotationError::SudokuLength(word.len()).into());
    }
    sudoku(givens)
}

/// Squares one by one, or by box, row or band. Uneven groups may be a short puzzle and its rating.
pub fn parse_groups(words: &[&str]) -> Option<Puzzle> {
    let length = words.first()?.len();
    let is_even = words.iter().all(|word| word.len() == length);
    (is_even && length * words.len() == MAX_SQUARES).then(|| parse(&words.concat()).ok())?
}

/// What is wrong with a word that was meant for a puzzle.
pub fn damage(word: &str) -> Option<Cause> {
    if is_rounded(word) {
        return Some(Cause::Rounded(excerpt(word)));
    }
    let length = word.chars().count();
    let squares = symbol::count(word, symbol::is_square);
    let is_mostly_squares = length >= MIN_DAMAGED_LENGTH && squares * 5 >= length * 4;
    let has_other_marks =
        length.abs_diff(MAX_SQUARES) <= 9 && symbol::count_digits(word) >= FEWEST_GIVENS;
    if (is_mostly_squares || has_other_marks) && !is_rule(word) { parse(word).err() } else { None }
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
