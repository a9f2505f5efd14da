//! What goes into `update`, and what comes out.

use engine::{
    Date, Game, Puzzle,
    coach::Hint,
    generate::Kind,
    grid::{Digit, Square},
    logic::Technique,
    play::{AttemptId, Choice, Millis},
    store::{Switch, Trouble},
};

use crate::{
    address::{self, Query, Wanted},
    components::Hold,
    jobs::FindHint,
    keys::Key,
};

#[derive(Clone, Debug)]
pub enum Message {
    /// The island has hydrated.
    Open(Box<Visit>, Date),
    /// The fragment has changed to a link that carries progress.
    Continue(String),
    /// Time has passed, and this is the date.
    Tick(Date),
    InView(bool),
    StorageChanged,
    Answered {
        ticket: u32,
        answer: Result<Answer, String>,
    },
    TechniquesFound(Puzzle, Vec<Technique>),

    /// A key, or a button that does what a key does.
    Key(Key),
    PadKey(Digit),
    PadHold(Hold),
    Tap {
        square: Square,
        extends: bool,
    },
    /// By a drag, or by focus.
    Select {
        square: Square,
        extends: bool,
    },

    Choose(Choice),
    ChooseAgain,
    /// The player has agreed to leave the game on the board.
    Deal(Choice),
    CancelRequest,
    TakeBack,
    Restart,
    FillNotes,
    TurnHint(isize),
    AcceptHint,
    CloseHint,
    ShowPanel(Option<Panel>),
    Share {
        with_progress: bool,
    },
    Flip(Switch),
    SetFocusView(bool),
    ShowMonth(Date),
    Dismiss(Trouble),
}

/// What `update` needs from the device.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Millis,
    /// For any attempt that begins now.
    pub attempt: AttemptId,
    pub is_small_screen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Ends in [`Message::Answered`].
    Fetch {
        ticket: u32,
        request: Request,
    },
    /// Ends in [`Message::TechniquesFound`].
    ListTechniques(Puzzle),
    /// The game can be played, so the worker's bundle may now take the network.
    WarmWorker,
    Play(&'static [f32]),
    FocusSquare(Square),
    RevealFocus,
    /// Moves focus to the cover's button or the board: always, or only if it has been lost.
    Refocus {
        always: bool,
    },
    /// The focus view's layout alone, with the board held in place.
    OpenFocusLayout,
    SetFullScreen(bool),
    ListKeys,
    RewriteAddress(String),
    DropFragment,
    AskToPersist,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Generated(Kind),
    Original {
        size: usize,
        avoided: Vec<u8>,
    },
    Daily(Game, Date),
    /// Gives the puzzle back if it can be played.
    Check(address::LinkedPuzzle),
    Hint(FindHint),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Puzzle(Puzzle),
    Hint(Hint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Restart,
    Replace(Choice),
    Kinds,
    Stars,
    Settings,
    /// The link stands as it was when asked for, so that its QR code holds still.
    Share {
        with_progress: bool,
        path: String,
    },
    Result,
}

/// What the page's address asks for.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    pub wanted: Wanted,
    pub date: Option<Date>,
    /// Why some of the address could not be read.
    pub fault: Option<String>,
    pub handoff: Option<String>,
    pub lesson: Option<Technique>,
    /// It comes from the solver or a lesson, so the grid is uncovered and has hints.
    pub brings_help: bool,
}

impl Visit {
    pub fn read(game: Game, today: Date, query: Query, fragment: Query) -> Self {
        let (wanted, date) = (Wanted::read(game, query), address::read_date(query, today));
        let lesson = query("lesson").and_then(|slug| Technique::from_slug(&slug));
        Self {
            fault: wanted.as_ref().err().or(date.as_ref().err()).cloned(),
            wanted: wanted.unwrap_or_default(),
            date: date.unwrap_or_default(),
            handoff: fragment("continue"),
            lesson,
            brings_help: lesson.is_some() || query("from").as_deref() == Some("solver"),
        }
    }
}
