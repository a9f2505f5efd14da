//! The islands away from the board: home, solver, worksheets and stats. They share a wasm bundle
//! that game pages never load.

pub mod home;
pub mod jobs;
pub mod print;
pub mod solver;
pub mod stats;

mod form;
mod plot;
