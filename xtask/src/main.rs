//! The project's commands. Each installs what it needs first.

mod build;
mod check;
mod install;
mod load;
mod shell;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;
use site::Mode;

use crate::{
    build::{Build, Edition},
    shell::{Run, Shell, step},
};

/// Sets up, builds, tests and measures Pencilmark. Each command installs what it is missing.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it on 127.0.0.1:3000
    Serve {
        /// Use a debug build that reads the site from disk; `site --quick` then refreshes it
        #[arg(long)]
        quick: bool,
        /// Options for `pencilmark serve`, such as --addr
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Run lints, types, Rust tests and the browser tests on the release build
    Test(check::Options),
    /// Leave the self-contained binary, and an archive of it, in target/dist
    Dist {
        /// Make a debug build, in target/dist-quick, and no archive
        #[arg(long)]
        quick: bool,
        /// Also make the second build that the update test needs, in next/ beside the first
        #[arg(long)]
        next: bool,
    },
    /// Measure the engine beside its peers, the server under load, and the pages in a browser
    Bench {
        /// Measure this part alone
        #[arg(long, value_enum)]
        only: Option<Part>,
        #[command(flatten)]
        load: load::Options,
        /// Options for the engine's benchmark, after `--`
        #[arg(last = true)]
        engine_options: Vec<String>,
    },
    /// Rebuild and reload on every change, with cargo-leptos
    Watch,
    /// Build only the files that the browser loads, in target/site
    Site {
        /// Use debug wasm and no compression
        #[arg(long)]
        quick: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    Engine,
    Server,
    Browser,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let shell = &mut Shell::new()?;
    install::rust(shell)?;
    let mode = |quick| if quick { Mode::Quick } else { Mode::Release };
    match task {
        Task::Serve { quick, options } => serve(shell, mode(quick), &options),
        Task::Test(options) => check::everything(shell, &options),
        Task::Dist { quick, next } => {
            let build = Build::new(shell, mode(quick))?;
            if next {
                build.binary(Edition::Next)?;
            }
            println!("{}", build.binary(Edition::Current)?.display());
            if !quick {
                println!("{}", build.archive()?.display());
            }
            Ok(())
        }
        Task::Bench { only, load, engine_options } => bench(shell, only, &load, &engine_options),
        Task::Watch => {
            install::watch_tools(shell)?;
            shell.command("cargo").args(["leptos", "watch"]).hand_over()
        }
        Task::Site { quick } => Build::new(shell, mode(quick))?.site(Edition::Current).map(drop),
    }
}

fn serve(shell: &mut Shell, mode: Mode, options: &[String]) -> Result<()> {
    let build = Build::new(shell, mode)?;
    let mut server = match mode {
        Mode::Release => build.shell.command(build.binary(Edition::Current)?),
        Mode::Quick => build.server_reading_from_disk()?,
    };
    server.arg("serve").args(options).hand_over()
}

fn bench(
    shell: &mut Shell,
    only: Option<Part>,
    load: &load::Options,
    engine_options: &[String],
) -> Result<()> {
    let wanted = |part| only.is_none_or(|only| only == part);
    if wanted(Part::Engine) {
        install::system(shell, &[install::QQWING, install::SGT_PUZZLES])?;
        step("Measuring the engine beside its peers");
        shell.cargo("run --release --package pencilmark-bench --").args(engine_options).run()?;
    }
    if wanted(Part::Server) {
        install::system(shell, &[install::WRK])?;
        let binary = release_binary(shell)?;
        load::measure(shell, &binary, load)?;
    }
    if wanted(Part::Browser) {
        install::node_packages(shell)?;
        install::browser(shell)?;
        release_binary(shell)?;
        step("Measuring the pages in a browser");
        shell.npm("run bench").run()?;
    }
    Ok(())
}

fn release_binary(shell: &mut Shell) -> Result<PathBuf> {
    Build::new(shell, Mode::Release)?.binary(Edition::Current)
}
