//! Links to a puzzle, to a game under way, and a daily's result.

use engine::play::{Marks, format_time};
use leptos::prelude::*;

use crate::{
    address,
    browser::{location, share},
    components::{Button, QrCode, ShareButtons},
    game::{message::Message, runtime::use_game, state::State},
    words,
};

#[component]
pub fn SharePuzzle(with_progress: bool, path: String) -> impl IntoView {
    let (game, url) = (use_game(), location::absolute(&path));
    let promise = if with_progress {
        "Carries your numbers, notes and time, in the part of the link that no server sees."
    } else {
        "Opens this puzzle with none of your progress."
    };
    let tab = move |label: &str, carries| {
        let on_press = game.sends(Message::Share { with_progress: carries });
        view! { <Button class="option wide" label pressed=with_progress == carries on_press /> }
    };
    view! {
        <div class="chooser">{tab("This puzzle", false)}{tab("Continue on another device", true)}</div>
        <p class="muted">{promise}</p>
        <QrCode url=url.clone() />
        <input class="link-field" readonly aria-label="Link" value=url.clone() />
        <ShareButtons copy_label="Copy link" url>
            <Button class="quiet" label="Print" on_press=share::print />
        </ShareButtons>
    }
}

#[component]
pub fn ShareResult() -> impl IntoView {
    let (text, url) = use_game().peek(|state| {
        let date = state.session().origin().date().unwrap_or(state.today);
        (result(state), location::absolute(&address::daily(state.table.game(), date)))
    });
    view! {
        <p class="card">{[text.as_str(), &url].concat()}</p>
        <ShareButtons copy_label="Copy result" text url />
    }
}

/// Says how the daily went, and nothing about its numbers.
fn result(state: &State) -> String {
    let manner = match state.session().marks() {
        marks if marks.has(Marks::PRACTICE) => "as practice",
        marks if marks.has(Marks::HELP) => "with help",
        _ => "with no help",
    };
    let (name, title) = (state.table.game().name(), words::title(state.session()));
    let time = format_time(state.seconds);
    let text = format!("Pencilmark daily {name}, {title}\nSolved in {time}, {manner}\n");
    match state.archive.as_ref().map(|archive| archive.streak.current) {
        Some(days @ 2..) => format!("{text}{days}-day streak\n"),
        _ => text,
    }
}
