use engine::{
    Date, Genre, Level, Puzzle,
    coach::{Advice, AdvicePage, NoteWarning},
    generate::daily,
    grid::{Candidate, Digit, Grid, Layout, Square, SquareSet},
    play::{Choice, Daily, Marks, NoteSet, Origin, Phase, Session, Source},
    store::{GameId, Switch, Vault},
    tab::Tab,
};
use say::Text;
use serde::{Deserialize, Serialize};

use super::{
    bookmark::Bookmark,
    message::{Filter, Visit},
    records::{Archive, Prizes, Records},
    request::{PendingRequest, Request},
};
use crate::{
    address::Address,
    components::Speech,
    keys::{Key, Pen},
};

/// A puzzle from the server, the text of its [`Origin`] or [`Source`], and for a daily its level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dealt(pub Puzzle, pub String, pub Option<Level>);

impl Dealt {
    pub fn session(self, id: u64) -> Session {
        let Self(puzzle, text, level) = self;
        let mut session = match Origin::from_text(&text).unwrap_or(Origin::Shared) {
            Origin::Daily(date) => {
                let daily = Daily::new(puzzle.genre(), date, level);
                Session::of_daily(id, puzzle, daily)
            }
            origin => Session::new(id, puzzle, origin),
        };
        session.source = Source::read(&text, None);
        session
    }
}

pub struct State {
    pub tab: Tab,
    pub is_daily_page: bool,
    /// In a frame on another site it is one game, with no way to another and no links.
    pub is_embedded: bool,
    /// The server's puzzles, until the page has opened.
    pub dealt: Vec<Dealt>,
    pub visit: Visit,
    /// Hydrated, with the right game on the board.
    pub is_ready: bool,
    /// The game that the address names.
    pub pinned: Option<GameId>,
    pub is_in_view: bool,
    pub seconds: u32,
    pub today: Date,
    pub archive: Option<Archive>,
    pub pen: Pen,
    /// In number-first input, the key that a tap on a square presses.
    pub chosen_key: Option<Key>,
    /// The note that a long press will make when it ends.
    pub held_note: Option<Digit>,
    pub filter: Option<Filter>,
    pub coaching: Option<Coaching>,
    /// The entries that Check found wrong, until each is changed.
    pub found_wrong: SquareSet,
    /// For showing wrong numbers at once. It may be that of an earlier puzzle.
    pub solution: Option<Box<(Puzzle, Grid)>>,
    pub message: Text,
    /// The game that the message speaks of.
    pub other_game: Option<GameId>,
    /// Only for a game that was finished just now, not on an earlier visit.
    pub prizes: Option<Prizes>,
    /// Only while a finished game is on the board.
    pub records: Option<Records>,
    pub pending: Option<PendingRequest>,
    pub requests_made: u32,
    pub panel: Option<Panel>,
    pub in_focus_view: bool,
    pub speech: Speech,
}

/// The dialog that is open.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Menu,
    Keys,
    FillNotes,
    Restart,
    Replace(Choice),
    Kinds,
    Rules,
    Stars,
    Settings,
    /// The link stands as it was when asked for, so that its QR code holds still.
    Share {
        with_progress: bool,
        address: Address,
    },
    Result,
    Why(Square),
    Filter,
}

/// A hint, and how far into it the player has asked to go.
pub struct Coaching {
    pub advice: Advice,
    pub place: Bookmark,
    /// The removals on the pages that have been on show.
    pub read: Vec<Candidate>,
    /// Asking for a hint again replaces a check or a reason that has been read to its end.
    pub is_hint: bool,
    /// It is a check of the visible rules, which can go on to the solution.
    pub offers_comparison: bool,
    /// The player's notes when it was given, so that later edits can be told.
    pub notes: NoteSet,
}

impl Coaching {
    pub fn page(&self) -> &AdvicePage {
        &self.advice.pages[self.place.page]
    }

    /// The warnings whose notes have not been mended.
    pub fn warnings(&self, notes: NoteSet) -> impl Iterator<Item = &NoteWarning> {
        let is_lost =
            move |it: &&NoteWarning| !notes[it.lost.square.index()].contains(it.lost.digit);
        self.advice.warnings.iter().filter(is_lost)
    }
}

impl State {
    pub fn new(vault: Vault, genre: Genre, is_daily_page: bool, dealt: Vec<Dealt>) -> Self {
        let shown =
            dealt.first().cloned().unwrap_or_else(|| Dealt(blank(genre), String::new(), None));
        Self {
            tab: Tab::new(vault, shown.session(0)),
            is_daily_page,
            is_embedded: false,
            dealt,
            visit: Visit::default(),
            is_ready: false,
            pinned: None,
            is_in_view: true,
            seconds: 0,
            today: daily::FIRST,
            archive: None,
            pen: Pen::Number,
            chosen_key: None,
            held_note: None,
            filter: None,
            coaching: None,
            found_wrong: SquareSet::EMPTY,
            solution: None,
            message: Text::EMPTY,
            other_game: None,
            prizes: None,
            records: None,
            pending: None,
            requests_made: 0,
            panel: None,
            in_focus_view: false,
            speech: Speech::default(),
        }
    }

    pub fn session(&self) -> &Session {
        self.tab.session()
    }

    pub fn is_solved(&self) -> bool {
        self.session().phase() == Phase::Solved
    }

    /// A page that frames the game could trick its reader into wiping it.
    pub fn can_restart(&self) -> bool {
        self.session().phase() != Phase::Ready && !self.is_embedded
    }

    pub fn offers_help(&self) -> bool {
        self.tab.offers_help() || self.visit.brings_help || self.is_embedded
    }

    /// A pause hides the hint with the grid.
    pub fn shown_coaching(&self) -> Option<&Coaching> {
        self.coaching.as_ref().filter(|_| self.session().is_editable() && self.pending.is_none())
    }

    /// The records beside a finished game, unless the next is on its way.
    pub fn shown_records(&self) -> Option<&Records> {
        self.records.as_ref().filter(|_| self.pending.is_none())
    }

    /// The clock runs only while the board can be seen.
    pub fn is_attended(&self) -> bool {
        self.is_in_view && self.panel.is_none()
    }

    pub fn has_pens(&self) -> bool {
        self.tab.is_on(Switch::ExtraMarks)
    }

    /// The setting shows nothing in a game that has not been marked for it.
    fn shows_wrong_numbers(&self) -> bool {
        self.tab.is_on(Switch::ShowWrong) && self.session().marks().has(Marks::HELP)
    }

    fn known_solution(&self) -> Option<&Grid> {
        self.solution.as_ref().filter(|it| it.0 == *self.session().puzzle()).map(|it| &it.1)
    }

    pub fn lacks_solution(&self) -> bool {
        self.shows_wrong_numbers() && self.known_solution().is_none()
    }

    pub fn wrong_entries(&self) -> SquareSet {
        match self.known_solution().filter(|_| self.shows_wrong_numbers()) {
            Some(solution) => self.session().cells().values().disagreeing_with(solution),
            None => self.found_wrong,
        }
    }

    pub fn awaits_advice(&self) -> bool {
        matches!(
            self.pending,
            Some(PendingRequest {
                request: Request::Advice(_) | Request::Rules(_) | Request::Comparison(_),
                ..
            })
        )
    }

    pub fn awaits_puzzle(&self) -> bool {
        self.pending.is_some() && !self.awaits_advice()
    }
}

fn blank(genre: Genre) -> Puzzle {
    let layout = Layout::of(genre.variant(), Choice::first_of(genre).size());
    Puzzle::blank(layout.unwrap_or_else(Layout::sudoku))
}
