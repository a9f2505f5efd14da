//! The entry point of the program that runs in a page.

#![cfg(feature = "hydrate")]

use wasm_bindgen::prelude::wasm_bindgen;

/// It is smaller and quicker than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A game page names no part: `boot.js` goes on to call its island.
#[wasm_bindgen]
pub fn hydrate(words: &[u8], part: Option<String>) {
    console_error_panic_hook::set_once();
    say::install(words);
    leptos::mount::hydrate_islands();
    if let Some(part) = part {
        leptos::task::spawn_local(async move { app::parts::hydrate(&part).await });
    }
}
