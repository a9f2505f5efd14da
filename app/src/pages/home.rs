//! The home page: today, a card for each game, and the player's games.

use engine::{
    Game, Genre, Level,
    generate::{self, Kind, bank},
    grid::SquareSet,
    search,
};
use leptos::prelude::*;
use say::{Text, pages, t};

use super::{
    families::{FAMILIES, Family},
    markup, meta,
    page::{Page, Program},
    prose,
};
use crate::{
    address,
    components::board::{BoardPicture, Diagram},
    home::HomeIsland,
    lazy::Lazy,
};

pub fn home() -> Page {
    let body = markup::once("home", Home);
    let page = Page::new(
        &address::home(),
        Text::EMPTY,
        pages::home_title(),
        pages::home_description(),
        body,
    );
    Page {
        trail: Vec::new(),
        structured_data: vec![meta::website()],
        program: Some(Program::Home),
        ..page
    }
}

#[component]
fn Home() -> impl IntoView {
    let card = |game: Game| view! { <GameCard genre=game.into() /> };
    view! {
        <div class="masthead home-head">
            <h1>{t!(pages::home_heading())}</h1>
            <Lazy island=HomeIsland::Today />
        </div>
        <div class="game-cards">{Game::STANDARD.map(card)}</div>
        <Lazy island=HomeIsland::YourGames />
        <section class="family after-games" aria-labelledby="family">
            <h2 id="family">{t!(pages::more_kinds())}</h2>
            <div class="families">{FAMILIES.map(|family| view! { <FamilyCards family /> })}</div>
        </section>
        <div class="after-games" inner_html=prose::linked(say::prose::home())></div>
    }
}

#[component]
fn GameCard(genre: Genre) -> impl IntoView {
    view! {
        <section class="game-card" data-theme-game=genre.slug()>
            <GamePicture genre />
            <div class="game-card-words">
                <h2>{genre.name().to_string()}</h2>
                <p>{prose::of(genre).pitch.to_string()}</p>
            </div>
            <Lazy island=HomeIsland::GameDoors(genre) />
        </section>
    }
}

#[component]
fn FamilyCards(family: Family) -> impl IntoView {
    let cards = family.genres.iter().map(|&genre| view! { <FamilyCard genre /> });
    view! { <div class="family-cards"><h3>{(family.name)().to_string()}</h3>{cards.collect_view()}</div> }
}

#[component]
fn FamilyCard(genre: Genre) -> impl IntoView {
    view! {
        <div class="family-card" data-theme-game=genre.slug()>
            <GamePicture genre />
            <div>
                <h4>{genre.name().to_string()}</h4>
                <p>{prose::of(genre).pitch.to_string()}</p>
            </div>
            <Lazy island=HomeIsland::FamilyDoors(genre) />
        </div>
    }
}

#[component]
fn GamePicture(genre: Genre) -> impl IntoView {
    let picture = sample(genre).map(|diagram| view! { <BoardPicture diagram /> });
    view! { <a class="picture" href=address::game(genre) tabindex="-1" aria-hidden="true">{picture}</a> }
}

/// A real game, a few moves in.
fn sample(genre: Genre) -> Option<Diagram> {
    let dealt =
        |size, level: Level| generate::generate(Kind::at(genre, size, level.into()).ok()?, 1).ok();
    let puzzle = match genre {
        Genre::Futoshiki => {
            let fives = bank::originals().iter().map(|original| &original.puzzle);
            let fives = fives.filter(|puzzle| puzzle.layout().size() == 5);
            fives.max_by_key(|puzzle| puzzle.signs().len()).cloned()
        }
        Genre::Sudoku | Genre::X => dealt(9, Level::Medium),
        _ => dealt(genre.sizes()[0], Level::Easy),
    }?;
    let (solution, mut values) = (search::solve(&puzzle).ok()?.unique()?, *puzzle.givens());
    let empty = puzzle.layout().squares() - values.filled();
    empty
        .iter()
        .step_by(if genre.is_standard() { 3 } else { 5 })
        .for_each(|at| values[at] = solution[at]);
    let entries = values.filled() - puzzle.givens().filled();
    let selection = entries.iter().nth(entries.len() / 2).map_or(SquareSet::EMPTY, SquareSet::of);
    // Only the squares that a knight reaches can tell this kind from the classic one.
    let reached = |at| {
        puzzle
            .layout()
            .houses_of(at)
            .fold(puzzle.layout().peers(at), |rest, house| rest - house.squares)
    };
    let filtered =
        selection.first().filter(|_| genre == Genre::AntiKnight).map_or(SquareSet::EMPTY, reached);
    Some(Diagram { values, selection, filtered, ..Diagram::of(&puzzle) })
}
