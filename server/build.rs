//! Puts the site inside the binary.
//!
//! `cargo xtask` builds the site first and names it in `PENCILMARK_EMBED`. Any other release build,
//! such as `cargo install`, builds it here. Any other debug build embeds nothing, so that tests and
//! clippy need no wasm, and its `serve` starts only when given a site on disk.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use site::{Builder, Mode, Site, Tools};

fn main() {
    if let Err(error) = embed() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn embed() -> Result<()> {
    let out = variable("OUT_DIR")?;
    let root = variable("CARGO_MANIFEST_DIR")?.join("..");
    let mode = if env::var("PROFILE")? == "release" { Mode::Release } else { Mode::Quick };

    println!("cargo::rerun-if-env-changed=PENCILMARK_EMBED");
    let site = match env::var_os("PENCILMARK_EMBED").map(PathBuf::from) {
        Some(folder) => {
            println!("cargo::rerun-if-changed={}", folder.display());
            let site = Site::open(&folder)?;
            site.check_is_current(&root, &variable("RUSTC")?, mode)?;
            site
        }
        None if mode == Mode::Release => build(&root, &out)?,
        None => return Ok(fs::write(out.join("site.rs"), "None")?),
    };
    for input in site::inputs(&root) {
        println!("cargo::rerun-if-changed={}", input.display());
    }
    Ok(fs::write(out.join("site.rs"), expression(&site)?)?)
}

fn build(root: &Path, out: &Path) -> Result<Site> {
    let wasm_opt = Some(PathBuf::from("wasm-opt")).filter(|it| site::is_good_wasm_opt(it));
    if wasm_opt.is_none() {
        println!(
            "cargo::warning=found no wasm-opt {} or newer: the site works, but loads more slowly",
            site::WASM_OPT_MINIMUM
        );
    }
    let builder = Builder {
        root,
        // The outer Cargo holds the lock on its own target folder.
        target_dir: &out.join("wasm"),
        tools: &Tools {
            cargo: variable("CARGO")?,
            rustc: variable("RUSTC")?,
            wasm_opt,
            path: None,
        },
        mode: Mode::Release,
        report: &|doing| eprintln!("{doing}"),
    };
    builder.build(&out.join("site"))
}

/// The site as Rust source of the type `Option<pencilmark::Embedded>`.
fn expression(site: &Site) -> Result<String> {
    let mut files = String::new();
    for name in site.files()? {
        let plain = site.files_dir().join(&name);
        let [brotli, gzip] = ["br", "gz"].map(|suffix| match plain.with_added_extension(suffix) {
            copy if copy.exists() => format!("Some(include_bytes!({copy:?}))"),
            _ => "None".into(),
        });
        files += &format!(
            "pencilmark::File {{ name: {name:?}, plain: include_bytes!({plain:?}), \
             brotli: {brotli}, gzip: {gzip} }},\n"
        );
    }
    Ok(format!("Some(pencilmark::Embedded {{ build: {:?}, files: &[\n{files}] }})", site.id))
}

fn variable(name: &str) -> Result<PathBuf> {
    env::var_os(name).map(PathBuf::from).with_context(|| format!("Cargo did not set {name}"))
}
