use engine::Game;
use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    hooks::use_params_map,
    path,
};

use super::{
    Exchange, game, home, learn, plain,
    shell::{Page, document},
};
use crate::address::{self, Query};

/// Every page, for the sitemap and the offline copy.
pub fn paths() -> Vec<String> {
    let games = Game::ALL.into_iter().flat_map(|game| [address::game(game), address::today(game)]);
    let others = ["/learn", "/solver", "/print", "/stats", "/privacy"].map(String::from);
    ["/".to_owned()].into_iter().chain(games).chain(others).chain(learn::paths()).collect()
}

/// Builds a page from the request's query, and puts it in the site's frame.
fn show(page: impl Fn(Query) -> Page) -> AnyView {
    let Exchange { query, .. } = expect_context();
    document(page(&|name| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(known, _)| known == name).map(|(_, value)| value.into())
    }))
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
                <Route path=path!("sudoku") view=|| show(|query| game::play(Game::Sudoku, query)) />
                <Route path=path!("futoshiki") view=|| show(|query| game::play(Game::Futoshiki, query)) />
                <Route path=path!("sudoku/daily") view=|| show(|query| game::daily(Game::Sudoku, query)) />
                <Route path=path!("futoshiki/daily") view=|| show(|query| game::daily(Game::Futoshiki, query)) />
                <Route path=path!("learn") view=|| show(|_| learn::index()) />
                <Route path=path!("learn/:technique") view=lesson />
                <Route path=path!("solver") view=|| show(plain::solver) />
                <Route path=path!("print") view=|| show(plain::print) />
                <Route path=path!("stats") view=|| show(|_| plain::stats()) />
                <Route path=path!("privacy") view=|| show(|_| plain::privacy()) />
                <Route path=path!("404") view=|| show(plain::not_found_to_keep) />
            </FlatRoutes>
        </Router>
    }
}
