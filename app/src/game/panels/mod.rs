//! The components that a first move does not need. They are the lazy part called `panels`.

mod calendar;
mod dialogs;
mod embed_code;
pub(super) mod finish;
mod hint;
mod levels;
mod menu;
mod notices;
mod requests;
mod result;
mod settings;
mod sharing;
mod sums;

use leptos::prelude::*;

/// The game reaches them only through this, which is what lets their code be split off.
pub struct Panels {
    pub calendar: fn() -> AnyView,
    pub daily_levels: fn() -> AnyView,
    pub dialogs: fn() -> AnyView,
    pub hint_buttons: fn() -> AnyView,
    pub hint_drawing: fn() -> AnyView,
    pub hint_text: fn() -> AnyView,
    pub notices: fn() -> AnyView,
    pub requests: fn() -> AnyView,
    pub result_buttons: fn() -> AnyView,
    pub result_text: fn() -> AnyView,
    pub sums: fn() -> AnyView,
}

pub static PANELS: Panels = Panels {
    calendar: || calendar::Calendar().into_any(),
    daily_levels: || levels::DailyLevels().into_any(),
    dialogs: || dialogs::Dialogs().into_any(),
    hint_buttons: || hint::HintButtons().into_any(),
    hint_drawing: || hint::HintDrawing().into_any(),
    hint_text: || hint::HintText().into_any(),
    notices: || notices::Notices().into_any(),
    requests: || requests::Requests().into_any(),
    result_buttons: || result::ResultButtons().into_any(),
    result_text: || result::ResultText().into_any(),
    sums: || sums::Sums().into_any(),
};
