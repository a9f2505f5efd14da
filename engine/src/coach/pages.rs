//! Laying steps out on pages that fit a phone.

use say::{Text, coach};

use super::{
    Advice, AdvicePage, Heading, Highlights, PAGE_LENGTH, Proposal, Stage, steps::lesson_for,
};
use crate::{
    grid::{Candidate, DigitSet},
    logic::{Passage, Position, Step, Voice, words::width},
};

impl Advice {
    /// One remark, on as many pages as it takes.
    pub(super) fn remark(Passage { text, highlights }: Passage, proposal: Proposal) -> Self {
        let page = |part| AdvicePage::new(Stage::Remark, part, highlights.clone());
        let pages = split(text, PAGE_LENGTH).into_iter().map(page).collect();
        Self { pages, unabridged: Vec::new(), proposal, warnings: Vec::new() }
    }
}

impl AdvicePage {
    /// With the name of the step's technique before its text.
    pub(super) fn headed_by(mut self, step: &Step) -> Self {
        let name = step.technique.name();
        let (bare, whole) = (name.to_string(), coach::heading(name).to_string());
        self.technique = lesson_for(step);
        // A name is set apart only where it has a lesson.
        let is_set_apart = self.technique.is_some() && whole.starts_with(&bare);
        self.heading =
            Heading { name: if is_set_apart { bare.len() } else { 0 }, whole: whole.len() };
        self.text.insert_str(0, &whole);
        self
    }
}

/// The pages of steps that are taken in turn from `position`.
pub(crate) fn reason_pages(position: Position, steps: &[Step], voice: Voice) -> Vec<AdvicePage> {
    chosen_pages(position, steps, &vec![true; steps.len()], voice)
}

/// The same, where the steps that are not told are taken in silence.
pub(super) fn chosen_pages(
    mut position: Position,
    steps: &[Step],
    is_told: &[bool],
    voice: Voice,
) -> Vec<AdvicePage> {
    let (mut pages, mut placed) = (Vec::<AdvicePage>::new(), Vec::new());
    for (step, is_told) in steps.iter().zip(is_told) {
        if !is_told {
            position.apply(step);
            continue;
        }
        let room = PAGE_LENGTH.saturating_sub(width(&coach::heading(step.technique.name())));
        for Passage { text, mut highlights } in step.tell_in_pages(&position, voice) {
            show_placed(&mut highlights, &placed);
            for part in split(text, room) {
                pages
                    .push(AdvicePage::new(Stage::Reason, part, highlights.clone()).headed_by(step));
            }
        }
        if let Some(last) = pages.last_mut() {
            last.teaches = last.highlights.removals.clone();
        }
        position.apply(step);
        placed.extend(step.placement);
    }
    pages
}

/// Draws numbers that earlier pages have worked out, but that are not on the board, as notes that
/// are on.
pub(super) fn show_placed(highlights: &mut Highlights, placed: &[Candidate]) {
    for &placement in placed {
        highlights.candidates.push((placement.square, DigitSet::of(placement.digit)));
        highlights.on.push(placement.into());
    }
}

/// Whole sentences, as many at a time as fit in a width of `room`.
pub(super) fn split(text: Text, room: usize) -> Vec<Text> {
    let (mut parts, mut part) = (Vec::new(), Text::EMPTY);
    for sentence in text.into_sentences() {
        if !part.is_empty() && width(&part.clone().then(sentence.clone())) > room {
            parts.push(std::mem::take(&mut part));
        }
        part.push(sentence);
    }
    parts.push(part);
    parts
}
