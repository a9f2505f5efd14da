//! The frame around every page.

use std::sync::atomic::Ordering;

use engine::Genre;
use leptos::prelude::*;
use say::t;

use super::{
    Exchange, INLINE_SCRIPT, Parts, Site, asset,
    bar::Bar,
    languages,
    markup::{self, Markup},
    meta,
    page::{Page, Program},
};
use crate::address::{self, Address};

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
            lang=say::language().tag.as_str()
            data-words=say::language().code.as_str()
            data-language=Some(mount.language).filter(|language| !language.is_empty())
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
                {(!is_embedded).then(|| view! { <script type="module" src=asset("languages.js")></script> })}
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
        view! { <Bar path=page.path.clone() heading /> }
    });
    let footer = markup::once(
        &format!("footer {}", page.path.as_str()),
        || view! { <Footer path=page.path /> },
    );
    markup::of(view! {
        <body class=if page.has_board_first { "game-page" } else { "text-page" } data-theme-game=page.genre.map(Genre::slug)>
            <a class="skip" href="#main">{t!(frame::skip())}</a>
            {bar}
            <main id="main" tabindex="-1">
                {page.program.map(|_| markup::once("failures", Failures))}
                {page.body}
            </main>
            {footer}
        </body>
    })
}

#[component]
fn Footer(path: Address) -> impl IntoView {
    view! {
        <footer id="footer" class="footer">
            <p>
                {t!(frame::promise())}" "
                <a href=address::privacy()>{t!(frame::privacy())}</a>" · "
                <a href=address::credits()>{t!(frame::credits())}</a>
            </p>
            <button type="button" class="quiet" data-install="" hidden>{t!(frame::install())}</button>
            <nav class="languages" aria-label=t!(frame::language())>{languages::links(&path, true)}</nav>
        </footer>
    }
}

fn embed_body(page: Page) -> Markup {
    markup::of(view! {
        <body class="game-page" data-theme-game=page.genre.map(Genre::slug)>
            <main>
                {page.program.map(|_| markup::once("failures", Failures))}
                {page.body}
            </main>
            <footer id="footer" class="way-out">
                <a href=page.path target="_blank" rel="noopener">{t!(frame::more_puzzles())}</a>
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
    let words = asset(&format!("words/{}/{}.bin", say::language().code, program.words()));
    // The home page's cards and links work without its wasm, which can wait its turn.
    let preloads = (program != Program::Home).then(|| {
        let splitter = (!parts.is_empty()).then_some("parts.js");
        let scripts = ["pencilmark.js", "jobs.js", "save-picture.js"].into_iter().chain(splitter);
        // With no server to deal it, a game's first puzzle waits for its panels.
        let part = program.part().or(is_static.then_some("panels"));
        let own = parts.iter().filter(|(name, _)| Some(*name) == part);
        let files = ["pencilmark.wasm"].iter().chain(own.flat_map(|(_, files)| *files));
        let words = view! { <link rel="preload" href=words.clone() r#as="fetch" crossorigin="" /> };
        (scripts.map(script).collect_view(), files.copied().map(wasm).collect_view(), words)
    });
    view! {
        {preloads}
        <script type="module" src=asset("boot.js") data-part=program.part() data-bundle=words></script>
    }
}

/// `loading.js` shows the one that applies.
#[component]
fn Failures() -> impl IntoView {
    view! {
        <p id="load-failure" class="notice floating" role="alert" hidden>
            {t!(frame::load_failure())}
            <button type="button" class="primary">{t!(frame::try_again())}</button>
        </p>
        <p id="update-failure" class="notice floating" role="alert" hidden>
            {t!(frame::update_failure())}
            <button type="button" class="primary" data-reload="">{t!(frame::reload())}</button>
        </p>
        <p id="wasm-failure" class="notice" role="alert" hidden>
            {t!(frame::wasm_failure())}
        </p>
        <p id="crash-failure" class="notice floating" role="alert" hidden>
            {t!(frame::crash_failure())}
            <button type="button" class="primary" data-reload="">{t!(frame::reload())}</button>
        </p>
        <noscript><p class="notice">{t!(frame::no_script())}</p></noscript>
    }
}
