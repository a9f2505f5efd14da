use std::fmt::Write;

use engine::{grid::SquareSet, play::Session};
use leptos::prelude::*;

/// Which squares are given and which are filled. It shows no number, since the game is paused.
#[component]
pub fn Thumbnail(session: Session) -> impl IntoView {
    let (layout, givens) = (session.puzzle().layout(), session.puzzle().givens().filled());
    let filled = session.cells().values().filled();
    let path = |squares: SquareSet| {
        squares.iter().fold(String::new(), |mut path, at| {
            _ = write!(path, "M{} {}h8v8h-8z", layout.column(at) * 10 + 1, layout.row(at) * 10 + 1);
            path
        })
    };
    view! {
        <svg class="thumbnail" viewBox=format!("0 0 {0} {0}", layout.size() * 10) aria-hidden="true">
            <path class="open" d=path(layout.squares() - filled) />
            <path class="set" d=path(givens) />
            <path class="entered" d=path(filled - givens) />
        </svg>
    }
}
