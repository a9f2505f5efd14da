//! Pencilmark's pages, rendered on the server, and the one program that hydrates them.

#![recursion_limit = "256"]

#[cfg(feature = "ssr")]
mod daily_cache;
#[cfg(feature = "ssr")]
pub mod pages;
#[cfg(feature = "hydrate")]
pub mod parts;

pub mod game;
pub mod home;
pub mod learn;
pub mod print;
pub mod solver;
pub mod stats;
pub mod tools;

pub mod address;
pub mod api;
pub mod browser;
mod canonical;
mod components;
pub mod keys;
mod late_view;
pub mod lazy;
pub mod words;
