//! One background worker that does one thing at a time.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::Worker;

use super::{dom, property};

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    /// Settles the call in progress: with bytes, `null` if cancelled, or anything else on a failure.
    static SETTLE: RefCell<Option<Function>> = const { RefCell::new(None) };
    static ON_REPLY: Function = Closure::<dyn Fn(JsValue)>::new(receive).into_js_value().unchecked_into();
}

fn receive(event: JsValue) {
    let reply = property(&event, "data");
    if !reply.is_instance_of::<Uint8Array>() {
        stop();
    }
    settle(&reply);
}

fn settle(reply: &JsValue) {
    if let Some(settle) = SETTLE.take() {
        _ = settle.call1(&JsValue::NULL, reply);
    }
}

fn stop() {
    if let Some(worker) = WORKER.take() {
        worker.set_onmessage(None);
        worker.terminate();
    }
}

fn spawn() -> Option<Worker> {
    let boot = dom::find("script[data-worker]")?;
    let options = super::object(&[("type", "module")]);
    let worker =
        Worker::new_with_options(&boot.get_attribute("data-worker")?, options.unchecked_ref())
            .ok()?;
    ON_REPLY.with(|on_reply| {
        worker.set_onmessage(Some(on_reply));
        worker.set_onerror(Some(on_reply));
    });
    // The compiled module is handed over, so the worker downloads and compiles nothing.
    worker
        .post_message(&Array::of2(
            &boot.get_attribute("data-glue")?.into(),
            &wasm_bindgen::module(),
        ))
        .ok()?;
    Some(worker)
}

/// Starts the worker ahead of its first job.
pub fn warm() -> Option<Worker> {
    let worker = WORKER.take().or_else(spawn);
    WORKER.set(worker.clone());
    worker
}

/// Stops the call in progress, if there is one.
pub fn cancel() {
    if SETTLE.with_borrow(Option::is_some) {
        stop();
        settle(&JsValue::NULL);
    }
}

/// Where no worker can run, `fallback` does the work on the page's own thread.
pub async fn call(request: Vec<u8>, fallback: fn(&[u8]) -> Option<Vec<u8>>) -> Option<Vec<u8>> {
    cancel();
    let Some(Ok(())) = warm().map(|worker| worker.post_message(&Uint8Array::from(&request[..])))
    else {
        return fallback(&request);
    };
    let reply =
        JsFuture::from(Promise::new(&mut |resolve, _| SETTLE.set(Some(resolve)))).await.ok()?;
    match reply.dyn_into::<Uint8Array>() {
        Ok(bytes) => Some(bytes.to_vec()),
        Err(other) if other.is_null() => None,
        Err(_) => fallback(&request),
    }
}
