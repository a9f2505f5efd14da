//! Every rule, alone and mixed: held to a plain solver, and explained soundly.

mod coaching;
mod counting;
mod mixes;
mod plain;
mod text;
