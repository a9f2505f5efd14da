use engine::Genre;
use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    hooks::use_params_map,
    path,
};

use super::{
    Exchange, embed, game, home, learn, markup::Markup, page::Page, plain, shell::document,
};
use crate::address::{self, Query};

/// Every page, for the sitemap and the offline copy.
pub fn paths() -> Vec<String> {
    let games = Genre::ALL.into_iter().flat_map(|it| [address::game(it), address::today(it)]);
    let others = [
        address::learn(),
        address::blank_solver(),
        address::print(),
        address::stats(),
        address::privacy(),
        address::credits(),
    ];
    let pages = [address::home()].into_iter().chain(games).chain(others);
    pages.map(|page| page.as_str().to_owned()).chain(learn::paths()).collect()
}

/// Builds a page from the request's query, and puts it in the site's frame.
fn show(page: impl Fn(Query) -> Page) -> Markup {
    let Exchange { query, .. } = expect_context();
    document(page(&|name| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(known, _)| known == name).map(|(_, value)| value.into())
    }))
}

/// The same, for the genre that the path names.
fn show_genre(page: fn(Genre, Query) -> Page) -> Markup {
    let slug = use_params_map().get_untracked().get("genre").unwrap_or_default();
    let genre = Genre::ALL.into_iter().find(|genre| genre.slug() == slug);
    show(|query| genre.map_or_else(plain::not_found, |genre| page(genre, query)))
}

#[component]
pub fn App() -> impl IntoView {
    let lesson = || {
        let slug = use_params_map().get_untracked().get("technique").unwrap_or_default();
        show(|query| learn::lesson(&slug, query))
    };
    view! {
        <Router>
            <FlatRoutes fallback=|| show(|_| plain::not_found())>
                <Route path=path!("") view=|| show(|_| home::home()) />
                <Route path=path!("learn") view=|| show(|_| learn::index()) />
                <Route path=path!("learn/:technique") view=lesson />
                <Route path=path!("solver") view=|| show(plain::solver) />
                <Route path=path!("print") view=|| show(plain::print) />
                <Route path=path!("stats") view=|| show(|_| plain::stats()) />
                <Route path=path!("privacy") view=|| show(|_| plain::privacy()) />
                <Route path=path!("credits") view=|| show(|_| plain::credits()) />
                <Route path=path!("embed") view=|| show(embed::embed) />
                <Route path=path!("embed/:genre") view=|| show_genre(embed::of_genre) />
                <Route path=path!("404") view=|| show(plain::not_found_to_keep) />
                <Route path=path!(":genre") view=|| show_genre(game::play) />
                <Route path=path!(":genre/daily") view=|| show_genre(game::daily) />
            </FlatRoutes>
        </Router>
    }
}
