//! What a hint draws over the board: links and arrows between notes, and row and column numbers.

use std::fmt::Write;

use engine::{
    Variant,
    coach::{Group, Highlights},
    grid::{Candidate, Layout},
    sketch::{PITCH, towards},
};
use leptos::prelude::*;

/// The radius of a mark around a note. A line stops short of it, so that the note stays readable.
const NOTE: i32 = 18;
const BOW: i32 = 44;
const ARROW_HEAD: i32 = 15;

type Point = (i32, i32);

#[component]
pub fn Overlay(
    layout: &'static Layout,
    highlights: Highlights,
    #[prop(optional)] has_rulers: bool,
) -> impl IntoView {
    let [mut strong, mut weak, mut heads, mut on, mut off, mut sets] = [const { String::new() }; 6];
    let links = highlights
        .links
        .iter()
        .map(|it| (centre(layout, it.from), centre(layout, it.to), it.strong, false));
    let arrows = highlights
        .arrows
        .iter()
        .map(|it| (middle(layout, it.from), middle(layout, it.to), it.strong, true));
    for (from, to, is_strong, is_directed) in links.chain(arrows) {
        let (bend, end) = curve(if is_strong { &mut strong } else { &mut weak }, from, to);
        if is_directed {
            arrow_head(&mut heads, bend, end);
        }
    }
    // What is supposed true is ringed, and what is supposed false is boxed.
    for (x, y) in highlights.on.iter().flat_map(|&group| members(layout, group)) {
        _ = write!(
            on,
            "M{} {y}a{NOTE} {NOTE} 0 1 0 {1} 0a{NOTE} {NOTE} 0 1 0-{1} 0",
            x - NOTE,
            2 * NOTE
        );
    }
    for point in highlights.off.iter().flat_map(|&group| members(layout, group)) {
        outline(&mut off, point, NOTE - 2);
    }
    for square in highlights.sets.iter().flat_map(|set| set.iter()) {
        let [x, y] =
            [layout.column(square), layout.row(square)].map(|it| it as i32 * PITCH + PITCH / 2);
        outline(&mut sets, (x, y), PITCH / 2 - 5);
    }
    view! {
        <svg class="links" viewBox=format!("0 0 {0} {0}", PITCH * layout.size() as i32) aria-hidden="true">
            <path d=strong />
            <path class="weak" d=weak />
            <path class="heads" d=heads />
            <path class="on" d=on />
            <path class="off" d=off />
            <path class="sets" d=sets />
        </svg>
        {has_rulers.then(|| view! { <Rulers size=layout.size() /> })}
    }
}

/// The numbers stand in the margins, where they cover no note and move nothing.
#[component]
fn Rulers(size: usize) -> impl IntoView {
    ["rulers across", "rulers down"].map(|class| {
        let numbers = (1..=size).map(|number| view! { <b>{number.to_string()}</b> });
        view! { <span class=class aria-hidden="true">{numbers.collect_view()}</span> }
    })
}

/// Where `board.css` and `family.css` put a note.
fn centre(layout: &Layout, Candidate { square, digit }: Candidate) -> Point {
    let across = if layout.size() == 4 { 2 } else { 3 };
    let down = layout.size().div_ceil(across);
    let (top, inset) = match layout.variant() {
        Variant::Futoshiki if layout.size() > 6 => (12, 12),
        Variant::Futoshiki => (17, 17),
        Variant::Killer => (31, 10),
        Variant::GreaterThan => (13, 13),
        _ => (5, 5),
    };
    let along = |square: usize, start: i32, place: usize, places: usize| {
        square as i32 * PITCH
            + start
            + (PITCH - start - inset) * (2 * place as i32 + 1) / (2 * places as i32)
    };
    (
        along(layout.column(square), inset, digit.index() % across, across),
        along(layout.row(square), top, digit.index() / across, down),
    )
}

fn members(layout: &Layout, Group { squares, digit }: Group) -> impl Iterator<Item = Point> {
    squares.iter().map(move |square| centre(layout, Candidate::new(square, digit)))
}

/// The note of a group that its arrows meet.
fn middle(layout: &Layout, group: Group) -> Point {
    members(layout, group).nth(group.squares.len() / 2).unwrap_or_default()
}

/// A bow keeps a line off the notes that lie straight between its ends. Gives its bend and its end.
fn curve(path: &mut String, from: Point, to: Point) -> (Point, Point) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let halfway = (from.0 + dx / 2, from.1 + dy / 2);
    let bend = towards(halfway, (halfway.0 - dy, halfway.1 + dx), BOW);
    let (start, end) = (towards(from, bend, NOTE), towards(to, bend, NOTE));
    _ = write!(path, "M{} {}Q{} {} {} {}", start.0, start.1, bend.0, bend.1, end.0, end.1);
    (bend, end)
}

fn arrow_head(path: &mut String, from: Point, tip: Point) {
    let base = towards(tip, from, ARROW_HEAD);
    let (dx, dy) = ((tip.1 - base.1) / 2, (base.0 - tip.0) / 2);
    _ = write!(
        path,
        "M{} {}L{} {} {} {}z",
        tip.0,
        tip.1,
        base.0 + dx,
        base.1 + dy,
        base.0 - dx,
        base.1 - dy
    );
}

fn outline(path: &mut String, (x, y): Point, reach: i32) {
    _ = write!(path, "M{} {}h{2}v{2}h-{2}z", x - reach, y - reach, 2 * reach);
}
