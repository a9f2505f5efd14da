//! Every transition of the game. Nothing here touches the browser, so all of it is tested natively.

mod coaching;
mod dealing;
mod input;
mod moves;
mod opening;
mod records;
#[cfg(test)]
mod tests;

use engine::{
    play::Command,
    store::{Notice, Switch},
};

use super::{
    feedback,
    message::{Effect, Message, Moment},
    state::State,
};
use crate::{
    address,
    briefing::{Action, Answer, Panel, PendingRequest, Request},
    words,
};

pub fn update(state: &mut State, message: Message, moment: Moment) -> Vec<Effect> {
    let mut turn = Turn { state, moment, effects: Vec::new() };
    let opens = matches!(message, Message::Open { .. } | Message::Action(Action::Answered { .. }));
    if turn.state.is_ready || opens {
        turn.take(message);
    }
    turn.settle();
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
            Message::Open { visit, today, seed } => self.open(*visit, today, seed),
            Message::Tick(today) => self.tick(today),
            Message::InView(in_view) => self.set_in_view(in_view),
            Message::StorageChanged => self.refresh(),
            Message::Action(action) => self.take_action(action),
            Message::Key(key) => self.key(key),
            Message::PadKey(digit) => self.pad_key(digit),
            Message::PadHold(hold) => self.pad_hold(hold),
            Message::Tap { square, extends } => self.tap(square, extends),
            Message::Select { square, extends } => self.select(square, extends),
            Message::CancelRequest => self.cancel_request(),
            Message::TakeBack => self.take_back(),
            Message::FillNotes => self.act(Command::FillNotes),
            Message::ShowKinds => self.show(Panel::Kinds(self.state.session().choice())),
            Message::ShowStars => {
                let collection = self.state.tab.collection();
                let (earned, collected) = (collection.stars().collect(), collection.collected());
                self.show(Panel::Stars { earned, collected });
            }
            Message::ShowSettings => self.show_settings(),
            Message::SetFocusView(on) => self.set_focus_view(on),
        }
    }

    fn take_action(&mut self, action: Action) {
        match action {
            Action::Hello => {}
            Action::Answered { ticket, answer } => self.answered(ticket, answer),
            Action::ClosePanel => self.state.panel = None,
            Action::Choose(choice) => self.choose(choice),
            Action::ChooseAgain => self.choose(self.state.tab.next_choice()),
            Action::Deal(choice) => self.deal(choice),
            Action::Restart => self.restart(),
            Action::Flip(switch) => self.flip(switch),
            Action::Share { with_progress } => self.share(with_progress),
            Action::ShareResult => self.show(Panel::Result),
            Action::ShowMonth(date) => self.read_archive(Some(date)),
            Action::TurnHint(by) => self.turn_hint(by),
            Action::AcceptHint => self.accept_hint(),
            Action::CloseHint => self.close_hint(),
            Action::AskWhy(digit) => self.ask_why(digit),
            Action::ToggleCentre => self.toggle_centre_notes(),
            Action::Colour(colour) => self.colour(colour),
            Action::ChooseFilter => self.show(Panel::Filter(self.state.filter)),
            Action::Filter(filter) => (self.state.filter, self.state.panel) = (filter, None),
            Action::SetCheckpoint => self.act(Command::SetCheckpoint),
            Action::ReturnToCheckpoint => self.act(Command::ReturnToCheckpoint),
            Action::Dismiss(trouble) => self.state.tab.vault.dismiss(trouble),
        }
    }

    /// Brings the clock, the message and the address in line with the game.
    fn settle(&mut self) {
        self.state.seconds = self.state.session().seconds(self.moment.now);
        for notice in self.state.tab.take_notices() {
            self.tell(feedback::notice(notice));
            if let Notice::KeptBoth { other } = notice {
                self.state.other_game = Some(other);
            }
        }
        self.keep_records_for_a_finish();
        let id = self.state.tab.id();
        if self.state.is_ready && std::mem::replace(&mut self.state.pinned, id) != id {
            self.emit(Effect::Pin(id));
        }
    }

    fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    fn show(&mut self, panel: Panel) {
        self.state.panel = Some(panel);
    }

    fn show_settings(&mut self) {
        let on = Switch::ALL.into_iter().filter(|&switch| self.state.tab.is_on(switch));
        self.show(Panel::Settings(on.collect()));
    }

    /// Shows a message in the strip, in place of any hint.
    fn tell(&mut self, message: &str) {
        (self.state.coaching, self.state.other_game) = (None, None);
        self.state.message = message.into();
    }

    /// Drops whatever was said or asked about the last game: consent to give it up is not consent
    /// to give up the next.
    fn turn_page(&mut self) {
        self.tell("");
        let state = &mut *self.state;
        (state.prizes, state.chosen_number, state.filter, state.pending) = (None, None, None, None);
        state.records = None;
        state.panel.take_if(|panel| !matches!(panel, Panel::Settings(_) | Panel::Stars { .. }));
    }

    /// Any earlier request stops being wanted.
    fn request(&mut self, request: Request) {
        self.state.requests_made += 1;
        self.state.pending = Some(PendingRequest { ticket: self.state.requests_made, request });
    }

    fn cancel_request(&mut self) {
        self.state.pending = None;
        self.emit(Effect::Refocus { always: false });
    }

    fn answered(&mut self, ticket: u32, answer: Result<Answer, String>) {
        let Some(pending) = self.state.pending.take_if(|it| it.ticket == ticket) else { return };
        match (answer, pending.request) {
            (Ok(Answer::Advice(advice)), request) => {
                self.show_advice(*advice, matches!(request, Request::Advice(it) if it.1.is_none()));
            }
            (Ok(Answer::Puzzle(found)), request) => self.puzzle_arrived(request, found.0, found.1),
            (Err(cause), Request::Check(_)) => self.link_failed(cause),
            (Err(cause), _) => self.tell(&words::sentence(&cause)),
        }
    }

    fn share(&mut self, with_progress: bool) {
        let session = self.state.session();
        let mut path = match session.daily() {
            Some(daily) if with_progress => address::daily(daily),
            _ => address::puzzle(session.puzzle()),
        };
        if with_progress {
            path = address::with_handoff(&path, &session.hand_off(self.moment.now));
        }
        self.show(Panel::Share { with_progress, path, puzzle: session.puzzle().clone() });
    }
}
