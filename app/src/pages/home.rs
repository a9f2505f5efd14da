//! The home page: today, a card for each game, and the player's games.

use std::sync::LazyLock;

use engine::{
    Game, Level, Puzzle,
    generate::{self, Kind, bank},
    grid::{Grid, SquareSet},
    search,
};
use leptos::prelude::*;

use super::{
    meta, prose,
    shell::{Bundle, Page},
};
use crate::{
    address,
    components::board::{BoardPicture, Diagram},
    home::{GameDoors, Today, YourGames},
};

pub fn home() -> Page {
    let card = |game: Game| {
        view! {
            <section class="game-card" data-theme-game=game.slug()>
                <a class="picture" href=address::game(game) tabindex="-1" aria-hidden="true">
                    <GamePicture game />
                </a>
                <div class="game-card-words">
                    <h2>{game.name()}</h2>
                    <p>{prose::of(game).pitch}</p>
                </div>
                <GameDoors game />
            </section>
        }
    };
    let body = view! {
        <div class="masthead home-head">
            <h1>"Sudoku and Futoshiki, with never a guess"</h1>
            <Today />
        </div>
        <div class="game-cards">{Game::ALL.map(card)}</div>
        <YourGames />
        <div class="after-games" inner_html=prose::HOME></div>
    };
    let description = "Play Sudoku and Futoshiki free, online or offline. Every puzzle yields to \
                       logic, and a coach explains any next step. No account and no tracking.";
    let page =
        Page::new("/", "", "Pencilmark: play and learn Sudoku and Futoshiki", description, body);
    Page {
        trail: Vec::new(),
        structured_data: vec![meta::website()],
        bundle: Some(Bundle::Home),
        ..page
    }
}

/// A real game, a few moves in.
#[component]
fn GamePicture(game: Game) -> impl IntoView {
    static POSITIONS: LazyLock<[Option<(Puzzle, Grid)>; 2]> = LazyLock::new(|| {
        let sudoku = Kind::new(Game::Sudoku, 9, Level::Medium)
            .ok()
            .and_then(|kind| generate::generate(kind, 1).ok());
        let fives =
            bank::originals().iter().filter(|original| original.puzzle.layout().size() == 5);
        let futoshiki = fives
            .max_by_key(|original| original.puzzle.signs().len())
            .map(|original| original.puzzle.clone());
        [sudoku, futoshiki].map(|puzzle| {
            let puzzle = puzzle?;
            let (solution, mut values) = (search::solve(&puzzle).ok()?.unique()?, *puzzle.givens());
            let empty = puzzle.layout().squares() - values.filled();
            empty.iter().step_by(3).for_each(|square| values[square] = solution[square]);
            Some((puzzle, values))
        })
    });
    let (puzzle, values) = POSITIONS[game as usize].as_ref()?;
    let entries = values.filled() - puzzle.givens().filled();
    let selection = entries.iter().nth(entries.len() / 2).map_or(SquareSet::EMPTY, SquareSet::of);
    Some(
        view! { <BoardPicture diagram=Diagram { values: *values, selection, ..Diagram::of(puzzle) } /> },
    )
}
