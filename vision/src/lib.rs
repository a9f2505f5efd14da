//! Reads each Sudoku or Futoshiki in a photo or a screenshot.
//!
//! [`find`] lays a [`Mesh`] over each grid in a [`Bitmap`]. Two small networks read the
//! [`patch`]es cut along it: one the squares, and one the gaps between them. `ink` tells givens from
//! entries, and `settle` lets the rules choose between near readings of the givens.
//!
//! The crate is pure, like the engine: it has no I/O, clock or randomness.
//!
//! A browser optimises a wasm function only between calls, and a picture is read once. So the hot
//! loops stand in small `#[inline(never)]` functions that are called often.

pub mod file;
pub mod find;
pub mod gaps;
pub mod network;
pub mod patch;
pub mod squares;

mod bitmap;
mod blots;
mod geometry;
mod ink;
mod look;
mod mesh;
mod other_kinds;
mod reading;
mod ruling;
mod scan;
mod settle;
mod survey;

pub use bitmap::{Bitmap, Plane};
pub use engine::photo::{OtherKind, Refusal as Error};
pub use geometry::{Homography, Point};
pub use mesh::Mesh;
pub use reading::{Contents, Reading, Sighting};
pub use survey::{read, read_within};
