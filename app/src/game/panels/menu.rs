//! What a player seldom needs.

use engine::store::Switch as Setting;
use leptos::prelude::*;
use say::{game, t};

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
        view! { <Item class="tool new" glyph=Glyph::NEW label=t!(game::new_puzzle()) message=Message::ChooseAgain /> }
    });
    let in_focus_view = game.peek(|state| state.in_focus_view);
    let (glyph, label) = match in_focus_view {
        true => (Glyph::LEAVE_FULL_SCREEN, game::exit_full_screen()),
        false => (Glyph::FULL_SCREEN, game::full_screen()),
    };
    view! {
        <div class="menu-items">
            <Button
                class="tool"
                glyph=Glyph::TEXT_SIZE
                label=t!(game::text_size())
                pressed=game.memo(|state| state.tab.is_on(Setting::LargeText))
                on_press=game.sends(Message::Flip(Setting::LargeText))
            />
            {new_puzzle}
            <Item glyph=Glyph::RULES label=t!(game::rules()) message=Message::ShowRules />
            {is_on_site.then(|| view! {
                <Item glyph=Glyph::RESTART label=t!(game::restart()) message=Message::Key(Key::Restart) works=State::can_restart />
                <Item glyph=Glyph::SHARE label=t!(game::share()) message=Message::Share { with_progress: false } />
            })}
            <Item glyph=Glyph::SETTINGS label=t!(game::settings()) message=Message::ShowSettings />
            {is_on_site.then(|| view! {
                <Item glyph label message=Message::SetFocusView(!in_focus_view) />
                // The theme belongs to the whole site, so `site.js` works this button.
                <button type="button" class="tool" data-theme-toggle="">
                    <Icon glyph=Glyph::THEME />
                    <span class="label">{t!(game::theme())}</span>
                </button>
            })}
            <Item glyph=Glyph::NOTES label=t!(game::fill_candidates()) message=Message::FillNotes { is_agreed: false } works=can_fill />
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
        <Item glyph=Glyph::FILTER label=t!(game::filter()) message=Message::ChooseFilter works=is_editable />
        <Item glyph=Glyph::FLAG label=t!(game::set_checkpoint()) message=Message::SetCheckpoint works=is_editable />
        <Item glyph=Glyph::RETURN label=t!(game::return_to_checkpoint()) message=Message::ReturnToCheckpoint works=can_return />
    }
}

#[component]
fn Item(
    #[prop(default = "tool")] class: &'static str,
    glyph: Glyph,
    #[prop(into)] label: String,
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
                    label=t!(game::coach())
                    detail=Some(t!(game::coach_detail()))
                    checked=game.memo(State::offers_help)
                    on_flip=game.sends(Message::Flip(Setting::Coach))
                />
            }
        });
    view! {
        <Switch
            label=t!(game::auto_notes())
            detail=Some(t!(game::auto_notes_detail()))
            checked=game.memo(|state| state.tab.is_on(Setting::AutoNotes))
            on_flip=game.sends(Message::Flip(Setting::AutoNotes))
        />
        {coach}
    }
}
