//! Reads the puzzles in a file. Its parsers are large, so only those who import one fetch it.

use engine::import;
use jobs::{Import, Job};
use wasm_bindgen::prelude::wasm_bindgen;

/// Before the first job.
#[wasm_bindgen]
pub fn speak(words: &[u8]) {
    say::install(words);
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    console_error_panic_hook::set_once();
    Import::reply(request, |Import(file)| {
        import::read_past_faults(&file).map_err(|error| error.to_string())
    })
}
