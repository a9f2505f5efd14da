//! Every transition of the game. Nothing here touches the browser, so all of it is tested natively.

mod coaching;
mod dealing;
mod input;
mod moves;
mod opening;
#[cfg(test)]
mod tests;

use engine::play::Command;

use super::{
    message::{Answer, Effect, Message, Moment, Panel, Request},
    state::{Finish, PendingRequest, State},
};
use crate::{address, words};

pub fn update(state: &mut State, message: Message, moment: Moment) -> Vec<Effect> {
    let mut turn = Turn { state, moment, effects: Vec::new() };
    if turn.state.is_ready || matches!(message, Message::Open(..) | Message::Answered { .. }) {
        turn.take(message);
    }
    turn.state.seconds = turn.state.session().seconds(moment.now);
    turn.effects
}

/// The handling of one message.
struct Turn<'a> {
    state: &'a mut State,
    moment: Moment,
    effects: Vec<Effect>,
}

impl Turn<'_> {
    fn take(&mut self, message: Message) {
        match message {
            Message::Open(visit, today) => self.open(*visit, today),
            Message::Continue(text) => self.continue_from(&text),
            Message::Tick(today) => self.tick(today),
            Message::InView(in_view) => self.set_in_view(in_view),
            Message::StorageChanged => self.refresh(),
            Message::Answered { ticket, answer } => self.answered(ticket, answer),
            Message::TechniquesFound(puzzle, techniques) => {
                if *self.state.session().puzzle() == puzzle {
                    self.state.finish.techniques = techniques;
                }
            }
            Message::Key(key) => self.key(key),
            Message::PadKey(digit) => self.pad_key(digit),
            Message::PadHold(hold) => self.pad_hold(hold),
            Message::Tap { square, extends } => self.tap(square, extends),
            Message::Select { square, extends } => self.select(square, extends),
            Message::Choose(choice) => self.choose(choice),
            Message::ChooseAgain => self.choose(self.state.table.next_choice()),
            Message::Deal(choice) => self.deal(choice),
            Message::CancelRequest => self.cancel_request(),
            Message::TakeBack => self.take_back(),
            Message::Restart => self.restart(),
            Message::FillNotes => {
                self.state.panel = None;
                self.act(Command::FillNotes);
            }
            Message::TurnHint(by) => self.turn_hint(by),
            Message::AcceptHint => self.accept_hint(),
            Message::CloseHint => self.close_hint(),
            Message::ShowPanel(panel) => self.state.panel = panel,
            Message::Share { with_progress } => self.share(with_progress),
            Message::Flip(switch) => self.flip(switch),
            Message::SetFocusView(on) => self.set_focus_view(on),
            Message::ShowMonth(date) => self.show_month(date),
            Message::Dismiss(trouble) => self.state.table.vault.dismiss(trouble),
        }
    }

    fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Shows a message in the strip, in place of any hint.
    fn tell(&mut self, message: &str) {
        self.state.coaching = None;
        self.state.message = message.into();
    }

    /// Drops whatever was said or asked about the last game: consent to give it up is not consent
    /// to give up the next.
    fn turn_page(&mut self) {
        self.tell("");
        let state = &mut *self.state;
        (state.finish, state.chosen_number, state.pending) = (Finish::default(), None, None);
        state.panel.take_if(|panel| !matches!(panel, Panel::Settings | Panel::Stars));
    }

    /// Any earlier request stops being wanted.
    fn request(&mut self, request: Request) {
        self.state.requests_made += 1;
        let ticket = self.state.requests_made;
        self.state.pending = Some(PendingRequest { ticket, request: request.clone() });
        self.emit(Effect::Fetch { ticket, request });
    }

    fn cancel_request(&mut self) {
        self.state.pending = None;
        self.emit(Effect::Refocus { always: false });
    }

    fn answered(&mut self, ticket: u32, answer: Result<Answer, String>) {
        let Some(pending) = self.state.pending.take_if(|it| it.ticket == ticket) else { return };
        match answer {
            Ok(Answer::Hint(hint)) => self.show_hint(hint, false),
            Ok(Answer::Puzzle(puzzle)) => self.puzzle_arrived(pending.request, puzzle),
            Err(cause) if self.state.is_ready => self.tell(&words::sentence(&cause)),
            Err(cause) => self.opening_failed(&pending.request, cause),
        }
    }

    fn share(&mut self, with_progress: bool) {
        let session = self.state.session();
        let mut path = match session.origin().date() {
            Some(date) if with_progress => address::daily(self.state.table.game(), date),
            _ => address::puzzle(session.puzzle()),
        };
        if with_progress {
            path = address::with_handoff(&path, &session.hand_off(self.moment.now));
        }
        self.state.panel = Some(Panel::Share { with_progress, path });
    }
}
