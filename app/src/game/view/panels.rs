//! The dialog, and what can be in it.

use engine::progress::Star;
use leptos::prelude::*;

use super::{
    chooser::Kinds,
    settings::Settings,
    sharing::{SharePuzzle, ShareResult},
};
use crate::{
    components::{Button, Dialog, StarList},
    game::{
        message::{Message, Panel},
        runtime::use_game,
    },
};

const RESTART_COST: &str = "Your numbers and notes are cleared and the clock goes back to zero. \
                            The attempt then counts as practice.";
const REPLACE_COST: &str = "Your numbers and notes on this one will be lost. Your stars stay.";

#[component]
pub fn Panels() -> impl IntoView {
    let game = use_game();
    let panel = game.memo(|state| state.panel.clone());
    let body = |panel| match panel {
        Panel::Restart => {
            view! { <Confirm cost=RESTART_COST label="Restart" message=Message::Restart /> }
                .into_any()
        }
        Panel::Replace(choice) => {
            view! { <Confirm cost=REPLACE_COST label="New puzzle" message=Message::Deal(choice) /> }
                .into_any()
        }
        Panel::Kinds => view! { <Kinds /> }.into_any(),
        Panel::Stars => view! { <Stars /> }.into_any(),
        Panel::Settings => view! { <Settings /> }.into_any(),
        Panel::Share { with_progress, path } => {
            view! { <SharePuzzle with_progress path /> }.into_any()
        }
        Panel::Result => view! { <ShareResult /> }.into_any(),
    };
    view! {
        <Dialog title=move || panel.read().as_ref().map(title) on_close=game.sends(Message::ShowPanel(None))>
            {move || panel.get().map(body)}
        </Dialog>
    }
}

fn title(panel: &Panel) -> &'static str {
    match panel {
        Panel::Restart => "Restart this puzzle?",
        Panel::Replace(_) => "Leave this puzzle?",
        Panel::Kinds => "More puzzles",
        Panel::Stars => "Stars",
        Panel::Settings => "Settings",
        Panel::Share { .. } => "Share",
        Panel::Result => "Share your result",
    }
}

#[component]
fn Confirm(cost: &'static str, label: &'static str, message: Message) -> impl IntoView {
    let game = use_game();
    view! {
        <p>{cost}</p>
        <div class="buttons end">
            <Button class="quiet" label="Cancel" on_press=game.sends(Message::ShowPanel(None)) />
            <Button class="primary" label on_press=game.sends(message) />
        </div>
    }
}

#[component]
fn Stars() -> impl IntoView {
    let collection = use_game().peek(|state| state.table.collection().clone());
    let (stars, collected) = (collection.stars().count(), collection.collected());
    view! {
        <p class="muted">
            {format!("{stars} / {} stars. Originals collected: {collected}.", Star::ALL.len())}
        </p>
        <StarList collection />
        <a class="quiet" href="/stats#collection">"See the collection"</a>
    }
}
