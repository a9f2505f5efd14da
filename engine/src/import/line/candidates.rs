//! Nine characters a square: each of its candidates in its own place, and `.` or `0` elsewhere.

use super::squares::FEWEST_GIVENS;
use crate::{
    grid::{Digit, DigitSet, MAX_SQUARES},
    import::{
        Assumption, Cause, Damaged, Imported,
        saved::{self, Content},
        symbol,
    },
};

pub const LENGTH: usize = 9 * MAX_SQUARES;

pub fn read(word: &str) -> Result<Option<Imported>, Cause> {
    if word.len() != LENGTH || !word.chars().all(symbol::is_square) {
        return Ok(None);
    }
    let square = |places: &[u8]| {
        let mut digits = DigitSet::EMPTY;
        for (index, &byte) in places.iter().enumerate() {
            if let Some(digit) = Digit::from_char(byte.into()) {
                digits.insert(Some(digit).filter(|digit| digit.index() == index)?);
            }
        }
        Some(digits.only().map_or(Content::Notes(digits), Content::Given))
    };
    let squares: Option<Vec<Content>> = word.as_bytes().chunks(9).map(square).collect();
    let mut game = saved::assemble(&squares.ok_or(Cause::Damaged(Damaged::CandidateLine))?)?;
    if game.has_notes() {
        // There the candidates are the clues.
        if game.puzzle.givens().filled().len() < FEWEST_GIVENS {
            return Err(Cause::variant("Sukaku"));
        }
        game.add_notice(Assumption::LoneCandidates);
    }
    Ok(Some(game))
}
