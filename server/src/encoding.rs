//! Content encodings and conditional requests.

use std::{
    hash::{DefaultHasher, Hasher},
    io::{self, Write},
};

use axum::{
    body::{self, Body},
    extract::Request,
    http::{
        HeaderMap, HeaderName, HeaderValue, StatusCode,
        header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, ETAG, IF_NONE_MATCH, VARY},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};

use crate::workers::Failure;

/// Anything shorter fits in a packet with its headers anyway.
const WORTH_COMPRESSING: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// The smaller of the two that the client takes, if it takes either.
    pub fn accepted(headers: &HeaderMap) -> Option<Self> {
        let quality = |wanted: &str| {
            list(headers, ACCEPT_ENCODING).find_map(|item| {
                let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
                let weight = weight.split_once('=')?.1.trim().parse::<f32>().ok();
                weight.filter(|_| name.trim().eq_ignore_ascii_case(wanted))
            })
        };
        [Self::Brotli, Self::Gzip].into_iter().find(|encoding| {
            quality(encoding.name()).or_else(|| quality("*")).is_some_and(|weight| weight > 0.0)
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    /// At settings that cost a page well under a millisecond.
    fn compress(self, mut bytes: &[u8]) -> io::Result<Vec<u8>> {
        let mut packed = Vec::with_capacity(bytes.len() / 4);
        match self {
            Self::Brotli => {
                let settings = brotli::enc::BrotliEncoderParams {
                    quality: 5,
                    lgwin: 17,
                    size_hint: bytes.len(),
                    ..Default::default()
                };
                brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
                Ok(packed)
            }
            Self::Gzip => {
                let mut encoder = GzEncoder::new(packed, Compression::new(3));
                encoder.write_all(bytes)?;
                encoder.finish()
            }
        }
    }
}

/// A weak tag, because it stands for every encoding of the same content.
pub fn entity_tag(content: &[u8]) -> HeaderValue {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    let tag = format!("W/\"{:016x}\"", hasher.finish());
    HeaderValue::try_from(tag).expect("hexadecimal digits are valid in a header")
}

/// Tags and compresses each answer that is not tagged yet, and answers 304 for a known tag.
pub async fn negotiate(request: Request, next: Next) -> Response {
    let encoding = Encoding::accepted(request.headers());
    let known: Vec<_> = list(request.headers(), IF_NONE_MATCH).map(str::to_owned).collect();
    let (mut parts, body) = next.run(request).await.into_parts();
    // Every body is in memory already.
    let Ok(mut bytes) = body::to_bytes(body, usize::MAX).await else {
        return Failure::Panicked.into_response();
    };
    let is_prepared = parts.headers.contains_key(ETAG);
    parts.headers.insert(VARY, HeaderValue::from_static("Accept-Encoding"));

    if parts.status == StatusCode::OK {
        let tag = parts.headers.entry(ETAG).or_insert_with(|| entity_tag(&bytes));
        let tag = tag.to_str().unwrap_or_default().trim_start_matches("W/");
        if known.iter().any(|known| known == "*" || known.trim_start_matches("W/") == tag) {
            parts.status = StatusCode::NOT_MODIFIED;
            parts.headers.remove(CONTENT_ENCODING);
            parts.headers.remove(CONTENT_LENGTH);
            return Response::from_parts(parts, Body::empty());
        }
    }
    if let Some(encoding) = encoding
        && !is_prepared
        && bytes.len() >= WORTH_COMPRESSING
        && let Ok(packed) = encoding.compress(&bytes)
    {
        bytes = packed.into();
        parts.headers.insert(CONTENT_ENCODING, HeaderValue::from_static(encoding.name()));
    }
    parts.headers.insert(CONTENT_LENGTH, bytes.len().into());
    Response::from_parts(parts, bytes.into())
}

/// The items of a comma-separated header.
fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_encoding_that_is_not_refused_is_chosen() {
        for (header, expected) in [
            ("gzip, deflate, br, zstd", Some(Encoding::Brotli)),
            ("GZIP", Some(Encoding::Gzip)),
            ("br;q=0, gzip; q=0.5", Some(Encoding::Gzip)),
            ("br;q=0.0, *", Some(Encoding::Gzip)),
            ("*;q=0, identity", None),
            ("brotli, br;q=x, ;", None),
            ("", None),
        ] {
            let headers = HeaderMap::from_iter([(ACCEPT_ENCODING, header.parse().unwrap())]);
            assert_eq!(Encoding::accepted(&headers), expected, "{header}");
        }
    }
}
