//! Whole pages. Only the server has these, so prose never enters the wasm.

mod game;
mod learn;
mod meta;
mod plain;
mod prose;
mod routes;
mod shell;

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicU16, Ordering},
};

use hydration_context::SsrSharedContext;
use leptos::prelude::*;
use leptos_router::location::RequestUrl;
pub use routes::paths;

/// The only inline script, which a content security policy can allow by its hash.
pub static INLINE_SCRIPT: LazyLock<String> = LazyLock::new(|| {
    let lines = include_str!("../../../frontend/js/head.js").split_inclusive('\n');
    let is_comment = |line: &str| line.starts_with("//") || line.ends_with("*/\n");
    lines.map(str::trim_start).filter(|line| !is_comment(line)).collect()
});

#[derive(Clone, Debug)]
pub struct Site {
    /// With no trailing slash.
    pub base_url: String,
    /// Where this build's files are served, such as `/pkg/1a2b3c`.
    pub assets: String,
    /// Game pages and the others each have their own wasm. `cargo leptos` builds just one.
    pub split_bundles: bool,
}

pub struct Rendered {
    pub status: u16,
    pub html: String,
}

/// What the page being rendered needs from its request, and gives back to it.
#[derive(Clone)]
struct Exchange {
    site: Site,
    status: Arc<AtomicU16>,
}

/// Renders in one go, with no stream that a dropped connection could leave half cleaned up.
/// It may generate a puzzle, so it does not belong on an async thread.
pub fn render(site: &Site, path_and_query: &str) -> Rendered {
    let exchange = Exchange { site: site.clone(), status: Arc::new(AtomicU16::new(200)) };
    let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let html = owner.with(|| {
        provide_context(RequestUrl::new(path_and_query));
        provide_context(exchange.clone());
        routes::App().to_html()
    });
    owner.unset_with_forced_cleanup();
    Rendered {
        status: exchange.status.load(Ordering::Relaxed),
        html: ["<!DOCTYPE html>", &html].concat(),
    }
}
