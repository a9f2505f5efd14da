//! The frame around every page.

use std::sync::atomic::Ordering;

use engine::Genre;
use leptos::prelude::*;
use serde_json::Value;

use super::{
    Exchange, INLINE_SCRIPT, Site,
    bar::Bar,
    markup::{self, Markup},
    meta,
};

pub struct Page {
    pub status: u16,
    /// One of the site's own, with no query.
    pub path: String,
    /// The path, with as much of the query as says which puzzle this is.
    pub canonical: String,
    pub title: String,
    pub description: String,
    /// Names and paths from below the home page down to this one.
    pub trail: Vec<(String, String)>,
    pub structured_data: Vec<Value>,
    pub bundle: Option<Bundle>,
    /// Then the page's heading stands in the site's bar.
    pub has_board_first: bool,
    /// The game whose colour the page takes.
    pub genre: Option<Genre>,
    /// The path of a 1200×630 picture for link previews, in place of the site's own.
    pub preview: Option<String>,
    pub body: Markup,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bundle {
    Play,
    Home,
    Learn,
    Tools,
}

impl Page {
    /// `name` is the page's short name, for breadcrumbs.
    pub fn new(
        path: &str,
        name: &str,
        title: &str,
        description: &str,
        body: impl IntoView,
    ) -> Self {
        Self {
            status: 200,
            path: path.into(),
            canonical: path.into(),
            title: title.into(),
            description: description.into(),
            trail: vec![(name.into(), path.into())],
            structured_data: Vec::new(),
            bundle: None,
            has_board_first: false,
            genre: None,
            preview: None,
            body: markup::of(body),
        }
    }
}

pub fn document(page: Page) -> Markup {
    let Exchange { site, status, .. } = expect_context();
    status.store(page.status, Ordering::Relaxed);
    let stylesheet = match page.bundle {
        _ if !site.split_bundles => "pencilmark",
        Some(Bundle::Play) => "play",
        Some(Bundle::Home) => "home",
        _ => "site",
    };
    let stylesheet = format!("{}/{stylesheet}.css", site.assets);
    let head = meta::tags(&site, &page);
    let heading = page.trail.last().filter(|_| page.has_board_first).map(|(name, _)| name.clone());
    let bar = markup::once(&format!("bar {} {heading:?}", page.path), || {
        view! { <Bar path=page.path heading /> }
    });
    markup::of(view! {
        <html lang="en-GB">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                {head}
                <script inner_html=INLINE_SCRIPT></script>
                <link rel="stylesheet" href=stylesheet />
                // A half-parsed grid would be painted, and then shift.
                <link rel="expect" href="#footer" blocking="render" />
                <script type="module" src=format!("{}/site.js", site.assets)></script>
                <script type="module" src=format!("{}/double-tap.js", site.assets)></script>
                {page.bundle.map(|bundle| view! { <Scripts site=site.clone() bundle /> })}
            </head>
            <body class=if page.has_board_first { "game-page" } else { "text-page" } data-theme-game=page.genre.map(Genre::slug)>
                <a class="skip" href="#main">"Skip to the content"</a>
                {bar}
                <main id="main" tabindex="-1">
                    {page.bundle.map(|_| view! { <Failures /> })}
                    {page.body}
                </main>
                <footer id="footer" class="footer">
                    <p>"Free, with no account and no tracking. " <a href="/privacy">"Privacy"</a></p>
                    <button type="button" class="quiet" data-install="" hidden>"Install the app"</button>
                </footer>
            </body>
        </html>
    })
}

#[component]
fn Scripts(site: Site, bundle: Bundle) -> impl IntoView {
    let file = |name: &str| format!("{}/{name}", site.assets);
    let files = |name| match site.split_bundles {
        true => (file(&format!("{name}.js")), file(&format!("{name}_bg.wasm"))),
        false => (file("pencilmark.js"), file("pencilmark.wasm")),
    };
    let (panels_glue, panels_wasm) = files("panels");
    let (engine_glue, engine_wasm) = files("engine");
    let (glue, wasm) = files(match bundle {
        Bundle::Play => "play",
        Bundle::Home => "home",
        Bundle::Learn => "learn",
        Bundle::Tools => "tools",
    });
    // The home page's cards and links work without its wasm, which can wait its turn.
    let preloads = (bundle != Bundle::Home).then(|| {
        view! {
            <link rel="modulepreload" href=glue.clone() />
            <link rel="preload" href=wasm.clone() r#as="fetch" type="application/wasm" crossorigin="" />
        }
    });
    view! {
        {preloads}
        <script
            type="module"
            src=file("boot.js")
            data-glue=glue
            data-wasm=wasm
            data-panels-glue=panels_glue
            data-panels-wasm=panels_wasm
            data-panels-style=site.split_bundles.then(|| file("panels.css"))
            data-engine-glue=engine_glue
            data-engine-wasm=engine_wasm
        ></script>
    }
}

/// `boot.js` shows the one that applies.
#[component]
fn Failures() -> impl IntoView {
    view! {
        <p id="load-failure" class="notice" role="alert" hidden>
            "This page could not finish loading. Check your connection and reload: saved games are safe."
        </p>
        <p id="wasm-failure" class="notice" role="alert" hidden>
            "Playing needs WebAssembly, which this browser lacks or has switched off, as Lockdown Mode does. An iPhone needs iOS 16 or newer."
        </p>
        <p id="crash-failure" class="notice crash" role="alert" hidden>
            "A fault in Pencilmark has stopped this page. Your game is saved."
            <button type="button" class="primary" data-reload="">"Reload"</button>
        </p>
        <noscript><p class="notice">"You can read this page as it is. Playing needs JavaScript."</p></noscript>
    }
}
