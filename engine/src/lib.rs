//! Sudoku and Futoshiki: solving, explaining, generating and playing.
//!
//! The crate is pure. It has no I/O, clock or system randomness, so it gives the same answers
//! natively and in wasm.

pub mod coach;
pub mod course;
pub mod diagnose;
pub mod draw;
pub mod exercise;
pub mod generate;
pub mod grid;
#[cfg(feature = "import")]
pub mod import;
pub mod lessons;
pub mod logic;
pub mod photo;
pub mod play;
pub mod progress;
pub mod record;
pub mod rule;
pub mod search;
pub mod sheet;
pub mod sketch;
pub mod store;
pub mod tab;

mod conflicts;
mod date;
mod kinds;
mod notation;
mod puzzle;
mod radix;
mod sums;

pub use conflicts::Conflicts;
pub use date::{Date, DateError};
pub use kinds::{Game, Genre, Level, UnknownGenre, UnknownName, Variant};
pub use notation::{IdPart, NotationError};
pub use puzzle::Puzzle;
pub use rule::ShapeError;
