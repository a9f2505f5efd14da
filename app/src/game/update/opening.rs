//! From the server's page to the player's own game, and on through midnight.

use engine::{
    Date, Puzzle,
    play::{Command, Daily, Handoff, Origin, Phase, Session},
    tab::{self, Need},
};
use say::{Text, game, grammar};

use super::Turn;
use crate::{
    address::{self, Wanted},
    game::{
        message::{Effect, Visit},
        request::Request,
    },
    words,
};

/// The most active time that a crash can lose.
const SAVE_EVERY_SECONDS: u32 = 5;

impl Turn<'_> {
    pub(super) fn open(&mut self, visit: Visit, today: Date, seed: u64) {
        if !self.state.is_ready {
            self.state.tab.wake(seed, today);
        } else if visit.game.is_none() && visit.handoff.is_none() {
            // A link to a heading is no reason to change the game, or to forget which it is.
            return self.state.pinned = None;
        }
        // This saves the time of a game that is about to leave the board.
        self.set_in_view(self.state.is_in_view);
        self.turn_page();
        (self.state.visit, self.state.today) = (visit, today);
        let hint = self.state.visit.hint.take();
        if self.opens_pinned_game() {
            self.opened();
            return self.reopen_hint(hint);
        }
        if self.state.is_daily_page {
            return self.open_daily(self.state.visit.date.unwrap_or(today));
        }
        match self.state.visit.wanted.clone() {
            // The server answers such a link with the right page, which the offline copy cannot.
            Wanted::Linked(linked) if linked.puzzle.genre() != self.state.tab.genre() => {
                self.emit(Effect::Redirect(address::puzzle(&linked.puzzle)))
            }
            Wanted::Linked(linked) if self.is_known(&linked.puzzle) => {
                self.open_link(linked.puzzle)
            }
            Wanted::Linked(linked) => self.request(Request::Check(linked)),
            Wanted::Dealt(choice) => self.open_wanted(tab::Wanted::Choice(choice)),
            Wanted::Anything if self.state.visit.wants_unsolved => {
                self.open_wanted(tab::Wanted::Unsolved)
            }
            Wanted::Anything => self.open_wanted(tab::Wanted::Page),
        }
    }

    /// Whether the puzzle is the server's or the player's, and so known to be playable.
    fn is_known(&self, puzzle: &Puzzle) -> bool {
        let has_game = self.state.is_ready || !self.state.dealt.is_empty();
        has_game && self.state.session().puzzle() == puzzle
    }

    /// A daily page that names no date moves on from a day that is over.
    fn opens_pinned_game(&mut self) -> bool {
        let state = &mut *self.state;
        if state.visit.game.is_none_or(|id| state.tab.open(tab::Wanted::Game(id)).is_some()) {
            return false;
        }
        let is_current = state.session().origin().date() == Some(state.today);
        let is_dated = state.visit.date.is_some();
        !state.is_daily_page || is_dated || is_current || state.session().is_under_way()
    }

    fn open_daily(&mut self, date: Date) {
        self.open_wanted(tab::Wanted::Daily(Daily::nearest(
            self.state.tab.genre(),
            date,
            self.state.visit.level,
        )));
    }

    fn open_wanted(&mut self, wanted: tab::Wanted) {
        let need = self.state.tab.open(wanted);
        let mut dealt = self.state.dealt.iter().map(|it| it.clone().session(self.moment.attempt));
        let fresh = dealt.find(|fresh| match need {
            Some(Need::Puzzle(choice)) => fresh.choice() == Some(choice),
            Some(Need::Daily(daily)) => fresh.daily() == Some(daily),
            _ => false,
        });
        match (fresh, need) {
            (Some(fresh), _) => self.lay(fresh),
            (_, Some(Need::Puzzle(choice))) => self.request_puzzle(choice),
            (_, Some(Need::Daily(daily))) => {
                self.request(Request::Daily { daily, with_solution: false })
            }
            (_, Some(Need::SolvedDaily(daily))) => {
                self.request(Request::Daily { daily, with_solution: true })
            }
            (_, Some(Need::Address) | None) => self.opened(),
        }
    }

    pub(super) fn lay(&mut self, fresh: Session) {
        self.state.tab.lay(fresh);
        self.opened();
    }

    pub(super) fn open_link(&mut self, puzzle: Puzzle) {
        let origin = Origin::recognise(&puzzle);
        match self.state.visit.lesson {
            Some(technique) => {
                self.state.tab.open_lesson(Session::new(
                    self.moment.attempt,
                    puzzle,
                    Origin::Shared,
                ));
                self.tell(game::next_step(technique.name()));
            }
            None if self.state.visit.source.is_some() => self.open_draft(puzzle, origin),
            None => self.state.tab.open_link(Session::new(self.moment.attempt, puzzle, origin)),
        }
        self.opened();
    }

    fn open_draft(&mut self, puzzle: Puzzle, origin: Origin) {
        let visit = &mut self.state.visit;
        let entries = visit.handoff.as_ref().and_then(|text| Handoff::read(&puzzle, text).ok());
        // Entries that cannot be read are left for `opened` to report.
        visit.handoff.take_if(|_| entries.is_some());
        let mut fresh = Session::new(self.moment.attempt, puzzle, origin);
        fresh.source = visit.source;
        self.state.tab.open_draft(fresh, entries);
    }

    /// After a bad link, the player's own game takes the board, unless another site frames it.
    pub(super) fn link_failed(&mut self, cause: String) {
        if self.state.is_embedded {
            return self.tell(words::sentence(&cause));
        }
        self.state.visit.fault = Some(cause);
        self.open_wanted(tab::Wanted::Page);
    }

    pub(super) fn opened(&mut self) {
        (self.state.is_ready, self.state.dealt) = (true, Vec::new());
        match (self.state.visit.fault.take(), self.state.visit.handoff.take()) {
            (Some(cause), _) => self.tell(game::bad_link(Text::worded(cause))),
            (None, Some(text)) => match Handoff::read(self.state.session().puzzle(), &text) {
                Ok(handoff) => self.state.tab.continue_from(handoff, self.moment.attempt),
                Err(error) => self.tell(grammar::sentence(error.text())),
            },
            (None, None) => {}
        }
        if self.state.visit.brings_help && self.state.visit.game.is_none() {
            self.act(Command::Start);
            if let Some(technique) = self.state.visit.needs {
                self.tell(game::will_need(technique.name()));
            }
        }
        // The fragment has been taken in, and must not be again after a reload.
        self.state.pinned = self.state.tab.id();
        self.emit(Effect::Pin(self.state.pinned));
        self.read_archive(self.state.session().origin().date());
    }

    pub(super) fn set_in_view(&mut self, in_view: bool) {
        self.state.is_in_view = in_view;
        if self.state.is_ready {
            self.act(Command::SetInView(self.state.is_attended()));
        }
    }

    pub(super) fn refresh(&mut self) {
        if self.state.tab.refresh(self.moment.now) {
            self.overtaken();
        }
        self.read_archive(None);
    }

    pub(super) fn tick(&mut self, today: Date) {
        let seconds = self.state.session().seconds(self.moment.now);
        if seconds / SAVE_EVERY_SECONDS != self.state.seconds / SAVE_EVERY_SECONDS {
            self.set_in_view(self.state.is_in_view);
        }
        if std::mem::replace(&mut self.state.today, today) == today {
            return;
        }
        self.state.tab.set_today(today);
        // The new daily takes the board, unless a game is under way on it or its result is on show.
        let is_free =
            self.state.visit.date.is_none() && self.state.session().phase() == Phase::Ready;
        if self.state.is_daily_page && is_free {
            self.turn_page();
            self.open_daily(today);
        }
        self.read_archive(None);
    }
}
