//! The wasm entry points: one for the page, one for its worker.

#![cfg(any(feature = "play", feature = "desk"))]

use wasm_bindgen::prelude::wasm_bindgen;

/// A fifth the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    app::jobs::answer(request)
}
