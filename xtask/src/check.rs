//! `cargo xtask test`: every check, the quick ones first.

use std::{
    num::NonZero,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use site::{Mode, WASM_TARGET};

use crate::{
    build::Build,
    install,
    shell::{Run, Shell, step},
};

/// Where the outside puzzles are looked for, from the workspace.
const DEFAULT_PUZZLES: &str = "../shared/puzzles";
/// The folder beside that one, with puzzles of other kinds.
const VARIANTS: &str = "variants";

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
    /// Both games in Firefox and WebKit, on the release build
    OtherBrowsers,
}

pub fn everything(shell: &mut Shell, options: &Options) -> Result<()> {
    if let Some(folder) = &options.puzzles {
        ensure!(folder.is_dir(), "--puzzles: there is no folder at {}", folder.display());
    }
    // A tool that cannot be had should be heard of now, not after the long builds.
    install_tools(shell, options)?;

    let mut report = Report::default();
    let outcome = run_stages(shell, options, &mut report);
    step("Time taken");
    eprint!("{}", report.table());
    outcome?;
    step(&report.verdict());
    Ok(())
}

impl Options {
    fn wants(&self, stage: Stage) -> bool {
        self.only.is_none_or(|only| only == stage)
    }

    fn wants_a_browser(&self) -> bool {
        self.wants(Stage::Browser) || self.wants(Stage::OtherBrowsers)
    }
}

fn install_tools(shell: &mut Shell, options: &Options) -> Result<()> {
    if options.wants(Stage::Lints) {
        install::rust_lints(shell)?;
        install::node_packages(shell)?;
    }
    if options.wants(Stage::Puzzles) {
        install::system(shell, &[install::QQWING])?;
    }
    if options.wants_a_browser() {
        install::node_packages(shell)?;
        install::system(shell, &[install::POPPLER])?;
        install::wasm_opt(shell)?;
    }
    if options.wants(Stage::Browser) {
        install::browser(shell)?;
        install::system(shell, &[install::NGINX])?;
    }
    if options.wants(Stage::OtherBrowsers) {
        install::other_browsers(shell)?;
    }
    Ok(())
}

fn run_stages(shell: &mut Shell, options: &Options, report: &mut Report) -> Result<()> {
    let left_out = |stage| (!options.wants(stage)).then_some("left out by --only");
    let folder = match &options.puzzles {
        Some(folder) => path::absolute(folder)?,
        None => shell.root.join(DEFAULT_PUZZLES),
    };
    let no_puzzles = (!folder.is_dir()).then_some("there are none: name a folder with --puzzles");

    report.run("lints", left_out(Stage::Lints), || lints(shell))?;
    report.run("Rust tests", left_out(Stage::Rust), || rust_tests(shell))?;
    let excuse = left_out(Stage::Puzzles).or(no_puzzles);
    report.run("outside puzzles", excuse, || outside_puzzles(shell, &folder))?;
    report.run("qqwing", left_out(Stage::Puzzles), || qqwing(shell))?;
    if options.wants_a_browser() {
        report
            .run("release build", None, || Build::new(shell, Mode::Release)?.binary().map(drop))?;
    }
    report.run("Chromium", left_out(Stage::Browser), || chromium(shell, options))?;
    report.run("Firefox and WebKit", left_out(Stage::OtherBrowsers), || other_browsers(shell))
}

fn lints(shell: &Shell) -> Result<()> {
    step("Checking the formatting");
    shell.cargo("fmt --all --check").run()?;
    step("Checking the scripts' lints and types");
    shell.npm("run lint").run()?;
    shell.npm("run types").run()?;
    step("Running clippy");
    shell.cargo("clippy --locked --workspace --all-targets -- -D warnings").run()?;
    step("Running clippy on the wasm");
    let packages = "-p pencilmark-frontend -p pencilmark-worker -p pencilmark-importer";
    let wasm = format!("{packages} --features pencilmark-frontend/split --target {WASM_TARGET}");
    shell.cargo(&format!("clippy --locked {wasm} -- -D warnings")).run()
}

