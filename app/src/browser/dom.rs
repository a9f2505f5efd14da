//! Finding elements, moving focus, and reading events.

use engine::grid::Square;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement, KeyboardEvent, MouseEvent};

use super::{property, try_call};
use crate::keys::{Key, Press};

pub const GRID: &str = "[role=grid]";

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Listens for the life of the page, to events on the window and those that bubble up to it.
pub fn listen(name: &str, handler: impl Fn(Event) + 'static) {
    fn attach(name: &str, handler: Box<dyn Fn(Event)>) {
        let callback = Closure::wrap(handler).into_js_value();
        // Capturing also hears events that do not bubble.
        _ = window().add_event_listener_with_callback_and_bool(
            name,
            callback.unchecked_ref(),
            true,
        );
    }
    attach(name, Box::new(handler));
}

/// The event's target, or its nearest ancestor that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// A number from an attribute of the event's target or an ancestor.
pub fn number_at(event: &Event, attribute: &str) -> Option<u8> {
    closest(event, &["[", attribute, "]"].concat())?.get_attribute(attribute)?.parse().ok()
}

pub fn square_at(event: &Event) -> Option<Square> {
    number_at(event, "data-square")?.try_into().ok()
}

/// The square whose middle the pointer is over. Brushing an edge or a corner does not count.
pub fn square_dragged_into(event: &Event) -> Option<Square> {
    let pointer: &MouseEvent = event.unchecked_ref();
    let (x, y) = (pointer.client_x() as f32, pointer.client_y() as f32);
    // A touch keeps its first target, so ask what lies under it now.
    let square = document().element_from_point(x, y)?.closest("[data-square]").ok()??;
    let area = square.get_bounding_client_rect();
    let is_inside =
        |at: f32, start: f64| (0.15..0.85).contains(&((f64::from(at) - start) / area.width()));
    let index = square.get_attribute("data-square")?.parse::<u8>().ok()?;
    index.try_into().ok().filter(|_| is_inside(x, area.left()) && is_inside(y, area.top()))
}

/// Whether this is the first finger, or the main mouse button, rather than a pinch or a right click.
pub fn is_primary(event: &Event) -> bool {
    property(event, "isPrimary").is_truthy() && event.unchecked_ref::<MouseEvent>().button() <= 0
}

/// A click made by a key or a screen reader has a count of zero.
pub fn is_from_pointer(event: &Event) -> bool {
    property(event, "detail").is_truthy()
}

pub fn holds_shift(event: &Event) -> bool {
    property(event, "shiftKey").is_truthy()
}

/// What a key press means to the board: nothing while a text field or a dialog has it.
pub fn key(event: &Event, letters: bool) -> Option<Key> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    if is_in_text_field(event) || find("dialog[open], .menu[open]").is_some() {
        return None;
    }
    let press = Press {
        key: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
        repeat: event.repeat(),
    };
    press.meaning(letters)
}

/// The page does not scroll, so nothing moves under a finger.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        drop(try_call(&element, "focus", &[super::object(&[("preventScroll", "true")])]));
    }
}

/// Focuses a square, or the grid itself when none is selected.
pub fn focus_square(square: Option<Square>) {
    focus(&square.map_or(GRID.into(), |square| format!("[data-square='{}']", square.index())));
}

/// Scrolls as little as shows the focused element, for a keyboard on a zoomed page.
pub fn reveal_focus() {
    let nearest = super::object(&[("block", "nearest")]);
    drop(try_call(&property(&document(), "activeElement"), "scrollIntoView", &[nearest]));
}

/// Whether the element that had focus is gone or hidden.
pub fn has_lost_focus() -> bool {
    let active = document().active_element();
    active.is_none_or(|active| {
        active.tag_name() == "BODY" || active.client_width() == 0 && active.client_height() == 0
    })
}

pub fn scroll_to_top(selector: &str) {
    if let Some(element) = find(selector) {
        element.set_scroll_top(0);
    }
}

pub fn set_dialog_open(selector: &str, open: bool) {
    if let Some(dialog) = find(selector).map(JsCast::unchecked_into::<HtmlDialogElement>) {
        if !open {
            dialog.close();
        } else if !dialog.open() {
            _ = dialog.show_modal();
        }
    }
}

/// The `value` of a form control.
pub fn value(selector: &str) -> String {
    find(selector).and_then(|control| property(&control, "value").as_string()).unwrap_or_default()
}

/// Tells tests and other programs that an island is listening.
pub fn mark_ready(selector: &str) {
    if let Some(island) = find(selector) {
        _ = island.set_attribute("data-ready", "");
    }
}

pub fn is_in_text_field(event: &Event) -> bool {
    closest(event, "input, textarea, select, [contenteditable]").is_some()
}

/// The character of a key press, with no Ctrl or Cmd held.
pub fn typed(event: &Event) -> String {
    let plain =
        event.dyn_ref::<KeyboardEvent>().filter(|press| !press.ctrl_key() && !press.meta_key());
    plain.map(KeyboardEvent::key).unwrap_or_default()
}

pub fn set_value(selector: &str, text: &str) {
    if let Some(control) = find(selector) {
        _ = js_sys::Reflect::set(&control, &"value".into(), &text.into());
    }
}
