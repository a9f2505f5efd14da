//! What a player has achieved. It only grows, and two copies merge to the same result in any order.

mod collection;
mod course;
mod log;
mod streak;

pub use collection::{Collection, Star};
pub use course::Course;
pub use log::{Category, Log, Solve, median};
pub use streak::Streak;

pub trait Merge {
    /// Adds whatever `other` has and this lacks.
    fn merge(&mut self, other: &Self);
}
