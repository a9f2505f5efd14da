use engine::{
    Date,
    generate::daily,
    play::{AttemptId, Millis},
};
use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// A reading that changes to the system clock do not move.
pub fn now() -> Millis {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now()) as Millis
}

/// The milliseconds are random, because browsers may round them away.
pub fn attempt_id() -> AttemptId {
    js_sys::Date::now() as u64 / 1000 * 1000 + super::random_seed() % 1000
}

/// The player's local date.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let date =
        Date::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8);
    date.map_or(daily::FIRST, |date| date.max(daily::FIRST))
}

pub async fn sleep(millis: i32) {
    let timer = Promise::new(&mut |wake, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, millis)
    });
    _ = JsFuture::from(timer).await;
}
