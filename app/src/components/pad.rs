use engine::{grid::Digit, play::Colour};
use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
    task::spawn_local,
};
use say::common;

use super::aria;
use crate::{
    browser::{
        events::{self, Touchdown},
        time,
    },
    words,
};

const LONG_PRESS_MILLIS: i32 = 450;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PadKey {
    pub digit: Digit,
    /// How many of its number are still to be placed.
    pub remaining: Option<usize>,
    /// All of its number are placed, with no clash.
    pub is_done: bool,
    /// What it paints, in place of its number.
    pub colour: Option<Colour>,
    /// Only where a number is chosen before its squares.
    pub is_chosen: Option<bool>,
    pub is_disabled: bool,
}

impl PadKey {
    pub fn plain(digit: Digit) -> Self {
        Self {
            digit,
            remaining: None,
            is_done: false,
            colour: None,
            is_chosen: None,
            is_disabled: false,
        }
    }
}

/// The stages of a long press. It counts only on release, since a resting finger may yet scroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Began(Digit),
    Released,
    Abandoned,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finger {
    Up,
    /// Where, and when.
    Down(Touchdown, u64),
    Holding(Touchdown),
    /// It has had its effect, so the click that follows must have none.
    Spent,
}

#[component]
pub fn Pad(
    keys: Memo<Vec<PadKey>>,
    /// `pad`, and a look from `pad.css`.
    class: Memo<String>,
    on_press: Callback<Digit>,
    #[prop(optional)] on_hold: Option<Callback<Hold>>,
    /// Keys that follow the numbers.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let finger = StoredValue::new(Finger::Up);
    let end = move |outcome| match (finger.get_value(), on_hold) {
        (Finger::Holding(_), Some(on_hold)) => {
            finger.set_value(Finger::Spent);
            on_hold.run(outcome);
        }
        (Finger::Down(..), _) => finger.set_value(Finger::Up),
        _ => {}
    };
    let down = move |event: PointerEvent| {
        end(Hold::Abandoned);
        finger.set_value(Finger::Up);
        let (Some(place), Some(digit), Some(on_hold)) =
            (Touchdown::of(&event), events::digit(&event), on_hold)
        else {
            return;
        };
        let pressed = Finger::Down(place, time::now());
        finger.set_value(pressed);
        spawn_local(async move {
            time::sleep(LONG_PRESS_MILLIS).await;
            if finger.try_get_value() == Some(pressed) {
                finger.set_value(Finger::Holding(place));
                on_hold.run(Hold::Began(digit));
            }
        });
    };
    let moved = move |event: PointerEvent| {
        if let Finger::Down(place, _) | Finger::Holding(place) = finger.get_value()
            && place.is_left_by(&event)
        {
            end(Hold::Abandoned);
        }
    };
    let click = move |event: MouseEvent| {
        let is_spent = finger.get_value() == Finger::Spent && events::is_from_pointer(&event);
        if let Some(digit) = events::digit(&event).filter(|_| !is_spent) {
            on_press.run(digit);
        }
    };
    view! {
        <div
            class=class
            on:pointerdown=down
            on:pointermove=moved
            on:pointerup=move |_| end(Hold::Released)
            on:pointercancel=move |_| end(Hold::Abandoned)
            on:pointerleave=move |_| end(Hold::Abandoned)
            on:click=click
            // Focus stays on the board while the pad is used.
            on:mousedown=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            {move || keys.get().into_iter().map(|key| view! { <NumberKey key /> }).collect_view()}
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn NumberKey(key: PadKey) -> impl IntoView {
    let number = key.digit.to_string();
    let description = key.colour.map(words::colour).or(key.remaining.map(common::left_to_place));
    view! {
        <button
            type="button"
            class=if key.is_done { "key done" } else { "key" }
            aria-label=number.clone()
            aria-description=description.map(String::from)
            aria-pressed=key.is_chosen.map(aria)
            aria-disabled=key.is_disabled.then_some("true")
            data-digit=number.clone()
            data-tint=key.colour.map(|_| number.clone())
            data-remaining=key.remaining.map(|count| count.to_string())
        >
            <span class="label">{number.clone()}</span>
        </button>
    }
}
