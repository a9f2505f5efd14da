//! The courses and their lessons.

mod example;
mod index;
mod picture;

use engine::{
    Genre,
    course::{self, Stop, Topic},
    exercise::{self, Demonstration},
    lessons,
    logic::Technique,
};
use example::{FirstPage, WorkedExample};
pub use index::index;
use leptos::prelude::*;

use super::{
    markup,
    page::{Page, Program},
    plain,
    prose::linked,
};
use crate::{
    address::{self, Query},
    lazy::Lazy,
    learn::LearnIsland,
    words,
};

/// Each lesson's page, once.
pub fn paths() -> Vec<String> {
    let path = |stop| address::lesson_page(stop).as_str().to_owned();
    let mut paths: Vec<_> = course::GENRES.into_iter().flat_map(course::stops).map(path).collect();
    paths.sort();
    paths.dedup();
    paths
}

pub fn lesson(slug: &str, query: Query) -> Page {
    let mut stops: Vec<_> = Stop::all_at(slug).collect();
    let examples: Vec<_> = stops.iter().copied().filter_map(demonstration).collect();
    let games: Vec<String> = stops.iter().map(|stop| stop.genre.name().into()).collect();
    let (games, wanted) = (words::list(&games), query("game"));
    stops.sort_by_key(|stop| wanted.as_deref() != Some(stop.genre.slug()));
    let Some(&stop) = stops.first() else { return plain::not_found() };
    let written = Technique::from_slug(slug).and_then(lessons::of);
    let (title, summary, prose) = match stop.topic {
        Topic::Rules if stop.genre == Genre::Futoshiki => (
            format!("How to play {games}: the rules in a minute"),
            "Learn the rules of Futoshiki by solving a tiny one. It takes a minute.",
            include_str!("../prose/how-to-play-futoshiki.html"),
        ),
        Topic::Rules => (
            format!("How to play {games}: the rules in a minute"),
            "Learn the rules of Sudoku by solving a tiny one. It takes a minute.",
            include_str!("../prose/how-to-play-sudoku.html"),
        ),
        Topic::Notes => (
            format!("Taking notes in {games}"),
            "Notes are the small numbers that say what a square could still be.",
            include_str!("../prose/notes.html"),
        ),
        Topic::Technique(_) => (
            format!("{}: {} technique", stop.title(), words::with_article(&games)),
            written.map_or("", |it| it.summary),
            "",
        ),
    };
    let paragraphs = |texts: &'static [&'static str]| {
        texts.iter().map(|&text| view! { <p>{text}</p> }).collect_view()
    };
    let technique = written.map(|lesson| {
        let worked = stops.iter().filter_map(|stop| lesson.example_in(stop.genre));
        view! {
            <article class="prose lesson-prose">
                <section><h2>"The idea"</h2>{paragraphs(lesson.idea)}</section>
                <section><h2>"How to spot it"</h2>{paragraphs(lesson.spotting)}</section>
            </article>
            {worked.map(|example| view! { <WorkedExample example /> }).collect_view()}
        }
    });
    let first_page = examples.iter().find(|example| example.stop == stop).cloned();
    let first_page = markup::of(first_page.map(|example| view! { <FirstPage example /> }));
    let island = LearnIsland::Lesson { stop, summary: summary.into(), examples };
    let body = view! {
        <Lazy island server_only=first_page />
        {(!prose.is_empty()).then(|| view! { <article class="prose lesson-prose" inner_html=linked(prose)></article> })}
        {technique}
        {stops.iter().map(|&own| view! { <Neighbours stop=own is_hidden={own != stop} /> }).collect_view()}
    };
    let mut page = Page::new(
        &address::lesson_page(stop),
        stop.title(),
        &(title + " · Pencilmark"),
        summary,
        body,
    );
    page.trail.insert(0, ("Learn".into(), address::learn()));
    Page { program: Some(Program::Learn), ..page }
}

/// The rules have none: the whole lesson is a game.
fn demonstration(stop: Stop) -> Option<Demonstration> {
    match stop.topic {
        Topic::Rules => None,
        Topic::Notes => exercise::pose(stop, 0).ok().map(Demonstration::from),
        Topic::Technique(technique) => {
            Some(Demonstration::of(stop, lessons::of(technique)?.example_in(stop.genre)?))
        }
    }
}

/// In one course. The lesson's game tabs choose which is on show.
#[component]
fn Neighbours(stop: Stop, is_hidden: bool) -> impl IntoView {
    let before = course::stops(stop.genre).take_while(|&other| other != stop).last();
    let neighbour = |lead: &'static str, other: Option<Stop>| {
        other.map(|other| {
            view! {
                <a class="door" href=address::lesson(other)>
                    <span class="stop-picture" inner_html=picture::of(other)></span>
                    <span class="door-detail">{lead}</span>
                    <span class="door-title">{other.title()}</span>
                </a>
            }
        })
    };
    view! {
        <nav class="neighbours section" aria-label="More lessons" data-theme-game=stop.genre.slug() hidden=is_hidden>
            {neighbour("Before this", before)}
            {neighbour("After this", stop.following())}
        </nav>
    }
}
