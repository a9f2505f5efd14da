//! Hint and Check.

use engine::{
    coach::{self, Hint, Offer},
    play::Command,
};

use super::Turn;
use crate::{
    game::{
        message::{Effect, Request},
        state::Coaching,
    },
    jobs::FindHint,
};

impl Turn<'_> {
    /// Help is recorded before it is given. Returns whether there is any to be had.
    fn ask_for_help(&mut self) -> bool {
        if !self.state.offers_help() || self.state.awaits_puzzle() {
            return false;
        }
        self.act(Command::AskForHelp);
        self.state.session().is_editable()
    }

    /// Asking again goes one stage further.
    pub(super) fn hint(&mut self) {
        if !self.ask_for_help() || self.state.awaits_hint() {
            return;
        }
        if self.state.coaching.as_ref().is_some_and(|coaching| !coaching.is_check) {
            return self.turn_hint(1);
        }
        let (puzzle, cells) = (self.state.session().puzzle(), self.state.session().cells());
        self.request(Request::Hint(FindHint(
            puzzle.clone(),
            *cells.values(),
            cells.notes().into(),
        )));
    }

    pub(super) fn check(&mut self) {
        if self.ask_for_help() {
            let session = self.state.session();
            let page = coach::check(session.puzzle(), session.cells().values());
            self.show_hint(Hint { pages: vec![page], offer: Offer::Nothing }, true);
        }
    }

    pub(super) fn show_hint(&mut self, hint: Hint, is_check: bool) {
        self.drop_hint();
        self.state.coaching = Some(Coaching { hint, stage: 0, is_check });
    }

    /// Drops the hint on show, and any that is on its way.
    pub(super) fn drop_hint(&mut self) {
        self.tell("");
        if self.state.awaits_hint() {
            self.state.pending = None;
        }
    }

    pub(super) fn turn_hint(&mut self, by: isize) {
        if let Some(coaching) = &mut self.state.coaching {
            let last = coaching.stage + coaching.pages_left();
            coaching.stage = coaching.stage.saturating_add_signed(by).min(last);
        }
        self.emit(Effect::Refocus { always: false });
    }

    pub(super) fn accept_hint(&mut self) {
        match self.state.coaching.take().map(|coaching| coaching.hint.offer) {
            Some(Offer::Fill(candidate)) => {
                self.act(Command::Select(candidate.square));
                self.act(Command::Enter(candidate.digit));
            }
            Some(Offer::Rewind(solution)) => self.act(Command::Rewind(solution)),
            Some(Offer::Nothing) | None => {}
        }
        self.emit(Effect::Refocus { always: true });
    }

    pub(super) fn close_hint(&mut self) {
        self.drop_hint();
        self.emit(Effect::Refocus { always: false });
    }
}
