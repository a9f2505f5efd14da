//! Draws a grid. It knows no rules: play, lessons, the solver and worksheets all hand it a [`Diagram`].

mod diagram;
mod face;
mod links;
mod names;
mod square;

pub use diagram::{Diagram, Purpose};
use engine::{Puzzle, grid::House};
pub use face::Face;
use leptos::prelude::*;
use links::Links;
use square::Square;

use super::aria;

/// A grid to play or edit. Its owner listens for taps, and finds squares by their `data-square`.
#[component]
pub fn Board(diagram: Memo<Diagram>) -> impl IntoView {
    let layout = Memo::new(move |_| diagram.read().puzzle.layout());
    let links = Memo::new(move |_| diagram.read().picture.links.clone());
    let square = move |at| {
        let face = Memo::new(move |_| Face::of(&diagram.read(), at));
        move || view! { <Square face=face.get() /> }
    };
    let row = move |row: &House| {
        view! { <div class="row" role="row">{row.squares.iter().map(square).collect_view()}</div> }
    };
    view! {
        <div class="board-frame">
            <div
                class=move || class(&diagram.read())
                role="grid"
                aria-label=move || name(&diagram.read().puzzle)
                aria-multiselectable=aria(diagram.read_untracked().purpose == Purpose::Play)
                tabindex="-1"
                translate="no"
            >
                {move || layout.get().rows().iter().map(row).collect_view()}
                {move || view! { <Links layout=layout.get() links=links.get() /> }}
            </div>
        </div>
    }
}

/// A grid that is only looked at, and never changes.
#[component]
pub fn BoardPicture(diagram: Diagram) -> impl IntoView {
    let layout = diagram.puzzle.layout();
    let square = |at| view! { <Square face=Face::of(&diagram, at) /> };
    let row = |row: &House| {
        view! { <div class="row">{row.squares.iter().map(square).collect_view()}</div> }
    };
    let rows = layout.rows().iter().map(row).collect_view();
    view! {
        <div class="board-frame">
            <div class=class(&diagram) role="img" aria-label=name(&diagram.puzzle) translate="no">
                {rows}
                <Links layout links=diagram.picture.links.clone() />
            </div>
        </div>
    }
}

fn class(diagram: &Diagram) -> String {
    let layout = diagram.puzzle.layout();
    let lines = if layout.boxes().is_empty() { "gapped" } else { "boxed" };
    let cover = if diagram.is_covered { " covered" } else { "" };
    format!("board {lines} size-{}{cover}", layout.size())
}

fn name(puzzle: &Puzzle) -> String {
    format!("{} grid, {1} by {1}", puzzle.game().name(), puzzle.layout().size())
}
