//! Laying steps out on pages that fit a phone.

use super::{AdvicePage, Drawing, PAGE_LENGTH, Stage, lesson_for};
use crate::{
    grid::{Candidate, DigitSet},
    logic::{Passage, Position, Step, Voice},
};

/// The pages of steps that are taken in turn from `position`.
pub(crate) fn reason_pages(
    mut position: Position,
    steps: &[Step],
    voice: Voice,
) -> Vec<AdvicePage> {
    let (mut pages, mut placed) = (Vec::<AdvicePage>::new(), Vec::new());
    for step in steps {
        let heading = format!("{}: ", step.technique.name());
        for Passage { text, mut drawing } in step.tell_in_pages(&position, voice) {
            show_placed(&mut drawing, &placed);
            for part in split(&text, PAGE_LENGTH - heading.len()) {
                let page =
                    AdvicePage::new(Stage::Reason, format!("{heading}{part}"), drawing.clone());
                pages.push(AdvicePage { technique: lesson_for(step), ..page });
            }
        }
        if let Some(last) = pages.last_mut() {
            last.teaches = last.drawing.picture.removals.clone();
        }
        position.apply(step);
        placed.extend(step.placement);
    }
    pages
}

/// Draws numbers that earlier pages have worked out, but that are not on the board, as notes that
/// are on.
pub(super) fn show_placed(drawing: &mut Drawing, placed: &[Candidate]) {
    for &placement in placed {
        drawing.picture.candidates.push((placement.square, DigitSet::of(placement.digit)));
        drawing.on.push(placement.into());
    }
}

/// Parts of at most `room` bytes. Each ends with a sentence if it can, or else with an item of a
/// list, a link of a chain, or a word.
pub(super) fn split(mut text: &str, room: usize) -> Vec<&str> {
    let mut parts = Vec::new();
    while text.len() > room {
        let head = &text[..text.floor_char_boundary(room + 1)];
        let after = |joint: &str| head.rfind(joint).map(|at| at + joint.len());
        let sentence = after(". ").max(after("? "));
        let end = sentence.or_else(|| ["; ", " - ", " "].into_iter().find_map(after));
        let (part, rest) = text.split_at(end.unwrap_or(text.floor_char_boundary(room)));
        parts.push(part.trim_end());
        text = rest;
    }
    parts.push(text);
    parts
}
