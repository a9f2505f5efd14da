//! Pencilmark's pages, rendered on the server, and the islands in them that hydrate.

#![recursion_limit = "256"]

#[cfg(feature = "ssr")]
pub mod pages;

#[cfg(feature = "play")]
pub mod game;
#[cfg(feature = "home")]
pub mod home;
#[cfg(feature = "learn")]
pub mod learn;
#[cfg(feature = "panels")]
pub mod panels;
#[cfg(feature = "tools")]
pub mod print;
#[cfg(feature = "tools")]
pub mod solver;
#[cfg(feature = "tools")]
pub mod stats;

pub mod address;
pub mod api;
pub mod briefing;
pub mod browser;
pub mod components;
pub mod jobs;
pub mod keys;
pub mod words;
