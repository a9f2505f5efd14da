//! Turns the English files into functions, and into the catalogue that native code starts with.

use std::{env, error::Error, fs, path::Path};

use fluent::{Locales, ROSTER, SOURCE_LANGUAGE};

fn main() -> Result<(), Box<dyn Error>> {
    let (root, out) = (Path::new("../.."), env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=../../{SOURCE_LANGUAGE}");
    let locales = Locales::open(root)?;
    let english = fluent::languages(root)?.into_iter().find(|it| it.code == SOURCE_LANGUAGE);
    let english = locales.compile(&english.ok_or(format!("{ROSTER} must list English"))?)?;
    fs::write(Path::new(&out).join("messages.rs"), locales.rust_code())?;
    fs::write(Path::new(&out).join("english.bin"), english.to_bytes())?;
    Ok(())
}
