//! The workers that do the engine's slow jobs. `frontend/js/jobs.js` runs them.

use jobs::Job;
use js_sys::{Promise, Uint8Array};
use say::t;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = runJob)]
    fn run_job(bundle: &str, request: Option<Vec<u8>>, gives_way: bool) -> Promise;

    /// Says that the job that gives way is no longer wanted.
    pub fn hurry();
}

/// Fetches the engine ahead of its first job.
pub fn warm() {
    drop(run_job(jobs::ENGINE, None, false));
}

/// An error is a cause to show to the player.
pub async fn run<J: Job>(job: J) -> Result<J::Output, String> {
    read::<J>(call(job, false).await)
}

/// The same for a job that may take very long. It gives nothing if it was abandoned for another.
pub async fn run_giving_way<J: Job>(job: J) -> Option<Result<J::Output, String>> {
    Some(call(job, true).await).filter(|reply| *reply != "abandoned").map(read::<J>)
}

async fn call<J: Job>(job: J, gives_way: bool) -> JsValue {
    JsFuture::from(run_job(J::BUNDLE, Some(job.request()), gives_way)).await.unwrap_or_default()
}

fn read<J: Job>(reply: JsValue) -> Result<J::Output, String> {
    J::read_reply(&bytes(reply)?)
}

fn bytes(reply: JsValue) -> Result<Vec<u8>, String> {
    match reply.dyn_into::<Uint8Array>() {
        Ok(bytes) => Ok(bytes.to_vec()),
        Err(failure) if failure == "crashed" => Err(t!(page_faults::worker_crashed())),
        Err(failure) if failure == "outdated" => Err(t!(page_faults::worker_outdated())),
        Err(_) => Err(t!(page_faults::worker_unavailable())),
    }
}
