//! Draws a grid. It knows no rules: play, lessons, the solver and worksheets all hand it a [`Diagram`].

mod diagram;
mod face;
mod lines;
mod look;
mod names;
mod overlay;
mod square;

pub use diagram::{Diagram, Purpose};
use engine::{
    Variant,
    coach::Highlights,
    grid::{self, House, Layout},
};
pub use face::Face;
use leptos::prelude::*;
#[cfg(feature = "ssr")]
pub use lines::marks;
pub use look::Look;
pub use overlay::Overlay;
use square::Square;

use super::aria;
use crate::words;

/// A grid to play or edit. Its owner listens for taps, and finds squares by their `data-square`.
#[component]
pub fn Board(diagram: Memo<Diagram>, overlay: impl IntoView + 'static) -> impl IntoView {
    // What a move cannot change.
    let setting = Memo::new(move |_| diagram.read().setting());
    let look = Memo::new(move |_| Look::of(&setting.read().puzzle));
    let layout = Memo::new(move |_| look.get().frame);
    let text = |of: fn(&Diagram) -> String| Memo::new(move |_| of(&setting.read()));
    view! {
        <div class="board-frame">
            <div
                class=Memo::new(move |_| look.get().class(diagram.read().is_covered))
                role="grid"
                aria-label=text(name)
                aria-multiselectable=aria(diagram.read_untracked().purpose == Purpose::Play)
                tabindex="-1"
                translate="no"
            >
                {move || view! { <Rows diagram layout=layout.get() /> }}
                <span class="lines" aria-hidden="true" inner_html=text(lines::markup)></span>
                {overlay}
            </div>
        </div>
    }
}

#[component]
fn Rows(diagram: Memo<Diagram>, layout: &'static Layout) -> impl IntoView {
    let face = |at| ArcRwSignal::new(Face::of(&diagram.read_untracked(), at));
    let faces: Vec<_> = layout.squares().iter().map(face).collect();
    let square = |at: grid::Square| {
        let face = faces[at.index()].clone();
        move || view! { <Square face=face.get() /> }
    };
    let row = |row: &House| {
        view! { <div class="row" role="row">{row.squares.iter().map(square).collect_view()}</div> }
    };
    let rows = layout.rows().iter().map(row).collect_view();
    // With a memo for each face, every key would wake every square to ask it.
    Effect::new(move || {
        let diagram = diagram.read();
        for (at, face) in diagram.puzzle.frame().squares().iter().zip(&faces) {
            let next = Face::of(&diagram, at);
            if *face.read_untracked() != next {
                face.set(next);
            }
        }
    });
    rows
}

/// A grid that is only looked at, and never changes.
#[component]
pub fn BoardPicture(diagram: Diagram, #[prop(optional)] has_rulers: bool) -> impl IntoView {
    let look = Look::of(&diagram.puzzle);
    let square = |at| view! { <Square face=Face::of(&diagram, at) /> };
    let row = |row: &House| {
        view! { <div class="row">{row.squares.iter().map(square).collect_view()}</div> }
    };
    let rows = look.frame.rows().iter().map(row).collect_view();
    let overlay = (has_rulers || diagram.highlights != Highlights::default())
        .then(|| view! { <Overlay look highlights=diagram.highlights.clone() has_rulers /> });
    view! {
        <div class="board-frame">
            <div class=look.class(diagram.is_covered) role="img" aria-label=name(&diagram) translate="no">
                {rows}
                <span class="lines" inner_html=lines::markup(&diagram)></span>
                {overlay}
            </div>
        </div>
    }
}

/// A base, and each extra that applies.
fn classes(base: String, extras: &[(&str, bool)]) -> String {
    let applying = extras.iter().filter(|(_, applies)| *applies);
    applying.fold(base, |all, (class, _)| all + " " + class)
}

/// A mix's name does not say its rules, so those that no square speaks of follow it.
fn name(Diagram { puzzle, .. }: &Diagram) -> String {
    let name = say::board::grid(puzzle.variant().name(), puzzle.frame().size());
    let unseen = puzzle.unseen_rules().filter(|_| puzzle.variant() == Variant::Mixed);
    words::series([name].into_iter().chain(unseen)).into()
}
