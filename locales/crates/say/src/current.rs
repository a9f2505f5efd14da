//! The language that a thread speaks. A page or a worker has one for life, and the server one for
//! each request.

use std::cell::Cell;

use catalogue::{Catalogue, Language};

thread_local!(static CURRENT: Cell<Option<&'static Catalogue>> = const { Cell::new(None) });

/// For the browser, whose wasm holds no words of its own.
pub fn install(catalogue: &[u8]) {
    if CURRENT.get().is_none() {
        CURRENT.set(Some(Box::leak(Box::new(Catalogue::from_bytes(catalogue)))));
    }
}

/// Does the work in a language, and then goes back to the one before, even after a panic.
pub fn in_language<T>(catalogue: &'static Catalogue, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<&'static Catalogue>);
    impl Drop for Restore {
        fn drop(&mut self) {
            CURRENT.set(self.0);
        }
    }
    let _before = Restore(CURRENT.replace(Some(catalogue)));
    work()
}

pub fn language() -> &'static Language {
    &catalogue().language
}

#[cfg(target_family = "wasm")]
pub(crate) fn catalogue() -> &'static Catalogue {
    CURRENT.get().expect("the words are installed before any is said")
}

/// English, unless [`in_language`] says otherwise.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn catalogue() -> &'static Catalogue {
    use std::sync::LazyLock;

    static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| {
        Catalogue::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/english.bin")))
    });
    CURRENT.get().unwrap_or_else(|| &ENGLISH)
}
