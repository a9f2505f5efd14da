//! New puzzles.

use engine::{
    Puzzle,
    generate::bank,
    play::{Choice, Origin, Session},
};

use super::Turn;
use crate::{
    address,
    game::message::{Effect, Panel, Request},
    words,
};

impl Turn<'_> {
    /// Deals a new puzzle, after asking if this game wants to be asked.
    pub(super) fn choose(&mut self, choice: Choice) {
        let session = self.state.session();
        if session.conduct().asks_before_replacing && session.has_progress() {
            self.state.panel = Some(Panel::Replace(choice));
        } else {
            self.deal(choice);
        }
    }

    pub(super) fn deal(&mut self, choice: Choice) {
        self.state.panel = None;
        self.request_puzzle(choice);
    }

    pub(super) fn request_puzzle(&mut self, choice: Choice) {
        self.request(match choice {
            Choice::Generated(kind) => Request::Generated(kind),
            Choice::Original { size } => Request::Original { size, avoided: self.avoided(size) },
        });
    }

    /// The originals that are collected, and the one on the board unless it is the last one left.
    fn avoided(&self, size: usize) -> Vec<u8> {
        let of_size = bank::originals().iter().filter(|it| it.puzzle.layout().size() == size);
        let (mut collected, left): (Vec<u8>, Vec<u8>) = of_size
            .map(|it| it.id)
            .partition(|&id| self.state.table.collection().has_collected(id));
        let current = self.state.session().origin().original().filter(|_| self.state.is_ready);
        collected.extend(current.filter(|&id| left != [id]));
        collected
    }

    pub(super) fn puzzle_arrived(&mut self, request: Request, puzzle: Puzzle) {
        let origin = match request {
            Request::Daily(_, date) => return self.lay_daily(date, puzzle),
            Request::Check(_) => return self.open_link(puzzle),
            Request::Generated(kind) => Origin::Generated(kind.level()),
            Request::Original { .. } | Request::Hint(_) => Origin::recognise(&puzzle),
        };
        if !self.state.is_ready {
            return self.lay(puzzle, origin);
        }
        self.turn_page();
        self.state.visit = Default::default();
        if self
            .state
            .table
            .replace(Session::new(self.moment.attempt, puzzle, origin), self.moment.now)
        {
            self.tell("Your earlier game is kept, on the home page.");
        }
        self.state.speech.say(["New puzzle: ", &words::title(self.state.session())].concat());
        self.emit(Effect::RewriteAddress(address::game(self.state.table.game())));
        self.show_game();
        self.emit(Effect::Refocus { always: false });
    }

    pub(super) fn take_back(&mut self) {
        self.turn_page();
        self.state.table.take_back(self.moment.now);
        self.show_game();
        self.emit(Effect::Refocus { always: true });
    }
}
