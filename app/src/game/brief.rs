//! What the panels are told.

use engine::{coach::Proposal, store::Switch};

use super::state::{Coaching, Pen, State};
use crate::briefing::{Briefing, Finish, HintPage, MarksBar, Selection};

pub fn briefing(state: &State) -> Briefing {
    let session = state.session();
    let finish = |records| Finish {
        puzzle: session.puzzle().clone(),
        choice: session.choice(),
        daily: session.daily(),
        seconds: state.seconds,
        mistakes: session.mistakes(),
        marks: session.marks().bits(),
        used_auto_notes: session.used_auto_notes(),
        prizes: state.prizes.clone().unwrap_or_default(),
        hinted: session.hinted().collect(),
        records,
    };
    let marks = || MarksBar {
        is_editable: session.is_editable(),
        takes_centre_notes: state.pen == Pen::CentreNote,
        held_colour: if let Pen::NoteColour(colour) = state.pen { Some(colour) } else { None },
        filter: state.filter,
        has_checkpoint: session.cells().has_checkpoint(),
    };
    let (squares, mut cages) = (session.selection(), session.puzzle().cages().to_vec());
    cages.retain(|cage| session.is_editable() && cage.squares.intersects(squares));
    let values = *session.cells().values();
    Briefing {
        genre: state.tab.genre(),
        size: session.puzzle().layout().size(),
        pending: state.pending.clone(),
        panel: state.panel.clone(),
        hint: state.shown_coaching().map(|coaching| hint_page(state, coaching)),
        finish: state.records.clone().filter(|_| state.pending.is_none()).map(finish),
        archive: state.archive.clone(),
        marks: shows_marks_bar(state).then(marks),
        selection: (!cages.is_empty()).then_some(Selection { squares, cages, values }),
        troubles: state.tab.troubles().to_vec(),
    }
}

pub fn shows_marks_bar(state: &State) -> bool {
    state.tab.is_on(Switch::ExtraMarks) && !state.is_solved()
}

fn hint_page(state: &State, coaching: &Coaching) -> HintPage {
    let offer = match coaching.advice.proposal {
        Proposal::Fill(_) => Some("Fill suggested number"),
        Proposal::Remove(_) => Some("Remove these notes"),
        Proposal::Rewind(_) => Some("Rewind to before my first mistake"),
        Proposal::Nothing => None,
    };
    let warnings = coaching.warnings(state.session().notes()).filter(|_| coaching.place == 0);
    HintPage {
        page: coaching.page().clone(),
        warnings: warnings.map(|warning| warning.text.clone()).collect(),
        pages_before: coaching.place,
        pages_after: coaching.advice.pages.len() - coaching.place - 1,
        offer: offer.map(String::from),
    }
}
