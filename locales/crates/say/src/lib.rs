//! Everything that Pencilmark says. Each file in `locales/en` is a module here, and each message a
//! function, so a missing message or a wrong argument does not compile.
//!
//! A function gives a [`Text`], which is data. It becomes words when it is displayed, in the
//! thread's [`language`].

mod current;
mod text;
mod writer;

pub use catalogue::{Catalogue, Language};
pub use current::{in_language, install, language};
pub use text::{Join, Number, Text, around, width};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message's words, for a view: `t!(game::start())`.
#[macro_export]
macro_rules! t {
    ($section:ident::$message:ident($($argument:expr),* $(,)?)) => {
        String::from($crate::$section::$message($($argument),*))
    };
}
