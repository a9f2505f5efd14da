//! Unequal ids: the text form of a Futoshiki, perhaps with a difficulty before the colon.

use super::game_id::leading_number;
use crate::{
    Puzzle,
    import::{Cause, error::excerpt},
};

/// The puzzle that `after` starts with, and its length there. Nothing for the likes of `12:30`.
pub fn read(parameters: &str, after: &str) -> Result<Option<(Puzzle, usize)>, Cause> {
    let Some((size, options)) = leading_number(parameters) else { return Ok(None) };
    let area = size.saturating_mul(size);
    let mut squares = String::new();
    let (mut count, mut well_formed, mut length) = (0, 0, 0);
    loop {
        let unread = &after[length..];
        let spaces =
            if count < area { unread.bytes().take_while(|&byte| byte == b' ').count() } else { 0 };
        let field = &unread[spaces..];
        let field = &field[..field.bytes().take_while(u8::is_ascii_alphanumeric).count()];
        let has_comma = unread[spaces + field.len()..].starts_with(',');
        // Past the last square, anything but another square is the next column of a table.
        if !is_square(field) && (count >= area || (field.is_empty() && !has_comma)) {
            break;
        }
        count += 1;
        well_formed += usize::from(is_square(field));
        length += spaces + field.len() + usize::from(has_comma);
        squares.push_str(field);
        squares.push(',');
        if !has_comma {
            break;
        }
    }

    let starts_like_an_id = count > 1 && after.split(',').next().is_some_and(is_square);
    if well_formed < 4 && !starts_like_an_id {
        return Ok(None);
    }
    if options.contains('a') {
        return Err(Cause::Variant(excerpt(parameters)));
    }
    Ok(Some((format!("{size}:{squares}").parse()?, length)))
}

fn is_square(field: &str) -> bool {
    let mut bytes = field.bytes();
    bytes.next().is_some_and(|first| first.is_ascii_digit())
        && bytes.all(|letter| b"URDL".contains(&letter))
}
