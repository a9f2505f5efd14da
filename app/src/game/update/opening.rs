//! From the server's page to the player's own game, and on through midnight.

use engine::{
    Date, Puzzle,
    play::{Choice, Command, Handoff, Marks, Origin, Phase, Session},
    progress::{Category, Streak},
    store::Slot,
};

use super::Turn;
use crate::{
    address::Wanted,
    game::{
        message::{Effect, Request, Visit},
        state::Archive,
    },
    words,
};

/// The most active time that a crash can lose.
const SAVE_EVERY_SECONDS: u32 = 5;

impl Turn<'_> {
    pub(super) fn open(&mut self, visit: Visit, today: Date) {
        (self.state.visit, self.state.today) = (visit, today);
        if self.state.archive.is_some() {
            return self.open_daily(self.state.visit.date.unwrap_or(today));
        }
        match self.state.visit.wanted.clone() {
            Wanted::Linked(linked) if self.state.dealt.as_ref() == Some(&linked.puzzle) => {
                self.open_link(linked.puzzle);
            }
            Wanted::Linked(linked) => self.request(Request::Check(linked)),
            Wanted::Dealt(choice) => self.open_page(Some(choice)),
            Wanted::Anything => self.open_page(None),
        }
    }

    fn open_page(&mut self, asked: Option<Choice>) {
        let (game, origin) = (self.state.table.game(), self.state.session().origin());
        let is_saved = self.state.table.open(Slot::main(game));
        let is_kept = self.state.session().has_progress() || self.state.table.can_take_back();
        if is_saved && (asked.is_none() || is_kept) {
            if let Some(choice) = asked.filter(|&it| self.state.session().choice() != Some(it)) {
                let choice = words::choice(choice);
                self.tell(&format!(
                    "Your game under way comes first. Choose {choice} to replace it."
                ));
            }
            return self.opened();
        }
        match self.state.dealt.take() {
            Some(puzzle) => self.lay(puzzle, origin),
            None => self.request_puzzle(asked.unwrap_or(Choice::first(game))),
        }
    }

    pub(super) fn lay(&mut self, puzzle: Puzzle, origin: Origin) {
        self.state.table.lay(Session::new(self.moment.attempt, puzzle, origin));
        self.opened();
    }

    pub(super) fn open_link(&mut self, puzzle: Puzzle) {
        let origin = Origin::recognise(&puzzle);
        self.state.table.open_link(Session::new(self.moment.attempt, puzzle, origin));
        if let Some(technique) = self.state.visit.lesson {
            self.tell(&format!("Your next step: {}. Hint shows it.", technique.name()));
        }
        self.opened();
    }

    fn open_daily(&mut self, date: Date) {
        let game = self.state.table.game();
        let dealt =
            self.state.dealt.take().filter(|_| self.state.session().origin().date() == Some(date));
        let saved = self.state.table.vault.load(&Slot::daily(game, date));
        match saved.map(|session| session.puzzle().clone()).or(dealt) {
            Some(puzzle) => self.lay_daily(date, puzzle),
            None => self.request(Request::Daily(game, date)),
        }
    }

    pub(super) fn lay_daily(&mut self, date: Date, puzzle: Puzzle) {
        let (game, table) = (self.state.table.game(), &mut self.state.table);
        if !table.open(Slot::daily(game, date)) {
            let mut session = Session::new(self.moment.attempt, puzzle, Origin::Daily(date));
            session.on_the_day = date == self.state.today;
            let solved = table.vault.log(Category::Dailies(game));
            if !solved.with_key(date.day_number() as u64).is_empty() {
                session.add_marks(Marks::PRACTICE);
            }
            table.lay(session);
        }
        self.state.archive = Some(Archive::of_month(date));
        self.opened();
    }

    /// After a bad link, the player's own game takes the board.
    pub(super) fn opening_failed(&mut self, request: &Request, cause: String) {
        self.state.visit.fault = Some(cause);
        if matches!(request, Request::Check(_)) { self.open_page(None) } else { self.opened() }
    }

    fn opened(&mut self) {
        if !self.state.is_ready {
            self.state.is_ready = true;
            self.emit(Effect::WarmWorker);
            match (self.state.visit.fault.take(), self.state.visit.handoff.take()) {
                (Some(cause), _) => self.tell(&format!("That link cannot be opened: {cause}.")),
                (None, Some(handoff)) => self.continue_from(&handoff),
                (None, None) => {}
            }
            if self.state.visit.brings_help {
                self.act(Command::Start);
            }
        }
        self.show_game();
    }

    pub(super) fn continue_from(&mut self, text: &str) {
        match Handoff::read(self.state.session().puzzle(), text) {
            Ok(handoff) => {
                if self.state.table.take_over(handoff, self.moment.now) {
                    self.tell("This is the link’s progress. Undo brings back what you had here.");
                }
                // A reload must not put the link's progress back over later moves.
                self.emit(Effect::DropFragment);
            }
            Err(error) => self.tell(&words::sentence(&error.to_string())),
        }
        self.show_game();
    }

    pub(super) fn set_in_view(&mut self, in_view: bool) {
        self.state.is_in_view = in_view;
        self.act(Command::SetInView(in_view));
    }

    pub(super) fn refresh(&mut self) {
        let was_playing = self.state.session().phase() == Phase::Playing;
        if self.state.table.refresh() {
            self.overtaken(was_playing);
        }
    }

    pub(super) fn tick(&mut self, today: Date) {
        let seconds = self.state.session().seconds(self.moment.now);
        if seconds / SAVE_EVERY_SECONDS != self.state.seconds / SAVE_EVERY_SECONDS {
            self.set_in_view(self.state.is_in_view);
        }
        let is_new_day = std::mem::replace(&mut self.state.today, today) != today;
        if !is_new_day || self.state.archive.is_none() {
            return;
        }
        // The new daily takes the board, unless a game is under way on it.
        if self.state.visit.date.is_none() && !self.state.session().is_under_way() {
            self.turn_page();
            self.open_daily(today);
        }
        self.read_archive();
    }

    pub(super) fn show_month(&mut self, date: Date) {
        self.state.archive = Some(Archive::of_month(date));
        self.read_archive();
    }

    pub(super) fn read_archive(&mut self) {
        let (game, vault) = (self.state.table.game(), &mut self.state.table.vault);
        let Some(archive) = &mut self.state.archive else { return };
        archive.solved = vault.log(Category::Dailies(game));
        archive.streak = Streak::of(&archive.solved, self.state.today);
        let is_under_way = |&day: &Date| {
            vault.load(&Slot::daily(game, day)).is_some_and(|saved| saved.is_under_way())
        };
        archive.under_way = archive.days().flatten().filter(is_under_way).collect();
    }
}
