//! Draws a grid. It knows no rules: play, lessons, the solver and worksheets all hand it a [`Diagram`].

mod diagram;
mod face;
mod names;
mod overlay;
mod square;

pub use diagram::{Diagram, Purpose};
use engine::{coach::Drawing, grid::House};
pub use face::Face;
use leptos::prelude::*;
pub use overlay::Overlay;
use square::Square;

use super::aria;

/// A grid to play or edit. Its owner listens for taps, and finds squares by their `data-square`.
#[component]
pub fn Board(diagram: Memo<Diagram>, overlay: impl IntoView + 'static) -> impl IntoView {
    let layout = Memo::new(move |_| diagram.read().puzzle.layout());
    let text = |of: fn(&Diagram) -> String| Memo::new(move |_| of(&diagram.read()));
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
                class=text(class)
                role="grid"
                aria-label=text(name)
                aria-multiselectable=aria(diagram.read_untracked().purpose == Purpose::Play)
                tabindex="-1"
                translate="no"
            >
                {move || layout.get().rows().iter().map(row).collect_view()}
                {overlay}
            </div>
        </div>
    }
}

/// A grid that is only looked at, and never changes.
#[component]
pub fn BoardPicture(
    diagram: Diagram,
    #[prop(optional)] drawing: Option<Drawing>,
    #[prop(optional)] has_rulers: bool,
) -> impl IntoView {
    let layout = diagram.puzzle.layout();
    let square = |at| view! { <Square face=Face::of(&diagram, at) /> };
    let row = |row: &House| {
        view! { <div class="row">{row.squares.iter().map(square).collect_view()}</div> }
    };
    let rows = layout.rows().iter().map(row).collect_view();
    view! {
        <div class="board-frame">
            <div class=class(&diagram) role="img" aria-label=name(&diagram) translate="no">
                {rows}
                {drawing.map(|drawing| view! { <Overlay layout drawing has_rulers /> })}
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

fn name(Diagram { puzzle, .. }: &Diagram) -> String {
    format!("{} grid, {1} by {1}", puzzle.game().name(), puzzle.layout().size())
}
