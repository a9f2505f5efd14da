use leptos::prelude::window;
use wasm_bindgen::JsCast;

use super::{navigator, object, property, try_call};

/// Beyond this a player would notice the wait, and the browser does the work itself.
const PATIENCE_MILLIS: u32 = 500;

/// The body of a prompt, successful answer from our own server.
pub async fn get(path: &str) -> Option<String> {
    if property(&navigator(), "onLine").is_falsy() {
        return None;
    }
    let signal =
        try_call(&property(&window(), "AbortSignal"), "timeout", &[PATIENCE_MILLIS.into()]).await?;
    let options = object(&[]);
    js_sys::Reflect::set(&options, &"signal".into(), &signal).ok()?;
    let response = try_call(&window(), "fetch", &[path.into(), options]).await?;
    let body = try_call(&response, "text", &[]).await?.as_string();
    body.filter(|_| response.unchecked_ref::<web_sys::Response>().ok())
}
