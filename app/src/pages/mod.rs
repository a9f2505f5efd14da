//! Whole pages. Only the server has these, so prose never enters the wasm.

mod bar;
mod effort;
mod embed;
mod families;
mod game;
mod home;
mod languages;
mod learn;
mod markup;
mod meta;
mod page;
mod plain;
mod prose;
mod routes;
mod shell;
mod site;

use std::sync::{
    Arc,
    atomic::{AtomicU16, Ordering},
};

pub use embed::embed_paths;
use hydration_context::SsrSharedContext;
use leptos::prelude::*;
use leptos_router::location::RequestUrl;
pub use routes::paths;
pub use site::{Parts, Site, split_language};

/// The only inline script, which a content security policy can allow by its hash.
pub const INLINE_SCRIPT: &str = include_str!("../../../frontend/js/head.js");

/// Whose work the site holds, and under which licences.
pub const NOTICES: &str = "/third-party-notices.txt";

pub struct Rendered {
    pub status: u16,
    pub html: String,
}

/// What the page being rendered needs from its request, and gives back to it.
#[derive(Clone)]
struct Exchange {
    site: Site,
    /// As it was sent. The router would decode it twice.
    query: String,
    status: Arc<AtomicU16>,
}

/// The address of one of this build's files.
fn asset(name: &str) -> String {
    let link =
        |Exchange { site, .. }: &Exchange| site.mount.file(&format!("{}/{name}", site.assets));
    with_context(link).expect("a page is being rendered")
}

/// Renders in one go, with no stream that a dropped connection could leave half cleaned up.
/// It may generate a puzzle, so it does not belong on an async thread.
pub fn render(site: &Site, path_and_query: &str) -> Rendered {
    let (path, query) = path_and_query.split_once('?').unwrap_or((path_and_query, ""));
    site.in_language_of(path, |site, path| render_page(site, path, query))
}

fn render_page(site: &Site, path: &str, query: &str) -> Rendered {
    let status = Arc::new(AtomicU16::new(200));
    let exchange = Exchange { site: site.clone(), query: query.into(), status };
    let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let html = owner.with(|| {
        provide_context(RequestUrl::new(path));
        provide_context(site.mount.clone());
        provide_context(exchange.clone());
        routes::App().to_html()
    });
    owner.unset_with_forced_cleanup();
    Rendered {
        status: exchange.status.load(Ordering::Relaxed),
        html: ["<!DOCTYPE html>", &html].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(target: &str) -> Rendered {
        render(&Site::default(), target)
    }

    #[test]
    fn a_query_is_decoded_once() {
        assert_eq!(page("/sudoku?level=%68ard").status, 200);
        assert!(page("/sudoku?level=%2568ard").html.contains("no level called “%68ard”"));
    }

    #[test]
    fn a_busy_server_leaves_costly_puzzles_to_the_browser() {
        let is_dealt = |target| !page(target).html.contains(" data-waiting");
        let costly = "/futoshiki?size=9&level=easy";
        assert!(is_dealt(costly));
        let _all = effort::TURNS.try_acquire_many(effort::TURNS.available_permits() as u32);
        assert_eq!([costly, "/sudoku", "/futoshiki"].map(is_dealt), [false, true, true]);
        assert_eq!(page(costly).status, 200);
    }
}
