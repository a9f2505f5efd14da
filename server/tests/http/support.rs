use std::{
    io::{Write, read_to_string},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use axum::{
    Router,
    body::{self, Body, Bytes},
    http::{HeaderMap, Request},
};
use pencilmark::{Assets, Config, Embedded, File};
use tower::ServiceExt;

pub const BASE_URL: &str = "https://games.example";

const fn file(name: &'static str, plain: &'static [u8]) -> File {
    File { name, plain, brotli: None, gzip: None }
}

pub const SITE: Embedded = Embedded {
    build: "abc123",
    parts: &[("tools", &["chunk.wasm", "tools.wasm"]), ("learn", &["learn.wasm"])],
    files: &[
        File { brotli: Some(b"as brotli"), gzip: Some(b"as gzip"), ..file("pkg/a.wasm", b"plain") },
        file("icon.svg", b"<svg/>"),
        file("pkg/words/de/game.bin", b""),
        file("pkg/words/en/game.bin", b""),
        file("og.png", &[0; 2000]),
        file("screenshots/phone.png", b""),
        file("third-party-notices.txt", b"MIT: <a> 1.0\x0cPermission is granted"),
        file("sw.js", b"work();"),
    ],
};

pub fn config() -> Config {
    Config::new(BASE_URL.parse().unwrap(), Assets::Embedded(SITE))
}

pub fn site() -> Client {
    Client::of(config())
}

#[derive(Clone)]
pub struct Client(Router);

impl Client {
    pub fn of(config: Config) -> Self {
        Self(pencilmark::router(config))
    }

    pub async fn get(&self, target: &str) -> Answer {
        self.send("GET", target, &[]).await
    }

    pub async fn send(&self, method: &str, target: &str, headers: &[(&str, &str)]) -> Answer {
        let mut request = Request::builder().method(method).uri(target);
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let response = self.0.clone().oneshot(request.body(Body::empty()).unwrap()).await.unwrap();
        let (parts, body) = response.into_parts();
        let body = body::to_bytes(body, usize::MAX).await.unwrap();
        Answer { status: parts.status.as_u16(), headers: parts.headers, body }
    }
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Answer {
    /// Empty if it is absent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The body, decoded as its headers say.
    pub fn text(&self) -> String {
        let body = &*self.body;
        match self.header("content-encoding") {
            "br" => read_to_string(brotli::Decompressor::new(body, 4096)),
            "gzip" => read_to_string(flate2::read::GzDecoder::new(body)),
            "zstd" => read_to_string(zstd::Decoder::new(body).unwrap()),
            _ => read_to_string(body),
        }
        .unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.header("content-type"), "application/json", "{}", self.text());
        serde_json::from_str(&self.text()).unwrap()
    }
}

/// Sends raw text over a socket, and gives all that comes back before the server hangs up.
pub fn exchange(addr: SocketAddr, request: &str) -> String {
    let mut stream = TcpStream::connect(addr).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    read_to_string(stream).expect("the server hangs up")
}
