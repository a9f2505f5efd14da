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

/// By its code or its tag, in capitals or not.
pub fn find(name: &str) -> Option<&'static Catalogue> {
    let is_name = |known: &String| known.eq_ignore_ascii_case(name);
    all()
        .iter()
        .find(|Catalogue { language, .. }| is_name(&language.code) || is_name(&language.tag))
}
