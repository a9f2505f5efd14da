//! Every language's whole catalogue. It is a crate apart from `say`, so that a change to a
//! translation recompiles neither the engine nor the pages.

use std::sync::LazyLock;

use catalogue::Catalogue;

/// In the order of `locales/languages.txt`, so English is first.
pub fn all() -> &'static [Catalogue] {
    const COMPILED: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
    static ALL: LazyLock<Vec<Catalogue>> =
        LazyLock::new(|| COMPILED.iter().map(|bytes| Catalogue::from_bytes(bytes)).collect());
    &ALL
}

pub fn find(code: &str) -> Option<&'static Catalogue> {
    all().iter().find(|catalogue| catalogue.language.code == code)
}
