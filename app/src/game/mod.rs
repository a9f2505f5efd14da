//! The game island.
//!
//! A view sends a `Message`. `update` turns it into a new `State` and some `Effect`s, with no
//! browser in sight. `runtime` performs the effects, and views follow the state through memos.
//! What a first move does not need is in `panels`, which loads later.

mod bookmark;
mod diagram;
mod feedback;
mod message;
mod panels;
mod records;
mod request;
mod runtime;
mod stakes;
mod state;
mod update;
mod view;

use engine::Genre;
use leptos::prelude::*;
use runtime::GameHandle;
pub use state::Dealt;
use state::State;
use view::GameView;

use crate::browser::{self, storage};

/// The page shows the first of the `dealt` puzzles. A daily page also has those of the days beside
/// it, since the server does not know the player's date. The offline copy of a page has none.
#[island]
pub fn GameIsland(
    genre: Genre,
    is_daily: bool,
    is_embedded: bool,
    dealt: Vec<Dealt>,
) -> impl IntoView {
    let state = State::new(storage::vault(), genre, is_daily, dealt);
    let handle = GameHandle::new(State { is_embedded, ..state });
    provide_context(handle);
    browser::after_hydration(move || handle.start());
    view! { <GameView /> }
}
