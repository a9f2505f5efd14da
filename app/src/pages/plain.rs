//! The pages that are a heading, some prose and perhaps an island.

use engine::Puzzle;
use leptos::prelude::*;

use super::{
    Exchange, NOTICES, asset, effort,
    page::{Page, Program},
    prose,
};
use crate::{
    address::{self, Address, LinkedPuzzle, Mount, Query},
    lazy::Lazy,
    print::Request,
    solver::check_draft,
    tools::ToolIsland,
    words,
};

#[component]
fn Masthead(title: &'static str, lead: &'static str) -> impl IntoView {
    view! { <div class="masthead"><h1>{title}</h1><p>{lead}</p></div> }
}

pub fn solver(query: Query) -> Page {
    let fault = query("p").and_then(|text| match LinkedPuzzle::read(&text) {
        Ok(LinkedPuzzle { puzzle, fault }) => fault.filter(|_| {
            effort::count_solutions(&puzzle).is_some_and(|it| !it.is_ok_and(|it| it.count() == 1))
        }),
        Err(cause) => Some(cause),
    });
    if let Some(cause) = fault.or_else(|| check_draft(&query("draft")?).err()) {
        return bad_link(&cause, &address::blank_solver(), None);
    }
    let body = view! {
        <Lazy island=ToolIsland::Solver />
        <article class="prose" inner_html=prose::linked(prose::SOLVER)></article>
        // The page's side of the photo reader. A deploy would put it out of reach later.
        <link rel="modulepreload" href=asset("photo/reader.js") />
        <link rel="modulepreload" href=asset("photo/corners.js") />
    };
    let description = "Enter any Sudoku, killer, Calcudoku, Futoshiki or f-puzzles link. See whether \
                       it has one solution, find a wrong entry, and follow every step in words.";
    Page {
        program: Some(Program::Tools),
        has_board_first: true,
        ..Page::new(
            &address::blank_solver(),
            "Solver",
            "Sudoku and Futoshiki solver that explains each step · Pencilmark",
            description,
            body,
        )
    }
}

pub fn print(query: Query) -> Page {
    if let Err(cause) = Request::read(query) {
        return bad_link(&cause, &address::print(), None);
    }
    let body = view! {
        <Masthead title="Print worksheets" lead="A class set, or a booklet that rises in difficulty: up to 200 different puzzles, of one kind or a mix, with answers and your own title." />
        <Lazy island=ToolIsland::Print />
    };
    let description = "Print free worksheets of Sudoku from 4×4 to killer, and Futoshiki: up to 200 \
                       puzzles in mixed levels, with your own title, large print and answers.";
    Page {
        program: Some(Program::Tools),
        ..Page::new(
            &address::print(),
            "Print",
            "Printable Sudoku and Futoshiki worksheets · Pencilmark",
            description,
            body,
        )
    }
}

pub fn stats() -> Page {
    let body = view! {
        <Masthead title="Your stats" lead="Kept on this device only. Solves with help or practice are counted apart." />
        <Lazy island=ToolIsland::Stats />
        <article class="prose" inner_html=prose::linked(prose::IPHONE)></article>
    };
    let description = "Your Sudoku and Futoshiki times, streaks, stars and collection, kept on \
                       your own device, with a backup to export.";
    Page {
        program: Some(Program::Tools),
        ..Page::new(&address::stats(), "Stats", "Your stats · Pencilmark", description, body)
    }
}

pub fn privacy() -> Page {
    let body = view! {
        <Masthead title="Privacy" lead="No account, no cookie, no tracker, and no request to anyone else." />
        <article class="prose" inner_html=prose::linked(prose::PRIVACY)></article>
    };
    Page::new(
        &address::privacy(),
        "Privacy",
        "Privacy · Pencilmark",
        "Pencilmark has no accounts, cookies or trackers. Your moves, times and records stay on \
         your device.",
        body,
    )
}

pub fn credits() -> Page {
    let credits = expect_context::<Exchange>().site.credits;
    let body = view! {
        <Masthead title="Credits" lead="Pencilmark is free software, under the MIT or the Apache 2.0 licence. It stands on other people’s work." />
        <article class="prose">
            <p>"Its puzzles are its own, and its pages are set in your device’s fonts. The rest is named here, and "<a href=Mount::current().file(NOTICES)>"the notices file"</a>" has each licence in full."</p>
            <pre class="credits">{credits}</pre>
        </article>
    };
    let description = "The libraries, fonts and training data that Pencilmark is built on, with \
                       the licence of each.";
    Page::new(&address::credits(), "Credits", "Credits · Pencilmark", description, body)
}

pub fn not_found() -> Page {
    let body = view! {
        <Masthead title="Page not found" lead="This square is empty, and no amount of logic will fill it." />
        <div class="buttons">
            <a class="primary" href=address::home()>"All games"</a>
            <a class="quiet" href=address::learn()>"Lessons"</a>
        </div>
    };
    Page {
        status: 404,
        ..Page::new(
            &address::home(),
            "Not found",
            "Page not found · Pencilmark",
            "There is no page at this address.",
            body,
        )
    }
}

/// The service worker asks for its copy on every first visit, and that is no fault to be logged.
pub fn not_found_to_keep(query: Query) -> Page {
    Page { status: if query("offline").is_some() { 200 } else { 404 }, ..not_found() }
}

/// It has no island, so it cannot touch a saved game. `faulty` is a puzzle that the solver can look into.
pub fn bad_link(cause: &str, onward: &Address, faulty: Option<&Puzzle>) -> Page {
    let examine = faulty.map(|puzzle| view! { <a class="quiet" href=address::solver(puzzle)>"Look into it in the solver"</a> });
    let body = view! {
        <div class="masthead">
            <h1>"That link cannot be opened"</h1>
            <p role="alert">{words::sentence(cause)}</p>
            <p>"Your saved games have not been touched."</p>
        </div>
        <div class="buttons">
            <a class="primary" href=onward.href()>"Go on without it"</a>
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
