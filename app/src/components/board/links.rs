//! The links of a chain, drawn from note to note.

use std::fmt::Write;

use engine::{
    coach::Link,
    grid::{Candidate, Layout},
};
use leptos::prelude::*;

/// From one square to the next, in the overlay's units.
const PITCH: i32 = 120;
/// How far short of a note a link stops, so that the note stays readable.
const CLEARANCE: i32 = 17;
const BOW: i32 = 44;

type Point = (i32, i32);

#[component]
pub fn Links(layout: &'static Layout, links: Vec<Link>) -> impl IntoView {
    let (mut strong, mut weak) = (String::new(), String::new());
    for link in &links {
        let path = if link.strong { &mut strong } else { &mut weak };
        curve(path, centre(layout, link.from), centre(layout, link.to));
    }
    let canvas = format!("0 0 {0} {0}", PITCH * layout.size() as i32);
    (!links.is_empty()).then(|| {
        view! {
            <svg class="links" viewBox=canvas aria-hidden="true">
                <path d=strong />
                <path class="weak" d=weak />
            </svg>
        }
    })
}

/// Where `board.css` puts a note.
fn centre(layout: &Layout, Candidate { square, digit }: Candidate) -> Point {
    let across = if layout.size() == 4 { 2 } else { 3 };
    let down = layout.size().div_ceil(across);
    let inset = if layout.boxes().is_empty() { 17 } else { 5 };
    let along = |square: usize, place: usize, places: usize| {
        square as i32 * PITCH
            + inset
            + (PITCH - 2 * inset) * (2 * place as i32 + 1) / (2 * places as i32)
    };
    (
        along(layout.column(square), digit.index() % across, across),
        along(layout.row(square), digit.index() / across, down),
    )
}

/// A bow keeps a link off the notes that lie straight between its ends.
fn curve(path: &mut String, from: Point, to: Point) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let halfway = (from.0 + dx / 2, from.1 + dy / 2);
    let bend = towards(halfway, (halfway.0 - dy, halfway.1 + dx), BOW);
    let (start, end) = (towards(from, bend, CLEARANCE), towards(to, bend, CLEARANCE));
    _ = write!(path, "M{} {}Q{} {} {} {}", start.0, start.1, bend.0, bend.1, end.0, end.1);
}

fn towards(from: Point, goal: Point, distance: i32) -> Point {
    let (dx, dy) = (goal.0 - from.0, goal.1 - from.1);
    let length = (dx * dx + dy * dy).unsigned_abs().isqrt().max(1) as i32;
    (from.0 + dx * distance / length, from.1 + dy * distance / length)
}
