//! Where the site stands on its host, and in which language, and so what a link to one of its pages or files says.

use std::ops::Add;

use leptos::prelude::{IntoAttributeValue, use_context};

use crate::browser::dom;

/// A page of the site, with any query and fragment. It is the same wherever the site is published,
/// and becomes a link only through the [`Mount`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub(super) String);

impl Address {
    /// Nothing for a text from outside that could lead anywhere but to a page of this site.
    pub fn read(text: &str) -> Option<Self> {
        matches!(text.as_bytes(), [b'/', b'a'..=b'z', ..]).then(|| Self(text.into()))
    }

    /// From the site's own root, such as `/sudoku?level=hard`. This is no link: see [`Self::href`].
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn href(&self) -> String {
        Mount::current().page(&self.0)
    }
}

/// Adds to its end.
impl Add<&str> for Address {
    type Output = Self;

    fn add(self, more: &str) -> Self {
        Self(self.0 + more)
    }
}

impl IntoAttributeValue for Address {
    type Output = String;

    fn into_attribute_value(self) -> String {
        self.href()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mount {
    /// Such as `/games`. It is empty at the root of a host.
    pub base: String,
    /// Such as `de`, which pages have after the base. It is empty for English.
    pub language: String,
    /// The host has only the files of an export: each page is a folder, and there is no API.
    pub is_static: bool,
}

impl Mount {
    /// The server provides it as context, and writes it on the page's root for the browser.
    pub fn current() -> Self {
        if !cfg!(feature = "hydrate") {
            return use_context().unwrap_or_default();
        }
        let [base, language] =
            ["base", "language"].map(|it| dom::root_data(it).unwrap_or_default());
        Self { base, language, is_static: dom::root_data("static").is_some() }
    }

    /// The link to a page. A folder's has its slash, since some hosts drop the query as they add it.
    pub fn page(&self, address: &str) -> String {
        let path_end = address.bytes().position(|byte| matches!(byte, b'?' | b'#'));
        let (path, rest) = address.split_at(path_end.unwrap_or(address.len()));
        let (root, path) = (self.root(), path.strip_suffix('/').unwrap_or(path));
        let is_folder = self.is_static || path.is_empty() && self.language.is_empty();
        [root.as_str(), path, if is_folder { "/" } else { "" }, rest].concat()
    }

    /// What all of this language's pages start with, such as `/games/de`.
    pub fn root(&self) -> String {
        [self.base.as_str(), if self.language.is_empty() { "" } else { "/" }, &self.language]
            .concat()
    }

    pub fn manifest(&self) -> String {
        self.root() + "/manifest.webmanifest"
    }

    /// The link to anything that is not a page, such as `/icon.svg`.
    pub fn file(&self, path: &str) -> String {
        [&self.base, path].concat()
    }

    /// The page that a browser shows at this path of the host.
    pub fn locate(&self, path: &str) -> Address {
        let path = path.strip_prefix(&self.root()).unwrap_or(path);
        let path = path.strip_suffix("/index.html").or(path.strip_suffix('/')).unwrap_or(path);
        Address(if path.is_empty() { "/" } else { path }.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mount(base: &str, is_static: bool) -> Mount {
        Mount { base: base.into(), language: String::new(), is_static }
    }

    #[test]
    fn a_link_has_the_base_path_and_on_a_static_host_a_page_has_its_slash() {
        for (address, served, exported) in [
            ("/", "/games/", "/games/"),
            ("/sudoku/daily", "/games/sudoku/daily", "/games/sudoku/daily/"),
            ("/sudoku?p=1#game=2", "/games/sudoku?p=1#game=2", "/games/sudoku/?p=1#game=2"),
            ("/learn#back=/a?b", "/games/learn#back=/a?b", "/games/learn/#back=/a?b"),
        ] {
            assert_eq!(Mount::default().page(address), address);
            assert_eq!(mount("/games", false).page(address), served);
            assert_eq!(mount("/games", true).page(address), exported);
        }
        assert_eq!(mount("/games", true).file("/icon.svg"), "/games/icon.svg");
    }

    #[test]
    fn a_language_stands_after_the_base_path_in_pages_and_not_in_files() {
        let german = |is_static| Mount { language: "de".into(), ..mount("/games", is_static) };
        assert_eq!(
            ["/", "/learn#a"].map(|it| german(false).page(it)),
            ["/games/de", "/games/de/learn#a"]
        );
        assert_eq!(
            ["/", "/learn"].map(|it| german(true).page(it)),
            ["/games/de/", "/games/de/learn/"]
        );
        assert_eq!(german(false).file("/icon.svg"), "/games/icon.svg");
        assert_eq!(
            ["/games/de", "/games/de/learn/"].map(|it| german(true).locate(it).0),
            ["/", "/learn"]
        );
    }

    #[test]
    fn a_page_is_known_by_each_path_that_a_host_shows_it_at() {
        let located = |path| mount("/sudoku", true).locate(path).0;
        for path in ["/sudoku/sudoku", "/sudoku/sudoku/", "/sudoku/sudoku/index.html"] {
            assert_eq!(located(path), "/sudoku");
        }
        assert_eq!(["/sudoku/", "/sudoku/index.html"].map(located), ["/", "/"]);
    }

    #[test]
    fn an_address_from_outside_stays_on_the_site() {
        assert!(Address::read("/sudoku/daily#game=7").is_some());
        for outside in ["", "//example.com", "/\\example.com", "/\t/example.com", "javascript:0"] {
            assert_eq!(Address::read(outside), None, "{outside}");
        }
    }
}
