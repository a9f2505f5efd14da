use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn query(name: &str) -> Option<String> {
    web_sys::UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn absolute(path: &str) -> String {
    window().location().origin().unwrap_or_default() + path
}

/// Changes the address with no load and no new history entry.
pub fn rewrite(address: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

pub fn drop_fragment() {
    let location = window().location();
    rewrite(&(location.pathname().unwrap_or_default() + &location.search().unwrap_or_default()));
}
