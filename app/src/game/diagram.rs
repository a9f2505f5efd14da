//! What the game's board shows.

use engine::{
    coach::Highlights,
    grid::{DigitSet, Square, SquareSet},
    play::{Command, NoteSet},
    store::Switch,
};

use super::{
    message::Filter,
    state::{Coaching, State},
};
use crate::{
    components::board::{Diagram, Purpose},
    keys::{Key, Pen},
};

pub fn diagram(state: &State) -> Diagram {
    let session = state.session();
    let written = match state.held_note {
        None => Diagram::of_session(session),
        Some(digit) => {
            let mut preview = session.clone();
            preview.perform(Command::Note(digit), 0);
            Diagram::of_session(&preview)
        }
    };
    let mut diagram = Diagram {
        purpose: Purpose::Play,
        is_covered: session.is_covered(),
        hides_givens_by_style: !state.is_ready,
        is_finished: state.is_solved(),
        cursor: session.cursor(),
        selection: if state.is_solved() { SquareSet::EMPTY } else { session.selection() },
        lights_notes: state.tab.is_on(Switch::LightNotes),
        ..written
    };
    if diagram.is_covered {
        return Diagram { marks: None, ..diagram };
    }
    if diagram.is_finished {
        return diagram;
    }
    (diagram.conflicts, diagram.wrong) = (session.conflicts(), state.wrong_entries());
    // A hint's marks are easier to read with the usual highlights off.
    if let Some(coaching) = state.shown_coaching() {
        return Diagram { highlights: highlights(coaching, session.notes()), ..diagram };
    }
    let (layout, only) = (session.puzzle().layout(), session.selection().only());
    diagram.lit = match state.chosen_key {
        Some(Key::Number(digit) | Key::Note(digit)) if state.pen != Pen::Colour => Some(digit),
        _ => only.and_then(|square| diagram.values[square]),
    };
    if let Some(filter) = state.filter {
        let passes = |square: &Square| {
            let notes = diagram.notes[square.index()] | session.cells().centre(*square);
            match filter {
                Filter::Number(digit) => notes.contains(digit),
                Filter::TwoNotes => notes.len() == 2,
            }
        };
        diagram.filtered = layout.squares().iter().filter(passes).collect();
        diagram.lit = if let Filter::Number(digit) = filter { Some(digit) } else { None };
    } else if let Some(square) = only.filter(|_| session.conduct().shades_peers) {
        diagram.shaded = layout.peers(square);
    }
    diagram
}

/// The page's highlights, with the edits that the player has made to their notes since.
fn highlights(coaching: &Coaching, notes: NoteSet) -> Highlights {
    let mut highlights = coaching.page().highlights.clone();
    for (square, drawn) in &mut highlights.candidates {
        let (before, now): (DigitSet, _) = (coaching.notes[square.index()], notes[square.index()]);
        *drawn = (*drawn | (now - before)) - (before - now);
    }
    coaching.warnings(notes).for_each(|warning| highlights.faults.insert(warning.lost.square));
    highlights
}
