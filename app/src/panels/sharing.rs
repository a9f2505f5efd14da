//! Links to a puzzle, to a game under way, and a daily's result.

use engine::play::{Marks, format_time};
use leptos::prelude::*;

use super::{part, sends};
use crate::{
    address,
    briefing::{Action, Briefing},
    browser::{location, share},
    components::{Button, QrCode, ShareButtons},
    words,
};

#[component]
pub fn SharePuzzle(with_progress: bool, path: String) -> impl IntoView {
    let url = location::absolute(&path);
    let promise = if with_progress {
        "Carries your numbers, notes and time, in the part of the link that no server sees."
    } else {
        "Opens this puzzle with none of your progress."
    };
    let tab = move |label: &str, carries| {
        let on_press = sends(Action::Share { with_progress: carries });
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
    let (text, url) = part(result).get_untracked().unwrap_or_default();
    view! {
        <p class="card">{[text.as_str(), &url].concat()}</p>
        <ShareButtons copy_label="Copy result" text url />
    }
}

/// How the daily went, with nothing about its numbers; and its link.
fn result(Briefing { game, finish, .. }: &Briefing) -> Option<(String, String)> {
    let finish = finish.as_ref()?;
    let manner = match Marks::from_bits(finish.marks) {
        marks if marks.has(Marks::PRACTICE) => "as practice",
        marks if marks.has(Marks::HELP) => "with help",
        _ if finish.used_auto_notes => "with Auto notes",
        _ => "with no help",
    };
    let (day, level) = (words::date(finish.daily?.date), words::choice(finish.choice?));
    let time = format_time(finish.seconds);
    let mut text =
        format!("Pencilmark daily {}, {day} · {level}\nSolved in {time}, {manner}\n", game.name());
    if let days @ 2.. = finish.records.streak {
        text += &format!("{days}-day streak\n");
    }
    Some((text, location::absolute(&address::daily(finish.daily?))))
}
