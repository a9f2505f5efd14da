//! What a player seldom needs.

use engine::store::Switch as Setting;
use leptos::prelude::*;

use crate::{
    components::{Button, Glyph, Icon, Switch},
    game::{message::Message, runtime::use_game, state::State},
    keys::Key,
};

#[component]
pub fn Menu() -> impl IntoView {
    let game = use_game();
    let is_on_site = !game.is_embedded();
    let new_puzzle = game.peek(|state| is_on_site && !state.is_daily_page).then(|| {
        view! { <Item class="tool new" glyph=Glyph::NEW label="New puzzle" message=Message::ChooseAgain /> }
    });
    let in_focus_view = game.peek(|state| state.in_focus_view);
    let (glyph, label) = match in_focus_view {
        true => (Glyph::LEAVE_FULL_SCREEN, "Exit full screen"),
        false => (Glyph::FULL_SCREEN, "Full screen"),
    };
    view! {
        <div class="menu-items">
            <Button
                class="tool"
                glyph=Glyph::TEXT_SIZE
                label="Text size"
                pressed=game.memo(|state| state.tab.is_on(Setting::LargeText))
                on_press=game.sends(Message::Flip(Setting::LargeText))
            />
            {new_puzzle}
            <Item glyph=Glyph::RULES label="Rules" message=Message::ShowRules />
            {is_on_site.then(|| view! {
                <Item glyph=Glyph::RESTART label="Restart" message=Message::Key(Key::Restart) works=State::can_restart />
                <Item glyph=Glyph::SHARE label="Share" message=Message::Share { with_progress: false } />
            })}
            <Item glyph=Glyph::SETTINGS label="Settings" message=Message::ShowSettings />
            {is_on_site.then(|| view! {
                <Item glyph label message=Message::SetFocusView(!in_focus_view) />
                // The theme belongs to the whole site, so `site.js` works this button.
                <button type="button" class="tool" data-theme-toggle="">
                    <Icon glyph=Glyph::THEME />
                    <span class="label">"Theme"</span>
                </button>
            })}
            <Item glyph=Glyph::NOTES label="Fill in all candidates" message=Message::FillNotes { is_agreed: false } works=can_fill />
            {game.peek(State::has_pens).then(|| view! { <MarkItems /> })}
        </div>
        <Aids />
    }
}

fn is_editable(state: &State) -> bool {
    state.session().is_editable()
}

fn can_fill(state: &State) -> bool {
    is_editable(state) && !state.tab.is_on(Setting::AutoNotes)
}

#[component]
fn MarkItems() -> impl IntoView {
    let can_return = |state: &State| is_editable(state) && state.session().cells().has_checkpoint();
    view! {
        <Item glyph=Glyph::FILTER label="Filter" message=Message::ChooseFilter works=is_editable />
        <Item glyph=Glyph::FLAG label="Set a checkpoint" message=Message::SetCheckpoint works=is_editable />
        <Item glyph=Glyph::RETURN label="Return to the checkpoint" message=Message::ReturnToCheckpoint works=can_return />
    }
}

#[component]
fn Item(
    #[prop(default = "tool")] class: &'static str,
    glyph: Glyph,
    label: &'static str,
    message: Message,
    #[prop(default = |_| true)] works: fn(&State) -> bool,
) -> impl IntoView {
    let game = use_game();
    let disabled = game.memo(move |state| !works(state));
    view! { <Button class glyph label disabled on_press=game.sends(message) /> }
}

/// Each says what it costs.
#[component]
fn Aids() -> impl IntoView {
    let game = use_game();
    let coach = game
        .peek(|state| state.session().conduct().help_needs_coach && !state.is_embedded)
        .then(|| {
            view! {
                <Switch
                    label="Coach"
                    detail=Some("Offers Hint and Check. A game that uses them sets no best time")
                    checked=game.memo(State::offers_help)
                    on_flip=game.sends(Message::Flip(Setting::Coach))
                />
            }
        });
    view! {
        <Switch
            label="Auto notes"
            detail=Some("Keeps every note up to date. Such games have a separate best time")
            checked=game.memo(|state| state.tab.is_on(Setting::AutoNotes))
            on_flip=game.sends(Message::Flip(Setting::AutoNotes))
        />
        {coach}
    }
}
