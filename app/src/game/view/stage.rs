//! The board, and the cover over it.

use engine::{
    grid::Square,
    play::{Origin, Phase},
};
use leptos::{
    ev::{FocusEvent, MouseEvent, PointerEvent},
    prelude::*,
};
use say::{Text, game, t};

use super::later::Later;
use crate::{
    browser::events::{self, Touchdown},
    components::{Button, Emblem, RuleList, board::Board},
    game::{diagram::diagram, message::Message, runtime::use_game, state::State},
    keys::Key,
    words,
};

/// What the pointer that last went down on the board is doing.
#[derive(Clone, Copy)]
enum Gesture {
    None,
    Pressing(Square, Touchdown),
    Dragging(Square),
}

#[component]
pub fn GameBoard() -> impl IntoView {
    let game = use_game();
    let gesture = StoredValue::new(Gesture::None);
    let select = move |square, extends| game.send(Message::Select { square, extends });
    let extends = move |event: &MouseEvent| {
        event.shift_key() || (event.ctrl_key() || event.meta_key()) && game.peek(State::has_pens)
    };
    let down = move |event: PointerEvent| {
        let pressed = events::square(&event).zip(Touchdown::of(&event));
        gesture
            .set_value(pressed.map_or(Gesture::None, |(at, place)| Gesture::Pressing(at, place)));
    };
    let moved = move |event: PointerEvent| {
        let (last, begins) = match gesture.get_value() {
            _ if event.buttons() == 0 => return,
            Gesture::Pressing(square, place) if place.is_left_by(&event) => (square, true),
            Gesture::Dragging(square) => (square, false),
            _ => return,
        };
        if let Some(square) = events::square_dragged_into(&event).filter(|&it| it != last) {
            if begins {
                select(last, extends(&event));
            }
            gesture.set_value(Gesture::Dragging(square));
            select(square, true);
        }
    };
    // Only a click enters anything, and browsers send none after a scroll or a pinch.
    let click = move |event: MouseEvent| {
        let square = match gesture.get_value() {
            Gesture::Dragging(_) if events::is_from_pointer(&event) => None,
            Gesture::Pressing(square, _) => events::square(&event).or(Some(square)),
            _ => events::square(&event),
        };
        gesture.set_value(Gesture::None);
        if let Some(square) = square {
            game.send(Message::Tap { square, extends: extends(&event) });
        }
    };
    let follow_focus = move |square: Option<Square>| {
        if let Some(square) = square.filter(|&it| game.peek(|s| s.session().cursor()) != Some(it)) {
            select(square, false);
        }
    };
    let overlay =
        view! { <Later when=|state| state.coaching.is_some() panel=|it| (it.hint_drawing)() /> };
    view! {
        <div
            on:pointerdown=down
            on:pointermove=moved
            on:pointercancel=move |_| gesture.set_value(Gesture::None)
            on:click=click
            on:dblclick=move |event| if let Some(square) = events::square(&event) { game.send(Message::SelectAlike(square)) }
            on:focusin=move |event: FocusEvent| follow_focus(events::square(&event))
            // Focus follows the selection, and not the mouse.
            on:mousedown=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            <Board diagram=game.memo(diagram) overlay />
        </div>
    }
}

#[component]
pub fn Cover() -> impl IntoView {
    let game = use_game();
    let genre = game.peek(|state| state.tab.genre());
    let is_covered = game.memo(|state| state.session().is_covered());
    let is_new = game.memo(|state| state.session().phase() == Phase::Ready);
    let can_take_back = game.memo(|state| state.tab.can_take_back());
    let title = game.memo(|state| String::from(words::title(state.session())));
    let name = game.memo(|state| String::from(words::kind_name(state.session().puzzle())));
    let rules = game.memo(rules_to_show);
    let card = move || {
        let (lead, action) = if is_new.get() {
            (name.get(), game::start())
        } else {
            (t!(game::paused()), game::resume())
        };
        let take_back = can_take_back.get().then(|| {
            let on_press = game.sends(Message::TakeBack);
            view! { <Button class="quiet" label=t!(game::take_back()) on_press /> }
        });
        view! {
            <div class="cover">
                <div class="cover-card" class:ruled=rules.read().is_some()>
                    <Emblem genre />
                    <p class="cover-lead">{lead}</p>
                    <p class="cover-detail">{title.get()}</p>
                    {rules.get().map(|lines| view! { <RuleList lines /> })}
                    <Button class="primary large" label=action on_press=game.sends(Message::Key(Key::Pause)) />
                    {take_back}
                </div>
            </div>
        }
    };
    move || is_covered.get().then(card)
}

/// A player who follows a link has not chosen its kind, and may never have met it.
fn rules_to_show(state: &State) -> Option<Vec<Text>> {
    let (puzzle, origin) = (state.session().puzzle(), state.session().origin());
    (origin == Origin::Shared && !puzzle.is_standard()).then(|| puzzle.rule_lines())
}
