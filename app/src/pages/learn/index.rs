//! Each genre's course, as a path of pictures.

use engine::{
    Game, Genre,
    course::{self, Chapter, Stop},
};
use leptos::prelude::*;
use say::{Text, lesson_pages, t};

use super::picture;
use crate::{
    address,
    lazy::Lazy,
    learn::LearnIsland,
    pages::{
        families::{FAMILIES, Family},
        page::{Page, Program},
    },
};

pub fn index() -> Page {
    let body = view! {
        <div class="masthead">
            <h1>{t!(lesson_pages::learn())}</h1>
            <p>{t!(lesson_pages::index_lead())}</p>
        </div>
        <div class="courses">{course::GENRES.map(|genre| view! { <Course genre /> })}</div>
    };
    let (title, description) = (lesson_pages::index_title(), lesson_pages::index_description());
    Page {
        program: Some(Program::Learn),
        ..Page::new(&address::learn(), lesson_pages::learn(), title, description, body)
    }
}

/// The stylesheet shows the course that the address's fragment names.
#[component]
fn Course(genre: Genre) -> impl IntoView {
    let chapter = |chapter: &'static Chapter| {
        view! {
            <li class="chapter">
                <h3>{chapter.title().to_string()}</h3>
                <ol class="stops">{chapter.stops(genre).map(|stop| view! { <Tile stop /> }).collect_view()}</ol>
            </li>
        }
    };
    view! {
        <section class="course" id=genre.slug() data-theme-game=genre.slug()>
            <Tabs genre />
            <div class="course-card">
                <h2>{t!(lesson_pages::course_heading(genre.name()))}</h2>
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
    let tab = |name: Text, opens: Genre, is_current: bool| {
        view! { <a href=format!("#{opens}") aria-current=is_current.then_some("true")>{name.to_string()}</a> }
    };
    let own_tab = |other: Genre| tab(other.short_name(), other, other == genre);
    let family_tab = |Family { name, genres }| tab(name(), genres[0], genres.contains(&genre));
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
    let (start, first_end) = say::around(|link| lesson_pages::adds_to_sudoku(link));
    let (middle, end) =
        say::around(|link| Text::verbatim(first_end).then(lesson_pages::read_rules_first(link)));
    view! {
        <p>
            {start}<a href="#sudoku">{t!(lesson_pages::sudoku_course_link())}</a>{middle}
            <a href=address::how_to_play(genre)>{t!(lesson_pages::rules_link())}</a>{end}
        </p>
    }
}

#[component]
fn Tile(stop: Stop) -> impl IntoView {
    view! {
        <li>
            <a class="stop" href=address::lesson(stop)>
                <span class="stop-picture" inner_html=picture::of(stop)></span>
                <span class="stop-title">{stop.title().to_string()}</span>
                <span class="stop-standing" data-stop=stop.key()></span>
            </a>
        </li>
    }
}
