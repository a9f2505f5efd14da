//! Links to a puzzle, to a game under way, and a daily's result.

use engine::{Puzzle, draw};
use leptos::prelude::*;
use say::{Text, game, t};

use super::{embed_code::embed_codes, finish::result_to_share};
use crate::{
    address::{self, Address},
    browser::{files, location, share},
    components::{Button, QrCode, ShareButtons, SudokuPadLink},
    game::{message::Message, runtime::use_game, state::State},
};

#[component]
pub fn SharePuzzle(with_progress: bool, address: Address) -> impl IntoView {
    let game = use_game();
    let puzzle = game.peek(|state| state.session().puzzle().clone());
    let position = game.peek(|state| state.session().position().to_string());
    let mut others = vec![(t!(game::copy_position()), position)];
    if !with_progress {
        others.extend(game.peek(|state| embed_codes(state.session())));
    }
    // During practice, this is the way to a daily's result.
    let result = game.peek(|state| state.tab.daily_result().is_some() && !state.is_solved()).then(|| {
        view! { <Button class="quiet" label=t!(game::share_result()) on_press=game.sends(Message::ShareResult) /> }
    });
    let url = location::absolute(&address);
    let promise =
        if with_progress { game::link_with_progress() } else { game::link_without_progress() };
    let tab = move |label: Text, carries| {
        let on_press = game.sends(Message::Share { with_progress: carries });
        view! { <Button class="option wide" label pressed=with_progress == carries on_press /> }
    };
    view! {
        <div class="chooser">{tab(game::this_puzzle(), false)}{tab(game::continue_elsewhere(), true)}</div>
        <p class="muted">{promise.to_string()}</p>
        <QrCode url=url.clone() />
        <input class="link-field" readonly aria-label=t!(game::link()) value=url.clone() />
        <ShareButtons copy_label=t!(game::copy_link()) url others>
            <Button class="quiet" label=t!(game::print()) on_press=share::print />
            {result}
        </ShareButtons>
        {(!with_progress).then(|| view! { <SavePicture puzzle=puzzle.clone() /><SudokuPadLink puzzle /> })}
    }
}

/// The puzzle as it is set, in black on white.
#[component]
fn SavePicture(puzzle: Puzzle) -> impl IntoView {
    let svg = draw::figure(&puzzle, None).to_svg();
    let button = |label: Text, ending: &str| {
        let (name, svg) = ([puzzle.genre().slug(), ending].concat(), svg.clone());
        view! { <Button class="quiet" label on_press=move || files::save_picture(&name, &svg) /> }
    };
    let buttons = [button(game::save_png(), ".png"), button(game::save_svg(), ".svg")];
    view! { <div class="buttons">{buttons}</div> }
}

#[component]
pub fn ShareResult() -> impl IntoView {
    let (text, url) = use_game().peek(result).unwrap_or_default();
    view! {
        <p class="card">{[text.as_str(), &url].concat()}</p>
        <ShareButtons copy_label=t!(game::copy_result()) text url />
    }
}

/// The words, and a link to the same puzzle.
fn result(state: &State) -> Option<(String, String)> {
    let session = state.session();
    let path = session.daily().map_or_else(|| address::puzzle(session.puzzle()), address::daily);
    Some((result_to_share(state)?, location::absolute(&path)))
}
