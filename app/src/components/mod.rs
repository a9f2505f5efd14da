//! The pieces of interface that several pages share. They know no rules and keep no game.

pub mod board;
mod button;
mod dialog;
pub mod form;
mod icon;
mod notices;
mod pad;
mod qr;
mod rules;
mod share;
mod speech;
mod stars;
mod sudokupad;
mod techniques;
mod week;

pub use button::{Button, Switch};
pub use dialog::Dialog;
pub use icon::{Emblem, Glyph, Icon};
pub use notices::{NoticeList, StorageNotices};
pub use pad::{Hold, Pad, PadKey};
pub use qr::QrCode;
pub use rules::RuleList;
pub use share::ShareButtons;
pub use speech::{LiveRegion, Speech};
pub use stars::StarList;
pub use sudokupad::SudokuPadLink;
pub use techniques::TechniqueChips;
pub use week::Week;

/// The value of an ARIA state. A plain `bool` would give an empty attribute, or none.
pub fn aria(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}
