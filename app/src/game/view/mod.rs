//! The game's components, and where they stand in the document. `game.css` arranges them.

mod calendar;
mod chooser;
mod controls;
mod hint;
mod panels;
mod readouts;
mod result;
mod settings;
mod sharing;
mod stage;
mod strip;

use calendar::Calendar;
use chooser::Chooser;
use controls::{Actions, GamePad, ReadingCommands, Tools};
use leptos::prelude::*;
use panels::Panels;
use readouts::Readouts;
use stage::{Cover, GameBoard};
use strip::Strip;

use super::runtime::use_game;
use crate::components::LiveRegion;

#[component]
pub fn GameView() -> impl IntoView {
    let game = use_game();
    let (kind, is_daily) = game.peek(|state| (state.table.game(), state.archive.is_some()));
    let puzzle = game.memo(|state| state.session().puzzle().clone());
    let origin = game.memo(|state| state.session().origin().to_string());
    let phase = game.memo(|state| state.session().phase().slug());
    view! {
        <div class="game-place">
            <div
                class="game"
                data-game=kind.slug()
                data-puzzle=move || puzzle.read().to_string()
                data-origin=move || origin.get()
                data-phase=move || phase.get()
                data-ready=game.memo(|state| state.is_ready)
                data-waiting=game.memo(|state| !state.is_ready && state.dealt.is_none())
                data-busy=game.memo(|state| state.pending.is_some())
                data-coaching=game.memo(|state| state.shown_coaching().is_some())
                data-celebrating=game.memo(|state| state.finish.is_fresh)
            >
                <div class="stage">
                    <Readouts />
                    <div class="table">
                        <GameBoard />
                        <Cover />
                    </div>
                </div>
                <div class="side">
                    <p class="focus-title">{kind.name()}</p>
                    <Chooser />
                    <Strip />
                    <Tools />
                    <GamePad />
                    <Actions />
                    <ReadingCommands />
                </div>
                <Panels />
                <LiveRegion words=game.memo(|state| state.speech.words()) />
            </div>
        </div>
        {is_daily.then(|| view! { <Calendar /> })}
    }
}
