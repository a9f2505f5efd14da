use std::{fmt, net::SocketAddr, str::FromStr};

use axum::http::{HeaderMap, header::HOST};
use url::Url;

/// Where players reach the site: a scheme, a host, perhaps a port, and perhaps a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaseUrl {
    origin: String,
    path: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BaseUrlError {
    #[error("write a whole http or https address, such as https://example.org")]
    NotHttp,
    #[error("leave out any query, fragment or user name")]
    MoreThanPath,
    #[error("write the path in letters, digits and - . _ ~, with one slash between its parts")]
    OddPath,
}

impl BaseUrl {
    /// How this machine reaches a server that listens there.
    pub fn local(addr: SocketAddr) -> Self {
        let origin = match addr.ip().is_unspecified() {
            true => format!("http://localhost:{}", addr.port()),
            false => format!("http://{addr}"),
        };
        Self { origin, path: String::new() }
    }

    /// Where a request was sent, as the nearest proxy or the browser tells it, if that is valid.
    pub fn of_request(headers: &HeaderMap) -> Option<Self> {
        let first = |name: &str| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
        let host = first("x-forwarded-host").or_else(|| first(HOST.as_str()))?;
        let scheme = first("x-forwarded-proto").unwrap_or("http");
        format!("{scheme}://{host}").parse().ok().filter(|url: &Self| url.path.is_empty())
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Such as `/games`, with no slash at its end. It is empty at the root of a host.
    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn is_secure(&self) -> bool {
        self.origin.starts_with("https:")
    }
}

impl FromStr for BaseUrl {
    type Err = BaseUrlError;

    fn from_str(text: &str) -> Result<Self, BaseUrlError> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or(BaseUrlError::NotHttp)?;
        let origin = url.origin().ascii_serialization();
        // The URL standard lets a host hold quotes and ampersands, which we write into XML.
        if !origin.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._:/[]".contains(&byte)) {
            return Err(BaseUrlError::NotHttp);
        }
        if url.as_str() != [&origin, url.path()].concat() {
            return Err(BaseUrlError::MoreThanPath);
        }
        let path = url.path().strip_suffix('/').unwrap_or(url.path());
        // Letters beyond ASCII have been percent-encoded, as a browser will send them.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~%/".contains(&byte);
        if url.path().contains("//") || !path.bytes().all(is_plain) {
            return Err(BaseUrlError::OddPath);
        }
        Ok(Self { origin, path: path.into() })
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_url_is_an_http_origin_and_a_plain_path() {
        let read = |text: &str| text.parse::<BaseUrl>().map(|url| url.to_string());
        assert_eq!(read("HTTPS://Example.org:443/").unwrap(), "https://example.org");
        assert_eq!(read("http://[::1]:8080").unwrap(), "http://[::1]:8080");
        for text in ["", "example.org", "localhost:3000", "ftp://example.org", "http://a\"&b"] {
            assert_eq!(read(text), Err(BaseUrlError::NotHttp), "{text}");
        }
        for text in ["http://a.org/b/rätsel", "http://a.org/b/r%C3%A4tsel/"] {
            assert_eq!(read(text).unwrap(), "http://a.org/b/r%C3%A4tsel");
        }
        for text in ["http://a.org/games?", "http://a.org?b", "http://a.org#b", "http://me@a.org"] {
            assert_eq!(read(text), Err(BaseUrlError::MoreThanPath), "{text}");
        }
        for text in ["http://a.org//", "http://a.org/a//b", "http://a.org/a&b", "http://a.org/:b"] {
            assert_eq!(read(text), Err(BaseUrlError::OddPath), "{text}");
        }
    }

    #[test]
    fn a_server_on_every_interface_is_reached_as_localhost() {
        assert_eq!(BaseUrl::local(([0, 0, 0, 0], 80).into()).origin, "http://localhost:80");
    }
}
