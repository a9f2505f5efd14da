use engine::{
    Date, Game, Puzzle,
    generate::daily,
    grid::{Digit, Layout},
    play::{Choice, Phase, Session},
    store::Switch,
    table::Table,
};
use leptos::prelude::*;

use super::{Opening, calendar::Calendar, coaching::Coaching, panels::Panel, strip::Finish};
use crate::{
    browser::{dom, screen, storage, time},
    ui::Speech,
};

pub struct State {
    pub table: Table,
    /// Hydrated, with the right game on the board.
    pub is_ready: bool,
    /// The server dealt nothing, so the board is blank until it is ready.
    pub is_undealt: bool,
    pub seconds: u32,
    pub today: Date,
    /// On the daily page only.
    pub calendar: Option<Calendar>,
    pub takes_notes: bool,
    /// The number chosen first, in number-first input.
    pub armed: Option<Digit>,
    pub coaching: Option<Coaching>,
    pub message: String,
    pub finish: Finish,
    /// What the player is waiting for.
    pub errand: Option<Errand>,
    /// Goes up whenever an answer that is still on its way stops being wanted.
    pub ticket: u32,
    pub panel: Option<Panel>,
    pub in_focus_view: bool,
    pub speech: Speech,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Puzzle,
    Hint,
}

impl State {
    pub fn new(opening: &Opening) -> Self {
        let puzzle = opening.puzzle.clone().unwrap_or_else(|| blank(opening.game));
        Self {
            table: Table::new(storage::vault(), Session::new(0, puzzle, opening.origin)),
            is_ready: false,
            is_undealt: opening.puzzle.is_none(),
            seconds: 0,
            today: daily::FIRST,
            calendar: opening.origin.date().map(Calendar::of_month),
            takes_notes: false,
            armed: None,
            coaching: None,
            message: String::new(),
            finish: Finish::default(),
            errand: None,
            ticket: 0,
            panel: None,
            in_focus_view: false,
            speech: Speech::default(),
        }
    }

    pub fn session(&self) -> &Session {
        self.table.session()
    }

    pub fn can_restart(&self) -> bool {
        self.session().phase() != Phase::Ready
    }

    /// Shows a message in the strip, in place of any hint.
    pub fn tell(&mut self, message: &str) {
        self.coaching = None;
        self.message = message.into();
    }

    /// Drops whatever was said about the last game.
    pub fn turn_page(&mut self) {
        self.tell("");
        self.finish = Finish::default();
        self.armed = None;
        self.end_errand();
    }

    /// Returns the ticket that the answer must show.
    pub fn begin_errand(&mut self, errand: Errand) -> u32 {
        self.end_errand();
        self.errand = Some(errand);
        self.ticket
    }

    pub fn drop_pending_hint(&mut self) {
        if self.errand == Some(Errand::Hint) {
            self.end_errand();
        }
    }

    pub fn end_errand(&mut self) {
        self.errand = None;
        self.ticket = self.ticket.wrapping_add(1);
    }
}

fn blank(game: Game) -> Puzzle {
    let latin = match Choice::first(game) {
        Choice::Original { size } => Layout::latin(size),
        Choice::Generated(_) => None,
    };
    Puzzle::blank(latin.unwrap_or_else(Layout::sudoku))
}

/// The handle that views and event handlers share.
#[derive(Clone, Copy)]
pub struct Play(pub RwSignal<State>);

impl Play {
    pub fn read(self) -> impl std::ops::Deref<Target = State> {
        self.0.read_untracked()
    }

    /// The page is redrawn when the guard is dropped. It must not be held across another call on
    /// `self`, or across anything that fires DOM events.
    pub fn update(&self) -> impl std::ops::DerefMut<Target = State> + use<'_> {
        self.0.write()
    }

    /// Brings the clock, the wake lock and keyboard focus in line with the game.
    pub fn settle(self) {
        let mut state = self.update();
        state.seconds = state.session().seconds(time::now());
        let is_playing = state.session().phase() == Phase::Playing && screen::is_in_view();
        screen::set_left_handed(state.table.is_on(Switch::LeftHanded));
        screen::keep_awake(is_playing && state.table.is_on(Switch::KeepAwake));
    }

    /// After the next redraw, moves focus to the cover's button or the board. Unless `always`,
    /// only if the element that had it is gone.
    pub fn refocus(self, always: bool) {
        leptos::task::spawn_local(async move {
            if always || dom::has_lost_focus() {
                let (is_covered, cursor) = {
                    let state = self.read();
                    (state.session().is_covered(), state.session().cursor())
                };
                if is_covered { dom::focus(".cover button") } else { dom::focus_square(cursor) }
            }
        });
    }
}
