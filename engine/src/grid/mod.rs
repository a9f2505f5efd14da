//! The small typed values that everything else is made of.

mod cage;
mod cage_sums;
mod house;
mod layout;
pub(crate) mod matching;
mod sets;
mod sign;
mod square;
mod values;

pub use cage::Cage;
pub use cage_sums::Total;
pub use house::{House, HouseKind};
pub(crate) use layout::Houses;
pub use layout::Layout;
pub use sets::{DigitSet, SquareSet};
pub use sign::{Direction, Sign};
pub use square::{Candidate, Digit, Square};
pub use values::Grid;

/// The side of the largest grid.
pub const MAX_SIZE: usize = 9;
/// The number of squares in the largest grid.
pub const MAX_SQUARES: usize = MAX_SIZE * MAX_SIZE;
