//! Each game's course, as a path of pictures.

use engine::{
    Game,
    course::{self, Chapter, Stop},
};
use leptos::prelude::*;

use super::picture;
use crate::{
    learn::CourseIsland,
    pages::shell::{Bundle, Page},
};

pub fn index() -> Page {
    let body = view! {
        <div class="masthead">
            <h1>"Learn"</h1>
            <p>"From the rules to chains. Watch each idea on the board, then find it yourself."</p>
        </div>
        <div class="courses">{Game::ALL.map(|game| view! { <Course game /> })}</div>
    };
    let title = "Learn Sudoku and Futoshiki, from the rules to chains · Pencilmark";
    let description = "A free course for Sudoku and one for Futoshiki. Each technique has a worked \
                       example to step through, and exercises that never run out.";
    Page { bundle: Some(Bundle::Learn), ..Page::new("/learn", "Learn", title, description, body) }
}

/// The stylesheet shows the course that the address's fragment names.
#[component]
fn Course(game: Game) -> impl IntoView {
    let tab = |other: Game| {
        view! { <a href=format!("#{other}") aria-current=(other == game).then_some("true")>{other.name()}</a> }
    };
    let chapter = |chapter: &'static Chapter| {
        view! {
            <li class="chapter">
                <h3>{chapter.title}</h3>
                <ol class="stops">{chapter.stops(game).map(|stop| view! { <Tile stop /> }).collect_view()}</ol>
            </li>
        }
    };
    view! {
        <section class="course" id=game.slug() data-theme-game=game.slug()>
            <div class="course-tabs">{Game::ALL.map(tab)}</div>
            <div class="course-card">
                <h2>{format!("The {} course", game.name())}</h2>
                <CourseIsland game />
            </div>
            <ol class="chapters">{course::chapters(game).iter().map(chapter).collect_view()}</ol>
        </section>
    }
}

#[component]
fn Tile(stop: Stop) -> impl IntoView {
    view! {
        <li>
            <a class="stop" href=stop.address()>
                <span class="stop-picture" inner_html=picture::of(stop)></span>
                <span class="stop-title">{stop.title()}</span>
                <span class="stop-standing" data-stop=stop.key()></span>
            </a>
        </li>
    }
}
