//! The names of games, kinds and rules, and the table of what each kind is.

mod game;
mod genre;
mod names;
mod rule_kind;
mod table;
mod variant;

pub use game::{Game, Level, UnknownName};
pub use genre::{Genre, UnknownGenre};
pub use rule_kind::RuleKind;
pub(crate) use table::Maker;
pub use variant::Variant;
