//! The space beside the board where the game speaks.

use engine::{
    Genre, Variant,
    play::{Marks, Session},
};
use leptos::prelude::*;
use say::{Text, game, t};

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
    words,
};

#[component]
pub fn Strip() -> impl IntoView {
    let game = use_game();
    let is_waiting = game.memo(|state| state.pending.is_some());
    let other_game = game.memo(|state| state.other_game.map(address::pin).unwrap_or_default());
    let message = game.memo(|state| String::from(message(state)));
    let words = move || {
        let other = Some(other_game.get()).filter(|href| !href.is_empty());
        let other = other.map(|href| view! { <a href=href>{t!(game::open_other())}</a> });
        let words = Some(message.get()).filter(|words| !words.is_empty())?;
        Some(view! { <p class="message" class:waiting=is_waiting.get()>{words}{other}</p> })
    };
    let cancel = move || {
        view! {
            <div class="strip-buttons waiting">
                <Button class="quiet" label=t!(game::cancel()) on_press=game.sends(Message::CancelRequest) />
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
            <div class="strip-text" role="region" aria-label=t!(game::messages()) aria-live="polite" tabindex="0">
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
        Genre::Sudoku => game::welcome_sudoku(),
        Genre::Futoshiki => game::welcome_futoshiki(),
        Genre::Killer => game::welcome_killer(),
        Genre::Jigsaw => game::welcome_jigsaw(),
        Genre::X => game::welcome_x(),
        Genre::GreaterThan => game::welcome_greater_than(),
        Genre::Mini => game::welcome_mini(),
        Genre::Thermo => game::welcome_thermo(),
        Genre::Arrow => game::welcome_arrow(),
        Genre::Kropki => game::welcome_kropki(),
        Genre::AntiKnight => game::welcome_anti_knight(),
        Genre::Calcudoku => game::welcome_calcudoku(),
    };
    let is_on_site = !use_game().is_embedded();
    let link = move || view! { <a href=address::how_to_play(genre)>{t!(game::how_to_play())}</a> };
    move || {
        (!is_mix.get())
            .then(|| view! { <p class="welcome"><span>{rule.to_string()}</span>{is_on_site.then(link)}</p> })
    }
}

fn message(state: &State) -> Text {
    match &state.pending {
        Some(PendingRequest { request: Request::Rules(_) | Request::Comparison(_), .. }) => {
            game::checking()
        }
        Some(_) if state.awaits_advice() => game::looking_for_step(),
        Some(_) => game::making_puzzle(),
        None => state.message.clone(),
    }
}

#[component]
fn Status() -> impl IntoView {
    let game = use_game();
    let warning = game.memo(|state| String::from(stakes::warning(state).unwrap_or_default()));
    let reminder = game.memo(|state| reminder(state).map(String::from));
    let rules = move || {
        let on_press = game.sends(Message::ShowRules);
        reminder.get().map(|label| view! { <Button class="reminder" label on_press /> })
    };
    view! { <p class="status">{rules}<b>{game.memo(standing)}</b>" "<span>{warning}</span></p> }
}

/// The rules that the grid does not show stay in sight, and a mix's others are one press away.
fn reminder(state: &State) -> Option<Text> {
    let puzzle = Some(state.session().puzzle()).filter(|_| !state.is_solved())?;
    match puzzle.unseen_rules().count() {
        0 => (puzzle.variant() == Variant::Mixed).then(game::this_puzzles_rules),
        2 if puzzle.variant() == Variant::Kropki => Some(game::every_dot_shown()),
        _ => Some(game::unseen_rules(words::series(puzzle.unseen_rules()))),
    }
}

fn standing(state: &State) -> String {
    let title = match state.session().origin().original() {
        Some(id) if state.tab.collection().has_collected(id) => game::collected_original(id),
        Some(id) => game::original(id),
        None if state.tab.is_lesson() => return t!(game::lesson_practice()),
        None => return manner(state.session()).into(),
    };
    format!("{title} · {}", manner(state.session()))
}

/// Only a game with stars to earn says that it is fresh.
fn manner(session: &Session) -> Text {
    let (marks, is_original) = (session.marks(), session.origin().original().is_some());
    match (marks.has(Marks::PRACTICE), marks.has(Marks::HELP)) {
        (false, false) if !session.conduct().has_collection => Text::EMPTY,
        (false, false) if marks.has(Marks::UNDO) && is_original => game::fresh_with_undo(),
        (false, false) => game::fresh(),
        (true, false) => game::practice(),
        (false, true) => game::assisted(),
        (true, true) => game::practice_assisted(),
    }
}
