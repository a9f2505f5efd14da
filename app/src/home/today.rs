use engine::{Date, Genre, store::Vault};
use leptos::prelude::*;

use super::Player;
use crate::{components::Week, words};

/// The date, and the run of days with any daily solved.
#[component]
pub fn Today() -> impl IntoView {
    let player = Player::shared();
    let standing = |vault: &mut Vault, today: Date| {
        let dailies = vault.dailies(&Genre::ALL);
        let streak = words::streak(dailies.streak(today).current).to_string();
        view! {
            <p><b>{words::date(today).to_string()}</b><span class="spoken">" · "</span><span>{streak}</span></p>
            <Week today solved=dailies.week(today) />
        }
    };
    view! { <div class="today">{move || player.read(standing)}</div> }
}
