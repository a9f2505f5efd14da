use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;
use say::t;

/// The light border, in modules, that scanners need.
const QUIET_ZONE: i32 = 4;

/// Draws nothing for a link that is too long for any code.
#[component]
pub fn QrCode(url: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            _ = write!(path, "M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let canvas = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(view! {
        <svg class="qr" viewBox=canvas role="img" aria-label=t!(common::qr_code())>
            <path d=path />
        </svg>
    })
}
