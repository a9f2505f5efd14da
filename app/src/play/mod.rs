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
use serde::{Deserialize, Serialize};
use state::{Play, State};

use crate::{browser, ui::live};

/// What the server dealt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub game: Game,
    /// The copy of a page that is kept for offline use has none, and deals its own.
    pub puzzle: Option<Puzzle>,
    pub origin: Origin,
}

#[island]
pub fn GameIsland(opening: Opening) -> impl IntoView {
    let play = Play(RwSignal::new(State::new(&opening)));
    browser::after_hydration(play.open(opening));
    live(play.0, move |state| layout::view(play, state))
}
