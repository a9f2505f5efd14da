//! The space beside the board where the game speaks: status, hints, notices and the result.

use engine::{play::Marks, store::Switch as Setting};
use leptos::{either::EitherOf4, prelude::*};

use super::{
    hint::{HintButtons, HintText},
    result::{ResultButtons, ResultText},
};
use crate::{
    components::{Button, StorageNotices, Switch},
    game::{message::Message, runtime::use_game, state::State},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Waiting(&'static str),
    Result,
    Hint,
    Nothing,
}

fn topic(state: &State) -> Topic {
    match () {
        () if state.awaits_hint() => Topic::Waiting("Looking for the next step…"),
        () if state.awaits_puzzle() => Topic::Waiting("Making your puzzle…"),
        () if state.is_solved() => Topic::Result,
        () if state.shown_coaching().is_some() => Topic::Hint,
        () => Topic::Nothing,
    }
}

#[component]
pub fn Strip() -> impl IntoView {
    let game = use_game();
    let topic = game.memo(topic);
    let message = game.memo(|state| state.message.clone());
    let text = move || match topic.get() {
        Topic::Waiting(doing) => EitherOf4::A(view! { <p class="waiting">{doing}</p> }),
        Topic::Result => EitherOf4::B(view! { <ResultText /> }),
        Topic::Hint => EitherOf4::C(view! { <HintText /> }),
        Topic::Nothing => EitherOf4::D(()),
    };
    let buttons = move || match topic.get() {
        Topic::Waiting(_) => EitherOf4::A(view! {
            <div class="strip-buttons waiting">
                <Button class="quiet" label="Cancel" on_press=game.sends(Message::CancelRequest) />
            </div>
        }),
        Topic::Result => EitherOf4::B(view! { <ResultButtons /> }),
        Topic::Hint => EitherOf4::C(view! { <HintButtons /> }),
        Topic::Nothing => EitherOf4::D(()),
    };
    view! {
        <div class="strip" class:coaching=move || topic.get() == Topic::Hint>
            <StorageNotices
                troubles=game.memo(|state| state.table.vault.troubles().to_vec())
                on_dismiss=Callback::new(move |trouble| game.send(Message::Dismiss(trouble)))
            />
            <Status />
            <div class="strip-text" role="region" aria-label="Messages" aria-live="polite" tabindex="0">
                {move || (!message.read().is_empty()).then(|| view! { <p class="message">{message.get()}</p> })}
                {text}
            </div>
            {buttons}
        </div>
    }
}

#[component]
fn Status() -> impl IntoView {
    let game = use_game();
    let standing = game.memo(standing);
    let coach = game.peek(|state| state.session().conduct().help_needs_coach).then(|| {
        view! {
            <Switch
                label="Coach"
                description="Offers Hint and Check"
                checked=game.memo(State::offers_help)
                on_flip=game.sends(Message::Flip(Setting::Coach))
            />
        }
    });
    view! { <div class="status"><p>{move || standing.get()}</p>{coach}</div> }
}

fn standing(state: &State) -> String {
    let (session, marks) = (state.session(), state.session().marks());
    let original = session.origin().original();
    let title = match original {
        Some(id) if state.table.collection().has_collected(id) => {
            format!("Puzzle {id} (collected) · ")
        }
        Some(id) => format!("Puzzle {id} · "),
        None if session.choice().is_none() => "Shared · ".into(),
        None => String::new(),
    };
    title
        + match (marks.has(Marks::PRACTICE), marks.has(Marks::HELP)) {
            (false, false) if marks.has(Marks::UNDO) && original.is_some() => {
                "Fresh puzzle, Undo used"
            }
            (false, false) => "Fresh puzzle",
            (true, false) => "Practice",
            (false, true) => "Assisted",
            (true, true) => "Practice, assisted",
        }
}
