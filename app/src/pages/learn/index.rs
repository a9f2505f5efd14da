//! Each genre's course, as a path of pictures.

use engine::{
    Game, Genre,
    course::{self, Chapter, Stop},
};
use leptos::prelude::*;

use super::picture;
use crate::{
    address,
    lazy::Lazy,
    learn::LearnIsland,
    pages::{
        families::{FAMILIES, Family},
        page::{Page, Program},
    },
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
    let description = "Free courses for Sudoku, Futoshiki, killer, thermo, Calcudoku and more. \
                       Each technique has a worked example, and exercises that never run out.";
    Page {
        program: Some(Program::Learn),
        ..Page::new(&address::learn(), "Learn", title, description, body)
    }
}

/// The stylesheet shows the course that the address's fragment names.
#[component]
fn Course(genre: Genre) -> impl IntoView {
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
            <Tabs genre />
            <div class="course-card">
                <h2>{format!("The {} course", genre.name())}</h2>
                {(!genre.is_standard()).then(|| view! { <Groundwork genre /> })}
                <Lazy island=LearnIsland::Course(genre) />
            </div>
            <ol class="chapters">{course::chapters(genre).iter().map(chapter).collect_view()}</ol>
        </section>
    }
}

/// Sudoku, Futoshiki and the families, and under them the courses of this one's family.
#[component]
fn Tabs(genre: Genre) -> impl IntoView {
    let tab = |name: &'static str, opens: Genre, is_current: bool| {
        view! { <a href=format!("#{opens}") aria-current=is_current.then_some("true")>{name}</a> }
    };
    let own_tab = |other: Genre| tab(short_name(other), other, other == genre);
    let family_tab = |Family { name, genres }| tab(name, genres[0], genres.contains(&genre));
    let family = FAMILIES.into_iter().find(|family| family.genres.contains(&genre));
    let members = family.map(|family| {
        let taught = family.genres.iter().copied().filter(|it| course::GENRES.contains(it));
        view! { <div class="course-tabs members">{taught.map(own_tab).collect_view()}</div> }
    });
    view! {
        <div class="course-tabs">{Game::STANDARD.map(|game| own_tab(game.into()))}{FAMILIES.map(family_tab)}</div>
        {members}
    }
}

/// The other games teach only what they add to Sudoku.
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
