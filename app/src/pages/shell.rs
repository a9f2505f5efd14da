//! The frame around every page.

use std::sync::atomic::Ordering;

use leptos::prelude::*;
use serde_json::Value;

use super::{Exchange, INLINE_SCRIPT, Site, meta};
use crate::ui::Icon;

pub struct Page {
    pub status: u16,
    /// The canonical path.
    pub path: String,
    pub title: String,
    pub description: String,
    /// Names and paths from below the home page down to this one.
    pub trail: Vec<(String, String)>,
    pub structured_data: Vec<Value>,
    pub bundle: Option<Bundle>,
    pub body: AnyView,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bundle {
    /// The board comes first, so the page's heading stands in the site's bar.
    Play,
    Desk,
}

impl Page {
    /// `name` is the page's short name, for breadcrumbs.
    pub fn new(
        path: &str,
        name: &str,
        title: &str,
        description: &str,
        body: impl IntoView + 'static,
    ) -> Self {
        Self {
            status: 200,
            path: path.into(),
            title: title.into(),
            description: description.into(),
            trail: vec![(name.into(), path.into())],
            structured_data: Vec::new(),
            bundle: None,
            body: body.into_any(),
        }
    }
}

const LOGO: &str = include_str!("../../../public/icon.svg");

const SECTIONS: [(&str, &str); 8] = [
    ("Sudoku", "/sudoku"),
    ("Futoshiki", "/futoshiki"),
    ("Daily Sudoku", "/sudoku/daily"),
    ("Daily Futoshiki", "/futoshiki/daily"),
    ("Learn", "/learn"),
    ("Solver", "/solver"),
    ("Print", "/print"),
    ("Stats", "/stats"),
];

pub fn document(page: Page) -> AnyView {
    let Exchange { site, status } = expect_context();
    status.store(page.status, Ordering::Relaxed);
    let stylesheet = match page.bundle {
        _ if !site.split_bundles => "pencilmark",
        Some(Bundle::Play) => "play",
        _ => "site",
    };
    let stylesheet = format!("{}/{stylesheet}.css", site.assets);
    let class = if page.bundle == Some(Bundle::Play) { "game-page" } else { "text-page" };
    let (head, bar) = (meta::tags(&site, &page), bar(&page));
    view! {
        <html lang="en-GB">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                {head}
                <script inner_html=INLINE_SCRIPT.as_str()></script>
                <link rel="stylesheet" href=stylesheet />
                // A half-parsed grid would be painted, and then shift.
                <link rel="expect" href="#footer" blocking="render" />
                <script type="module" src=format!("{}/site.js", site.assets)></script>
                {page.bundle.map(|bundle| scripts(&site, bundle))}
            </head>
            <body class=class>
                <a class="skip" href="#main">"Skip to the content"</a>
                {bar}
                <main id="main" tabindex="-1">
                    <p id="load-failure" class="notice" role="alert" hidden>
                        "This page could not finish loading. Check your connection and reload: saved games are safe."
                    </p>
                    {page.bundle.map(|_| view! { <noscript><p class="notice">"You can read this page as it is. Playing needs JavaScript."</p></noscript> })}
                    {page.body}
                </main>
                {footer()}
            </body>
        </html>
    }
    .into_any()
}

fn scripts(site: &Site, bundle: Bundle) -> AnyView {
    let (glue, wasm) = match bundle {
        _ if !site.split_bundles => ("pencilmark.js", "pencilmark.wasm"),
        Bundle::Play => ("play.js", "play_bg.wasm"),
        Bundle::Desk => ("desk.js", "desk_bg.wasm"),
    };
    let [glue, wasm, boot, worker] =
        [glue, wasm, "boot.js", "worker.js"].map(|file| format!("{}/{file}", site.assets));
    view! {
        <link rel="modulepreload" href=glue.clone() />
        <link rel="preload" href=wasm.clone() r#as="fetch" type="application/wasm" crossorigin="" />
        <script type="module" src=boot data-glue=glue data-wasm=wasm data-worker=worker></script>
    }
    .into_any()
}

fn links(current: &str) -> impl IntoView + use<> {
    SECTIONS.map(|(name, path)| view! { <a href=path aria-current=(path == current).then_some("page")>{name}</a> })
}

fn bar(page: &Page) -> AnyView {
    let breadcrumb =
        page.trail.last().filter(|_| page.bundle == Some(Bundle::Play)).map(|(name, _)| {
            view! {
                <nav class="breadcrumb" aria-label="Breadcrumb">
                    <a href="/">"All games"</a>
                    {Icon::FORWARD.view()}
                    <h1>{name.clone()}</h1>
                </nav>
            }
        });
    view! {
        <header class="bar">
            <a class="brand" href="/" aria-label="Pencilmark">
                <div class="logo" aria-hidden="true" inner_html=LOGO></div>
                <span>"Pencilmark"</span>
            </a>
            {breadcrumb}
            <nav class="sections" aria-label="Site">{links(&page.path)}</nav>
            <button type="button" data-theme-toggle="">
                {Icon::THEME.view()}
                <span>"Theme"</span>
            </button>
            <details class="menu">
                <summary>{Icon::MENU.view()}<span>"Menu"</span></summary>
                <nav aria-label="Menu">
                    {links(&page.path)}
                    <button type="button" data-install="" hidden>"Install the app"</button>
                </nav>
            </details>
        </header>
    }
    .into_any()
}

fn footer() -> AnyView {
    view! {
        <footer id="footer" class="footer">
            <p>"Free, with no account and no tracking. " <a href="/privacy">"Privacy"</a></p>
            <button type="button" class="quiet" data-install="" hidden>"Install the app"</button>
        </footer>
    }
    .into_any()
}
