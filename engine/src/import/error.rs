use say::{Text, grammar, import, names};

use super::{Damaged, OtherFile, Unplayed, Unread};
use crate::{NotationError, ShapeError};

/// The most that [`read`](super::read) takes, and the longest line that a
/// [`Reader`](super::Reader) takes: 2 MB.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most that one document may come to, unpacked.
pub const MAX_DOCUMENT_BYTES: usize = 16 * 1024 * 1024;

/// Why a file could not be read. It displays as `line 7: row 4 has 10 squares, not 9`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct ImportError {
    /// From 1. `None` when the fault lies with the file as a whole.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl ImportError {
    pub fn text(&self) -> Text {
        match self.line {
            Some(line) => import::at_line(line, self.cause.text()),
            None => self.cause.text(),
        }
    }
}

/// Rows and columns count from 1. Quoted text is short and holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Cause {
    TooLarge,
    LineTooLong,
    DocumentTooLarge,
    LinkTooLarge,
    NotText,
    OtherFile(OtherFile),
    Empty,
    NoPuzzle,

    #[error(transparent)]
    Notation(#[from] NotationError),
    /// What a spreadsheet has made of a puzzle that it took for a number.
    Rounded(String),
    Variant(Unplayed),
    Unread(Unread),
    /// The file's name for a rule that is not read in that form.
    Rule(String),
    UnplayedRules(Vec<String>),
    /// This and the next two have the clue's key in f-puzzles.
    ClueOffGrid(&'static str),
    ClueValue {
        key: &'static str,
        value: String,
    },
    MalformedClue(&'static str),
    /// The word for the kind.
    KindWithoutRules(&'static str),
    /// The site that has the puzzle.
    ShortLink(&'static str),
    NumberedShape(String),
    RandomSeed,
    /// How such an id might start.
    IdWithoutSize(&'static str),
    SoloSymbol(char),
    /// The parser's own report.
    Xml(String),
    XmlTooDeep {
        limit: usize,
    },
    GameWithoutData,
    StateChangesGiven {
        row: usize,
        column: usize,
    },
    StateWithoutPuzzle,

    RowLength {
        row: usize,
        found: usize,
        expected: usize,
    },
    RowCount {
        found: usize,
        expected: usize,
    },
    GridSize(usize),
    NoRegions(usize),
    Ragged,
    Square {
        row: usize,
        column: usize,
        text: String,
        size: usize,
    },
    StrayCandidates(usize),
    UnclearRows,
    UnclearColumns,
    UnclearEdges,
    UnclearFirstRow,
    UnclearFirstColumn,
    FutoshikiSize(usize),
    OutOfLine {
        symbol: char,
        position: usize,
    },
    StrayMark {
        symbol: char,
        position: usize,
    },
    LostSpaces,
    Damaged(Damaged),
}

impl Cause {
    pub fn text(&self) -> Text {
        match self {
            Self::TooLarge => import::too_large(),
            Self::LineTooLong => import::line_too_long(),
            Self::DocumentTooLarge => import::document_too_large(),
            Self::LinkTooLarge => import::link_too_large(),
            Self::NotText => import::not_text(),
            Self::OtherFile(file) => file.text(),
            Self::Empty => import::empty(),
            Self::NoPuzzle => import::no_puzzle(),

            Self::Notation(error) => error.text(),
            Self::Rounded(number) => import::rounded(number),
            Self::Variant(kind) => import::unplayed(kind.text()),
            Self::Unread(kind) => import::unread(kind.text()),
            Self::Rule(name) => import::unread_rule(name),
            Self::UnplayedRules(names) => {
                let quoted = names.iter().map(import::quoted);
                import::unplayed_rules(quoted.reduce(grammar::list_more).unwrap_or_default())
            }
            Self::ClueOffGrid(key) => import::clue_off_grid(key),
            Self::ClueValue { key, value } => import::clue_value(key, value),
            Self::MalformedClue(key) => import::malformed_clue(key),
            Self::KindWithoutRules(word) => import::kind_without_rules(word),
            Self::ShortLink(site) => import::short_link(site),
            Self::NumberedShape(shape) => import::numbered_shape(shape),
            Self::RandomSeed => import::random_seed(),
            Self::IdWithoutSize(example) => import::id_without_size(example),
            Self::SoloSymbol(symbol) => import::solo_symbol(symbol),
            Self::Xml(report) => import::xml(report),
            Self::XmlTooDeep { limit } => import::xml_too_deep(*limit),
            Self::GameWithoutData => import::game_without_data(),
            Self::StateChangesGiven { row, column } => {
                import::state_changes_given(names::square(*row, *column))
            }
            Self::StateWithoutPuzzle => import::state_without_puzzle(),

            Self::RowLength { row, found, expected } => import::row_length(*row, *found, *expected),
            Self::RowCount { found, expected } => import::row_count(*found, *expected),
            Self::GridSize(size) => import::grid_size(*size),
            Self::NoRegions(size) => import::no_regions(*size),
            Self::Ragged => import::ragged(),
            Self::Square { row, column, text, size } => {
                import::bad_square(names::square(*row, *column), text, *size)
            }
            Self::StrayCandidates(row) => import::stray_candidates(*row),
            Self::UnclearRows => import::unclear_rows(),
            Self::UnclearColumns => import::unclear_columns(),
            Self::UnclearEdges => import::unclear_edges(),
            Self::UnclearFirstRow => import::unclear_first_row(),
            Self::UnclearFirstColumn => import::unclear_first_column(),
            Self::FutoshikiSize(width) => import::futoshiki_size(*width),
            Self::OutOfLine { symbol, position } => import::out_of_line(symbol, *position),
            Self::StrayMark { symbol, position } => import::stray_mark(symbol, *position),
            Self::LostSpaces => import::lost_spaces(),
            Self::Damaged(thing) => import::damaged(thing.text()),
        }
    }

    /// A variant that is not played, by the name that the file has for it.
    pub(super) fn variant(name: impl Into<String>) -> Self {
        Self::Variant(Unplayed::Named(name.into()))
    }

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

/// Enough of a faulty text to recognise it in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(20).map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}
