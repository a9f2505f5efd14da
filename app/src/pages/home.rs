//! The home page: today, a card for each game, and the player's games.

use engine::{
    Game, Genre, Level,
    generate::{self, Kind, bank},
    grid::SquareSet,
    search,
};
use leptos::prelude::*;

use super::{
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
    let description = "Play Sudoku and Futoshiki free, online or offline. Every puzzle yields to \
                       logic, and a coach explains any next step. No account and no tracking.";
    let page =
        Page::new("/", "", "Pencilmark: play and learn Sudoku and Futoshiki", description, body);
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
            <h1>"Sudoku and Futoshiki, with never a guess"</h1>
            <Lazy island=HomeIsland::Today />
        </div>
        <div class="game-cards">{Game::STANDARD.map(card)}</div>
        <Lazy island=HomeIsland::YourGames />
        <section class="family after-games" aria-labelledby="family">
            <h2 id="family">"More kinds of Sudoku"</h2>
            <div class="family-cards">{Genre::FAMILY.map(|genre| view! { <FamilyCard genre /> })}</div>
        </section>
        <div class="after-games" inner_html=prose::HOME></div>
    }
}

#[component]
fn GameCard(genre: Genre) -> impl IntoView {
    view! {
        <section class="game-card" data-theme-game=genre.slug()>
            <GamePicture genre />
            <div class="game-card-words">
                <h2>{genre.name()}</h2>
                <p>{prose::of(genre).pitch}</p>
            </div>
            <Lazy island=HomeIsland::GameDoors(genre) />
        </section>
    }
}

#[component]
fn FamilyCard(genre: Genre) -> impl IntoView {
    view! {
        <div class="family-card" data-theme-game=genre.slug()>
            <GamePicture genre />
            <div>
                <h3>{genre.name()}</h3>
                <p>{prose::of(genre).pitch}</p>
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
    Some(Diagram { values, selection, ..Diagram::of(&puzzle) })
}
