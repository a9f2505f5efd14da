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
use say::{Join, Text, lesson_pages, prose, t};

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
    let games = Text::list(stops.iter().map(|stop| stop.genre.name()), Join::And);
    let wanted = query("game");
    stops.sort_by_key(|stop| wanted.as_deref() != Some(stop.genre.slug()));
    let Some(&stop) = stops.first() else { return plain::not_found() };
    let written = Technique::from_slug(slug).and_then(lessons::of);
    let (title, summary) = match stop.topic {
        Topic::Rules => (
            lesson_pages::rules_title(stop.genre.name()),
            lesson_pages::rules_summary(stop.genre.name()),
        ),
        Topic::Notes => (lesson_pages::notes_title(games), lesson_pages::notes_summary()),
        Topic::Technique(_) => (
            lesson_pages::technique_title(stop.title(), games),
            written.map(|it| it.summary.clone()).unwrap_or_default(),
        ),
    };
    let paragraphs = |texts: &'static [String]| {
        texts.iter().map(|text| view! { <p>{text.as_str()}</p> }).collect_view()
    };
    let technique = written.map(|lesson| {
        let worked = stops.iter().filter_map(|stop| lesson.example_in(stop.genre));
        view! {
            <article class="prose lesson-prose">
                <section><h2>{t!(lesson_pages::idea())}</h2>{paragraphs(&lesson.idea)}</section>
                <section><h2>{t!(lesson_pages::how_to_spot())}</h2>{paragraphs(&lesson.spotting)}</section>
            </article>
            {worked.map(|example| view! { <WorkedExample example /> }).collect_view()}
        }
    });
    let first_page = examples.iter().find(|example| example.stop == stop).cloned();
    let first_page = markup::of(first_page.map(|example| view! { <FirstPage example /> }));
    let island = LearnIsland::Lesson { stop, summary: summary.to_string(), examples };
    let body = view! {
        <Lazy island server_only=first_page />
        {article(stop).map(|prose| view! { <article class="prose lesson-prose" inner_html=linked(prose)></article> })}
        {technique}
        {stops.iter().map(|&own| view! { <Neighbours stop=own is_hidden={own != stop} /> }).collect_view()}
    };
    let mut page = Page::new(&address::lesson_page(stop), stop.title(), title, summary, body);
    page.trail.insert(0, (t!(lesson_pages::learn()), address::learn()));
    Page { program: Some(Program::Learn), ..page }
}

/// A technique has its idea and its examples instead.
fn article(stop: Stop) -> Option<Text> {
    match stop.topic {
        Topic::Rules if stop.genre == Genre::Futoshiki => Some(prose::how_to_play_futoshiki()),
        Topic::Rules => Some(prose::how_to_play_sudoku()),
        Topic::Notes => Some(prose::notes()),
        Topic::Technique(_) => None,
    }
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
    let neighbour = |lead: String, other: Option<Stop>| {
        other.map(|other| {
            view! {
                <a class="door" href=address::lesson(other)>
                    <span class="stop-picture" inner_html=picture::of(other)></span>
                    <span class="door-detail">{lead}</span>
                    <span class="door-title">{other.title().to_string()}</span>
                </a>
            }
        })
    };
    view! {
        <nav class="neighbours section" aria-label=t!(lesson_pages::more_lessons()) data-theme-game=stop.genre.slug() hidden=is_hidden>
            {neighbour(t!(lesson_pages::lesson_before()), before)}
            {neighbour(t!(lesson_pages::lesson_after()), stop.following())}
        </nav>
    }
}
