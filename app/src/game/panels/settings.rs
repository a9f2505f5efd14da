use engine::store::Switch as Setting;
use leptos::prelude::*;
use say::{Text, game, t};

use crate::{
    browser::{dom, screen},
    components::{Button, Switch, aria},
    game::{message::Message, runtime::use_game},
    keys::Key,
};

type Label = fn() -> Text;

const SECTIONS: [(Label, &[(Setting, Label)]); 4] = [
    (
        game::input_settings,
        &[
            (Setting::TidyNotes, game::tidy_notes),
            (Setting::NumberFirst, game::number_first),
            (Setting::LetterKeys, game::letter_keys),
            (Setting::ShowWrong, game::show_wrong),
        ],
    ),
    (
        game::display_settings,
        &[
            (Setting::LargeText, game::large_text),
            (Setting::CountRemaining, game::count_remaining),
            (Setting::LightNotes, game::light_notes),
            (Setting::HideClock, game::hide_clock),
            (Setting::LeftHanded, game::left_handed),
        ],
    ),
    (
        game::keen_settings,
        &[
            (Setting::ExtraMarks, game::extra_marks),
            (Setting::ShortNotation, game::short_notation),
            (Setting::Uniqueness, game::uniqueness),
        ],
    ),
    (
        game::device_settings,
        &[(Setting::Sound, game::sound), (Setting::KeepAwake, game::keep_awake)],
    ),
];

fn detail(setting: Setting) -> Option<Text> {
    match setting {
        Setting::ShowWrong => Some(game::show_wrong_detail()),
        Setting::ExtraMarks => Some(game::extra_marks_detail()),
        _ => None,
    }
}

#[component]
pub fn Settings() -> impl IntoView {
    let game = use_game();
    let can_keep_awake = screen::can_keep_awake() && !game.is_embedded();
    let is_honoured = |(setting, _): &&_| *setting != Setting::KeepAwake || can_keep_awake;
    let switch = |&(setting, label): &(Setting, Label)| {
        let checked = game.memo(move |state| state.tab.is_on(setting));
        view! { <Switch label=label() detail=detail(setting).map(String::from) checked on_flip=game.sends(Message::Flip(setting)) /> }
    };
    let sections = SECTIONS.map(|(title, switches)| {
        let switches = switches.iter().filter(is_honoured).map(switch).collect_view();
        view! { <p class="section">{title().to_string()}</p>{switches} }
    });
    view! {
        {sections}
        {(!game.is_embedded()).then(|| view! { <p class="section">{t!(game::theme())}</p><ThemeChooser /> })}
        <Button class="quiet keys-button" label=t!(game::keyboard_shortcuts()) on_press=game.sends(Message::Key(Key::ListKeys)) />
    }
}

/// The theme belongs to the whole site, so `site.js` works these buttons.
#[component]
fn ThemeChooser() -> impl IntoView {
    let theme = dom::root_data("theme").unwrap_or_else(|| "system".into());
    let choice = |(name, label): (&'static str, Text)| {
        view! {
            <button type="button" class="option" data-theme-choice=name aria-pressed=aria(theme == name)>
                {label.to_string()}
            </button>
        }
    };
    let themes = [
        ("system", game::system_theme()),
        ("light", game::light_theme()),
        ("dark", game::dark_theme()),
    ];
    let choices = themes.into_iter().map(choice).collect_view();
    view! { <div class="chooser">{choices}</div> }
}
