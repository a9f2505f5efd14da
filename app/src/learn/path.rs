//! How far the player is along a course.

use engine::{
    Genre,
    course::{self, Stop},
    progress::Course,
};
use leptos::prelude::*;
use say::{Text, learn, t};

use crate::{
    address,
    browser::{self, dom, storage},
};

#[component]
pub fn CourseStanding(genre: Genre) -> impl IntoView {
    let progress = RwSignal::new(None::<Course>);
    let read_storage = move || {
        let saved = storage::vault().course();
        let next = course::next_lesson(genre, &saved);
        for stop in course::stops(genre) {
            mark(stop, &saved, next);
        }
        progress.set(Some(saved));
    };
    browser::after_hydration(move || {
        read_storage();
        for change in ["storage", "pageshow"] {
            window_event_listener_untyped(change, move |_| read_storage());
        }
    });
    let standing = move || {
        let saved = progress.get().unwrap_or_default();
        let all = course::stops(genre).count();
        let passed = course::stops(genre).filter(|stop| stop.is_passed(&saved)).count();
        let is_begun = course::stops(genre).any(|stop| stop.solved(&saved) > 0);
        let (label, href) = match course::next_lesson(genre, &saved) {
            Some(next) if is_begun => (learn::next_lesson(next.title()), address::lesson(next)),
            Some(next) => (learn::first_lesson(next.title()), address::lesson(next)),
            None => (learn::play_game(genre.name()), address::game(genre)),
        };
        view! {
            <p>{t!(learn::course_standing(passed, all))}</p>
            <progress aria-label=t!(learn::lessons_passed()) max=all.to_string() value=passed.to_string()></progress>
            <a class="primary" href=href>{label.to_string()}</a>
        }
    };
    view! { <div class="course-standing" data-ready=move || progress.read().is_some()>{standing}</div> }
}

/// The path and its pictures are the server's alone, which spares the page hydrating them.
fn mark(stop: Stop, saved: &Course, next: Option<Stop>) {
    let Some(label) = dom::find(&format!("[data-stop='{}']", stop.key())) else { return };
    let (standing, words) = match stop.solved(saved) {
        _ if stop.is_passed(saved) => ("passed", learn::tile_passed()),
        0 if Some(stop) == next => ("next", learn::tile_next()),
        0 => ("ahead", Text::EMPTY),
        solved => (
            if Some(stop) == next { "next" } else { "begun" },
            learn::tile_begun(solved, stop.goal()),
        ),
    };
    _ = label.set_attribute("data-standing", standing);
    label.set_text_content(Some(&words.to_string()));
}
