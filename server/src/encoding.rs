//! Content encodings: files are compressed beforehand, and all else for each request.

use axum::{
    body,
    http::{
        Extensions, HeaderMap, HeaderValue, StatusCode, Version,
        header::{ACCEPT_ENCODING, VARY},
    },
    response::{IntoResponse, Response},
};
use tower_http::{
    CompressionLevel,
    compression::{
        CompressionLayer,
        predicate::{Predicate, SizeAbove},
    },
};

use crate::{headers::list, workers::Failure};

/// Anything shorter fits in a packet with its headers anyway.
const WORTH_COMPRESSING: u16 = 512;

/// With zstd, level 3 would save a twentieth of a page's bytes and take up to twice as long.
const QUALITY: CompressionLevel = CompressionLevel::Precise(1);

/// Marks a file's answer, which is sent as it is stored.
#[derive(Clone, Copy)]
pub struct AsStored;

pub fn compression() -> CompressionLayer<impl Predicate> {
    let is_made_now = |_: StatusCode, _: Version, _: &HeaderMap, marks: &Extensions| {
        marks.get::<AsStored>().is_none()
    };
    CompressionLayer::new()
        .quality(QUALITY)
        .compress_when(SizeAbove::new(WORTH_COMPRESSING).and(is_made_now))
}

/// Gathers the compressor's chunks, so that an answer states its length and takes one write.
pub async fn in_one_piece(response: Response) -> Response {
    let (mut parts, body) = response.into_parts();
    // The compressor leaves this off files and 304s, which vary as well.
    parts.headers.insert(VARY, HeaderValue::from_static("Accept-Encoding"));
    match body::to_bytes(body, usize::MAX).await {
        Ok(bytes) => Response::from_parts(parts, bytes.into()),
        Err(_) => Failure::Panicked.into_response(),
    }
}

/// The encodings that files are stored in.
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
