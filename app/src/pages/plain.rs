//! The pages that are a heading, some prose and perhaps an island.

use std::sync::LazyLock;

use engine::{
    Game, Level, Puzzle,
    generate::{self, Kind, bank},
    grid::{Grid, SquareSet},
};
use leptos::prelude::*;

use super::{
    meta, prose,
    shell::{Bundle, Page},
};
use crate::{
    address::{self, Query},
    board::{Scene, board},
    desk::{
        home::{GameDoors, OtherGames, TodayLine},
        print::{Options, PrintIsland},
        solver::SolverIsland,
        stats::StatsIsland,
    },
    jobs, words,
};

fn masthead(title: &'static str, lead: &'static str) -> AnyView {
    view! { <div class="masthead"><h1>{title}</h1><p>{lead}</p></div> }.into_any()
}

pub fn home() -> Page {
    let card = |game: Game| {
        view! {
            <section class="game-card">
                <a class="picture" href=address::game(game) tabindex="-1" aria-hidden="true">
                    {picture(game)}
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
        <div class="masthead">
            <h1>"Sudoku and Futoshiki, with never a guess"</h1>
            <TodayLine />
        </div>
        <div class="game-cards">{Game::ALL.map(card)}</div>
        <OtherGames />
        <div inner_html=prose::HOME></div>
    };
    let description = "Play Sudoku and Futoshiki free, online or offline. Every puzzle yields to \
                       logic, and a coach explains any next step. No account and no tracking.";
    let page =
        Page::new("/", "", "Pencilmark: play and learn Sudoku and Futoshiki", description, body);
    Page {
        trail: Vec::new(),
        structured_data: vec![meta::website()],
        bundle: Some(Bundle::Desk),
        ..page
    }
}

/// A real game, a few moves in.
fn picture(game: Game) -> Option<AnyView> {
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
            let (solution, mut values) = (jobs::solution(&puzzle)?, *puzzle.givens());
            let empty = puzzle.layout().squares() - values.filled();
            empty.iter().step_by(3).for_each(|square| values[square] = solution[square]);
            Some((puzzle, values))
        })
    });
    let (puzzle, values) = POSITIONS[game as usize].as_ref()?;
    let entries = values.filled() - puzzle.givens().filled();
    let selection = entries.iter().nth(entries.len() / 2).map_or(SquareSet::EMPTY, SquareSet::of);
    Some(board(&Scene { values, selection, ..Scene::of(puzzle) }))
}

pub fn solver(query: Query) -> Page {
    if let Some(Err(error)) = query("p").map(|text| text.parse::<Puzzle>()) {
        return bad_link(&error.to_string(), "/solver", None);
    }
    let body = view! {
        {masthead("Solver", "Stuck on a puzzle from somewhere else? Enter it, and play on with hints.")}
        <SolverIsland />
        <article class="prose" inner_html=prose::SOLVER></article>
    };
    let description = "Type, paste or open any Sudoku or Futoshiki. See whether it has one \
                       solution, find a wrong entry, and follow every step in plain words.";
    Page {
        bundle: Some(Bundle::Desk),
        ..Page::new(
            "/solver",
            "Solver",
            "Sudoku and Futoshiki solver that explains each step · Pencilmark",
            description,
            body,
        )
    }
}

pub fn print(query: Query) -> Page {
    if let Err(cause) = Options::read(query) {
        return bad_link(&cause, "/print", None);
    }
    let body = view! {
        {masthead("Print worksheets", "A class set from one form: up to 200 different puzzles, each with a QR code that opens it here.")}
        <PrintIsland />
    };
    let description = "Print free Sudoku and Futoshiki worksheets at any level: up to 200 \
                       different puzzles, on A4 or Letter, with large print and answers.";
    Page {
        bundle: Some(Bundle::Desk),
        ..Page::new(
            "/print",
            "Print",
            "Printable Sudoku and Futoshiki worksheets · Pencilmark",
            description,
            body,
        )
    }
}

pub fn stats() -> Page {
    let body = view! {
        {masthead("Your stats", "Kept on this device only. Solves with help or practice are counted apart.")}
        <StatsIsland />
    };
    let description = "Your Sudoku and Futoshiki times, streaks, stars and collection, kept on \
                       your own device, with a backup to export.";
    Page {
        bundle: Some(Bundle::Desk),
        ..Page::new("/stats", "Stats", "Your stats · Pencilmark", description, body)
    }
}

pub fn privacy() -> Page {
    let body = view! {
        {masthead("Privacy", "No account, no cookie, no tracker, and no request to anyone else.")}
        <article class="prose" inner_html=prose::PRIVACY></article>
    };
    Page::new(
        "/privacy",
        "Privacy",
        "Privacy · Pencilmark",
        "Pencilmark has no accounts, cookies or trackers. Your moves, times and records stay on \
         your device.",
        body,
    )
}

pub fn not_found() -> Page {
    let body = view! {
        {masthead("Page not found", "This square is empty, and no amount of logic will fill it.")}
        <div class="buttons">
            <a class="primary" href="/">"All games"</a>
            <a class="quiet" href="/learn">"Lessons"</a>
        </div>
    };
    Page {
        status: 404,
        ..Page::new(
            "/",
            "Not found",
            "Page not found · Pencilmark",
            "There is no page at this address.",
            body,
        )
    }
}

/// It has no island, so it cannot touch a saved game. `faulty` is a puzzle that the solver can look into.
pub fn bad_link(cause: &str, onward: &str, faulty: Option<&Puzzle>) -> Page {
    let examine = faulty.map(|puzzle| view! { <a class="quiet" href=format!("/solver?p={puzzle}")>"Look into it in the solver"</a> });
    let body = view! {
        <div class="masthead">
            <h1>"That link cannot be opened"</h1>
            <p role="alert">{words::sentence(cause)}</p>
            <p>"Your saved games have not been touched."</p>
        </div>
        <div class="buttons">
            <a class="primary" href=onward.to_owned()>"Go on without it"</a>
            {examine}
        </div>
    };
    Page {
        status: 400,
        ..Page::new(
            onward,
            "Bad link",
            "That link cannot be opened · Pencilmark",
            "This link is damaged.",
            body,
        )
    }
}
