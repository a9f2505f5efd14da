//! Sudoku Exchange's short links. Each character of `s` is a number in base 62: its units are a
//! square, and its tens count the empty squares after that.

use crate::{
    grid::MAX_SQUARES,
    import::{
        Cause, Damaged, Imported,
        saved::{self, Content},
        symbol::{leading, parameter},
    },
};

pub fn read(word: &str) -> Option<Result<Imported, Cause>> {
    let packed = leading(parameter(word, "s").filter(|_| word.contains("sudokuexchange."))?, "");
    // Its longer links have the 81 digits.
    if packed.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut squares = Vec::new();
    for symbol in packed.chars().take(MAX_SQUARES + 1) {
        let code = symbol.to_digit(36)? as usize + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        squares.extend(Content::of_number(code % 10, true));
        squares.extend(vec![Content::EMPTY; code / 10]);
    }
    Some(saved::assemble(&squares).or(Err(Cause::Damaged(Damaged::SudokuExchangeLink))))
}
