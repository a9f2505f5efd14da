//! Finds packed JSON in a line: in a link, or by itself.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{
    packing::{self, Fault},
    puzzle,
};
use crate::import::{Cause, Damaged, Imported, OtherFile};

const DAMAGED: Cause = Cause::Damaged(Damaged::FPuzzlesLink);
/// In UTF-16 units. A 9×9 with every rule, long prose and all its notes has some 20,000.
const MAX_UNPACKED: usize = 500_000;
/// How lz-string packs `{`, and then `{"`.
const BRACE: &str = "N4";
const BRACE_AND_QUOTE: &str = "N4Ig";
const LEADS: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
/// Other sites pack their own JSON in the same way.
const OTHER_LEADS: [&str; 2] = ["?puzzle=", "?import="];
/// A link inside a redirect's link is escaped again.
const MAX_ESCAPINGS: usize = 4;

/// The games, and what is left of the line without them. Nothing if it has none.
pub fn extract(line: &str) -> Result<Option<(Vec<Imported>, String)>, Cause> {
    if !line.contains(BRACE) {
        return Ok(None);
    }
    let line = (0..MAX_ESCAPINGS)
        .fold(line.to_owned(), |text, _| percent_decode_str(&text).decode_utf8_lossy().into());
    let is_edge = |symbol| " \t\"'`<>()[]|,;".contains(symbol);
    let (mut games, mut rest, mut unread) = (Vec::new(), String::new(), &*line);
    while let Some(start) = data_start(unread) {
        let (json, length) = unpack(&unread.as_bytes()[start..])?;
        games.push(game(&json)?);
        rest += unread[..start].trim_end_matches(|symbol| !is_edge(symbol));
        unread = unread[start + length..].trim_start_matches(|symbol| !is_edge(symbol));
    }
    Ok((!games.is_empty()).then(|| (games, rest + unread)))
}

fn data_start(text: &str) -> Option<usize> {
    text.match_indices(BRACE).map(|(at, _)| at).find(|&at| {
        let (before, data) = text.split_at(at);
        let is_alone = data.starts_with(BRACE_AND_QUOTE)
            && !before
                .ends_with(|last: char| last.is_ascii_alphanumeric() || "+/-$".contains(last))
            && !OTHER_LEADS.iter().any(|lead| before.ends_with(lead));
        is_alone || LEADS.iter().any(|lead| before.ends_with(lead))
    })
}

/// The JSON that `data` starts with, and its length there.
fn unpack(data: &[u8]) -> Result<(Value, usize), Cause> {
    let mut room = MAX_UNPACKED;
    let mut attempt = |parts: [&[u8]; 2]| {
        let (text, length) = packing::unpack(parts.into_iter().flatten().copied(), &mut room)?;
        Ok((serde_json::from_str(&text).or(Err(Fault::Damaged))?, length))
    };
    match attempt([data, &[]]) {
        Ok(found) => return Ok(found),
        Err(Fault::TooLarge) => return Err(Cause::LinkTooLarge),
        Err(Fault::Damaged) => {}
    }
    // A path's `//` may have been made one slash on its way.
    for slash in (0..data.len()).filter(|&at| data[at] == b'/') {
        match attempt([&data[..=slash], &data[slash..]]) {
            Ok((json, length)) => return Ok((json, length - 1)),
            Err(Fault::TooLarge) => break,
            Err(Fault::Damaged) => {}
        }
    }
    Err(DAMAGED)
}

fn game(json: &Value) -> Result<Imported, Cause> {
    if json["grid"].is_array() {
        return puzzle::game(json);
    }
    Err(Cause::OtherFile(OtherFile::PackedWithoutGrid))
}
