//! Each genre's course, as a path of pictures.

use engine::{
    Genre,
    course::{self, Chapter, Stop},
};
use leptos::prelude::*;

use super::picture;
use crate::{
    address,
    lazy::Lazy,
    learn::LearnIsland,
    pages::page::{Page, Program},
    words::short_name,
};

pub fn index() -> Page {
    let body = view! {
        <div class="masthead">
            <h1>"Learn"</h1>
            <p>"From the rules to chains. Watch each idea on the board, then find it yourself."</p>
        </div>
        <div class="courses">{course::GENRES.map(|genre| view! { <Course genre /> })}</div>
    };
    let title = "Learn Sudoku and Futoshiki, from the rules to chains · Pencilmark";
    let description = "Free courses for Sudoku, Futoshiki, killer, jigsaw, X and greater-than. \
                       Each technique has a worked example, and exercises that never run out.";
    Page {
        program: Some(Program::Learn),
        ..Page::new(&address::learn(), "Learn", title, description, body)
    }
}

/// The stylesheet shows the course that the address's fragment names.
#[component]
fn Course(genre: Genre) -> impl IntoView {
    let tab = |other: Genre| {
        view! { <a href=format!("#{other}") aria-current=(other == genre).then_some("true")>{short_name(other)}</a> }
    };
    let chapter = |chapter: &'static Chapter| {
        view! {
            <li class="chapter">
                <h3>{chapter.title}</h3>
                <ol class="stops">{chapter.stops(genre).map(|stop| view! { <Tile stop /> }).collect_view()}</ol>
            </li>
        }
    };
    view! {
        <section class="course" id=genre.slug() data-theme-game=genre.slug()>
            <div class="course-tabs">{course::GENRES.map(tab)}</div>
            <div class="course-card">
                <h2>{format!("The {} course", genre.name())}</h2>
                {(!genre.is_standard()).then(|| view! { <Groundwork genre /> })}
                <Lazy island=LearnIsland::Course(genre) />
            </div>
            <ol class="chapters">{course::chapters(genre).iter().map(chapter).collect_view()}</ol>
        </section>
    }
}

/// The other kinds of Sudoku teach only what they add to it.
#[component]
fn Groundwork(genre: Genre) -> impl IntoView {
    view! {
        <p>
            "It adds to "<a href="#sudoku">"the Sudoku course"</a>". If this kind is new to you, read "
            <a href=address::how_to_play(genre)>"its rules"</a>" first."
        </p>
    }
}

#[component]
fn Tile(stop: Stop) -> impl IntoView {
    view! {
        <li>
            <a class="stop" href=address::lesson(stop)>
                <span class="stop-picture" inner_html=picture::of(stop)></span>
                <span class="stop-title">{stop.title()}</span>
                <span class="stop-standing" data-stop=stop.key()></span>
            </a>
        </li>
    }
}
