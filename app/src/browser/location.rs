use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::dom;
use crate::{
    address::{Address, Mount},
    canonical,
};

fn parameter(list: &str, name: &str) -> Option<String> {
    web_sys::UrlSearchParams::new_with_str(list.get(1..)?).ok()?.get(name)
}

pub fn query(name: &str) -> Option<String> {
    parameter(&window().location().search().ok()?, name)
}

/// A parameter of the fragment, which is written as a query is.
pub fn fragment(name: &str) -> Option<String> {
    parameter(&window().location().hash().ok()?, name)
}

/// The page's path and query.
pub fn page() -> Address {
    let location = window().location();
    Mount::current().locate(&location.pathname().unwrap_or_default())
        + &location.search().unwrap_or_default()
}

/// The same, with its fragment.
pub fn here() -> Address {
    page() + &window().location().hash().unwrap_or_default()
}

pub fn absolute(address: &Address) -> String {
    window().location().origin().unwrap_or_default() + &address.href()
}

/// Changes the address with no load and no new history entry.
pub fn rewrite(address: &Address) {
    let href = address.href();
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&href));
    }
    if let Some(link) = dom::find("link[rel=canonical]") {
        let before = link.get_attribute("href").unwrap_or_default();
        _ = link.set_attribute("href", &canonical::following(&before, &href));
    }
}

/// With its `#`, or empty.
pub fn set_fragment(fragment: &str) {
    rewrite(&(page() + fragment));
}

pub fn go_to(address: &Address) {
    _ = window().location().assign(&address.href());
}

/// Loads another page in place of this one, and keeps the fragment.
pub fn redirect(address: &Address) {
    let location = window().location();
    _ = location.replace(&(address.href() + &location.hash().unwrap_or_default()));
}
