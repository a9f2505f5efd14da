//! The parts of a game page that a first move does not need: dialogs, hints, the result, the
//! calendar, extra marks, and fetching puzzles.
//!
//! They are a bundle of their own, loaded once the game is playable. They keep no state: each
//! draws its part of the game's last [`Briefing`], into a place that the game has left for it.

mod calendar;
mod dialogs;
mod hint;
mod marks;
mod requests;
mod result;
mod settings;
mod sharing;

use calendar::Calendar;
use dialogs::Dialogs;
use hint::{HintButtons, HintDrawing, HintText};
use leptos::{mount::mount_to, prelude::*, task::spawn_local};
use marks::MarkButtons;
use result::{ResultButtons, ResultText};

use crate::{
    briefing::{ACTIONS, Action, BRIEFINGS, Briefing, PendingRequest},
    browser::{dom, worker},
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

pub fn mount() {
    let current = std::cell::OnceCell::<RwSignal<Briefing>>::new();
    BRIEFINGS.listen(move |briefing| match current.get() {
        Some(current) => current.set(briefing),
        None => mount_parts(*current.get_or_init(|| RwSignal::new(briefing))),
    });
    send(Action::Hello);
    worker::warm();
}

fn mount_parts(briefing: RwSignal<Briefing>) {
    mount_in(".game", briefing, || {
        answer_requests();
        view! { <Dialogs /> }
    });
    mount_in(dom::GRID, briefing, HintDrawing);
    mount_in(".marks-bar", briefing, MarkButtons);
    mount_in(".strip-text", briefing, || view! { <HintText /><ResultText /> });
    mount_in(".strip", briefing, || view! { <HintButtons /><ResultButtons /> });
    mount_in(".calendar", briefing, Calendar);
}

fn mount_in<V: IntoView + 'static>(place: &str, briefing: RwSignal<Briefing>, view: fn() -> V) {
    if let Some(place) = dom::find(place) {
        mount_to(place, move || {
            provide_context(briefing);
            view()
        })
        .forget();
    }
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
