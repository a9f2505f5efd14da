//! Pencilmark's pages, rendered on the server, and the islands in them that hydrate.

#![recursion_limit = "256"]

#[cfg(feature = "ssr")]
pub mod api;
#[cfg(feature = "ssr")]
pub mod pages;

#[cfg(feature = "desk")]
pub mod desk;
#[cfg(feature = "play")]
pub mod play;

pub mod address;
pub mod board;
pub mod browser;
pub mod jobs;
pub mod keys;
pub mod ui;
pub mod words;
