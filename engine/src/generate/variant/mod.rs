//! Makes the kinds besides classic Sudoku and Futoshiki.

mod cages;
pub(super) mod calcudoku;
pub(super) mod carved;
pub(super) mod killer;
mod lines;
mod regions;
#[cfg(test)]
mod tests;
