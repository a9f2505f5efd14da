//! The links of a chain, drawn from note to note.

use std::fmt::Write;

use engine::{
    coach::Link,
    grid::{Candidate, Layout},
};
use leptos::prelude::*;

use crate::ui::nothing;

/// From one square to the next, in the overlay's units.
const PITCH: i32 = 120;
/// How far short of a note a link stops, so that the note stays readable.
const CLEARANCE: i32 = 17;

pub fn overlay(layout: &Layout, links: &[Link]) -> AnyView {
    if links.is_empty() {
        return nothing();
    }
    let (mut strong, mut weak) = (String::new(), String::new());
    for link in links {
        curve(
            if link.strong { &mut strong } else { &mut weak },
            centre(layout, link.from),
            centre(layout, link.to),
        );
    }
    let canvas = format!("0 0 {0} {0}", PITCH * layout.size() as i32);
    view! {
        <svg class="links" viewBox=canvas aria-hidden="true">
            <path class="strong" d=strong></path>
            <path class="weak" d=weak></path>
        </svg>
    }
    .into_any()
}

/// Where `board.css` puts a note.
fn centre(layout: &Layout, Candidate { square, digit }: Candidate) -> (i32, i32) {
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

/// A slight bow keeps a link off the notes that lie straight between its ends.
fn curve(path: &mut String, (x0, y0): (i32, i32), (x1, y1): (i32, i32)) {
    let (dx, dy) = (x1 - x0, y1 - y0);
    let length = (dx * dx + dy * dy).unsigned_abs().isqrt().max(1) as i32;
    let step = |distance: i32| (dx * distance / length, dy * distance / length);
    let (trim, bow) = (step(CLEARANCE.min(length / 3)), step((length / 6).clamp(16, 60)));
    let (middle_x, middle_y) = ((x0 + x1) / 2 - bow.1, (y0 + y1) / 2 + bow.0);
    _ = write!(
        path,
        "M{} {}Q{middle_x} {middle_y} {} {}",
        x0 + trim.0,
        y0 + trim.1,
        x1 - trim.0,
        y1 - trim.1
    );
}
