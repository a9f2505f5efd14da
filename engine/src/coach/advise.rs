//! A hint that starts where the player is.

use say::{Join, Text, coach};

use super::{
    Advice, AdvicePage, Highlights, NoteWarning, PAGE_LENGTH, Proposal, Question, Stage,
    pages::split,
    question::plain_remark,
    recall::Proof,
    steps::{key_step, lesson_for, reveal},
};
use crate::{
    grid::{Grid, SquareSet},
    logic::{Passage, Position, Step, Technique, words::Words},
};

/// The first of these that applies: a conflict, a wrong entry, Auto notes that have lost a true
/// number, a deduction, a reveal.
///
/// From full notes that have lost no true number, the deduction is the next single step. Otherwise
/// it leads to a number, and only recalls the steps that the player has made or has been taught.
pub fn advise(question: &Question, solution: &Grid) -> Advice {
    if let Some(advice) = question.fault(solution) {
        return advice;
    }
    let (standpoint, words) = (question.standpoint(solution), question.words());
    if question.notes_are_auto && !standpoint.warnings.is_empty() {
        return restoration(&standpoint.warnings, words);
    }
    let mut position = standpoint.bare.clone();
    position.rule_out(&standpoint.voice.struck);

    let steps = if standpoint.starts_from_notes {
        position.next_step().map(|step| vec![step])
    } else {
        position.derive_in_full()
    };
    let steps = steps.unwrap_or_else(|| reveal(&position, solution));
    let Some(last) = steps.last() else {
        return plain_remark(coach::grid_is_finished());
    };

    let (place, region) = last.whereabouts_in(&position, words.notation);
    let right = match standpoint.warnings.is_empty() {
        true => coach::all_right_so_far(),
        false => coach::numbers_right_so_far(),
    };
    let opening = pointer(Stage::Where, right.then(coach::look_at(place)), region);
    let proposal = match last.placement {
        Some(placement) => Proposal::Fill(placement),
        None => Proposal::Remove(position.open(&last.removals).to_vec()),
    };
    let proof = Proof { position: &position, steps: &steps, words };
    proof.advice(&standpoint, proposal, |told, reasons| {
        [vec![opening.clone()], technique_pages(told, &position, words), reasons].concat()
    })
}

/// It names the squares, and not the numbers.
fn restoration(warnings: &[NoteWarning], words: Words) -> Advice {
    let lost: Vec<_> = warnings.iter().map(|warning| warning.lost).collect();
    let faults: SquareSet = lost.iter().map(|note| note.square).collect();
    let place = match faults.len() {
        ..=3 => words.squares(faults, Join::And),
        count => coach::marked_squares(count),
    };
    let highlights = Highlights { faults, ..Highlights::default() };
    let text = coach::notes_lack_true_number(place);
    Advice::remark(Passage { text, highlights }, Proposal::Restore(lost))
}

/// One page, unless the place has a very long name.
fn technique_pages(steps: &[&Step], position: &Position, words: Words) -> Vec<AdvicePage> {
    let key = steps[key_step(steps)];
    let (name, nudge) = (key.technique.name(), key.technique.nudge_in(position));
    let (place, region) = key.whereabouts_in(position, words.notation);
    let lead = match steps.len() {
        _ if key.technique == Technique::REVEAL => Text::EMPTY,
        1 => coach::technique_to_try(name),
        count => coach::key_technique(name, place, count),
    };
    let has_lead = !lead.is_empty();
    let page = |(index, part)| {
        let page = pointer(Stage::Technique, part, region);
        match index {
            0 if has_lead => AdvicePage { technique: lesson_for(key), ..page },
            _ => page.headed_by(key),
        }
    };
    split(lead.then(nudge), PAGE_LENGTH).into_iter().enumerate().map(page).collect()
}

fn pointer(stage: Stage, text: Text, region: SquareSet) -> AdvicePage {
    AdvicePage::new(stage, text, Highlights { region, ..Highlights::default() })
}
