//! Pencilmark's own links: the puzzle in `?p=`, and the player's part in the fragment.

use percent_encoding::percent_decode_str;

use super::rule_ids;
use crate::{
    Puzzle,
    grid::{Grid, MAX_SQUARES},
    import::{Assumption, Imported, Setter, saved, symbol},
    play::{Handoff, NoteSet},
};

/// A link that is shorter by more than this has lost more than its last dots.
const MAX_LOST_DOTS: usize = 18;

/// The game in each such link on a line. Nothing if one is faulty, so that the readers of its
/// puzzle's text name the cause.
pub fn read_all(line: &str) -> Option<Vec<Imported>> {
    let is_edge = |symbol| " \t\"'`<>()[]|".contains(symbol);
    let links = line.split(is_edge).filter_map(|word| {
        let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
        let (_, query) = address.split_once('?')?;
        let text = query.split('&').find_map(|pair| pair.strip_prefix("p="))?;
        // Forums number their posts in `p`.
        (text.len() > 2 * MAX_LOST_DOTS
            || text.contains([':', '%'])
            || rule_ids::starts_mix(text.as_bytes()))
        .then_some((text, fragment))
    });
    links.map(|(text, fragment)| Some(with_fragment(puzzle(text)?, fragment))).collect()
}

fn puzzle(text: &str) -> Option<Imported> {
    let text = percent_decode_str(text).decode_utf8().ok()?;
    if text.contains(':') || rule_ids::starts_mix(text.as_bytes()) {
        return text.trim_end_matches('.').parse().ok().map(Imported::new);
    }
    if text.len() >= MAX_SQUARES {
        return padded(&text, MAX_SQUARES)?.parse().ok().map(Imported::new);
    }
    // Link detectors take the last dots for punctuation.
    let is_cut_at_given = text.ends_with(|last| !symbol::is_empty_square(last));
    let puzzle: Puzzle = padded(&text, MAX_SQUARES)?.parse().ok()?;
    let is_whole = is_cut_at_given
        && text.contains('.')
        && text.len() + MAX_LOST_DOTS >= MAX_SQUARES
        && saved::solution_count(&puzzle) == Some(1);
    let mut game = is_whole.then(|| Imported::new(puzzle))?;
    game.add_notice(Assumption::LinkCutShort);
    Some(game)
}

/// Exactly `area` squares, whether the text has lost its last dots or gained a full stop.
fn padded(text: &str, area: usize) -> Option<String> {
    let written = text.trim_end_matches(['.', ',', ';']);
    (written.len() <= area).then(|| format!("{written:.<area$}"))
}

fn with_fragment(mut game: Imported, fragment: &str) -> Imported {
    let value_of = |name: &str| {
        let text = fragment.split('&').find_map(|it| it.strip_prefix(name)?.strip_prefix('='))?;
        Some(percent_decode_str(text).decode_utf8_lossy().into_owned())
    };
    game.setter = Setter::from_link(&value_of).map(Box::new);
    let fragment = fragment.split_once("&setter=").map_or(fragment, |(progress, _)| progress);
    let with_progress = match fragment.split_once('=') {
        Some(("pen", text)) => with_pen(game.clone(), text),
        Some(("continue", text)) => with_handoff(game.clone(), text),
        // `#game=` names a save on the sender's device.
        _ => return game,
    };
    with_progress.unwrap_or_else(|| {
        game.add_notice(Assumption::EntriesUnread);
        game
    })
}

fn with_pen(game: Imported, text: &str) -> Option<Imported> {
    let layout = game.puzzle.frame();
    let (pen, notes) = text.split_once("&notes=").unwrap_or((text, ""));
    let entries = Grid::from_text(&padded(pen, layout.area())?).filter(|grid| grid.fits(layout))?;
    Some(game.with_entries(&entries).ok()?.with_notes(&NoteSet::from_link(layout, notes)))
}

fn with_handoff(game: Imported, text: &str) -> Option<Imported> {
    let puzzle = &game.puzzle;
    let handoff = Handoff::read(puzzle, text.trim_end_matches(['.', ',', ';'])).ok()?;
    let cells = handoff.cells();
    Some(game.with_entries(cells.values()).ok()?.with_notes(cells.notes()))
}
