//! New puzzles.

use engine::{
    Puzzle,
    generate::bank,
    grid::Grid,
    play::{Choice, Origin, Session},
};
use say::game;

use super::Turn;
use crate::{
    address,
    game::{message::Effect, request::Request, state::Panel},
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
        let (mut collected, left): (Vec<u8>, Vec<u8>) =
            of_size.map(|it| it.id).partition(|&id| self.state.tab.collection().has_collected(id));
        let current = self.state.session().origin().original().filter(|_| self.state.is_ready);
        collected.extend(current.filter(|&id| left != [id]));
        collected
    }

    pub(super) fn puzzle_arrived(
        &mut self,
        request: Request,
        puzzle: Puzzle,
        solution: Option<Grid>,
    ) {
        let origin = match request {
            Request::Daily { daily, .. } => {
                let fresh = Session::of_daily(self.moment.attempt, puzzle, daily);
                self.turn_page();
                match solution {
                    Some(solution) => self.state.tab.lay_solved(fresh, &solution),
                    None => self.state.tab.lay(fresh),
                }
                return self.opened();
            }
            Request::Check(_) => return self.open_link(puzzle),
            Request::Generated(kind) => Origin::Generated(kind.level()),
            _ => Origin::recognise(&puzzle),
        };
        let fresh = Session::new(self.moment.attempt, puzzle, origin);
        if !self.state.is_ready {
            return self.lay(fresh);
        }
        self.turn_page();
        self.state.tab.new_puzzle(fresh, self.moment.now);
        self.state.speech.say(game::now_new_puzzle(words::title(self.state.session())));
        (self.state.visit, self.state.pinned) = Default::default();
        self.emit(Effect::RewriteAddress(address::game(self.state.tab.genre())));
        self.emit(Effect::Refocus { always: false });
    }

    pub(super) fn take_back(&mut self) {
        self.turn_page();
        self.state.tab.take_back();
        self.emit(Effect::Refocus { always: true });
    }
}
