//! Compiles every language. A missing message or a wrong argument in any of them fails the build.

use std::{env, error::Error, fs, path::Path};

use fluent::{Locales, ROSTER};

fn main() -> Result<(), Box<dyn Error>> {
    let (root, out) = (Path::new("../.."), env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=../../{ROSTER}");
    let (locales, mut files) = (Locales::open(root)?, String::new());
    for language in fluent::languages(root)? {
        println!("cargo::rerun-if-changed=../../{}", language.code);
        let name = format!("{}.bin", language.code);
        fs::write(Path::new(&out).join(&name), locales.compile(&language)?.to_bytes())?;
        files += &format!("include_bytes!({name:?}),");
    }
    Ok(fs::write(Path::new(&out).join("catalogues.rs"), format!("&[{files}]"))?)
}
