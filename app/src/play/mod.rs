//! The game island.
//!
//! [`State`] is the whole truth. The views are functions of it, and every change goes through
//! [`Play::update`].

mod calendar;
mod chooser;
mod coaching;
mod controls;
mod dealing;
mod feedback;
mod input;
mod layout;
mod moves;
mod opening;
mod panels;
mod sharing;
mod state;
mod strip;

use engine::{Game, Puzzle, play::Origin};
use leptos::prelude::*;
use state::{Play, State};

use crate::{
    browser::{self, dom},
    ui::{live, nothing},
};

/// What the server dealt.
#[derive(Clone, Debug)]
pub struct Opening {
    pub game: Game,
    /// The copy of a page that is kept for offline use has none, and deals its own.
    pub puzzle: Option<Puzzle>,
    pub origin: Origin,
}

impl Opening {
    /// Reads back what the server drew.
    fn from_page() -> Option<Self> {
        let root = dom::find("[data-game]")?;
        let puzzle: Puzzle = root.get_attribute("data-puzzle")?.parse().ok()?;
        let origin = Origin::from_text(&root.get_attribute("data-origin")?)?;
        let game = puzzle.game();
        Some(Self { game, puzzle: (!root.has_attribute("data-waiting")).then_some(puzzle), origin })
    }
}

/// Builds the game's view and drops it. Browsers compile each wasm function at its first call, so
/// doing this in an earlier task halves the time for which hydrating holds up input.
pub fn rehearse() {
    if let Some(opening) = Opening::from_page() {
        let play = Play(RwSignal::new(State::new(&opening)));
        drop(layout::view(play, &play.read()));
        play.0.dispose();
    }
}

/// The server provides an [`Opening`] as context. As a prop it would bring a JSON library into the wasm.
#[island]
pub fn GameIsland() -> impl IntoView {
    let opening = if cfg!(feature = "ssr") { use_context() } else { Opening::from_page() };
    let Some(opening) = opening else { return nothing() };
    let play = Play(RwSignal::new(State::new(&opening)));
    browser::after_hydration(play.open(opening));
    live(play.0, move |state| layout::view(play, state))
}
