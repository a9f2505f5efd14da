use engine::store::Switch as Setting;
use leptos::prelude::*;

use crate::{
    browser::{dom, screen},
    components::{Button, Switch, aria},
    game::{message::Message, runtime::use_game},
    keys::Key,
};

#[component]
pub fn Settings() -> impl IntoView {
    let game = use_game();
    view! {
        <div class="setting">
            <Button
                class="quiet"
                label="Fill in all candidates"
                disabled=game.memo(|state| !state.session().is_editable())
                on_press=game.sends(Message::FillNotes)
            />
            <p class="muted">"Counts as help."</p>
        </div>
        <Section title="Input" switches=&[
            (Setting::TidyNotes, "Clear notes when a number is placed"),
            (Setting::NumberFirst, "Number first: choose it, then tap squares"),
            (Setting::LetterKeys, "Letter shortcuts"),
        ] />
        <Section title="Display" switches=&[
            (Setting::CountRemaining, "Count the numbers that remain"),
            (Setting::LightNotes, "Light up matching notes"),
            (Setting::HideClock, "Hide the clock until the finish"),
            (Setting::LeftHanded, "Left-handed layout"),
        ] />
        <Section title="Device" switches=&[
            (Setting::Sound, "Sound"),
            (Setting::KeepAwake, "Keep the screen awake"),
        ] />
        <Section title="Theme" switches=&[] />
        <ThemeChooser />
        <Button
            class="quiet keys-button"
            label="Keyboard shortcuts"
            on_press=game.sends(Message::Key(Key::ListKeys))
        />
    }
}

#[component]
fn Section(title: &'static str, switches: &'static [(Setting, &'static str)]) -> impl IntoView {
    let game = use_game();
    let is_honoured =
        |(setting, _): &&_| *setting != Setting::KeepAwake || screen::can_keep_awake();
    let switch = |&(setting, label)| {
        let checked = game.memo(move |state| state.table.is_on(setting));
        view! { <Switch label checked on_flip=game.sends(Message::Flip(setting)) /> }
    };
    view! { <p class="section">{title}</p>{switches.iter().filter(is_honoured).map(switch).collect_view()} }
}

/// The theme belongs to the whole site, so `site.js` works these buttons.
#[component]
fn ThemeChooser() -> impl IntoView {
    let theme = dom::root_data("theme").unwrap_or_else(|| "system".into());
    let choice = |(name, label): (&'static str, &'static str)| {
        view! {
            <button type="button" class="option" data-theme-choice=name aria-pressed=aria(theme == name)>
                {label}
            </button>
        }
    };
    let themes = [("system", "System"), ("light", "Light"), ("dark", "Dark")];
    let choices = themes.into_iter().map(choice).collect_view();
    view! { <div class="chooser">{choices}</div> }
}
