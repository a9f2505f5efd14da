//! The frame around every page.

use std::sync::atomic::Ordering;

use engine::Genre;
use leptos::prelude::*;

use super::{
    Exchange, INLINE_SCRIPT, Parts, Site, asset,
    bar::Bar,
    markup::{self, Markup},
    meta,
    page::{Page, Program},
};
use crate::address;

pub fn document(page: Page) -> Markup {
    let Exchange { site, status, .. } = expect_context();
    status.store(page.status, Ordering::Relaxed);
    let (program, is_embedded) = (page.program, page.is_embedded);
    let stylesheet = asset(match program {
        _ if is_embedded => "embed.css",
        Some(Program::Game) => "play.css",
        Some(Program::Home) => "home.css",
        Some(Program::Learn | Program::Tools) | None => "site.css",
    });
    let (head, body) = match is_embedded {
        true => (meta::embed_tags(&page), embed_body(page)),
        false => (meta::tags(&site, &page), site_body(page)),
    };
    let Site { mount, policy, parts, .. } = site;
    let policies = policy.map(|policy| {
        view! {
            <meta http-equiv="Content-Security-Policy" content=policy />
            <meta name="referrer" content="no-referrer" />
        }
    });
    markup::of(view! {
        <html
            lang="en-GB"
            data-base=Some(mount.base).filter(|base| !base.is_empty())
            data-static=mount.is_static
            data-embed=is_embedded
        >
            <head>
                <meta charset="utf-8" />
                {policies}
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                {head}
                <script inner_html=INLINE_SCRIPT></script>
                // A sandboxed frame has no origin, so to it every file is another site's.
                <link rel="stylesheet" href=stylesheet crossorigin=is_embedded.then_some("") />
                // A half-parsed grid would be painted, and then shift.
                <link rel="expect" href="#footer" blocking="render" />
                <script type="module" src=asset("site.js")></script>
                <script type="module" src=asset("double-tap.js")></script>
                <link rel="modulepreload" href=asset("loading.js") />
                {program.map(|program| view! { <Scripts program parts is_static=mount.is_static /> })}
            </head>
            {body}
        </html>
    })
}

fn site_body(page: Page) -> Markup {
    let heading = page.trail.last().filter(|_| page.has_board_first).map(|(name, _)| name.clone());
    let bar = markup::once(&format!("bar {} {heading:?}", page.path.as_str()), || {
        view! { <Bar path=page.path heading /> }
    });
    markup::of(view! {
        <body class=if page.has_board_first { "game-page" } else { "text-page" } data-theme-game=page.genre.map(Genre::slug)>
            <a class="skip" href="#main">"Skip to the content"</a>
            {bar}
            <main id="main" tabindex="-1">
                {page.program.map(|_| view! { <Failures /> })}
                {page.body}
            </main>
            <footer id="footer" class="footer">
                <p>"Free, with no account and no tracking. " <a href=address::privacy()>"Privacy"</a>" · "<a href=address::credits()>"Credits"</a></p>
                <button type="button" class="quiet" data-install="" hidden>"Install the app"</button>
            </footer>
        </body>
    })
}

fn embed_body(page: Page) -> Markup {
    markup::of(view! {
        <body class="game-page" data-theme-game=page.genre.map(Genre::slug)>
            <main>
                {page.program.map(|_| view! { <Failures /> })}
                {page.body}
            </main>
            <footer id="footer" class="way-out">
                <a href=page.path target="_blank" rel="noopener">"More puzzles on Pencilmark"</a>
            </footer>
        </body>
    })
}

#[component]
fn Scripts(program: Program, parts: Parts, is_static: bool) -> impl IntoView {
    let script = |name| view! { <link rel="modulepreload" href=asset(name) /> };
    let wasm = |name| {
        view! { <link rel="preload" href=asset(name) r#as="fetch" type="application/wasm" crossorigin="" /> }
    };
    // The home page's cards and links work without its wasm, which can wait its turn.
    let preloads = (program != Program::Home).then(|| {
        let splitter = (!parts.is_empty()).then_some("parts.js");
        let scripts = ["pencilmark.js", "jobs.js", "save-picture.js"].into_iter().chain(splitter);
        // With no server to deal it, a game's first puzzle waits for its panels.
        let part = program.part().or(is_static.then_some("panels"));
        let own = parts.iter().filter(|(name, _)| Some(*name) == part);
        let files = ["pencilmark.wasm"].iter().chain(own.flat_map(|(_, files)| *files));
        (scripts.map(script).collect_view(), files.copied().map(wasm).collect_view())
    });
    view! {
        {preloads}
        <script type="module" src=asset("boot.js") data-part=program.part()></script>
    }
}

/// `loading.js` shows the one that applies.
#[component]
fn Failures() -> impl IntoView {
    view! {
        <p id="load-failure" class="notice floating" role="alert" hidden>
            "This page could not finish loading. Check your connection: saved games are safe."
            <button type="button" class="primary">"Try again"</button>
        </p>
        <p id="update-failure" class="notice floating" role="alert" hidden>
            "Pencilmark has been updated since this page opened. Reload to go on: saved games are safe."
            <button type="button" class="primary" data-reload="">"Reload"</button>
        </p>
        <p id="wasm-failure" class="notice" role="alert" hidden>
            "Playing needs WebAssembly, which this browser lacks or has switched off, as Lockdown Mode does. An iPhone needs iOS 16 or newer."
        </p>
        <p id="crash-failure" class="notice floating" role="alert" hidden>
            "A fault in Pencilmark has stopped this page. Your game is saved."
            <button type="button" class="primary" data-reload="">"Reload"</button>
        </p>
        <noscript><p class="notice">"You can read this page as it is. Playing needs JavaScript."</p></noscript>
    }
}
