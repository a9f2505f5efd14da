//! The game's own bar: the way back, the level, the readouts, Pause and Menu.

use engine::{
    Variant,
    play::{Choice, format_time},
    progress::{Category, Star},
    store::Switch,
};
use leptos::prelude::*;

use crate::{
    address,
    components::{Button, Glyph, Icon},
    game::{message::Message, runtime::use_game, state::State},
    keys::Key,
    words,
};

#[component]
pub fn GameBar() -> impl IntoView {
    let game = use_game();
    view! {
        <div class="game-bar">
            {(!game.is_embedded()).then(|| view! {
                <a class="tool back" href=address::home() aria-label="Back to all games">
                    <Icon glyph=Glyph::BACK />
                    <span class="label">"Back"</span>
                </a>
            })}
            <LevelButton />
            <Readouts />
            <Button
                class="tool text-size"
                glyph=Glyph::TEXT_SIZE
                label="Text size"
                pressed=game.memo(|state| state.tab.is_on(Switch::LargeText))
                on_press=game.sends(Message::Flip(Switch::LargeText))
            />
            <Button
                class="tool"
                glyph=Glyph::PAUSE
                label="Pause"
                disabled=game.memo(|state| !state.session().is_editable())
                on_press=game.sends(Message::Key(Key::Pause))
            />
            <Button class="tool" glyph=Glyph::MENU label="Menu" on_press=game.sends(Message::ShowMenu) />
        </div>
    }
}

/// It stands in for the tabs, where they have no room. In an embed it is only a label.
#[component]
fn LevelButton() -> impl IntoView {
    let game = use_game();
    let (lead, level) = (game.memo(level_lead), game.memo(level_name));
    view! {
        <button type="button" class="level" aria-haspopup="dialog" disabled=game.is_embedded() on:click=move |_| game.send(Message::ShowKinds)>
            <span class="spoken">"Level: "</span>
            <small>{lead}</small>
            <b>{level}</b>
        </button>
    }
}

fn level_lead(state: &State) -> String {
    let (genre, session) = (state.tab.genre(), state.session());
    match session.origin().date() {
        Some(date) => words::short_date(date),
        None if genre.sizes().len() == 1 && session.puzzle().variant() != Variant::Mixed => {
            genre.name().into()
        }
        None => words::size(session.puzzle().layout().size()),
    }
}

fn level_name(state: &State) -> String {
    String::from(match state.session().choice() {
        Some(Choice::Generated(kind)) => kind.difficulty().name(),
        Some(Choice::Original { .. }) => "Original",
        None if state.is_embedded => "Puzzle",
        None => "No level",
    })
}

#[component]
fn Readouts() -> impl IntoView {
    let game = use_game();
    let conduct = game.peek(|state| state.session().conduct());
    let shows_best =
        game.memo(|state| conduct.shows_mistakes || Category::of(state.session()).keeps_best());
    let best = |state: &State| state.tab.best().map_or("–".into(), format_time);
    view! {
        <div class="readouts">
            <Readout name="time" label="Time" value=time />
            {conduct.shows_mistakes.then(|| view! { <Readout name="mistakes" label="Mistakes" value=mistakes /> })}
            {move || shows_best.get().then(|| view! { <Readout name="best" label="Best" value=best /> })}
            {(conduct.has_collection && !game.is_embedded()).then(|| view! { <Stars /> })}
        </div>
    }
}

fn time(state: &State) -> String {
    let is_hidden = state.tab.is_on(Switch::HideClock) && !state.is_solved();
    if is_hidden { "hidden".into() } else { format_time(state.seconds) }
}

/// An early record of a finish does not have them.
fn mistakes(state: &State) -> String {
    let count = state.tab.finish().map_or(Some(state.session().mistakes()), |it| it.mistakes);
    count.map_or("–".into(), |count| count.to_string())
}

#[component]
fn Stars() -> impl IntoView {
    let count =
        |state: &State| format!("{} / {}", state.tab.collection().stars().count(), Star::ALL.len());
    let on_press = use_game().sends(Message::ShowStars);
    view! {
        <div class="stars">
            <Button class="compact" glyph=Glyph::STAR label="List the stars" on_press />
            <Readout name="stars" label="Stars" value=count />
        </div>
    }
}

#[component]
fn Readout(name: &'static str, label: &'static str, value: fn(&State) -> String) -> impl IntoView {
    let value = use_game().memo(value);
    view! {
        <div class="readout">
            <span class="readout-label">{label}</span>
            <b data-readout=name translate="no">{value}</b>
        </div>
    }
}
