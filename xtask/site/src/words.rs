//! The messages that a browser fetches: for each language, a file for each of its programs.

use std::path::Path;

use anyhow::Result;
use fluent::{BUNDLES, Locales};

use crate::files::Tree;

pub fn bundles(folder: &Path) -> Result<Tree> {
    let (locales, mut tree) = (Locales::open(folder)?, Tree::new());
    for language in fluent::languages(folder)? {
        let whole = locales.compile(&language)?;
        for (name, sections) in BUNDLES {
            let bundle = locales.bundle(&whole, sections);
            tree.insert(format!("words/{}/{name}.bin", language.code), bundle.to_bytes());
        }
    }
    Ok(tree)
}
