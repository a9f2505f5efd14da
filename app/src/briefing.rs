//! What passes between the game and its panels, which are in a bundle that loads later.
//!
//! The game sends a [`Briefing`] whenever it changes. The panels send back [`Action`]s.

use engine::{
    Date, Genre, Level, Puzzle,
    coach::{Advice, AdvicePage},
    generate::Kind,
    grid::{Cage, Digit, Grid, SquareSet},
    logic::Technique,
    play::{Choice, Colour, Daily},
    progress::{Star, Streak},
    store::{Switch, Trouble},
};
use serde::{Deserialize, Serialize};

use crate::{address::LinkedPuzzle, browser::channel::Channel, jobs::Advise};

/// `boot.js` loads the panels when it first hears this. It carries nothing until they are first
/// wanted, so that loading them costs the page next to no work.
pub const BRIEFINGS: Channel<Option<Briefing>> = Channel::new("pencilmark-briefing");
pub const ACTIONS: Channel<Action> = Channel::new("pencilmark-action");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Briefing {
    pub genre: Genre,
    pub size: usize,
    pub pending: Option<PendingRequest>,
    pub panel: Option<Panel>,
    pub hint: Option<HintPage>,
    pub finish: Option<Finish>,
    pub archive: Option<Archive>,
    pub marks: Option<MarksBar>,
    pub selection: Option<Selection>,
    pub troubles: Vec<Trouble>,
}

impl Briefing {
    pub fn is_empty(&self) -> bool {
        let Self {
            genre: _,
            size: _,
            pending,
            panel,
            hint,
            finish,
            archive,
            marks,
            selection,
            troubles,
        } = self;
        let is_quiet =
            pending.is_none() && panel.is_none() && hint.is_none() && troubles.is_empty();
        is_quiet && finish.is_none() && archive.is_none() && marks.is_none() && selection.is_none()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Action {
    /// The panels have loaded, and have missed the briefings so far.
    Hello,
    Answered {
        ticket: u32,
        answer: Result<Answer, String>,
    },
    ClosePanel,
    Choose(Choice),
    ChooseAgain,
    /// The player has agreed to leave the game on the board.
    Deal(Choice),
    Restart,
    Flip(Switch),
    Share {
        with_progress: bool,
    },
    ShareResult,
    ShowMonth(Date),
    TurnHint(i32),
    AcceptHint,
    CloseHint,
    /// About the selected square, or one number there.
    AskWhy(Option<Digit>),
    ToggleCentre,
    Colour(Colour),
    ChooseFilter,
    Filter(Option<Filter>),
    SetCheckpoint,
    ReturnToCheckpoint,
    Dismiss(Trouble),
}

/// What the player is waiting for. An answer with any other ticket is no longer wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingRequest {
    pub ticket: u32,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Generated(Kind),
    Original {
        size: usize,
        avoided: Vec<u8>,
    },
    Daily {
        daily: Daily,
        with_solution: bool,
    },
    /// Gives the puzzle back if it can be played.
    Check(LinkedPuzzle),
    Advice(Box<Advise>),
    /// What Check says of these givens and entries.
    Rules(Box<(Puzzle, Grid)>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// With its solution, if that was asked for.
    Puzzle(Box<(Puzzle, Option<Grid>)>),
    Advice(Box<Advice>),
}

/// A dialog, with what it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Panel {
    Restart,
    Replace(Choice),
    /// With the kind that is on the board.
    Kinds(Option<Choice>),
    Stars {
        earned: Vec<Star>,
        collected: usize,
    },
    /// With the switches that are on.
    Settings(Vec<Switch>),
    /// The link stands as it was when asked for, so that its QR code holds still.
    Share {
        with_progress: bool,
        path: String,
        puzzle: Puzzle,
    },
    Result,
    /// With the square's name.
    Why(String),
    Filter(Option<Filter>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintPage {
    pub page: AdvicePage,
    pub warnings: Vec<String>,
    pub pages_before: usize,
    pub pages_after: usize,
    /// The words of the button that takes the hint up.
    pub offer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub puzzle: Puzzle,
    pub choice: Option<Choice>,
    pub daily: Option<Daily>,
    pub seconds: u32,
    pub mistakes: u32,
    /// As `Marks::bits`.
    pub marks: u8,
    pub used_auto_notes: bool,
    pub prizes: Prizes,
    /// The techniques that hints named.
    pub hinted: Vec<Technique>,
    pub records: Records,
}

/// The player's records, as a finish leaves them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// The times to compare with, at this size and level.
    pub times: Vec<u32>,
    pub best: Option<u32>,
    pub today: Date,
    pub week: [bool; 7],
    pub streak: u32,
    /// One of today's that is still to be solved.
    pub next_daily: Option<Daily>,
}

/// What a finish has just earned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prizes {
    pub is_new_best: bool,
    pub stars: Vec<Star>,
}

/// The selected squares of a killer, and the cages that they lie in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub squares: SquareSet,
    pub cages: Vec<Cage>,
    pub values: Grid,
}

/// A month of dailies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    /// Its first day.
    pub month: Date,
    pub days: Vec<DayStanding>,
    pub today: Date,
    /// The daily that is on the board.
    pub open: Option<Daily>,
    /// The levels that are solved on its day.
    pub solved: Vec<Level>,
    pub streak: Streak,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DayStanding {
    Untouched,
    UnderWay,
    Solved,
    SolvedLate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MarksBar {
    pub is_editable: bool,
    pub takes_centre_notes: bool,
    /// The colour that a number now gives to its note.
    pub held_colour: Option<Colour>,
    pub filter: Option<Filter>,
    pub has_checkpoint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Filter {
    Number(Digit),
    TwoNotes,
}
