//! Entity tags and conditional requests.

use std::hash::{DefaultHasher, Hasher};

use axum::{
    body::{self, Body},
    extract::Request,
    http::{
        HeaderValue, StatusCode,
        header::{CONTENT_ENCODING, CONTENT_LENGTH, ETAG, IF_NONE_MATCH},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::{headers::list, workers::Failure};

/// A weak tag, because it stands for every encoding of the same content.
pub fn entity_tag(content: &[u8]) -> HeaderValue {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    let tag = format!("W/\"{:016x}\"", hasher.finish());
    HeaderValue::try_from(tag).expect("hexadecimal digits are valid in a header")
}

/// Tags each answer that is not tagged yet, and answers 304 for a tag that the client knows.
pub async fn revalidate(request: Request, next: Next) -> Response {
    let known: Vec<_> = list(request.headers(), IF_NONE_MATCH).map(str::to_owned).collect();
    let response = next.run(request).await;
    if response.status() != StatusCode::OK {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    // Every body is in memory already.
    let Ok(bytes) = body::to_bytes(body, usize::MAX).await else {
        return Failure::Panicked.into_response();
    };
    let tag = parts.headers.entry(ETAG).or_insert_with(|| entity_tag(&bytes));
    let tag = tag.to_str().unwrap_or_default().trim_start_matches("W/");
    if known.iter().any(|known| known == "*" || known.trim_start_matches("W/") == tag) {
        parts.status = StatusCode::NOT_MODIFIED;
        parts.headers.remove(CONTENT_ENCODING);
        parts.headers.remove(CONTENT_LENGTH);
        return Response::from_parts(parts, Body::empty());
    }
    Response::from_parts(parts, bytes.into())
}
