//! The pages that are a heading, some prose and perhaps an island.

use engine::Puzzle;
use leptos::prelude::*;
use say::{Text, pages, t};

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
fn Masthead(title: Text, lead: Text) -> impl IntoView {
    view! { <div class="masthead"><h1>{title.to_string()}</h1><p>{lead.to_string()}</p></div> }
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
        <article class="prose" inner_html=prose::linked(say::prose::solver())></article>
        // The page's side of the photo reader. A deploy would put it out of reach later.
        <link rel="modulepreload" href=asset("photo/reader.js") />
        <link rel="modulepreload" href=asset("photo/corners.js") />
    };
    Page {
        program: Some(Program::Tools),
        has_board_first: true,
        ..Page::new(
            &address::blank_solver(),
            pages::solver_name(),
            pages::solver_title(),
            pages::solver_description(),
            body,
        )
    }
}

pub fn print(query: Query) -> Page {
    if let Err(cause) = Request::read(query) {
        return bad_link(&cause.to_string(), &address::print(), None);
    }
    let body = view! {
        <Masthead title=pages::print_heading() lead=pages::print_lead() />
        <Lazy island=ToolIsland::Print />
    };
    Page {
        program: Some(Program::Tools),
        ..Page::new(
            &address::print(),
            pages::print_name(),
            pages::print_title(),
            pages::print_description(),
            body,
        )
    }
}

pub fn stats() -> Page {
    let body = view! {
        <Masthead title=pages::stats_heading() lead=pages::stats_lead() />
        <Lazy island=ToolIsland::Stats />
        <article class="prose" inner_html=prose::linked(say::prose::iphone())></article>
    };
    Page {
        program: Some(Program::Tools),
        ..Page::new(
            &address::stats(),
            pages::stats_name(),
            pages::stats_title(),
            pages::stats_description(),
            body,
        )
    }
}

pub fn privacy() -> Page {
    let body = view! {
        <Masthead title=pages::privacy_heading() lead=pages::privacy_lead() />
        <article class="prose" inner_html=prose::linked(say::prose::privacy())></article>
    };
    Page::new(
        &address::privacy(),
        pages::privacy_name(),
        pages::privacy_title(),
        pages::privacy_description(),
        body,
    )
}

pub fn credits() -> Page {
    let credits = expect_context::<Exchange>().site.credits;
    let (before, after) = say::around(|link| pages::credits_notices(link));
    let body = view! {
        <Masthead title=pages::credits_heading() lead=pages::credits_lead() />
        <article class="prose">
            <p>{before}<a href=Mount::current().file(NOTICES)>{t!(pages::credits_notices_link())}</a>{after}</p>
            <pre lang="en" translate="no" class="credits">{credits}</pre>
            <section inner_html=prose::linked(say::prose::translations())></section>
        </article>
    };
    Page::new(
        &address::credits(),
        pages::credits_name(),
        pages::credits_title(),
        pages::credits_description(),
        body,
    )
}

pub fn not_found() -> Page {
    let body = view! {
        <Masthead title=pages::not_found_heading() lead=pages::not_found_lead() />
        <div class="buttons">
            <a class="primary" href=address::home()>{t!(pages::all_games())}</a>
            <a class="quiet" href=address::learn()>{t!(pages::lessons())}</a>
        </div>
    };
    Page {
        status: 404,
        ..Page::new(
            &address::home(),
            pages::not_found_name(),
            pages::not_found_title(),
            pages::not_found_description(),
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
    let examine = faulty.map(|puzzle| view! { <a class="quiet" href=address::solver(puzzle)>{t!(pages::examine_in_solver())}</a> });
    let body = view! {
        <div class="masthead">
            <h1>{t!(pages::bad_link_heading())}</h1>
            <p role="alert">{words::sentence(cause).to_string()}</p>
            <p>{t!(pages::saves_untouched())}</p>
        </div>
        <div class="buttons">
            <a class="primary" href=onward.href()>{t!(pages::go_on_without_link())}</a>
            {examine}
        </div>
    };
    Page {
        status: 400,
        ..Page::new(
            onward,
            pages::bad_link_name(),
            pages::bad_link_title(),
            pages::bad_link_description(),
            body,
        )
    }
}
