//! The wasm entry points. Each feature of this crate is built as a bundle of its own.

/// It is smaller and quicker than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(any(feature = "play", feature = "home", feature = "learn", feature = "tools"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    // Without a use of `app`, the linker would drop its islands.
    use app as _;

    console_error_panic_hook::set_once();
    leptos::mount::hydrate_islands();
}

#[cfg(feature = "panels")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount_panels() {
    console_error_panic_hook::set_once();
    app::panels::mount();
}

#[cfg(feature = "engine")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    console_error_panic_hook::set_once();
    app::jobs::answer(request)
}
