//! Hint, Check and Why.

use engine::{
    coach::{Advice, Notation, Proposal, Question, Style},
    grid::{Candidate, Digit, Grid, Square},
    play::{Command, Marks},
    store::Switch,
};
use jobs::Advise;
use say::{Text, game};

use super::Turn;
use crate::game::{
    bookmark::Bookmark,
    feedback,
    message::Effect,
    request::Request,
    stakes::Stake,
    state::{Coaching, Panel},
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

    fn ask_coach(&mut self, about: Option<(Square, Option<Digit>)>) {
        let (tab, session) = (&self.state.tab, self.state.session());
        let notation =
            if tab.is_on(Switch::ShortNotation) { Notation::Short } else { Notation::Plain };
        let style = Style { notation, uniqueness: tab.is_on(Switch::Uniqueness) };
        let question = Question::about(session, style);
        self.state.visit.hint = None;
        self.tell(Text::EMPTY);
        self.request(Request::Advice(Box::new(Advise(question, about))));
    }

    /// Only a game that has had help can have had a hint open, so an address alone gives none.
    pub(super) fn reopen_hint(&mut self, hint: Option<Bookmark>) {
        let session = self.state.session();
        let was_helped = session.marks().has(Marks::HELP) && session.is_under_way();
        if let Some(hint) = hint.filter(|_| was_helped && self.state.offers_help()) {
            self.ask_coach(hint.about);
            self.state.visit.hint = Some(hint);
        }
    }

    /// Asking again goes one stage further.
    pub(super) fn hint(&mut self) {
        if !self.ask_for_help() || self.state.awaits_advice() {
            return;
        }
        match &self.state.coaching {
            Some(it) if it.is_hint || it.place.page + 1 < it.advice.pages.len() => {
                self.turn_hint(1)
            }
            _ => self.ask_coach(None),
        }
    }

    pub(super) fn check(&mut self) {
        if !self.state.session().conduct().checks_rules_first {
            self.compare();
        } else if self.ask_for_help() {
            let session = self.state.session();
            let position = (session.puzzle().clone(), *session.cells().values());
            self.request(Request::Rules(position.into()));
        }
    }

    pub(super) fn compare(&mut self) {
        if self.ask_for_help() {
            self.request(Request::Comparison(self.state.session().puzzle().clone()));
        }
    }

    pub(super) fn show_wrong(&mut self, solution: &Grid) {
        let session = self.state.session();
        let (entered, wrong) =
            (session.progress().0, session.cells().values().disagreeing_with(solution));
        self.state.found_wrong = wrong;
        self.tell(feedback::comparison(entered, wrong.len()));
        self.emit(Effect::Refocus { always: false });
    }

    pub(super) fn fill_notes(&mut self, is_agreed: bool) {
        match Stake::of(self.state) {
            Some(_) if !is_agreed => self.show(Panel::FillNotes),
            _ => self.act_from_panel(Command::FillNotes),
        }
    }

    pub(super) fn offer_why(&mut self) {
        let session = self.state.session();
        match session.cursor() {
            _ if !self.state.offers_help() || !session.is_editable() => {}
            Some(square) => self.show(Panel::Why(square)),
            None => self.tell(game::select_to_ask()),
        }
    }

    pub(super) fn ask_why(&mut self, digit: Option<Digit>) {
        self.state.panel = None;
        if let Some(square) = self.state.session().cursor().filter(|_| self.ask_for_help()) {
            self.ask_coach(Some((square, digit)));
        }
    }

    pub(super) fn show_advice(&mut self, mut advice: Advice, asked: &Request) {
        self.drop_hint();
        let place = match (asked, self.state.visit.hint.take()) {
            (Request::Advice(_), Some(reopened)) => reopened,
            (Request::Advice(job), None) => Bookmark { about: job.1, ..Bookmark::default() },
            _ => Bookmark::default(),
        };
        if place.shows_why {
            advice.show_why();
        }
        let offers_comparison = matches!(asked, Request::Rules(_));
        let is_hint = !offers_comparison && place.about.is_none();
        let (notes, read) = (self.state.session().notes(), Vec::new());
        self.state.coaching =
            Some(Coaching { advice, place, read, is_hint, offers_comparison, notes });
        self.turn_hint(0);
    }

    /// Drops the hint on show, and any that is on its way.
    pub(super) fn drop_hint(&mut self) {
        self.tell(Text::EMPTY);
        if self.state.awaits_advice() {
            self.state.pending = None;
        }
    }

    /// A step counts as taught once its last page has been on show and the player has acted on the
    /// hint. So one that is skipped or closed is told again in full.
    pub(super) fn remember_hint(&mut self) {
        if let Some(coaching) = self.state.coaching.take().filter(|it| !it.read.is_empty()) {
            self.act(Command::Teach(coaching.read.into_iter().collect()));
        }
    }

    pub(super) fn show_why(&mut self) {
        if let Some(Coaching { advice, place, .. }) = &mut self.state.coaching {
            (place.page, place.shows_why) = (advice.show_why(), true);
        }
        self.turn_hint(0);
    }

    pub(super) fn turn_hint(&mut self, by: i32) {
        let Some(coaching) = &mut self.state.coaching else { return };
        let last = coaching.advice.pages.len() - 1;
        coaching.place.page = coaching.place.page.saturating_add_signed(by as isize).min(last);
        coaching.read.extend(&coaching.advice.pages[coaching.place.page].teaches);
        let named = coaching.page().technique.filter(|_| coaching.is_hint);
        if let Some(technique) = named {
            self.act(Command::Hinted(technique));
        }
        self.emit(Effect::Refocus { always: false });
    }

    pub(super) fn accept_hint(&mut self) {
        let proposal = self.state.coaching.as_ref().map(|it| it.advice.proposal.clone());
        self.remember_hint();
        match proposal {
            Some(Proposal::Fill(candidate)) => {
                self.act(Command::Select(candidate.square));
                self.act(Command::Enter(candidate.digit));
            }
            Some(Proposal::Remove(notes)) => {
                self.act(Command::RemoveNotes(notes.into_iter().collect()))
            }
            Some(Proposal::Restore(notes)) => {
                for note in notes {
                    if !self.has_note(&note) {
                        self.act(Command::Select(note.square));
                        self.act(Command::Note(note.digit));
                    }
                }
            }
            Some(Proposal::Rewind(solution)) => self.act(Command::Rewind(solution)),
            Some(Proposal::Nothing) | None => {}
        }
        self.emit(Effect::Refocus { always: true });
    }

    fn has_note(&self, note: &Candidate) -> bool {
        self.state.session().notes()[note.square.index()].contains(note.digit)
    }

    /// A player who has changed the notes by hand as a hint proposed is ready for the next.
    pub(super) fn close_hint_if_followed(&mut self) {
        let is_followed = match self.state.coaching.as_ref().map(|it| &it.advice.proposal) {
            Some(Proposal::Remove(notes)) => !notes.iter().any(|note| self.has_note(note)),
            Some(Proposal::Restore(notes)) => notes.iter().all(|note| self.has_note(note)),
            _ => false,
        };
        if is_followed {
            self.close_hint();
        }
    }

    pub(super) fn close_hint(&mut self) {
        self.drop_hint();
        self.emit(Effect::Refocus { always: false });
    }
}
