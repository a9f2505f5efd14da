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

use crate::late_view::{IntoLate, LateView};

/// The game reaches them only through this, which is what lets their code be split off.
pub struct Panels {
    pub calendar: fn() -> LateView,
    pub daily_levels: fn() -> LateView,
    pub dialogs: fn() -> LateView,
    pub hint_buttons: fn() -> LateView,
    pub hint_drawing: fn() -> LateView,
    pub hint_text: fn() -> LateView,
    pub notices: fn() -> LateView,
    pub requests: fn() -> LateView,
    pub result_buttons: fn() -> LateView,
    pub result_text: fn() -> LateView,
    pub sums: fn() -> LateView,
}

pub static PANELS: Panels = Panels {
    calendar: || calendar::Calendar().into_late(),
    daily_levels: || levels::DailyLevels().into_late(),
    dialogs: || dialogs::Dialogs().into_late(),
    hint_buttons: || hint::HintButtons().into_late(),
    hint_drawing: || hint::HintDrawing().into_late(),
    hint_text: || hint::HintText().into_late(),
    notices: || notices::Notices().into_late(),
    requests: || requests::Requests().into_late(),
    result_buttons: || result::ResultButtons().into_late(),
    result_text: || result::ResultText().into_late(),
    sums: || sums::Sums().into_late(),
};
