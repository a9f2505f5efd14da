//! The headers that every answer carries.

use std::sync::Arc;

use app::{address::Embed, pages::split_language};
use axum::{
    extract::State,
    http::{
        HeaderMap, HeaderName, HeaderValue, StatusCode, Uri,
        header::{CACHE_CONTROL, RETRY_AFTER},
    },
    response::Response,
};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::{Config, assets::SITE_PICTURE, preview};

pub const IMMUTABLE: &str = "public, max-age=31536000, immutable";
pub const REVALIDATE: &str = "no-cache";
pub const NEVER_CACHE: &str = "no-store";

/// Only the pictures of link previews may be shown by other sites.
const RESOURCE_POLICY: &str = "cross-origin-resource-policy";

pub struct Standard {
    always: HeaderMap,
    /// Browsers heed these only on what runs by itself: a page or a worker.
    policies: HeaderMap,
    /// The same for the embed, which any site may frame.
    embed_policies: HeaderMap,
}

impl Standard {
    pub fn new(config: &Config) -> Self {
        let always = [
            (RESOURCE_POLICY, "same-origin"),
            ("x-content-type-options", "nosniff"),
            // The service worker keeps only what comes from its own build.
            ("x-pencilmark-build", config.assets.build()),
        ];
        let secure = ("strict-transport-security", "max-age=31536000");
        let policy = content_security_policy(config.assets.reload_port());
        let embed_policies = map([
            ("content-security-policy", policy.as_str()),
            ("cross-origin-opener-policy", "same-origin"),
            ("permissions-policy", "camera=(), geolocation=(), microphone=(), payment=()"),
            ("referrer-policy", "no-referrer"),
        ]);
        let mut policies = embed_policies.clone();
        policies.extend(map([
            ("content-security-policy", format!("{policy}; frame-ancestors 'none'").as_str()),
            ("x-frame-options", "DENY"),
        ]));
        // It binds the whole host, which under a path is someone else's.
        let insists = config.base_url.is_secure() && config.base_url.path().is_empty();
        let always = map(always.into_iter().chain(insists.then_some(secure)));
        Self { always, policies, embed_policies }
    }
}

fn map<'a>(headers: impl IntoIterator<Item = (&'static str, &'a str)>) -> HeaderMap {
    let parse = |(name, value): (_, &str)| {
        (HeaderName::from_static(name), value.parse().expect("ASCII text"))
    };
    headers.into_iter().map(parse).collect()
}

pub async fn add(
    State(standard): State<Arc<Standard>>,
    uri: Uri,
    mut response: Response,
) -> Response {
    let status = response.status();
    let headers = response.headers_mut();
    headers.extend(standard.always.clone());
    if [SITE_PICTURE, preview::PATH].contains(&uri.path()) {
        headers.insert(RESOURCE_POLICY, HeaderValue::from_static("cross-origin"));
    }
    let (_, page) = split_language(languages::all(), uri.path());
    if matches!(page.strip_prefix(Embed::PATH), Some("" | "/")) {
        headers.extend(standard.embed_policies.clone());
    } else if !uri.path().starts_with("/pkg/") || uri.path().ends_with("/worker.js") {
        headers.extend(standard.policies.clone());
    }
    // No cache may keep an error: during an update, the next replica may have the file.
    let failed = status.is_client_error() || status.is_server_error();
    let cache = if failed { NEVER_CACHE } else { REVALIDATE };
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static(cache));
    if status == StatusCode::SERVICE_UNAVAILABLE {
        headers.insert(RETRY_AFTER, HeaderValue::from_static("1"));
    }
    response
}

/// The items of a comma-separated header.
pub fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// All of it that a page can state for itself, which leaves out who may frame it.
pub fn content_security_policy(reload_port: Option<u16>) -> String {
    let inline_script = BASE64_STANDARD.encode(Sha256::digest(app::pages::INLINE_SCRIPT));
    let reload = reload_port.map(|port| format!(" ws://*:{port}")).unwrap_or_default();
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{inline_script}'; \
         style-src 'self'; img-src 'self' data:; connect-src 'self'{reload}; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'"
    )
}
