use super::{navigator, object, property, try_call};

pub fn has_share_sheet() -> bool {
    property(&navigator(), "share").is_function()
}

pub fn open_share_sheet(text: &str, url: &str) {
    drop(try_call(&navigator(), "share", &[object(&[("text", text), ("url", url)])]));
}

/// Returns whether the browser allowed it.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let written = try_call(&property(&navigator(), "clipboard"), "writeText", &[text.into()]);
    async { written.await.is_some() }
}

pub async fn paste() -> Option<String> {
    try_call(&property(&navigator(), "clipboard"), "readText", &[]).await?.as_string()
}

pub fn print() {
    _ = leptos::prelude::window().print();
}
