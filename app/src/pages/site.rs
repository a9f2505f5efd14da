//! What a page is told of the site that it is part of.

use say::Catalogue;

use crate::address::Mount;

/// Each lazy part's name and files. A build that is not split has none.
pub type Parts = &'static [(&'static str, &'static [&'static str])];

#[derive(Clone, Debug, Default)]
pub struct Site {
    /// Such as `https://example.org`.
    pub origin: String,
    pub mount: Mount,
    /// The first has its pages at the site's root.
    pub languages: &'static [Catalogue],
    /// The content security policy, where no header can carry it.
    pub policy: Option<String>,
    /// Where in the site this build's files are, such as `/pkg/1a2b3c`.
    pub assets: String,
    pub parts: Parts,
    /// The start of [`super::NOTICES`], which names each work.
    pub credits: &'static str,
}

impl Site {
    pub fn page_url(&self, path: &str) -> String {
        self.origin.clone() + &self.mount.page(path)
    }

    pub fn file_url(&self, path: &str) -> String {
        self.origin.clone() + &self.mount.file(path)
    }

    /// Each language, with where its pages stand.
    pub fn mounts(&self) -> impl Iterator<Item = (&'static Catalogue, Mount)> {
        self.languages.iter().enumerate().map(|(place, catalogue)| {
            let language = if place == 0 { String::new() } else { catalogue.language.code.clone() };
            (catalogue, Mount { language, ..self.mount.clone() })
        })
    }

    /// Does the work once in each language, with the site as that language has it.
    pub fn in_each_language<T>(&self, work: impl Fn(&Self) -> T) -> Vec<T> {
        let each = |(catalogue, mount)| {
            say::in_language(catalogue, || work(&Self { mount, ..self.clone() }))
        };
        self.mounts().map(each).collect()
    }

    /// Does the work in the language that a path from the site's root names, with the rest of the path.
    pub fn in_language_of<T>(&self, path: &str, work: impl FnOnce(&Self, &str) -> T) -> T {
        match split_language(self.languages, path) {
            (Some(catalogue), rest) => {
                let mount =
                    Mount { language: catalogue.language.code.clone(), ..self.mount.clone() };
                say::in_language(catalogue, || work(&Self { mount, ..self.clone() }, rest))
            }
            (None, _) => work(self, path),
        }
    }
}

/// `/de/sudoku` is German's `/sudoku`. The first language is named by no path.
pub fn split_language<'a>(
    languages: &'static [Catalogue],
    path: &'a str,
) -> (Option<&'static Catalogue>, &'a str) {
    let named = languages.iter().skip(1).find_map(|catalogue| {
        match path.strip_prefix('/')?.strip_prefix(&catalogue.language.code)? {
            "" => Some((Some(catalogue), "/")),
            rest => rest.starts_with('/').then_some((Some(catalogue), rest)),
        }
    });
    named.unwrap_or((None, path))
}
