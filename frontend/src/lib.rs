//! The wasm entry points: one for the page, one for its worker.

#![cfg(any(feature = "play", feature = "desk"))]

use any_spawner::Executor;
use leptos::prelude::Owner;
use wasm_bindgen::prelude::wasm_bindgen;

/// Leptos's `hydrate_islands`, less the code that reads resources, of which no page has any.
#[wasm_bindgen]
pub fn hydrate() {
    _ = Executor::init_wasm_bindgen();
    let page = Owner::new();
    page.set();
    std::mem::forget(page);
    #[cfg(feature = "play")]
    app::play::rehearse();
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    app::jobs::answer(request)
}