fn rust_tests(shell: &Shell) -> Result<()> {
    step("Running the Rust tests");
    shell.cargo("test --locked --workspace").run()
}

fn outside_puzzles(shell: &Shell, folder: &Path) -> Result<()> {
    let examples = build_checkers(shell)?.join("examples");
    for check in ["corpus", "formats"] {
        step(&format!("Running the {check} check on {}", folder.display()));
        shell.command(examples.join(check)).arg(folder).run()?;
    }
    let variants = folder.with_file_name(VARIANTS);
    if variants.is_dir() {
        step(&format!("Checking the links and Calcudoku in {}", variants.display()));
        shell.command(examples.join("corpus")).arg(variants).arg("--quick-mixes").run()?;
    } else {
        step(&format!("No links or Calcudoku are checked: there is no {}", variants.display()));
    }
    Ok(())
}

fn qqwing(shell: &Shell) -> Result<()> {
    step("Checking our grids with qqwing");
    shell.command(build_checkers(shell)?.join("pencilmark-bench")).arg("verify").run()
}

/// Gives the programs' folder. With the tests' profile and features, they share the tests' engine.
fn build_checkers(shell: &Shell) -> Result<PathBuf> {
    shell.cargo("build --locked --workspace --examples --bin pencilmark-bench").run()?;
    Ok(shell.target_dir().join("debug"))
}

fn chromium(shell: &Shell, options: &Options) -> Result<()> {
    step("Running the browser tests in Chromium");
    // Playwright takes half of the cores, but a lone worker leaves them idle while it waits.
    let workers = (thread::available_parallelism().map_or(1, NonZero::get) / 2).max(2);
    shell.npm(&format!("test -- --workers {workers}")).args(&options.playwright_options).run()
}

fn other_browsers(shell: &Shell) -> Result<()> {
    step("Running the browser tests in Firefox and WebKit");
    shell.npm("run other-browsers").run()
}

/// What became of each part of the run.
#[derive(Default)]
struct Report {
    rows: Vec<(&'static str, String)>,
    skipped: Vec<&'static str>,
    total: Duration,
}

impl Report {
    /// Times the work, unless there is an excuse to skip it.
    fn run(
        &mut self,
        name: &'static str,
        excuse: Option<&str>,
        work: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if let Some(excuse) = excuse {
            self.rows.push((name, format!("skipped ({excuse})")));
            self.skipped.push(name);
            return Ok(());
        }
        let started = Instant::now();
        let outcome = work();
        let time = started.elapsed();
        self.total += time;
        self.rows.push((name, clock(time) + if outcome.is_ok() { "" } else { " FAILED" }));
        outcome
    }

    fn table(&self) -> String {
        let total = ("in all", clock(self.total));
        self.rows.iter().chain([&total]).map(|(name, fate)| format!("{name:<20}{fate}\n")).collect()
    }

    /// For a run in which nothing failed.
    fn verdict(&self) -> String {
        if self.skipped.is_empty() {
            return "Every check passed".into();
        }
        format!("The checks that ran passed. Skipped: {}", self.skipped.join(", "))
    }
}

fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_skipped_stage_is_not_run_and_is_not_said_to_have_passed() {
        let mut report = Report::default();
        report.run("lints", None, || Ok(())).unwrap();
        assert_eq!(report.verdict(), "Every check passed");
        report.run("puzzles", Some("there are none"), || bail!("it ran")).unwrap();
        assert_eq!(report.verdict(), "The checks that ran passed. Skipped: puzzles");
        assert!(report.table().contains("skipped (there are none)"));
    }

    #[test]
    fn a_failed_stage_is_an_error_and_is_marked() {
        let mut report = Report::default();
        assert!(report.run("lints", None, || bail!("a lint")).is_err());
        assert!(report.table().lines().next().unwrap().ends_with(" FAILED"));
    }
}
