//! The game island.
//!
//! A view sends a `Message`. `update` turns it into a new `State` and some `Effect`s, with no
//! browser in sight. `runtime` performs the effects, and views follow the state through memos.

mod feedback;
mod message;
mod requests;
mod runtime;
mod state;
mod update;
mod view;

use engine::{Game, Puzzle, play::Origin};
use leptos::prelude::*;
use runtime::GameHandle;
use state::State;
use view::GameView;

use crate::browser::{self, storage};

/// The copy of a page that is kept for offline use has no `puzzle`, and deals its own.
#[island]
pub fn GameIsland(game: Game, puzzle: Option<Puzzle>, origin: String) -> impl IntoView {
    let origin = Origin::from_text(&origin).unwrap_or(Origin::Shared);
    let handle = GameHandle::new(State::new(storage::vault(), game, puzzle, origin));
    provide_context(handle);
    browser::after_hydration(move || handle.start());
    view! { <GameView /> }
}
