//! The worker that holds the engine's bundle. `frontend/js/jobs.js` runs it.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = runJob)]
    fn run_job(request: Option<Vec<u8>>) -> Promise;
}

/// Fetches the bundle ahead of its first job.
pub fn warm() {
    drop(run_job(None));
}

pub async fn call(request: Vec<u8>) -> Result<Vec<u8>, &'static str> {
    match JsFuture::from(run_job(Some(request))).await.unwrap_or_default().dyn_into::<Uint8Array>()
    {
        Ok(bytes) => Ok(bytes.to_vec()),
        Err(failure) if failure == "crashed" => {
            Err("a fault in Pencilmark stopped that. Nothing is lost; reloading the page may help")
        }
        Err(_) => Err("part of Pencilmark has not loaded. Check your connection and try again"),
    }
}
