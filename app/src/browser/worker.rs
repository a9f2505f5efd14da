//! The workers that do the engine's slow jobs. `frontend/js/jobs.js` runs them.

use jobs::Job;
use js_sys::{Promise, Uint8Array};
use say::t;
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = runJob)]
    fn run_job(bundle: &str, request: Option<Vec<u8>>) -> Promise;
}

/// Fetches the engine ahead of its first job.
pub fn warm() {
    drop(run_job(jobs::ENGINE, None));
}

/// An error is a cause to show to the player.
pub async fn run<J: Job>(job: J) -> Result<J::Output, String> {
    J::read_reply(&call(J::BUNDLE, job.request()).await?)
}

async fn call(bundle: &str, request: Vec<u8>) -> Result<Vec<u8>, String> {
    let reply = JsFuture::from(run_job(bundle, Some(request))).await.unwrap_or_default();
    match reply.dyn_into::<Uint8Array>() {
        Ok(bytes) => Ok(bytes.to_vec()),
        Err(failure) if failure == "crashed" => Err(t!(page_faults::worker_crashed())),
        Err(failure) if failure == "outdated" => Err(t!(page_faults::worker_outdated())),
        Err(_) => Err(t!(page_faults::worker_unavailable())),
    }
}
