//! The solver's board: taps select and set signs, and drags draw.

use engine::grid::{Direction, Square};
use leptos::{
    ev::{FocusEvent, MouseEvent, PointerEvent},
    prelude::*,
};

use super::{context::Solver, finding};
use crate::{
    browser::{
        dom,
        events::{self, Touchdown},
    },
    components::board::{Board, Look, Overlay},
};

/// What the pointer that last went down on the board is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    None,
    Pressing(Square, Touchdown),
    Drawing,
}

#[component]
pub fn SolverBoard() -> impl IntoView {
    let Solver { editor, finding, .. } = expect_context();
    let cursor = move || editor.with_untracked(|editor| editor.cursor);
    let can_draw = Memo::new(move |_| editor.with(|it| it.is_drawing() && it.step.is_none()));
    let gesture = StoredValue::new(Gesture::None);
    let down = move |event: PointerEvent| {
        let pressed = events::square(&event).zip(Touchdown::of(&event));
        // A finger on a finished shape is there to scroll.
        let pressed = pressed.filter(|&(square, _)| match &*event.pointer_type() {
            "mouse" => can_draw.get_untracked(),
            _ => editor.read_untracked().drawable().contains(square),
        });
        gesture
            .set_value(pressed.map_or(Gesture::None, |(at, place)| Gesture::Pressing(at, place)));
    };
    let moved = move |event: PointerEvent| {
        let (last, begins) = match (gesture.get_value(), cursor()) {
            _ if event.buttons() == 0 => return gesture.set_value(Gesture::None),
            (Gesture::Pressing(square, place), _) if place.is_left_by(&event) => (square, true),
            (Gesture::Drawing, Some(square)) => (square, false),
            _ => return,
        };
        if let Some(square) = events::square_dragged_into(&event).filter(|&it| it != last) {
            if begins {
                editor.write().select(last);
            }
            gesture.set_value(Gesture::Drawing);
            editor.write().drag_to(square);
            dom::focus_square(cursor());
        }
    };
    let click = move |event: MouseEvent| {
        let Some(square) = events::square(&event) else { return };
        editor.write().select(square);
        for (gap, direction) in [(".gap.right", Direction::Right), (".gap.down", Direction::Down)] {
            if events::closest(&event, gap).is_some() {
                editor.write().cycle_sign(direction);
            }
        }
        dom::focus_square(Some(square));
    };
    let follow_focus = move |event: FocusEvent| {
        if let Some(square) = events::square(&event).filter(|&square| Some(square) != cursor()) {
            editor.write().select(square);
        }
    };
    let diagram = Memo::new(move |_| finding::diagram(&editor.read(), finding.read().as_ref()));
    let overlay = move || {
        let (step, look) =
            editor.with(|editor| Some((editor.step?, Look::of(&editor.draft.puzzle))))?;
        let highlights = finding.get()?.ok()?.explanation?.steps.get(step)?.highlights.clone();
        Some(view! { <Overlay look highlights has_rulers=true /> })
    };
    view! {
        <div
            on:pointerdown=down
            on:pointermove=moved
            on:pointercancel=move |_| gesture.set_value(Gesture::None)
            on:click=click
            on:focusin=follow_focus
        >
            <Board diagram overlay />
        </div>
    }
}
