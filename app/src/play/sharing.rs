//! Links to a puzzle, to a game under way, and a daily's result.

use engine::play::{Marks, format_time};
use leptos::prelude::*;

use super::{Play, State, panels::Panel};
use crate::{
    address,
    browser::{location, share, time},
    ui::{Block, Button, group, nothing, paragraph, qr_code, span},
    words,
};

/// A link as it stood when it was asked for, so that its QR code holds still while the clock runs.
#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    with_progress: bool,
    url: String,
}

impl Play {
    pub fn share(self, with_progress: bool) {
        let path = {
            let state = self.read();
            let session = state.session();
            let page = match session.origin().date() {
                Some(date) if with_progress => address::daily(state.table.game(), date),
                _ => address::puzzle(session.puzzle()),
            };
            if with_progress {
                address::with_handoff(&page, &session.hand_off(time::now()))
            } else {
                page
            }
        };
        let link = Link { with_progress, url: location::absolute(&path) };
        self.show_panel(Some(Panel::Share { link, note: "" }));
    }
}

pub fn puzzle(play: Play, link: &Link, note: &str) -> Vec<AnyView> {
    let Link { with_progress, url } = link.clone();
    let promise = if with_progress {
        "Carries your numbers, notes and time, in the part of the link that no server sees."
    } else {
        "Opens this puzzle with none of your progress."
    };
    let tab = |label, progress| {
        Button::new("option wide", label)
            .pressed(with_progress == progress)
            .on(move || play.share(progress))
    };
    let print = Button::new("quiet", "Print").on(move || {
        play.show_panel(None);
        share::print();
    });
    vec![
        group("chooser", vec![tab("This puzzle", false), tab("Continue on another device", true)]),
        paragraph("muted", promise),
        qr_code(&url),
        view! { <input class="link-field" readonly="" aria-label="Link" value=url.clone() /> }
            .into_any(),
        send_buttons(play, "Copy link", String::new(), url, print),
        outcome(note),
    ]
}

/// Says how the daily went, and nothing about its numbers.
pub fn result(play: Play, state: &State, note: &str) -> Vec<AnyView> {
    let (session, game) = (state.session(), state.table.game());
    let manner = match session.marks() {
        marks if marks.has(Marks::PRACTICE) => "as practice",
        marks if marks.has(Marks::HELP) => "with help",
        _ => "with no help",
    };
    let mut text = format!(
        "Pencilmark daily {}, {}\nSolved in {}, {manner}",
        game.name(),
        words::title(session),
        format_time(state.seconds)
    );
    if let Some(calendar) = state.calendar.as_ref().filter(|calendar| calendar.streak.current > 1) {
        text += &format!("\n{}-day streak", calendar.streak.current);
    }
    text.push('\n');
    let url =
        location::absolute(&address::daily(game, session.origin().date().unwrap_or(state.today)));
    vec![
        paragraph("card", &[text.as_str(), &url].concat()),
        send_buttons(play, "Copy result", text, url, nothing()),
        outcome(note),
    ]
}

fn outcome(note: &str) -> AnyView {
    Block::new("muted outcome").role("status").holding(vec![span("", note)])
}

fn send_buttons(
    play: Play,
    copy_label: &str,
    text: String,
    url: String,
    extra: AnyView,
) -> AnyView {
    let whole = [text.as_str(), &url].concat();
    let copy = Button::new("primary", copy_label).on(move || {
        let whole = whole.clone();
        leptos::task::spawn_local(async move {
            let copied = share::copy(&whole).await;
            if let Some(Panel::Share { note, .. } | Panel::Result { note }) =
                &mut play.update().panel
            {
                *note = if copied {
                    "Copied."
                } else {
                    "This browser would not copy it. Select the text above and copy it yourself."
                };
            }
        });
    });
    let send = share::has_share_sheet()
        .then(|| Button::new("quiet", "Send…").on(move || share::open_share_sheet(&text, &url)));
    group("buttons", vec![copy, send.unwrap_or_else(nothing), extra])
}
