use std::fmt;

use crate::{NotationError, ShapeError};

/// The most that [`read`](super::read) takes, and the longest line that a
/// [`Reader`](super::Reader) takes: 2 MB.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most that one document may come to, unpacked.
pub const MAX_DOCUMENT_BYTES: usize = 16 * 1024 * 1024;

/// Why a file could not be read. It displays as `line 7: row 4 has 10 squares, not 9`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ImportError {
    /// From 1. `None` when the fault lies with the file as a whole.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

/// Rows and columns count from 1. Quoted text is short and holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("this is more than 2 MB, which is the most that can be read at once")]
    TooLarge,
    #[error("the line is more than 2 MB long")]
    LineTooLong,
    #[error(
        "the document comes to more than 16 MB or a million tags, which is the most that can be read"
    )]
    DocumentTooLarge,
    #[error("the link unpacks to more than 500,000 characters, which is the most that can be read")]
    LinkTooLarge,
    #[error("this is not a text file in UTF-8: save the puzzle as text or CSV, or type it in")]
    NotText,
    #[error("this is {0}")]
    OtherFile(&'static str),
    #[error("there is nothing to read")]
    Empty,
    #[error(
        "no puzzle was found: expected 81 squares on a line, nine rows of nine squares, \
         a Futoshiki with its signs, an f-puzzles link, or a Solo, Unequal or Keen id"
    )]
    NoPuzzle,

    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("a spreadsheet has rounded the puzzle to “{0}”: store that column as text")]
    Rounded(String),
    #[error("“{0}” is a variant or size that Pencilmark does not play")]
    Variant(String),
    #[error(
        "this looks like {0}, in a form that Pencilmark does not read: enter it on the solver page"
    )]
    Unread(&'static str),
    #[error("the puzzle comes with “{0}”, a rule that Pencilmark does not read in this form")]
    Rule(String),
    #[error("the puzzle has rules that Pencilmark does not play: “{}”", .0.join("”, “"))]
    UnplayedRules(Vec<String>),
    #[error("a clue under “{0}” lies outside the grid, where Pencilmark has no such rule")]
    ClueOffGrid(&'static str),
    #[error("a clue under “{key}” has the value “{value}”, for which Pencilmark has no rule")]
    ClueValue { key: &'static str, value: String },
    #[error("what stands under “{0}” is not in the form that f-puzzles writes")]
    MalformedClue(&'static str),
    #[error(
        "the words beside the grid say “{0}”, and it is no sound classic Sudoku, but its other \
         rules are not given in a form that Pencilmark reads"
    )]
    KindWithoutRules(&'static str),
    #[error(
        "this {0} link only names a puzzle on that site: open it there, and take a longer link, or a screenshot if it is a classic Sudoku"
    )]
    ShortLink(&'static str),
    #[error(
        "this jigsaw has SudokuWiki's shape {0}, whose regions are not in the link: use its link that \
         has “J9B” or “jigmap”"
    )]
    NumberedShape(String),
    #[error("this is a random seed, not a puzzle: copy the game id, which has a colon")]
    RandomSeed,
    #[error("this game id does not start with its size and a colon, such as “{0}”")]
    IdWithoutSize(&'static str),
    #[error("“{0}” has no meaning in a Solo id")]
    SoloSymbol(char),
    #[error("the XML is cut short or damaged: {0}")]
    Xml(String),
    #[error("the game has no data attribute with its 81 squares")]
    GameWithoutData,
    #[error("the saved state changes the given in {0}")]
    StateChangesGiven(String),
    #[error("the saved state follows no puzzle of its size")]
    StateWithoutPuzzle,

    #[error("row {row} has {found} square{}, not {expected}", plural(*found))]
    RowLength { row: usize, found: usize, expected: usize },
    #[error("the grid has {found} row{}, not {expected}", plural(*found))]
    RowCount { found: usize, expected: usize },
    #[error(
        "this is a {0}×{0} grid, but a Sudoku here is 4×4, 6×6 or 9×9, and a Futoshiki needs its \
         signs between its squares"
    )]
    GridSize(usize),
    #[error("a {0}×{0} Sudoku has no boxes, and this one gives no regions")]
    NoRegions(usize),
    #[error(
        "these lines of numbers are of many lengths, so they are no grid that Pencilmark reads"
    )]
    Ragged,
    #[error("row {row}, column {column} is “{text}”, but a square is 1 to {size} or empty")]
    Square { row: usize, column: usize, text: String, size: usize },
    #[error("row {0} has several numbers in one square, but other squares are marked empty")]
    StrayCandidates(usize),
    #[error("it is not clear which empty {0} belong to the grid: put a dot in each empty square")]
    UnclearEdges(&'static str),
    #[error(
        "the first {0} may be a heading or a part of the grid: remove the empty {0}s around it"
    )]
    UnclearHeading(&'static str),
    #[error("a Futoshiki is 4 to 9 squares wide, but this one is {0}")]
    FutoshikiSize(usize),
    #[error("the “{symbol}” at character {position} does not line up with the squares around it")]
    OutOfLine { symbol: char, position: usize },
    #[error("the “{symbol}” at character {position} is neither a square nor a sign")]
    StrayMark { symbol: char, position: usize },
    #[error(
        "the Futoshiki seems to have lost the spaces at the start of its lines, which say where \
         each sign goes: copy it again, or type it in"
    )]
    LostSpaces,
    #[error("this {0} is cut short or damaged, or is in a form that Pencilmark does not know")]
    Damaged(&'static str),
}

impl Cause {
    /// Whether it names a format or a kind that is not read, and so no slip in one that is.
    pub fn names_kind(&self) -> bool {
        matches!(
            self,
            Self::Variant(_)
                | Self::Unread(_)
                | Self::Rule(_)
                | Self::UnplayedRules(_)
                | Self::OtherFile(_)
        )
    }

    pub(super) fn at(self, line: usize) -> ImportError {
        ImportError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ImportError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl From<ShapeError> for Cause {
    fn from(error: ShapeError) -> Self {
        Self::Notation(error.into())
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Enough of a faulty text to recognise it in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(20).map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}
