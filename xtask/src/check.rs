//! `cargo xtask test`: every check, the quick ones first.

use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use site::{BUNDLES, Mode, WASM_TARGET};

use crate::{
    build::{Build, Edition},
    install,
    shell::{Run, Shell, step},
};

/// Where the outside puzzles are looked for, from the workspace.
const DEFAULT_PUZZLES: &str = "../shared/puzzles";

#[derive(clap::Args)]
pub struct Options {
    /// Run this stage alone
    #[arg(long, value_enum)]
    only: Option<Stage>,
    /// The folder of outside puzzles to check the engine on [default: ../shared/puzzles, if there]
    #[arg(long, value_name = "DIR")]
    puzzles: Option<PathBuf>,
    /// Options for Playwright, after `--`
    #[arg(last = true)]
    playwright_options: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Stage {
    /// rustfmt, ESLint, tsc and clippy
    Lints,
    /// The Rust tests
    Rust,
    /// The engine against outside puzzles and qqwing
    Puzzles,
    /// Playwright on the release build
    Browser,
}

pub fn everything(shell: &mut Shell, options: &Options) -> Result<()> {
    let wanted = |stage| options.only.is_none_or(|only| only == stage);
    if let Some(folder) = &options.puzzles {
        ensure!(folder.is_dir(), "--puzzles: there is no folder at {}", folder.display());
    }

    // A tool that cannot be had should be heard of now, not after the long builds.
    if wanted(Stage::Lints) {
        install::rust_lints(shell)?;
        install::node_packages(shell)?;
    }
    if wanted(Stage::Puzzles) {
        install::system(shell, &[install::QQWING])?;
    }
    if wanted(Stage::Browser) {
        install::node_packages(shell)?;
        install::browser(shell)?;
        install::system(shell, &[install::NGINX, install::POPPLER])?;
        install::wasm_opt(shell)?;
    }

    if wanted(Stage::Lints) {
        lints(shell)?;
    }
    if wanted(Stage::Rust) {
        step("Running the Rust tests");
        shell.cargo("test --locked --workspace").run()?;
    }
    if wanted(Stage::Puzzles) {
        puzzles(shell, options)?;
    }
    if wanted(Stage::Browser) {
        let build = Build::new(shell, Mode::Release)?;
        build.binary(Edition::Next)?;
        build.binary(Edition::Current)?;
        step("Running the browser tests");
        shell.npm("test --").args(&options.playwright_options).run()?;
    }
    step("Every check passed");
    Ok(())
}

fn lints(shell: &Shell) -> Result<()> {
    step("Checking the formatting");
    shell.cargo("fmt --all --check").run()?;
    step("Checking the scripts' lints and types");
    shell.npm("run lint").run()?;
    shell.npm("run types").run()?;
    step("Running clippy");
    shell.cargo("clippy --locked --workspace --all-targets -- -D warnings").run()?;
    for bundle in BUNDLES {
        step(&format!("Running clippy on the {bundle} bundle"));
        let wasm = format!("--package pencilmark-frontend --target {WASM_TARGET}");
        shell.cargo(&format!("clippy --locked {wasm} --features {bundle} -- -D warnings")).run()?;
    }
    Ok(())
}

fn puzzles(shell: &Shell, options: &Options) -> Result<()> {
    let folder = match &options.puzzles {
        Some(folder) => path::absolute(folder)?,
        None => shell.root.join(DEFAULT_PUZZLES),
    };
    if folder.is_dir() {
        for check in ["corpus", "formats"] {
            step(&format!("Running the {check} check on {}", folder.display()));
            let mut cargo = shell.cargo("run --locked --release --package pencilmark-engine");
            cargo.args(["--example", check, "--"]).arg(&folder).run()?;
        }
    } else {
        step(&format!("Skipping the outside puzzles: there is no {DEFAULT_PUZZLES}"));
    }
    step("Checking our grids with qqwing");
    shell.cargo("run --locked --release --package pencilmark-bench -- verify").run()
}
