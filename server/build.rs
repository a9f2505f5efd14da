//! Says which site goes with the binary.
//!
//! `cargo xtask` builds the site itself and names its folder in `PENCILMARK_EMBED`. Any other
//! release build, such as `cargo install`, runs the site's builder from here, and so does
//! cargo-leptos for the files that it does not make. Any other debug build has no site, so that
//! tests and clippy need no wasm.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

/// What the builder reads, apart from the pages' own program.
const INPUTS: [&str; 9] = [
    "Cargo.lock",
    "app/jobs",
    "engine",
    "frontend",
    "locales",
    "public",
    "style",
    "vision",
    "xtask/site",
];
const PROGRAM_INPUTS: [&str; 2] = ["app", "server/src"];

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets this"));
    let is_set = |name| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var_os(name)
    };
    let (embed, is_watched) = (is_set("PENCILMARK_EMBED"), is_set("LEPTOS_OUTPUT_NAME").is_some());
    let site = if let Some(folder) = embed {
        folder.into()
    } else if !is_watched && env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        build_site("release", &[&INPUTS[..], &PROGRAM_INPUTS].concat(), &out)
    } else {
        if is_watched {
            let files = build_site("watch", &INPUTS, &out).join("files");
            println!("cargo::rustc-env=PENCILMARK_WATCHED_FILES={}", files.display());
        }
        fs::write(out.join("site.rs"), "None").expect("OUT_DIR can be written to");
        out
    };
    println!("cargo::rustc-env=PENCILMARK_SITE={}", site.join("site.rs").display());
}

/// The builder is run, and is not a build dependency, so that no other build has to compile it.
fn build_site(mode: &str, inputs: &[&str], out: &Path) -> PathBuf {
    for input in inputs {
        println!("cargo::rerun-if-changed=../{input}");
    }
    // The outer Cargo holds the lock on its own target folder.
    let (target_dir, site) = (out.join("target"), out.join("site"));
    let status = Command::new(env::var_os("CARGO").expect("Cargo sets this"))
        .current_dir("..")
        .args(["run", "--locked", "--package", "pencilmark-site", "--profile", "xtask"])
        .arg("--target-dir")
        .arg(&target_dir)
        .args(["--", mode])
        .args([&target_dir, &site])
        .status();
    if !status.is_ok_and(|status| status.success()) {
        println!("cargo::error=the site could not be built: the cause is on standard error, below");
        std::process::exit(1);
    }
    site
}
