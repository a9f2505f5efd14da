//! The game's components, and where they stand in the document. `style/play` arranges them.

mod bar;
mod controls;
mod later;
mod levels;
mod stage;
mod strip;

use bar::GameBar;
use controls::{GamePad, ReadingCommands, Tools};
use later::{Later, provide_panels};
use leptos::prelude::*;
use levels::Levels;
use say::Text;
use stage::{Cover, GameBoard};
use strip::Strip;

use super::{runtime::use_game, state::State};
use crate::{components::LiveRegion, words};

#[component]
pub fn GameView() -> impl IntoView {
    let game = use_game();
    provide_panels();
    let (genre, is_daily) = game.peek(|state| (state.tab.genre(), state.is_daily_page));
    let puzzle = game.memo(|state| state.session().puzzle().to_string());
    let origin = game.memo(|state| state.session().origin().to_string());
    let phase = game.memo(|state| state.session().phase().slug().to_owned());
    view! {
        <div class="game-place">
            <div
                class="game"
                data-game=genre.game().slug()
                data-name=game.memo(|state| String::from(words::kind_name(state.session().puzzle())))
                data-rules=game.memo(printed_rules)
                data-puzzle=puzzle
                data-origin=origin
                data-phase=phase
                data-ready=game.memo(|state| state.is_ready)
                data-waiting=game.memo(|state| !state.is_ready && state.dealt.is_empty())
                data-busy=game.memo(|state| state.pending.is_some())
                data-coaching=game.memo(|state| state.shown_coaching().is_some())
                data-pens=game.memo(State::has_pens)
                data-coach=game.memo(State::offers_help)
                data-celebrating=game.memo(|state| state.prizes.is_some())
            >
                <GameBar />
                <div class="table">
                    <GameBoard />
                    <Cover />
                </div>
                <div class="side">
                    {(!game.is_embedded()).then(|| view! { <Levels /> })}
                    <div class="controls">
                        <Tools />
                        <GamePad />
                    </div>
                    <Strip />
                    <ReadingCommands />
                </div>
                <LiveRegion words=game.memo(|state| state.speech.words()) />
                <Later when=|state| state.panel.is_some() panel=|it| (it.dialogs)() />
                <Later when=|state| state.pending.is_some() || state.lacks_solution() panel=|it| (it.requests)() />
            </div>
        </div>
        {(is_daily && !game.is_embedded()).then(|| view! {
            <div id="archive" class="calendar">
                <Later when=|state| state.archive.is_some() panel=|it| (it.calendar)() />
            </div>
        })}
    }
}

/// On paper, a name is not enough for any but the two best-known games.
fn printed_rules(state: &State) -> String {
    let puzzle = state.session().puzzle();
    if puzzle.is_standard() { String::new() } else { Text::sentences(puzzle.rule_lines()).into() }
}
