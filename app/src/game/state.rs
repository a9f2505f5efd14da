use engine::{
    Date, Game, Puzzle,
    coach::{Hint, Page},
    generate::daily,
    grid::{Digit, Layout},
    logic::Technique,
    play::{Choice, Origin, Phase, Session},
    progress::{Log, Star, Streak},
    store::Vault,
    table::Table,
};

use super::message::{Panel, Request, Visit};
use crate::components::Speech;

pub struct State {
    pub table: Table,
    /// The puzzle in the server's HTML, until the page has opened.
    pub dealt: Option<Puzzle>,
    pub visit: Visit,
    /// Hydrated, with the right game on the board.
    pub is_ready: bool,
    pub is_in_view: bool,
    pub seconds: u32,
    pub today: Date,
    /// On the daily page only.
    pub archive: Option<Archive>,
    pub takes_notes: bool,
    /// In number-first input.
    pub chosen_number: Option<Digit>,
    /// The note that a long press will make when it ends.
    pub held_note: Option<Digit>,
    pub coaching: Option<Coaching>,
    pub message: String,
    pub finish: Finish,
    pub pending: Option<PendingRequest>,
    pub requests_made: u32,
    pub panel: Option<Panel>,
    pub in_focus_view: bool,
    pub speech: Speech,
}

/// What the player is waiting for. An answer with any other ticket is no longer wanted.
pub struct PendingRequest {
    pub ticket: u32,
    pub request: Request,
}

/// A hint, and how far into it the player has asked to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coaching {
    pub hint: Hint,
    pub stage: usize,
    pub is_check: bool,
}

impl Coaching {
    pub fn page(&self) -> &Page {
        &self.hint.pages[self.stage]
    }

    pub fn pages_left(&self) -> usize {
        self.hint.pages.len() - self.stage - 1
    }
}

/// What there is to say about a finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finish {
    /// It was finished just now, not on an earlier visit.
    pub is_fresh: bool,
    pub is_new_best: bool,
    pub stars: Vec<Star>,
    pub techniques: Vec<Technique>,
}

/// A month of dailies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    /// Its first day.
    pub month: Date,
    pub solved: Log,
    pub under_way: Vec<Date>,
    pub streak: Streak,
}

impl Archive {
    /// Always six weeks, so that turning the month moves nothing.
    const DAYS_SHOWN: i32 = 42;

    pub fn of_month(date: Date) -> Self {
        let month = date.plus_days(1 - i32::from(date.day())).unwrap_or(date);
        Self { month, solved: Log::default(), under_way: Vec::new(), streak: Streak::default() }
    }

    /// Monday first, with nothing for the days of other months.
    pub fn days(&self) -> impl Iterator<Item = Option<Date>> + use<> {
        let month = self.month;
        let day = move |place| month.plus_days(place - month.weekday() as i32);
        (0..Self::DAYS_SHOWN).map(move |place| day(place).filter(|it| it.month() == month.month()))
    }
}

impl State {
    pub fn new(vault: Vault, game: Game, dealt: Option<Puzzle>, origin: Origin) -> Self {
        let puzzle = dealt.clone().unwrap_or_else(|| blank(game));
        Self {
            table: Table::new(vault, Session::new(0, puzzle, origin)),
            dealt,
            visit: Visit::default(),
            is_ready: false,
            is_in_view: true,
            seconds: 0,
            today: daily::FIRST,
            archive: origin.date().map(Archive::of_month),
            takes_notes: false,
            chosen_number: None,
            held_note: None,
            coaching: None,
            message: String::new(),
            finish: Finish::default(),
            pending: None,
            requests_made: 0,
            panel: None,
            in_focus_view: false,
            speech: Speech::default(),
        }
    }

    pub fn session(&self) -> &Session {
        self.table.session()
    }

    pub fn is_solved(&self) -> bool {
        self.session().phase() == Phase::Solved
    }

    pub fn can_restart(&self) -> bool {
        self.session().phase() != Phase::Ready
    }

    pub fn offers_help(&self) -> bool {
        self.table.offers_help() || self.visit.brings_help
    }

    /// A pause hides the hint with the grid.
    pub fn shown_coaching(&self) -> Option<&Coaching> {
        self.coaching.as_ref().filter(|_| !self.session().is_covered())
    }

    pub fn awaits_hint(&self) -> bool {
        matches!(self.pending, Some(PendingRequest { request: Request::Hint(_), .. }))
    }

    pub fn awaits_puzzle(&self) -> bool {
        self.pending.is_some() && !self.awaits_hint()
    }
}

fn blank(game: Game) -> Puzzle {
    let latin = match Choice::first(game) {
        Choice::Original { size } => Layout::latin(size),
        Choice::Generated(_) => None,
    };
    Puzzle::blank(latin.unwrap_or_else(Layout::sudoku))
}
