//! Reads puzzles from files as programs and people save them.
//!
//! [`text`] turns bytes into tidy lines, and [`wrapping`] takes off their quoting, markup and
//! code. A line may hold whole puzzles ([`line`]), or belong to a grid ([`block`]) or to another
//! program's [`document`]; any other is a title or prose, unless it is [`unread`] clues. Last,
//! [`companions`] tells puzzles from their solutions and the player's grids. Whatever could be read
//! in two ways is an error, never a guess. One format, [`f_puzzles`], is written too.

mod block;
mod companions;
mod document;
mod error;
mod f_puzzles;
mod formats;
mod imported;
mod line;
mod notice;
mod prose;
mod reader;
mod sadman;
mod saved;
mod setter;
mod subjects;
mod symbol;
#[cfg(test)]
mod tests;
mod text;
mod unread;
mod values;
mod wrapping;

pub use error::{Cause, ImportError, MAX_BYTES};
pub use f_puzzles::{Site, Unwritable, link_to};
pub use imported::Imported;
use notice::Assumption;
pub use notice::Notice;
pub use reader::{Contents, Reader, read, read as read_with_notes, read_past_faults};
pub use setter::Setter;
pub use subjects::{Damaged, OtherFile, Unplayed, Unread};
