//! Unequal ids: the text form of a Futoshiki, perhaps with a difficulty before the colon.
//!
//! A spreadsheet takes an id for a row of fields, and may save it with other delimiters or quotes.

use crate::{
    Puzzle,
    import::{Cause, error::excerpt, symbol::leading_number},
};

/// Room for a number, its four signs, and some quotes and spaces.
const MAX_FIRST_FIELD: usize = 12;
/// A square's text stops at any of these.
const ENDINGS: [char; 14] =
    [' ', '\t', ',', ';', ':', '"', '\'', '`', '<', '|', '&', '#', ')', ']'];

/// The puzzle that `after` starts with, and its length there. Nothing for the likes of `12:30`.
pub fn read(parameters: &str, after: &str) -> Result<Option<(Puzzle, usize)>, Cause> {
    let Some((size, options)) = leading_number(parameters) else { return Ok(None) };
    let (squares, length) = fields(after, size.saturating_mul(size));
    let is_id = match squares[..] {
        [first, second, ..] if is_square(first) && is_square(second) => true,
        _ => squares.iter().filter(|field| is_square(field)).count() >= 4,
    };
    if !is_id {
        return Ok(None);
    }
    if options.contains('a') {
        return Err(Cause::variant(excerpt(parameters)));
    }
    Ok(Some((format!("{size}:{},", squares.join(",")).parse()?, length)))
}

/// The text of each square, and the length of them all.
fn fields(text: &str, area: usize) -> (Vec<&str>, usize) {
    let (mut squares, mut length) = (Vec::new(), 0);
    let mut start = text.char_indices().take(MAX_FIRST_FIELD);
    let Some((first_end, delimiter)) = start.find(|&(_, c)| matches!(c, ',' | ';' | '\t')) else {
        return (squares, length);
    };
    let is_quoted = text[..first_end].ends_with('"');
    let is_padding = |symbol| symbol == ' ' || (is_quoted && symbol == '"');

    for field in text.split_inclusive(delimiter) {
        let inner = if squares.len() < area { field.trim_start_matches(is_padding) } else { field };
        let (word, rest) = inner.split_at(inner.find(ENDINGS).unwrap_or(inner.len()));
        let square = word.strip_suffix(".0").unwrap_or(word);
        let is_last = !rest.trim_start_matches(is_padding).starts_with(delimiter);
        // Past the last square, anything but another square is the next column of a table.
        if !is_square(square) && (squares.len() >= area || (is_last && word.is_empty())) {
            break;
        }
        squares.push(square);
        if is_last {
            length += field.len() - rest.len();
            break;
        }
        length += field.len();
    }
    (squares, length)
}

/// Whether these words are the squares of an id, though no id could be found among them.
pub fn is_description(words: &[&str]) -> bool {
    let squares: Vec<_> = words.iter().filter(|word| is_square(word)).collect();
    squares.len() >= 15 && squares.iter().any(|square| square.len() > 1)
}

fn is_square(field: &str) -> bool {
    let mut bytes = field.bytes();
    bytes.next().is_some_and(|first| first.is_ascii_digit())
        && bytes.all(|letter| b"URDL".contains(&letter))
}
