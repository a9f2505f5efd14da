//! Content encodings and conditional requests.

use std::{
    hash::{DefaultHasher, Hasher},
    io::{self, Write},
    sync::Arc,
};

use axum::{
    body::{self, Body},
    extract::{Request, State},
    http::{
        HeaderMap, HeaderName, HeaderValue, StatusCode,
        header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_LENGTH, ETAG, IF_NONE_MATCH, VARY},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};
use tokio::sync::Semaphore;

use crate::workers::Failure;

/// Anything shorter fits in a packet with its headers anyway.
const WORTH_COMPRESSING: usize = 512;

/// With this many requests under way, time counts for more than bytes.
const BUSY: usize = 16;

/// Counts the requests under way, up to [`BUSY`].
#[derive(Clone)]
pub struct Traffic(Arc<Semaphore>);

impl Default for Traffic {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(BUSY)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// The smaller of the two that the client takes, if it takes either.
    pub fn accepted(headers: &HeaderMap) -> Option<Self> {
        Self::first_accepted([Self::Brotli, Self::Gzip], headers)
    }

    fn first_accepted(encodings: [Self; 2], headers: &HeaderMap) -> Option<Self> {
        let quality = |wanted: &str| {
            list(headers, ACCEPT_ENCODING).find_map(|item| {
                let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
                let weight = weight.split_once('=')?.1.trim().parse::<f32>().ok();
                weight.filter(|_| name.trim().eq_ignore_ascii_case(wanted))
            })
        };
        encodings.into_iter().find(|encoding| {
            quality(encoding.name()).or_else(|| quality("*")).is_some_and(|weight| weight > 0.0)
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    /// In a hurry, a page comes out larger and sooner.
    fn compress(self, mut bytes: &[u8], is_hurried: bool) -> io::Result<Vec<u8>> {
        let mut packed = Vec::with_capacity(bytes.len() / 4);
        match self {
            Self::Brotli => {
                let settings = brotli::enc::BrotliEncoderParams {
                    quality: if is_hurried { 1 } else { 5 },
                    lgwin: 17,
                    size_hint: bytes.len(),
                    ..Default::default()
                };
                brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
                Ok(packed)
            }
            Self::Gzip => {
                let mut encoder =
                    GzEncoder::new(packed, Compression::new(if is_hurried { 1 } else { 3 }));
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
pub async fn negotiate(State(traffic): State<Traffic>, request: Request, next: Next) -> Response {
    let place = traffic.0.try_acquire();
    let smallest = Encoding::accepted(request.headers());
    let quickest = Encoding::first_accepted([Encoding::Gzip, Encoding::Brotli], request.headers());
    let known: Vec<_> = list(request.headers(), IF_NONE_MATCH).map(str::to_owned).collect();
    let (mut parts, body) = next.run(request).await.into_parts();
    // Every body is in memory already.
    let Ok(mut bytes) = body::to_bytes(body, usize::MAX).await else {
        return Failure::Panicked.into_response();
    };
    let is_hurried = place.is_err() || traffic.0.available_permits() == 0;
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
    if let Some(encoding) = if is_hurried { quickest } else { smallest }
        && !is_prepared
        && bytes.len() >= WORTH_COMPRESSING
        && let Ok(packed) = encoding.compress(&bytes, is_hurried)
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
    fn a_hurried_answer_is_larger_and_unpacks_the_same() {
        let text = include_str!("encoding.rs");
        for encoding in [Encoding::Brotli, Encoding::Gzip] {
            let [calm, hurried] =
                [false, true].map(|it| encoding.compress(text.as_bytes(), it).unwrap());
            assert!(calm.len() < hurried.len());
            let unpacked = match encoding {
                Encoding::Brotli => io::read_to_string(brotli::Decompressor::new(&*hurried, 64)),
                Encoding::Gzip => io::read_to_string(flate2::read::GzDecoder::new(&*hurried)),
            };
            assert_eq!(unpacked.unwrap(), text);
        }
    }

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
