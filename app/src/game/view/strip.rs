//! The space beside the board where the game speaks.

use engine::{Genre, Variant, play::Marks};
use leptos::prelude::*;

use super::later::Later;
use crate::{
    address,
    components::Button,
    game::{
        message::Message,
        request::{PendingRequest, Request},
        runtime::use_game,
        stakes,
        state::State,
    },
};

#[component]
pub fn Strip() -> impl IntoView {
    let game = use_game();
    let is_waiting = game.memo(|state| state.pending.is_some());
    let other_game = game.memo(|state| state.other_game.map(address::pin).unwrap_or_default());
    let message = game.memo(message);
    let words = move || {
        let other = Some(other_game.get()).filter(|href| !href.is_empty());
        let other = other.map(|href| view! { <a href=href>"Open the other"</a> });
        let words = Some(message.get()).filter(|words| !words.is_empty())?;
        Some(view! { <p class="message" class:waiting=is_waiting.get()>{words}{other}</p> })
    };
    let cancel = move || {
        view! {
            <div class="strip-buttons waiting">
                <Button class="quiet" label="Cancel" on_press=game.sends(Message::CancelRequest) />
            </div>
        }
    };
    view! {
        <div class="strip" data-topic=game.memo(|state| String::from(topic(state)))>
            <div class="notices">
                <Later when=|state| !state.tab.troubles().is_empty() panel=|it| (it.notices)() />
            </div>
            <Status />
            <div class="sums" aria-live="polite">
                <Later when=has_cage_selected panel=|it| (it.sums)() />
            </div>
            <div class="strip-text" role="region" aria-label="Messages" aria-live="polite" tabindex="0">
                {words}
                <Later when=|state| state.coaching.is_some() panel=|it| (it.hint_text)() />
                <Later when=State::is_solved panel=|it| (it.result_text)() />
            </div>
            <Welcome />
            {move || is_waiting.get().then(cancel)}
            <Later when=|state| state.coaching.is_some() panel=|it| (it.hint_buttons)() />
            <Later when=State::is_solved panel=|it| (it.result_buttons)() />
        </div>
    }
}

/// What is most worth saying, where there is room for one thing only.
fn topic(state: &State) -> &'static str {
    if state.is_solved() {
        "result"
    } else if state.shown_coaching().is_some() {
        "hint"
    } else if state.pending.is_some() || !state.message.is_empty() {
        "message"
    } else if has_cage_selected(state) && state.session().is_editable() {
        "sums"
    } else {
        "status"
    }
}

fn has_cage_selected(state: &State) -> bool {
    let session = state.session();
    let mut cages = session.selection().iter().filter_map(|it| session.puzzle().cage_at(it));
    cages.any(|cage| cage.value > 0)
}

/// The rule in a line, and the guided game. Its style shows it only to a newcomer who has not begun.
#[component]
fn Welcome() -> impl IntoView {
    let game = use_game();
    let genre = game.peek(|state| state.tab.genre());
    let is_mix = game.memo(|state| state.session().puzzle().variant() == Variant::Mixed);
    let rule = match genre {
        Genre::Sudoku => "Put 1 to 9 once in each row, column and box.",
        Genre::Futoshiki => "No repeats in a row or column. Signs point at the smaller one.",
        Genre::Killer => "Sudoku, where each cage adds up to its sum, with no repeats.",
        Genre::Jigsaw => "Put each number once in each row, column and region.",
        Genre::X => "Sudoku, with 1 to 9 along both diagonals too.",
        Genre::GreaterThan => "Sudoku, where signs point at the smaller number.",
        Genre::Mini => "Put each number once in each row, column and box.",
        Genre::Thermo => "Sudoku, where numbers rise from each thermometer’s bulb.",
        Genre::Arrow => "Sudoku, where each arrow adds up to its circle.",
        Genre::Kropki => "Sudoku. White dots differ by 1, and black dots double.",
        Genre::AntiKnight => "Sudoku, with no repeat a knight’s move apart.",
        Genre::Calcudoku => "No repeats in a row or column. Each cage makes its target.",
    };
    let is_on_site = !use_game().is_embedded();
    let link = move || view! { <a href=address::how_to_play(genre)>"How to play"</a> };
    move || {
        (!is_mix.get())
            .then(|| view! { <p class="welcome"><span>{rule}</span>{is_on_site.then(link)}</p> })
    }
}

fn message(state: &State) -> String {
    match &state.pending {
        Some(PendingRequest { request: Request::Rules(_) | Request::Comparison(_), .. }) => {
            "Checking…".into()
        }
        Some(_) if state.awaits_advice() => "Looking for the next step…".into(),
        Some(_) => "Making your puzzle…".into(),
        None => state.message.clone(),
    }
}

#[component]
fn Status() -> impl IntoView {
    let game = use_game();
    let warning = game.memo(|state| String::from(stakes::warning(state).unwrap_or_default()));
    let reminder = game.memo(reminder);
    let rules = move || {
        let on_press = game.sends(Message::ShowRules);
        reminder.get().map(|label| view! { <Button class="reminder" label on_press /> })
    };
    view! { <p class="status">{rules}<b>{game.memo(standing)}</b>" "<span>{warning}</span></p> }
}

/// The rules that the grid does not show stay in sight, and a mix's others are one press away.
fn reminder(state: &State) -> Option<String> {
    let puzzle = Some(state.session().puzzle()).filter(|_| !state.is_solved())?;
    match Vec::from_iter(puzzle.unseen_rules())[..] {
        [] => (puzzle.variant() == Variant::Mixed).then(|| "This puzzle’s rules".into()),
        [_, _] if puzzle.variant() == Variant::Kropki => Some("Rules: every dot is shown".into()),
        ref unseen => Some(format!("Rules: {}", unseen.join(", "))),
    }
}

/// Only a game with stars to earn says that it is fresh.
fn standing(state: &State) -> String {
    let (session, marks) = (state.session(), state.session().marks());
    let original = session.origin().original();
    let title = match original {
        Some(id) if state.tab.collection().has_collected(id) => {
            format!("Puzzle {id} (collected) · ")
        }
        Some(id) => format!("Puzzle {id} · "),
        None if state.tab.is_lesson() => return "Lesson practice".into(),
        None => String::new(),
    };
    title
        + match (marks.has(Marks::PRACTICE), marks.has(Marks::HELP)) {
            (false, false) if !session.conduct().has_collection => "",
            (false, false) if marks.has(Marks::UNDO) && original.is_some() => {
                "Fresh puzzle, Undo used"
            }
            (false, false) => "Fresh puzzle",
            (true, false) => "Practice",
            (false, true) => "Assisted",
            (true, true) => "Practice, assisted",
        }
}
