//! The files that the browser loads: inside the binary, or on disk during development.

use std::path::{Path, PathBuf};

use axum::{
    Extension,
    http::{
        HeaderValue,
        header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG},
    },
    response::{IntoResponse, Response},
};
use sha2::{Digest, Sha256};

use crate::{
    encoding::{AsStored, Encoding},
    etag::entity_tag,
    headers::{IMMUTABLE, REVALIDATE},
};

pub const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

/// One file of a built site.
#[derive(Clone, Copy, Debug)]
pub struct File {
    /// Such as `icon.svg` or `pkg/site.css`.
    pub name: &'static str,
    pub plain: &'static [u8],
    pub brotli: Option<&'static [u8]>,
    pub gzip: Option<&'static [u8]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Embedded {
    /// Changes whenever any page or file does.
    pub build: &'static str,
    pub files: &'static [File],
}

impl Embedded {
    /// The same files under another id, which depends on this id and the label alone.
    #[must_use]
    pub fn labelled(self, label: &str) -> Self {
        if label.is_empty() {
            return self;
        }
        let mut build = format!("{:x}", Sha256::digest(format!("{} {label}", self.build)));
        build.truncate(self.build.len());
        Self { build: build.leak(), ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Assets {
    Embedded(Embedded),
    /// What `cargo xtask site` writes, read afresh for each request.
    Folder(PathBuf),
    /// What cargo-leptos writes, read likewise.
    Watched {
        folder: PathBuf,
        reload_port: Option<u16>,
    },
}

impl Assets {
    pub fn build(&self) -> &'static str {
        match self {
            Self::Embedded(site) => site.build,
            Self::Folder(_) | Self::Watched { .. } => "dev",
        }
    }

    /// The path that the files under `pkg/` are served from.
    pub(crate) fn prefix(&self) -> String {
        format!("/pkg/{}", self.build())
    }

    pub(crate) fn reload_port(&self) -> Option<u16> {
        match self {
            Self::Watched { reload_port, .. } => *reload_port,
            Self::Embedded(_) | Self::Folder(_) => None,
        }
    }

    /// The embedded files, each with the path that it is served at.
    pub(crate) fn embedded(&self) -> impl Iterator<Item = (String, &'static File)> {
        let files = if let Self::Embedded(site) = self { site.files } else { &[] };
        files.iter().map(|file| match file.name.strip_prefix("pkg/") {
            Some(name) => (format!("{}/{name}", self.prefix()), file),
            None => (format!("/{}", file.name), file),
        })
    }

    /// The file that is served at a path, if there is one in this build.
    pub(crate) async fn get(&self, path: &str, encoding: Option<Encoding>) -> Option<Response> {
        let packaged = path.strip_prefix("/pkg/").map(|rest| rest.split_once('/'));
        let name = match packaged {
            Some(Some((build, name))) if build == self.build() => format!("pkg/{name}"),
            Some(_) => return None,
            None => path.strip_prefix('/')?.into(),
        };
        match self {
            Self::Embedded(site) => {
                let file = site.files.iter().find(|file| file.name == name)?;
                let cache = if packaged.is_some() { IMMUTABLE } else { REVALIDATE };
                Some(prepared(file, site.build, cache, encoding))
            }
            Self::Folder(folder) => read(folder, &name).await,
            Self::Watched { folder, .. } => match read(folder, &name).await {
                Some(response) => Some(response),
                // cargo-leptos does not copy our scripts. It runs us from the workspace.
                None => read(Path::new("frontend/js"), name.strip_prefix("pkg/")?).await,
            },
        }
    }
}

fn prepared(file: &File, build: &str, cache: &'static str, encoding: Option<Encoding>) -> Response {
    let copy = encoding.and_then(|encoding| match encoding {
        Encoding::Brotli => Some((encoding, file.brotli?)),
        Encoding::Gzip => Some((encoding, file.gzip?)),
    });
    let headers = [
        (CONTENT_TYPE, HeaderValue::from_static(content_type(file.name))),
        (CACHE_CONTROL, HeaderValue::from_static(cache)),
        (ETAG, entity_tag(build.as_bytes())),
    ];
    let encoding = copy.map(|(encoding, _)| [(CONTENT_ENCODING, encoding.name())]);
    let bytes = copy.map_or(file.plain, |(_, bytes)| bytes);
    (headers, encoding, Extension(AsStored), bytes).into_response()
}

async fn read(folder: &Path, name: &str) -> Option<Response> {
    let stays_inside =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    if !name.split('/').all(stays_inside) {
        return None;
    }
    let path = folder.join(name);
    let metadata = tokio::fs::metadata(&path).await.ok()?;
    // Hashing or compressing debug wasm in a debug build would take seconds.
    let tag = entity_tag(format!("{:?}", (metadata.modified().ok(), metadata.len())).as_bytes());
    let bytes = tokio::fs::read(path).await.ok()?;
    Some(
        ([(CONTENT_TYPE, content_type(name))], [(ETAG, tag)], Extension(AsStored), bytes)
            .into_response(),
    )
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("ico") => "image/x-icon",
        Some("js") => JAVASCRIPT,
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
