//! What goes into `update`, and what comes out.

use engine::{
    Date, Genre, Level, Puzzle,
    grid::{Digit, Grid, Square},
    logic::Technique,
    play::{AttemptId, Choice, Combination, Millis, Source},
    store::{GameId, Switch, Trouble},
};

use super::{bookmark::Bookmark, request::Answer};
use crate::{
    address::{self, Address, Embed, Query, Wanted},
    components::Hold,
    keys::Key,
};

#[derive(Clone, Debug)]
pub enum Message {
    /// The island has hydrated, or the address's fragment has changed.
    Open {
        visit: Box<Visit>,
        today: Date,
        seed: u64,
    },
    /// The island has hydrated in a frame on another site.
    OpenEmbed {
        embed: Box<Result<Embed, String>>,
        today: Date,
        seed: u64,
    },
    /// Time has passed, and this is the date.
    Tick(Date),
    InView(bool),
    StorageChanged,

    /// A key, or a button that does what a key does.
    Key(Key),
    /// A number or Erase.
    PadKey(Key),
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
    /// A double click: selects every square with this one's number or colours.
    SelectAlike(Square),

    CancelRequest,
    TakeBack,
    /// It asks first, if it has a cost that the player has not agreed to.
    FillNotes {
        is_agreed: bool,
    },
    ShowMenu,
    ShowKinds,
    ShowRules,
    ShowStars,
    ShowSettings,
    SetFocusView(bool),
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
    /// Tells the steps that a hint only recalls.
    ShowWhy,
    AcceptHint,
    CloseHint,
    /// About the selected square, or one number there.
    AskWhy(Option<Digit>),
    Compare,
    KnowSolution(Box<(Puzzle, Grid)>),
    Strike(Combination),
    ChooseFilter,
    Filter(Option<Filter>),
    SetCheckpoint,
    ReturnToCheckpoint,
    Dismiss(Trouble),
}

/// Which squares are lit, by their notes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filter {
    Number(Digit),
    TwoNotes,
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
    Play(&'static [f32]),
    FocusSquare(Square),
    /// Scrolls to the focused square, for a keyboard on a zoomed page.
    RevealFocus,
    /// Moves focus to the cover's button or the board: always, or only if it has been lost.
    Refocus {
        always: bool,
    },
    /// The focus view's layout alone, with the board held in place.
    OpenFocusLayout,
    SetFullScreen(bool),
    RewriteAddress(Address),
    /// Loads another page in place of this one, with the same fragment.
    Redirect(Address),
    /// Has the address name this game, so that a reload or Back returns to it.
    Pin(Option<GameId>),
}

/// What the page's address asks for.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    pub wanted: Wanted,
    pub date: Option<Date>,
    /// Of a daily.
    pub level: Option<Level>,
    /// Why some of the address could not be read.
    pub fault: Option<String>,
    pub game: Option<GameId>,
    /// The hint that was open in that game when the player left for a lesson.
    pub hint: Option<Bookmark>,
    /// A solved game is to give way to a new one.
    pub wants_unsolved: bool,
    pub handoff: Option<String>,
    pub lesson: Option<Technique>,
    /// The technique that the puzzle was dealt for.
    pub needs: Option<Technique>,
    /// It comes from the solver or a lesson, so the grid is uncovered and has hints.
    pub brings_help: bool,
    pub source: Option<Source>,
}

impl Visit {
    pub fn read(genre: Genre, is_daily: bool, today: Date, query: Query, fragment: Query) -> Self {
        let (wanted, date) = (Wanted::read(genre, query), address::read_date(query, today));
        let day = *date.as_ref().unwrap_or(&None);
        let level = if is_daily { address::read_daily_level(genre, day, query) } else { Ok(None) };
        let technique = |name| query(name).and_then(|slug| Technique::from_slug(&slug));
        let (lesson, source) = (technique("lesson"), address::read_source(query));
        Self {
            fault: wanted.as_ref().err().or(date.as_ref().err()).or(level.as_ref().err()).cloned(),
            wanted: wanted.unwrap_or_default(),
            date: day,
            level: level.unwrap_or_default(),
            game: fragment("game").and_then(|id| id.parse().ok()),
            hint: fragment("hint").and_then(|text| Bookmark::from_text(&text)),
            wants_unsolved: fragment("new").is_some(),
            handoff: fragment("continue"),
            lesson,
            needs: technique("needs"),
            brings_help: lesson.is_some()
                || source.is_some()
                || query("from").as_deref() == Some("lesson"),
            source,
        }
    }
}
