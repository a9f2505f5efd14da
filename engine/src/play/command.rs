use super::AttemptId;
use crate::grid::{Candidate, Digit, Grid, Square, SquareSet};

/// Everything that can be done to a session. What the phase does not allow is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Uncovers a new or paused puzzle.
    Start,
    Pause,
    /// The page was hidden or shown. The clock runs only while it is in view.
    SetInView(bool),
    Select(Square),
    /// Adds a square to the selection.
    Extend(Square),
    /// Enters a number, or empties the square if it holds it. In several squares it is a note.
    Enter(Digit),
    Note(Digit),
    Erase,
    /// Notes every number that no visible rule forbids.
    FillNotes,
    Undo,
    Redo,
    /// Undoes until every entry agrees with this solution.
    Rewind(Grid),
    Restart(AttemptId),
    AskForHelp,
    LeaveFocusView,
}

/// What a command did to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed {
        candidate: Candidate,
        clashes: bool,
    },
    Erased(SquareSet),
    Noted {
        squares: SquareSet,
        digit: Digit,
        added: bool,
    },
    FilledNotes,
    Undid(SquareSet),
    Redid(SquareSet),
    Restarted,
    /// An edit was aimed at a given.
    Refused,
    Solved,
}

impl Event {
    pub fn is_edit(self) -> bool {
        !matches!(self, Self::Refused | Self::Restarted | Self::Solved)
    }
}
