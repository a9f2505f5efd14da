//! Every transition of the game. Nothing here touches the browser, so all of it is tested natively.

mod coaching;
mod dealing;
mod embedding;
mod input;
mod moves;
mod opening;
mod records;
#[cfg(test)]
mod tests;

use engine::{grid::SquareSet, play::Command, store::Notice};
use say::Text;

use super::{
    feedback,
    message::{Effect, Message, Moment},
    request::{Answer, PendingRequest, Request},
    state::{Panel, State},
};
use crate::{address, keys::Pen, words};

pub fn update(state: &mut State, message: Message, moment: Moment) -> Vec<Effect> {
    let mut turn = Turn { state, moment, effects: Vec::new() };
    let opens = matches!(
        message,
        Message::Open { .. } | Message::OpenEmbed { .. } | Message::Answered { .. }
    );
    let was_covered = turn.state.panel.is_some();
    if turn.state.is_ready || opens {
        turn.take(message);
    }
    // A dialog stops the clock.
    if was_covered != turn.state.panel.is_some() {
        turn.set_in_view(turn.state.is_in_view);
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
            Message::OpenEmbed { embed, today, seed } => self.open_embed(*embed, today, seed),
            Message::Tick(today) => self.tick(today),
            Message::InView(in_view) => self.set_in_view(in_view),
            Message::StorageChanged => self.refresh(),
            Message::Key(key) => self.key(key),
            Message::PadKey(key) => self.pad_key(key),
            Message::PadHold(hold) => self.pad_hold(hold),
            Message::Tap { square, extends } => self.tap(square, extends),
            Message::Select { square, extends } => self.select(square, extends),
            Message::SelectAlike(square) => self.select_alike(square),
            Message::CancelRequest => self.cancel_request(),
            Message::TakeBack => self.take_back(),
            Message::FillNotes { is_agreed } => self.fill_notes(is_agreed),
            Message::ShowMenu => self.show(Panel::Menu),
            Message::ShowKinds => self.show(Panel::Kinds),
            Message::ShowRules => self.show(Panel::Rules),
            Message::ShowStars => self.show(Panel::Stars),
            Message::ShowSettings => self.show(Panel::Settings),
            Message::SetFocusView(on) => self.set_focus_view(on),
            Message::Answered { ticket, answer } => self.answered(ticket, answer),
            Message::ClosePanel => self.state.panel = None,
            Message::Choose(choice) => self.choose(choice),
            Message::ChooseAgain => self.choose(self.state.tab.next_choice()),
            Message::Deal(choice) => self.deal(choice),
            Message::Restart => self.restart(),
            Message::Flip(switch) => self.flip(switch),
            Message::Share { with_progress } => self.share(with_progress),
            Message::ShareResult => self.show(Panel::Result),
            Message::ShowMonth(date) => self.read_archive(Some(date)),
            Message::TurnHint(by) => self.turn_hint(by),
            Message::ShowWhy => self.show_why(),
            Message::AcceptHint => self.accept_hint(),
            Message::CloseHint => self.close_hint(),
            Message::AskWhy(digit) => self.ask_why(digit),
            Message::Compare => self.compare(),
            Message::KnowSolution(solution) => self.state.solution = Some(solution),
            Message::Strike(combination) => self.act(Command::Strike(combination)),
            Message::ChooseFilter => self.show(Panel::Filter),
            Message::Filter(filter) => (self.state.filter, self.state.panel) = (filter, None),
            Message::SetCheckpoint => self.act_from_panel(Command::SetCheckpoint),
            Message::ReturnToCheckpoint => self.act_from_panel(Command::ReturnToCheckpoint),
            Message::Dismiss(trouble) => self.state.tab.vault.dismiss(trouble),
        }
    }

    /// Brings the clock, the message and the address in line with the game.
    fn settle(&mut self) {
        self.state.seconds = self.state.session().seconds(self.moment.now);
        for notice in self.state.tab.take_notices() {
            self.tell(feedback::notice(notice));
            if let Notice::KeptBoth { other } = notice {
                self.state.other_game = Some(other).filter(|_| !self.state.is_embedded);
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

    /// Shows a message in the strip, in place of any hint.
    fn tell(&mut self, message: Text) {
        (self.state.coaching, self.state.other_game) = (None, None);
        self.state.message = message;
    }

    /// Drops whatever was said or asked about the last game: consent to give it up is not consent
    /// to give up the next.
    fn turn_page(&mut self) {
        self.tell(Text::EMPTY);
        let state = &mut *self.state;
        (state.prizes, state.chosen_key, state.filter, state.pending) = (None, None, None, None);
        (state.records, state.pen, state.found_wrong) = (None, Pen::Number, SquareSet::EMPTY);
        state.panel.take_if(|panel| !matches!(panel, Panel::Settings | Panel::Stars));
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
            (Ok(Answer::Advice(advice)), request) => self.show_advice(*advice, &request),
            (Ok(Answer::Solution(solution)), _) => self.show_wrong(&solution),
            (Ok(Answer::Puzzle(found)), request) => self.puzzle_arrived(request, found.0, found.1),
            (Err(cause), Request::Check(_)) => self.link_failed(cause),
            (Err(cause), _) => self.tell(words::sentence(&cause)),
        }
    }

    fn share(&mut self, with_progress: bool) {
        let session = self.state.session();
        let mut address = match session.daily() {
            Some(daily) if with_progress => address::daily(daily),
            _ => address::puzzle(session.puzzle()),
        };
        if with_progress {
            address = address::with_handoff(address, &session.hand_off(self.moment.now));
        }
        self.show(Panel::Share { with_progress, address });
    }
}
