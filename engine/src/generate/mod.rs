//! Makes puzzles that have one solution and need the reasoning of a given level.

mod kind;

pub use kind::{Kind, KindError};
