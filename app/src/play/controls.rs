//! The pad and the rows of buttons.

use engine::{grid::HouseKind, play::Command, store::Switch};
use leptos::prelude::*;

use super::{Play, State, panels::Panel};
use crate::{
    keys::Key,
    ui::{Button, Icon, group, nothing},
};

pub fn pad(play: Play, state: &State) -> AnyView {
    let session = state.session();
    let layout = session.puzzle().layout();
    let counts = state.table.is_on(Switch::CountRemaining) && !session.is_covered();
    let keys = layout.digits().iter().map(|digit| {
        let remaining = counts
            .then(|| layout.size().saturating_sub(session.cells().values().holding(digit).len()));
        let key = Button::key(digit, remaining).enabled(session.is_editable());
        let key = if state.table.is_on(Switch::NumberFirst) {
            key.pressed(state.armed == Some(digit))
        } else {
            key
        };
        key.on(move || play.press_key(digit))
    });
    group(if state.takes_notes { "pad noting" } else { "pad" }, keys.collect())
}

pub fn tools(play: Play, state: &State) -> AnyView {
    let session = state.session();
    let is_editable = session.is_editable();
    let tool = |button: Button, enabled, key| button.enabled(enabled).on(move || play.obey(key));
    let mut tools = vec![
        tool(Button::tool(Icon::UNDO, "Undo"), session.can_undo(), Key::Undo),
        tool(Button::tool(Icon::REDO, "Redo"), session.can_redo(), Key::Redo),
        tool(Button::tool(Icon::ERASE, "Erase"), is_editable, Key::Erase),
        tool(
            Button::tool(Icon::NOTES, "Notes").pressed(state.takes_notes),
            is_editable,
            Key::Notes,
        ),
    ];
    if state.table.offers_help() {
        tools.push(tool(Button::tool(Icon::HINT, "Hint"), is_editable, Key::Hint));
        tools.push(tool(Button::tool(Icon::CHECK, "Check"), is_editable, Key::Check));
    }
    group("tools", tools)
}

pub fn actions(play: Play, state: &State) -> AnyView {
    let in_focus_view = state.in_focus_view;
    let focus_view = if in_focus_view {
        Button::tool(Icon::LEAVE_FULL_SCREEN, "Exit").named("Exit full screen".into())
    } else {
        Button::tool(Icon::FULL_SCREEN, "Full screen")
    };
    let new_puzzle = Button::tool(Icon::NEW, "New puzzle").on(move || play.choose_again());
    group(
        "actions",
        vec![
            if state.calendar.is_none() { new_puzzle } else { nothing() },
            Button::tool(Icon::RESTART, "Restart")
                .enabled(state.can_restart())
                .on(move || play.ask_to_restart()),
            Button::tool(Icon::SHARE, "Share").on(move || play.share(false)),
            Button::tool(Icon::SETTINGS, "Settings")
                .on(move || play.show_panel(Some(Panel::Settings))),
            focus_view.on(move || play.set_focus_view(!in_focus_view)),
        ],
    )
}

/// The reading keys as buttons, for touch screen readers and for players with letter keys off.
/// Each shows only while it has focus.
pub fn reading_commands(play: Play, state: &State) -> AnyView {
    let has_boxes = !state.session().puzzle().layout().boxes().is_empty();
    let commands = [
        ("Go to the next empty square", Key::NextEmpty),
        ("Read the row", Key::Read(HouseKind::Row)),
        ("Read the column", Key::Read(HouseKind::Column)),
        ("Read the box", Key::Read(HouseKind::Box)),
    ];
    let offered =
        commands.into_iter().filter(|&(_, key)| has_boxes || key != Key::Read(HouseKind::Box));
    group(
        "reading",
        offered.map(|(label, key)| Button::new("skip", label).on(move || play.obey(key))).collect(),
    )
}

impl Play {
    pub fn choose_again(self) {
        let choice = self.read().table.next_choice();
        self.choose(choice);
    }

    pub fn fill_notes(self) {
        self.show_panel(None);
        self.act(Command::FillNotes);
    }
}
