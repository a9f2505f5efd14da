//! Typed messages between two wasm bundles in one page, which share no memory.

use std::marker::PhantomData;

use js_sys::Uint8Array;
use leptos::prelude::{window, window_event_listener_untyped};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::{CustomEvent, CustomEventInit};

use super::property;

pub struct Channel<T> {
    event: &'static str,
    carries: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> Channel<T> {
    pub const fn new(event: &'static str) -> Self {
        Self { event, carries: PhantomData }
    }

    pub fn encode(&self, message: &T) -> Vec<u8> {
        postcard::to_extend(message, Vec::new()).expect("a message is plain data")
    }

    /// Listeners run before this returns.
    pub fn send(&self, encoded: &[u8]) {
        let options = CustomEventInit::new();
        options.set_detail(&Uint8Array::from(encoded));
        if let Ok(event) = CustomEvent::new_with_event_init_dict(self.event, &options) {
            _ = window().dispatch_event(&event);
        }
    }

    /// Listens for the life of the page.
    pub fn listen(&self, receive: impl Fn(T) + 'static) {
        window_event_listener_untyped(self.event, move |event| {
            let encoded = Uint8Array::new(&property(&event, "detail")).to_vec();
            receive(postcard::from_bytes(&encoded).expect("both bundles are of one build"));
        });
    }
}
