//! The server as a client meets it: through the router, a socket, and the binary.

mod api;
mod assets;
mod base_path;
#[cfg(unix)]
mod binary;
mod connections;
mod crawler;
mod embed;
mod export;
mod family;
mod languages;
mod lessons;
mod overload;
mod pages;
mod search;
mod support;
