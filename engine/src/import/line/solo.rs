//! Solo ids: `3x3:`, then digits for givens and `a` to `z` for runs of 1 to 26 empty squares.

use super::squares;
use crate::{
    Puzzle,
    import::{
        Cause,
        error::excerpt,
        symbol::{self, leading_number},
    },
};

/// Such as `3x3`, `3x3db` or the jigsaw's `9j`.
pub fn is_parameters(text: &str) -> bool {
    leading_number(text).is_some_and(|(_, rest)| rest.starts_with(['x', 'j']))
}

/// The puzzle that `after` starts with, and its length there. Nothing for a title like `9x9:easy`.
pub fn read(parameters: &str, after: &str) -> Result<Option<(Puzzle, usize)>, Cause> {
    let end = after.find([' ', '\t', ',', ';', ':', '"', '\'', '`', '<', '>', ')', ']']);
    let description = &after[..end.unwrap_or(after.len())];
    if symbol::count_digits(description) == 0 && !description.starts_with('z') {
        return Ok(None);
    }
    // After the size come the symmetry and difficulty, which change nothing, and the variants.
    if parameters.strip_prefix("3x3").is_none_or(|options| {
        options.contains(['x', 'j', 'k']) || leading_number(options).is_some()
    }) {
        return Err(Cause::variant(excerpt(parameters)));
    }

    let mut written_out = String::new();
    for symbol in description.chars() {
        match symbol {
            '1'..='9' => written_out.push(symbol),
            'a'..='z' => written_out.extend(('a'..=symbol).map(|_| '.')),
            '_' => {}
            _ => return Err(Cause::SoloSymbol(symbol)),
        }
    }
    Ok(Some((squares::parse(&written_out)?, description.len())))
}

/// Whether a word is the squares of an id. Unlike a hash, they never have two digits together.
pub fn is_description(word: &str) -> bool {
    symbol::count_digits(word) >= squares::FEWEST_GIVENS
        && word.contains(|symbol: char| matches!(symbol, 'a'..='w'))
        && word.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'a'..=b'z' | b'_'))
        && word.as_bytes().windows(2).all(|pair| !pair.iter().all(u8::is_ascii_digit))
}
