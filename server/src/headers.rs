//! The headers that every answer carries.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{
        HeaderMap, HeaderName, HeaderValue, StatusCode,
        header::{CACHE_CONTROL, RETRY_AFTER},
    },
    response::Response,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::Config;

pub const IMMUTABLE: &str = "public, max-age=31536000, immutable";
pub const REVALIDATE: &str = "no-cache";
pub const NEVER_CACHE: &str = "no-store";

pub fn standard(config: &Config) -> HeaderMap {
    let policy = content_security_policy(config.assets.reload_port());
    let always = [
        ("content-security-policy", policy.as_str()),
        ("cross-origin-opener-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        ("permissions-policy", "camera=(), geolocation=(), microphone=(), payment=()"),
        ("referrer-policy", "no-referrer"),
        ("x-content-type-options", "nosniff"),
        ("x-frame-options", "DENY"),
        // The service worker keeps only what comes from its own build.
        ("x-pencilmark-build", config.assets.build()),
    ];
    let secure = ("strict-transport-security", "max-age=31536000");
    let headers = always.into_iter().chain(config.base_url.is_secure().then_some(secure));
    headers
        .map(|(name, value)| (HeaderName::from_static(name), value.parse().expect("ASCII text")))
        .collect()
}

pub async fn add(State(standard): State<Arc<HeaderMap>>, mut response: Response) -> Response {
    let status = response.status();
    let headers = response.headers_mut();
    headers.extend(standard.iter().map(|(name, value)| (name.clone(), value.clone())));
    // No cache may keep an error: during an update, the next replica may have the file.
    let failed = status.is_client_error() || status.is_server_error();
    let cache = if failed { NEVER_CACHE } else { REVALIDATE };
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static(cache));
    if status == StatusCode::SERVICE_UNAVAILABLE {
        headers.insert(RETRY_AFTER, HeaderValue::from_static("1"));
    }
    response
}

fn content_security_policy(reload_port: Option<u16>) -> String {
    let inline_script = BASE64_STANDARD.encode(Sha256::digest(app::pages::INLINE_SCRIPT));
    let reload = reload_port.map(|port| format!(" ws://*:{port}")).unwrap_or_default();
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{inline_script}'; \
         style-src 'self'; img-src 'self' data:; connect-src 'self'{reload}; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
}
