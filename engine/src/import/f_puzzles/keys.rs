//! The key under which f-puzzles states each rule, and how.

use crate::rule::RuleKind::{self, *};

/// What stands under a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `true`.
    Switch,
    /// The key is itself listed under `negative`.
    Negative,
    /// This and the rest are lists. An item has `cell`.
    Square,
    /// `cells`, and perhaps a sum as its `value`.
    Cage,
    /// Two `cells`, and a `value` unless it is this one.
    Dot(u32),
    /// Two `cells`, and `X` or `V` as its `value`.
    Letter,
    /// `lines`.
    Lines,
    /// `lines`, and a `value` unless it is this much less than half the size, rounded up.
    Whisper(u32),
    /// `cells` for the circle, and `lines` that each start in it.
    Arrow,
    /// `cell` in the margin, `direction`, `cells` and a `value`.
    Diagonal,
}

/// A rule is written under the first key that it has. Regions stand in the grid's squares.
pub const RULES: [(&str, Form, RuleKind); 20] = [
    ("diagonal-", Form::Switch, FallingDiagonal),
    ("diagonal+", Form::Switch, RisingDiagonal),
    ("antiknight", Form::Switch, AntiKnight),
    ("antiking", Form::Switch, AntiKing),
    ("nonconsecutive", Form::Switch, NonConsecutive),
    ("ratio", Form::Negative, AllBlackDots),
    ("xv", Form::Negative, AllXv),
    ("killercage", Form::Cage, Cage),
    ("thermometer", Form::Lines, Thermometer),
    ("arrow", Form::Arrow, Arrow),
    ("littlekillersum", Form::Diagonal, LittleKiller),
    ("difference", Form::Dot(1), WhiteDot),
    ("ratio", Form::Dot(2), BlackDot),
    ("xv", Form::Letter, Xv),
    ("whispers", Form::Whisper(0), Whisper),
    ("germanwhispers", Form::Whisper(0), Whisper),
    ("dutchwhispers", Form::Whisper(1), Whisper),
    ("renban", Form::Lines, Renban),
    ("even", Form::Square, Even),
    ("odd", Form::Square, Odd),
];

/// Each has no meaning but what the setter's words give it.
pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// The grid, the setter's words, and a program's settings.
pub const OTHERS: [&str; 12] = [
    "author",
    "disabledlogic",
    "grid",
    "highlightConflicts",
    "metadata",
    "negative",
    "ruleset",
    "size",
    "solution",
    "successMessage",
    "title",
    "truecandidatesoptions",
];

/// A little killer's, with its step down and across.
pub const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// A square's region, from 0, unless it says otherwise. For a prime size it is the row.
pub fn usual_region(size: usize, index: usize) -> usize {
    let height = (1..=size.isqrt()).rfind(|&it| size.is_multiple_of(it)).unwrap_or(1);
    index / size / height * height + index % size / (size / height)
}
