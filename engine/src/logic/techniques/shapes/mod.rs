//! The techniques for any rule, by its shape: a pair with a table, or arithmetic over squares.
//!
//! A rule's own file says what it asks, and most explanations start with that.

mod citing;
pub(super) mod crowding;
pub(super) mod pairs;
pub(super) mod pointing;
pub(super) mod totals;
pub(super) mod ways;
