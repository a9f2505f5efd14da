//! Finds the other kinds in a line: their ids, our own form for a mix, and two forms of a killer.

use percent_encoding::percent_decode_str;

use super::{killer, rule_ids, solo_mix};
use crate::{
    Genre, Puzzle, ShapeError, Variant,
    grid::Layout,
    import::{
        Cause,
        symbol::{self, leading_number},
        text,
    },
    notation::solo,
};

/// The puzzles, and what is left of the line without them. Nothing if it has none.
pub fn extract(line: &str) -> Result<Option<(Vec<Puzzle>, String)>, Cause> {
    if !line.bytes().any(|byte| matches!(byte, b':' | b'%' | b'=' | b'<' | b'>' | b'^' | b'`'))
        && !line.as_bytes().windows(6).any(rule_ids::starts_mix)
    {
        return Ok(None);
    }
    let decoded = percent_decode_str(line).decode_utf8_lossy();
    let line = text::tidy(&decoded);
    let (mut puzzles, mut rest, mut unread) = (Vec::new(), String::new(), 0);
    for start in 0..line.len() {
        let bytes = line.as_bytes();
        let starts_word = start == 0 || !bytes[start - 1].is_ascii_alphanumeric();
        if start >= unread
            && starts_word
            && bytes[start].is_ascii_graphic()
            && let Some((puzzle, length)) = read_at(&line[..start], &line[start..])?
        {
            puzzles.push(puzzle);
            rest += &line[unread..start];
            rest.push(' ');
            unread = start + length;
        }
    }
    Ok((!puzzles.is_empty()).then(|| (puzzles, rest + &line[unread..])))
}

/// The puzzle that `text` starts with, and its length there.
fn read_at(before: &str, text: &str) -> Result<Option<(Puzzle, usize)>, Cause> {
    // The solver's own link to a puzzle that is only half drawn.
    if ["/solver?draft=", "/solver/?draft="].iter().any(|page| before.ends_with(page)) {
        return Err(Cause::from(match text.split('.').nth(1) {
            Some("jigsaw") => ShapeError::Region,
            Some("calcudoku") => ShapeError::Uncaged,
            _ => ShapeError::Gap,
        }));
    }
    if rule_ids::starts_mix(text.as_bytes()) {
        return rule_ids::read_mix(text);
    }
    if (before.is_empty() || before.ends_with(killer::BREAKS))
        && let Some(found) = killer::read_short(text)?
    {
        return Ok(Some(found));
    }
    let (parameters, after) =
        text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let Some(after) = after.strip_prefix(':') else { return Ok(None) };
    let read_solos = |parameters: &str, after: &str| match layout_of(parameters) {
        Some(layout) => read_id(layout, after),
        None => solo_mix::read(parameters, after),
    };
    let readers = [killer::read_jsudoku, rule_ids::read_id, read_solos];
    let found = readers.iter().find_map(|read| read(parameters, after).transpose()).transpose()?;
    Ok(found.map(|(puzzle, length)| (puzzle, parameters.len() + 1 + length)))
}

/// Solo's parameters may also give a symmetry and a difficulty, which change nothing.
fn layout_of(parameters: &str) -> Option<&'static Layout> {
    let (first, rest) = leading_number(parameters)?;
    let (size, options) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((second, options)) if options.contains('j') => {
            (first.checked_mul(second)?.to_string(), options)
        }
        Some((second, options)) => (format!("{first}x{second}"), options),
        None => (first.to_string(), rest),
    };
    let letters: String = options.matches(['x', 'j', 'k', 'g']).collect();
    solo::layout_named(&(size + &letters))
        .filter(|it| !Genre::of(it.variant(), it.size()).is_standard())
}

/// Nothing for a title like `2x2:easy`.
fn read_id(layout: &'static Layout, after: &str) -> Result<Option<(Puzzle, usize)>, Cause> {
    let parts = match layout.variant() {
        Variant::GreaterThan => layout.area(),
        Variant::Killer => 3,
        Variant::Jigsaw => 2,
        _ => 1,
    };
    // After the last part, a comma starts the next column of a table.
    let mut commas = 0;
    let is_inside = |&byte: &u8| {
        commas += usize::from(byte == b',');
        commas < parts && (byte.is_ascii_alphanumeric() || byte == b'_' || byte == b',')
    };
    let description = &after[..after.bytes().take_while(is_inside).count()];
    match format!("{}:{description}", solo::parameters(layout)).parse() {
        Ok(puzzle) => Ok(Some((puzzle, description.len()))),
        Err(_) if symbol::count_digits(description) == 0 && !description.starts_with('z') => {
            Ok(None)
        }
        Err(error) => Err(error.into()),
    }
}
