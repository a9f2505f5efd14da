//! Pages and islands.

pub mod api;
