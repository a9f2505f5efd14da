//! Rules as data.
//!
//! A [`Rule`] is a kind, some squares and a value. Its kind's definition turns it into three shapes:
//! squares that must differ, pairs with a table of allowed numbers, and arithmetic over squares.
//! Search, conflicts, Auto notes and techniques know only those.
//!
//! To add a rule, name it in [`RuleKind`], and give it a file under `definitions`.

mod arithmetic;
mod bounds;
mod constraint;
mod definition;
mod definitions;
mod error;
mod instance;
mod set;

pub use constraint::Constraint;
pub(crate) use constraint::{Demand, Idea};
pub(crate) use definition::Mention;
pub use error::ShapeError;
pub use instance::Rule;
pub(crate) use set::Rules;

pub use crate::kinds::RuleKind;
