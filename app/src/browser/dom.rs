//! Finding elements and moving focus.

use engine::grid::Square;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::{object, property, try_call};

pub const GRID: &str = "[role=grid]";

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..).map_while(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

/// The page does not scroll, so nothing moves under a finger.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        drop(try_call(&element, "focus", &[object(&[("preventScroll", "true")])]));
    }
}

/// Focuses a square, or the grid itself when none is selected.
pub fn focus_square(square: Option<Square>) {
    focus(&square.map_or(GRID.into(), |square| format!("[data-square='{}']", square.index())));
}

pub fn focused_square() -> Option<Square> {
    document().active_element()?.get_attribute("data-square")?.parse::<u8>().ok()?.try_into().ok()
}

/// Whether the focus is on or within what this selects.
pub fn has_focus_in(selector: &str) -> bool {
    document().active_element().and_then(|active| active.closest(selector).ok()?).is_some()
}

/// Whether the focus is on no control at all.
pub fn has_no_focus() -> bool {
    document().active_element().is_none_or(|active| matches!(&*active.tag_name(), "BODY" | "MAIN"))
}

/// Whether this page, and not one that frames it, gets the keys.
pub fn is_page_focused() -> bool {
    document().has_focus().unwrap_or_default()
}

/// Scrolls as little as shows an element, and any page that frames this one too.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        drop(try_call(&element, "scrollIntoView", &[object(&[("block", "nearest")])]));
    }
}

/// Whether the element that had focus is gone or hidden.
pub fn has_lost_focus() -> bool {
    document().active_element().is_none_or(|active| {
        active.tag_name() == "BODY" || active.client_width() == 0 && active.client_height() == 0
    })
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

/// A `data-` attribute of the root, which the scripts in `frontend/js` keep.
pub fn root_data(name: &str) -> Option<String> {
    let root = document().document_element()?;
    property(&property(&root, "dataset"), name).as_string()
}
