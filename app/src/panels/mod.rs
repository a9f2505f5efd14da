//! The parts of a game page that a first move does not need: dialogs, hints, the result, the
//! calendar, extra marks, sums, notices, and fetching puzzles.
//!
//! They are a bundle of their own, loaded once the game is playable. They keep no state: each
//! draws its part of the game's last [`Briefing`], into a place that the game has left for it.

mod calendar;
mod dialogs;
mod hint;
mod levels;
mod marks;
mod requests;
mod result;
mod settings;
mod sharing;
mod sums;

use std::cell::{OnceCell, RefCell};

use calendar::Calendar;
use dialogs::Dialogs;
use hint::{HintButtons, HintDrawing, HintText};
use leptos::{mount::mount_to_renderer, prelude::*, task::spawn_local};
use levels::DailyLevels;
use marks::MarkButtons;
use result::{ResultButtons, ResultText};
use sums::Sums;

use crate::{
    briefing::{ACTIONS, Action, BRIEFINGS, Briefing, PendingRequest},
    browser::{dom, worker},
    components::NoticeList,
};

/// A part of the briefing, which wakes its readers only when it changes.
fn part<T: PartialEq + Send + Sync + 'static>(select: fn(&Briefing) -> T) -> Memo<T> {
    let briefing: RwSignal<Briefing> = expect_context();
    Memo::new(move |_| select(&briefing.read()))
}

fn send(action: Action) {
    ACTIONS.send(&ACTIONS.encode(&action));
}

/// A handler that sends this action.
fn sends(action: Action) -> Callback<()> {
    Callback::new(move |()| send(action.clone()))
}

/// A group of parts: whether a briefing has anything for it, and how to mount it.
type Group = (fn(&Briefing) -> bool, fn(RwSignal<Briefing>));

/// Each is mounted when it is first wanted, so that loading the panels holds up no key.
const GROUPS: [Group; 8] = [
    (|it| it.pending.is_some(), |it| mount_in(".game", it, answer_requests)),
    (|it| it.panel.is_some(), |it| mount_in(".game", it, Dialogs)),
    (|it| it.marks.is_some(), |it| mount_in(".marks-bar", it, MarkButtons)),
    (|it| it.selection.is_some(), |it| mount_in(".sums", it, Sums)),
    (|it| !it.troubles.is_empty(), |it| mount_in(".notices", it, Notices)),
    (
        |it| it.archive.is_some(),
        |it| {
            mount_in(".chooser.daily", it, DailyLevels);
            mount_in(".calendar", it, Calendar);
        },
    ),
    (
        |it| it.hint.is_some(),
        |it| {
            mount_in(dom::GRID, it, HintDrawing);
            mount_in(".strip-text", it, HintText);
            mount_in(".strip", it, HintButtons);
        },
    ),
    (
        |it| it.finish.is_some(),
        |it| {
            mount_in(".strip-text", it, ResultText);
            mount_in(".strip", it, ResultButtons);
        },
    ),
];

pub fn mount() {
    let (current, waiting) = (OnceCell::<RwSignal<Briefing>>::new(), RefCell::new(GROUPS.to_vec()));
    // A briefing may come during a click in a dialog, whose owner is disposed of when it closes.
    let page = Owner::new();
    BRIEFINGS.listen(move |briefing| {
        let Some(briefing) = briefing else { return };
        let due: Vec<_> =
            waiting.borrow_mut().extract_if(.., |(is_wanted, _)| is_wanted(&briefing)).collect();
        page.with(|| {
            let current = *current.get_or_init(|| RwSignal::new(briefing.clone()));
            current.set(briefing);
            due.into_iter().for_each(|(_, mount)| mount(current));
        });
    });
    send(Action::Hello);
    worker::warm();
}

fn mount_in<V: IntoView + 'static>(place: &str, briefing: RwSignal<Briefing>, view: fn() -> V) {
    if let Some(place) = dom::find(place) {
        // In a debug build `mount_to` warns of client-side rendering, which this is meant to be.
        mount_to_renderer(&place, move || {
            provide_context(briefing);
            view()
        })
        .forget();
    }
}

#[component]
fn Notices() -> impl IntoView {
    let on_dismiss = Callback::new(|trouble| send(Action::Dismiss(trouble)));
    view! { <NoticeList troubles=part(|briefing| briefing.troubles.clone()) on_dismiss /> }
}

fn answer_requests() {
    let pending = part(|briefing| briefing.pending.clone());
    Effect::new(move || {
        if let Some(PendingRequest { ticket, request }) = pending.get() {
            spawn_local(async move {
                send(Action::Answered { ticket, answer: requests::fetch(request).await });
            });
        }
    });
}
