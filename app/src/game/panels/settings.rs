use engine::store::Switch as Setting;
use leptos::prelude::*;

use crate::{
    browser::{dom, screen},
    components::{Button, Switch, aria},
    game::{message::Message, runtime::use_game},
    keys::Key,
};

const SECTIONS: [(&str, &[(Setting, &str)]); 4] = [
    (
        "Input",
        &[
            (Setting::TidyNotes, "Clear notes when a number is placed"),
            (Setting::NumberFirst, "Number first: choose it, then tap squares"),
            (Setting::LetterKeys, "Letter shortcuts"),
            (Setting::ShowWrong, "Show wrong numbers"),
        ],
    ),
    (
        "Display",
        &[
            (Setting::LargeText, "Large text"),
            (Setting::CountRemaining, "Count the numbers that remain"),
            (Setting::LightNotes, "Light up matching notes"),
            (Setting::HideClock, "Hide the clock until the finish"),
            (Setting::LeftHanded, "Left-handed layout"),
        ],
    ),
    (
        "For keen solvers",
        &[
            (Setting::ExtraMarks, "Extra marks"),
            (Setting::ShortNotation, "Short notation in hints, such as r5c5"),
            (Setting::Uniqueness, "Hints may argue from there being one solution"),
        ],
    ),
    ("Device", &[(Setting::Sound, "Sound"), (Setting::KeepAwake, "Keep the screen awake")]),
];

fn detail(setting: Setting) -> Option<&'static str> {
    match setting {
        Setting::ShowWrong => Some("Counts as help: no best time, and no star for a fresh clear"),
        Setting::ExtraMarks => Some("Four pens, nine colours, a filter and a checkpoint"),
        _ => None,
    }
}

#[component]
pub fn Settings() -> impl IntoView {
    let game = use_game();
    let can_keep_awake = screen::can_keep_awake() && !game.is_embedded();
    let is_honoured = |(setting, _): &&_| *setting != Setting::KeepAwake || can_keep_awake;
    let switch = |&(setting, label)| {
        let checked = game.memo(move |state| state.tab.is_on(setting));
        view! { <Switch label detail=detail(setting) checked on_flip=game.sends(Message::Flip(setting)) /> }
    };
    let sections = SECTIONS.map(|(title, switches)| {
        let switches = switches.iter().filter(is_honoured).map(switch).collect_view();
        view! { <p class="section">{title}</p>{switches} }
    });
    view! {
        {sections}
        {(!game.is_embedded()).then(|| view! { <p class="section">"Theme"</p><ThemeChooser /> })}
        <Button class="quiet keys-button" label="Keyboard shortcuts" on_press=game.sends(Message::Key(Key::ListKeys)) />
    }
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
