//! The dialog, and what can be in it.

use engine::{play::Choice, progress::Star, store::Switch};
use leptos::prelude::*;

use super::{Play, State, chooser, sharing};
use crate::{
    browser::dom,
    ui::{Button, Icon, group, heading, link, paragraph, star_list},
};

#[derive(Clone, PartialEq, Eq)]
pub enum Panel {
    Restart,
    Replace(Choice),
    Kinds,
    Stars,
    Settings,
    /// `note` says how copying went.
    Share {
        link: sharing::Link,
        note: &'static str,
    },
    Result {
        note: &'static str,
    },
}

const DIALOG: &str = "#panel";

const SWITCHES: [(&str, &[(Switch, &str)]); 3] = [
    (
        "Input",
        &[
            (Switch::TidyNotes, "Clear notes when a number is placed"),
            (Switch::NumberFirst, "Number first: choose it, then tap squares"),
            (Switch::LetterKeys, "Letter shortcuts"),
        ],
    ),
    (
        "Display",
        &[
            (Switch::CountRemaining, "Count the numbers that remain"),
            (Switch::LightNotes, "Light up matching notes"),
            (Switch::HideClock, "Hide the clock until the finish"),
            (Switch::LeftHanded, "Left-handed layout"),
        ],
    ),
    ("Device", &[(Switch::Sound, "Sound"), (Switch::KeepAwake, "Keep the screen awake")]),
];

impl Play {
    pub fn show_panel(self, panel: Option<Panel>) {
        let closes = panel.is_none();
        self.update().panel = panel;
        if closes {
            return dom::set_dialog_open(DIALOG, false);
        }
        // The dialog focuses its first button, so its content has to be drawn first.
        leptos::task::spawn_local(async move {
            dom::set_dialog_open(DIALOG, true);
            if dom::has_lost_focus() {
                dom::focus("#panel button");
            }
        });
    }
}

pub fn view(play: Play, state: &State) -> AnyView {
    let (title, body) = match state.panel {
        None => ("", Vec::new()),
        Some(Panel::Restart) => {
            let cost = "Your numbers and notes are cleared and the clock goes back to zero. The \
                        attempt then counts as practice.";
            (
                "Restart this puzzle?",
                confirm(play, cost, Button::new("primary", "Restart").on(move || play.restart())),
            )
        }
        Some(Panel::Replace(choice)) => {
            let cost = "Your numbers and notes on this one will be lost. Your stars stay.";
            (
                "Leave this puzzle?",
                confirm(
                    play,
                    cost,
                    Button::new("primary", "New puzzle").on(move || play.deal(choice)),
                ),
            )
        }
        Some(Panel::Kinds) => ("More puzzles", chooser::kinds(play, state)),
        Some(Panel::Stars) => ("Stars", stars(state)),
        Some(Panel::Settings) => ("Settings", settings(play, state)),
        Some(Panel::Share { ref link, note }) => ("Share", sharing::puzzle(play, link, note)),
        Some(Panel::Result { note }) => ("Share your result", sharing::result(play, state, note)),
    };
    let content = state.panel.as_ref().map(|_| {
        let close = Button::compact(Icon::CLOSE, "Close").on(move || play.show_panel(None));
        vec![group("panel-head", vec![heading(title), close]), group("panel-body", body)]
    });
    let closed = move |_| {
        // The event comes late, and another panel may have opened since.
        if dom::find("#panel[open]").is_none() {
            play.update().panel = None;
        }
    };
    view! {
        <dialog id="panel" class="panel" aria-label=title on:close=closed>
            {content.unwrap_or_default()}
        </dialog>
    }
    .into_any()
}

fn confirm(play: Play, cost: &str, proceed: AnyView) -> Vec<AnyView> {
    let stay = Button::new("quiet", "Cancel").on(move || play.show_panel(None));
    vec![paragraph("", cost), group("buttons end", vec![stay, proceed])]
}

fn stars(state: &State) -> Vec<AnyView> {
    let collection = state.table.collection();
    let summary = format!(
        "{} / {} stars. Originals collected: {}.",
        collection.stars().count(),
        Star::ALL.len(),
        collection.collected()
    );
    vec![
        paragraph("muted", &summary),
        star_list(collection),
        link("quiet", "/stats#collection".into(), "See the collection"),
    ]
}

fn settings(play: Play, state: &State) -> Vec<AnyView> {
    let fill =
        Button::new("quiet", "Fill in all candidates").enabled(state.session().is_editable());
    let mut parts = vec![group(
        "setting",
        vec![fill.on(move || play.fill_notes()), paragraph("muted", "Counts as help.")],
    )];
    for (section, switches) in SWITCHES {
        parts.push(paragraph("section", section));
        parts.extend(switches.iter().map(|&(switch, label)| {
            Button::switch(label, state.table.is_on(switch)).on(move || play.flip(switch))
        }));
    }
    // The theme belongs to the whole site, so `site.js` works these buttons.
    let theme = dom::find("html")
        .and_then(|root| root.get_attribute("data-theme"))
        .unwrap_or_else(|| "system".into());
    let choice = |(name, label): (&'static str, &'static str)| {
        let pressed = crate::ui::flag(theme == name);
        view! {
            <button type="button" class="option" data-theme-choice=name aria-pressed=pressed>
                {label}
            </button>
        }
        .into_any()
    };
    parts.push(paragraph("section", "Theme"));
    parts.push(group(
        "chooser",
        [("system", "System"), ("light", "Light"), ("dark", "Dark")].map(choice).into(),
    ));
    parts.push(
        Button::new("quiet keys-button", "Keyboard shortcuts")
            .on(|| dom::set_dialog_open("#keys", true)),
    );
    parts
}
