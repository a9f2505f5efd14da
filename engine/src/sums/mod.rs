//! The arithmetic of killers that the search and the techniques share.

mod blocks;
mod combinations;

pub use blocks::{Block, Equation, blocks};
pub use combinations::combinations;
