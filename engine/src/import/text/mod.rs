//! From bytes to lines that the formats can read.

mod lines;
mod tidy;

pub use lines::Lines;
pub use tidy::{label, printable, tidy, title};
