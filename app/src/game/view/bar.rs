//! The game's own bar: the way back, the level, the readouts, Pause and Menu.

use engine::{
    Variant,
    play::{Choice, format_time},
    progress::{Category, Star},
    store::Switch,
};
use leptos::prelude::*;
use say::{game, t};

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
                <a class="tool back" href=address::home() aria-label=t!(game::back_to_games())>
                    <Icon glyph=Glyph::BACK />
                    <span class="label">{t!(game::back())}</span>
                </a>
            })}
            <LevelButton />
            <Readouts />
            <Button
                class="tool text-size"
                glyph=Glyph::TEXT_SIZE
                label=t!(game::text_size())
                pressed=game.memo(|state| state.tab.is_on(Switch::LargeText))
                on_press=game.sends(Message::Flip(Switch::LargeText))
            />
            <Button
                class="tool"
                glyph=Glyph::PAUSE
                label=t!(game::pause())
                disabled=game.memo(|state| !state.session().is_editable())
                on_press=game.sends(Message::Key(Key::Pause))
            />
            <Button class="tool" glyph=Glyph::MENU label=t!(game::menu()) on_press=game.sends(Message::ShowMenu) />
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
            <span class="spoken">{t!(game::level_label())}</span>
            <small>{lead}</small>
            <b>{level}</b>
        </button>
    }
}

fn level_lead(state: &State) -> String {
    let (genre, session) = (state.tab.genre(), state.session());
    String::from(match session.origin().date() {
        Some(date) => words::short_date(date),
        None if genre.sizes().len() == 1 && session.puzzle().variant() != Variant::Mixed => {
            genre.name()
        }
        None => words::size(session.puzzle().layout().size()),
    })
}

fn level_name(state: &State) -> String {
    String::from(match state.session().choice() {
        Some(Choice::Generated(kind)) => kind.difficulty().name(),
        Some(Choice::Original { .. }) => game::level_original(),
        None if state.is_embedded => game::level_in_embed(),
        None => game::no_level(),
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
            <Readout name="time" label=t!(game::time()) value=time />
            {conduct.shows_mistakes.then(|| view! { <Readout name="mistakes" label=t!(game::mistakes()) value=mistakes /> })}
            {move || shows_best.get().then(|| view! { <Readout name="best" label=t!(game::best()) value=best /> })}
            {(conduct.has_collection && !game.is_embedded()).then(|| view! { <Stars /> })}
        </div>
    }
}

fn time(state: &State) -> String {
    let is_hidden = state.tab.is_on(Switch::HideClock) && !state.is_solved();
    if is_hidden { t!(game::clock_hidden()) } else { format_time(state.seconds) }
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
            <Button class="compact" glyph=Glyph::STAR label=t!(game::list_stars()) on_press />
            <Readout name="stars" label=t!(game::stars()) value=count />
        </div>
    }
}

#[component]
fn Readout(name: &'static str, label: String, value: fn(&State) -> String) -> impl IntoView {
    let value = use_game().memo(value);
    view! {
        <div class="readout">
            <span class="readout-label">{label}</span>
            <b data-readout=name translate="no">{value}</b>
        </div>
    }
}
