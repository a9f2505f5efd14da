use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The light border, in modules, that scanners need.
const QUIET_ZONE: i32 = 4;

pub fn qr_code(url: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return super::nothing();
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            _ = write!(path, "M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    super::drawing("qr", code.size() + 2 * QUIET_ZONE, &path, Some("QR code of the link".into()))
}
