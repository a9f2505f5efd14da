//! One game, for a frame on another site.

use engine::{Genre, play::Origin};
use leptos::prelude::*;
use say::{Text, pages, t};

use super::{
    game,
    page::{Page, Program},
    plain,
    prose::KeysTemplate,
};
use crate::{
    address::{self, Embed, EmbeddedGame, Mount, Query},
    game::{Dealt, GameIsland},
    words,
};

/// The pages that an export needs. They are in no sitemap, and are not kept offline.
pub fn embed_paths() -> Vec<String> {
    let of_genres = Genre::ALL.map(|genre| Embed::page_of(genre).as_str().to_owned());
    [Embed::PATH.to_owned()].into_iter().chain(of_genres).collect()
}

pub fn embed(query: Query) -> Page {
    if Mount::current().is_static {
        return with_game(Genre::Sudoku, false, Vec::new());
    }
    let today = game::today();
    let page = Embed::read(query, today).and_then(|embed| match (embed.genre(), embed.game) {
        (genre, EmbeddedGame::Puzzle(linked)) => {
            let origin = Origin::recognise(&linked.puzzle).to_string();
            let dealt = game::if_playable(&linked)?.map(|puzzle| Dealt(puzzle, origin, None));
            Ok(with_game(genre, false, Vec::from_iter(dealt)))
        }
        (genre, EmbeddedGame::Daily { date, level, .. }) => {
            Ok(with_game(genre, true, game::dailies(genre, date, level, today)))
        }
    });
    page.unwrap_or_else(|cause| refusal(&cause))
}

/// See [`Embed::page_of`].
pub fn of_genre(genre: Genre, _: Query) -> Page {
    if Mount::current().is_static {
        with_game(genre, false, Vec::new())
    } else {
        plain::not_found()
    }
}

fn with_game(genre: Genre, is_daily: bool, dealt: Vec<Dealt>) -> Page {
    let body = view! {
        <h1 class="spoken">{genre.name().to_string()}</h1>
        <GameIsland genre is_daily is_embedded=true dealt />
        <KeysTemplate />
    };
    let title = pages::embed_title(genre.name());
    Page {
        program: Some(Program::Game),
        is_embedded: true,
        genre: Some(genre),
        ..Page::new(&address::game(genre), genre.name(), title, Text::EMPTY, body)
    }
}

fn refusal(cause: &str) -> Page {
    let body = view! {
        <div class="masthead">
            <h1>{t!(pages::embed_refused_heading())}</h1>
            <p role="alert">{words::sentence(cause).to_string()}</p>
        </div>
    };
    let title = pages::embed_refused_title();
    Page {
        status: 400,
        is_embedded: true,
        ..Page::new(&address::home(), Text::EMPTY, title, Text::EMPTY, body)
    }
}
