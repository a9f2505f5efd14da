//! Finds where a Keen id ends, and where our own form for a mix does. Each reader takes text that
//! may start with its form, and gives the puzzle and its length there.

use crate::{
    Puzzle,
    import::{
        Cause, Damaged,
        symbol::{self, leading, leading_number},
    },
};

type Read = Result<Option<(Puzzle, usize)>, Cause>;

/// Nothing for a title like `6:easy`. A spreadsheet may have put its own delimiter for the comma.
pub fn read_id(parameters: &str, after: &str) -> Read {
    let options = leading_number(parameters).map(|(_, options)| options.to_ascii_lowercase());
    let walls = leading(after, "_");
    if !matches!(
        options.as_deref().map(str::as_bytes),
        Some([] | [b'm'] | [b'd', _] | [b'd', _, b'm'])
    ) || !walls.starts_with(|first: char| !first.is_ascii_digit())
    {
        return Ok(None);
    }
    let rest = &after[walls.len()..];
    let rest = ["\",\"", "\";\"", ", ", ",", ";", "\t"].iter().find_map(|it| rest.strip_prefix(it));
    let clues = rest.map(|rest| leading(rest, ""));
    let is_clues = |text: &&str| {
        matches!(text.to_ascii_lowercase().as_bytes(), [b'a' | b's' | b'm' | b'd', b'0'..=b'9', ..])
    };
    match rest.zip(clues.filter(is_clues)) {
        Some((rest, clues)) => {
            let puzzle = format!("{parameters}:{walls},{clues}").parse()?;
            Ok(Some((puzzle, after.len() - rest.len() + clues.len())))
        }
        None if walls.matches('_').count() > 2 => Err(Cause::Damaged(Damaged::KeenId)),
        None => Ok(None),
    }
}

/// Whether the text starts as `v1-9-b` does.
pub fn starts_mix(text: &[u8]) -> bool {
    matches!(text, [b'v' | b'V', b'1'..=b'9', b'-', b'4'..=b'9', b'-', next, ..] if next.is_ascii_alphabetic())
}

/// Nothing for a name like `v1-5-final`.
pub fn read_mix(text: &str) -> Read {
    let word = leading(text, "_-").trim_end_matches(['-', '_']);
    let has_parts = word.contains("-z") || word.contains("-b-") || symbol::count_digits(word) > 3;
    match word.parse() {
        Ok(puzzle) => Ok(Some((puzzle, word.len()))),
        Err(error) if has_parts => Err(Cause::Notation(error)),
        Err(_) => Ok(None),
    }
}
