//! From Rust to the wasm bundles and their JavaScript glue.

use std::{
    env, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    Builder, Mode,
    files::{self, Fingerprint, Tree},
};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The features of the frontend crate. Each becomes a bundle of the same name.
pub const BUNDLES: [&str; 6] = ["play", "panels", "home", "learn", "tools", "engine"];

/// The picture reader's bundle, which is a crate of its own and is built for speed, with SIMD.
const VISION: &str = "vision";
/// The service worker keeps this folder only once it has been used.
const VISION_FOLDER: &str = "photo/";

/// Older versions, such as Debian 12's 108, can write a module that dies as it starts.
pub const WASM_OPT_MINIMUM: u32 = 121;

const WASM_OPT_PASSES: [&[&str]; 2] = [
    // Chosen by the size after brotli, where -Os beats -Oz. Sorted by name, functions stand
    // beside their like.
    &[
        "-g",
        "--low-memory-unused",
        "--zero-filled-memory",
        "-Os",
        "--gufa",
        "-Os",
        "--flatten",
        "--rereloop",
        "-Os",
        "-Os",
        "--reorder-functions-by-name",
    ],
    &["--strip-debug", "--strip-producers", "--strip-target-features"],
];

const VISION_PASSES: [&[&str]; 2] = [
    &["--enable-simd", "-O2"],
    &["--enable-simd", "--strip-debug", "--strip-producers", "--strip-target-features"],
];

/// What rustc's wasm target uses.
const WASM_OPT_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

pub fn has_wasm_target(rustc: &Path) -> bool {
    let folder = output(rustc, &["--print", "target-libdir", "--target", WASM_TARGET]);
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

pub fn is_good_wasm_opt(program: &Path) -> bool {
    version_of(program).is_ok_and(|version| is_good_wasm_opt_version(&version))
}

fn is_good_wasm_opt_version(version: &str) -> bool {
    let number = version.split_whitespace().find_map(|word| word.parse::<u32>().ok());
    number.is_some_and(|number| number >= WASM_OPT_MINIMUM)
}

pub fn version_of(program: &Path) -> Result<String> {
    output(program, &["--version"])
}

/// The files of every bundle.
pub fn bundles(builder: &Builder, sources_id: &str) -> Result<Tree> {
    ensure!(
        has_wasm_target(&builder.tools.rustc),
        "Pencilmark's pages need Rust's wasm target, which is not installed.\n\
         Run `rustup target add {WASM_TARGET}` and try again."
    );
    let wasm_opt = builder.tools.wasm_opt.as_deref().filter(|_| builder.mode == Mode::Release);
    let wasm_opt_version = wasm_opt.map(version_of).transpose()?.unwrap_or_default();

    let mut tree = Tree::new();
    for bundle in BUNDLES.into_iter().chain([VISION]) {
        // Cargo writes every bundle to one path, so each is kept here between builds.
        let raw = builder.work_dir(&format!("{bundle}-raw"));
        let compiled = files::cached(&raw, sources_id, || {
            (builder.report)(&format!("Compiling the {bundle} bundle to wasm"));
            files::write_if_changed(&raw.join(bundle), &files::read(&compile(builder, bundle)?)?)
        })?;

        let out = builder.work_dir(bundle);
        let key = Fingerprint::default().with_tree(&compiled).with(&wasm_opt_version);
        let finished = files::cached(&out, &key.with(include_str!("wasm.rs")).finish(), || {
            (builder.report)(&format!("Finishing the {bundle} bundle"));
            let keeps_names = builder.mode == Mode::Quick || wasm_opt.is_some();
            bind(&raw.join(bundle), bundle, keeps_names, &out)?;
            let Some(wasm_opt) = wasm_opt else { return Ok(()) };
            let wasm = out.join(format!("{bundle}_bg.wasm"));
            let passes = if bundle == VISION { VISION_PASSES } else { WASM_OPT_PASSES };
            passes.into_iter().try_for_each(|passes| {
                let mut command = Command::new(wasm_opt);
                run(command.args(WASM_OPT_FEATURES).args(passes).arg(&wasm).arg("-o").arg(&wasm))
            })
        })?;
        let folder = if bundle == VISION { VISION_FOLDER } else { "" };
        tree.extend(finished.into_iter().map(|(name, bytes)| (format!("{folder}{name}"), bytes)));
    }
    Ok(tree)
}

fn compile(builder: &Builder, bundle: &str) -> Result<PathBuf> {
    let mut cargo = Command::new(&builder.tools.cargo);
    cargo
        .current_dir(builder.root)
        .args(["build", "--locked", "--target", WASM_TARGET, "--target-dir"])
        .arg(builder.target_dir)
        .envs(builder.tools.path.iter().map(|path| ("PATH", path)))
        .env("CARGO", &builder.tools.cargo)
        // Under a build script these are set for the server, not for the wasm.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    let built = builder.target_dir.join(WASM_TARGET);
    if bundle == VISION {
        // Unoptimised it is too slow to use, so a quick site has the same one.
        let flags = [short_paths(), vec!["-Ctarget-feature=+simd128".into()]].concat();
        cargo.args(["--package", "pencilmark-vision-wasm", "--profile", "wasm-vision"]);
        run(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
        return Ok(built.join("wasm-vision/vision_wasm.wasm"));
    }
    cargo.args(["--package", "pencilmark-frontend", "--features", bundle]);
    let folder = match builder.mode {
        Mode::Quick => "debug",
        Mode::Release => {
            cargo.args(["--profile", "wasm-release"]);
            cargo.env("CARGO_ENCODED_RUSTFLAGS", short_paths().join("\x1f"));
            "wasm-release"
        }
    };
    run(&mut cargo)?;
    Ok(built.join(folder).join("frontend.wasm"))
}

/// Flags that keep the builder's home folder out of the panic locations in the wasm.
fn short_paths() -> Vec<String> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    home.iter().map(|home| format!("--remap-path-prefix={}=", home.display())).collect()
}

fn bind(wasm: &Path, bundle: &str, keeps_names: bool, out: &Path) -> Result<()> {
    Bindgen::new()
        .input_bytes(bundle, files::read(wasm)?)
        .out_name(bundle)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(!keeps_names)
        .remove_producers_section(true)
        .generate(out)
        .with_context(|| format!("wasm-bindgen failed on the {bundle} bundle"))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    // Cargo reads a build script's standard output as instructions.
    let status = command.stdin(Stdio::null()).stdout(io::stderr()).status();
    let status = status.with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

fn output(program: &Path, arguments: &[&str]) -> Result<String> {
    let output = Command::new(program).args(arguments).stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(output.status.success(), "{} failed ({})", program.display(), output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_or_unknown_wasm_opt_is_refused() {
        assert!(is_good_wasm_opt_version("wasm-opt version 121\n"));
        assert!(is_good_wasm_opt_version("wasm-opt version 132 (version_132)\n"));
        assert!(!is_good_wasm_opt_version("wasm-opt version 108\n"));
        assert!(!is_good_wasm_opt_version("command not found"));
    }
}
