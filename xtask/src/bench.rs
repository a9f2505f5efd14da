//! `cargo xtask bench`: every measurement, beside its target and perhaps another binary's figure.

use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{ValueEnum, value_parser};
use site::Mode;

use crate::{
    build::Build,
    install, load,
    shell::{Run, Shell, step},
};

const SERVER_ROUNDS: u32 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Measure these alone, with commas between them
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Part>,
    /// Another pencilmark binary to measure turn about with ours, under load and in the browser
    #[arg(long, value_name = "BINARY")]
    baseline: Option<PathBuf>,
    /// How many turns each binary takes [default: 3 for throughput and keys, 5 for Lighthouse, else 1]
    #[arg(long, value_parser = value_parser!(u32).range(1..=100))]
    rounds: Option<u32>,
    #[command(flatten)]
    load: load::Options,
    /// Options for the engine's benchmark, after `--`
    #[arg(last = true)]
    engine_options: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// The engine beside its peers
    Engine,
    /// Throughput and soak
    Server,
    /// Pages a second
    Throughput,
    /// The server's memory over many requests
    Soak,
    /// All of those below
    Browser,
    /// Lighthouse's mobile test
    Lighthouse,
    /// Bytes until a game is ready
    Bytes,
    /// Key to paint, and the longest task in a game
    Keys,
    /// The longest task in dealing and in opening panels
    Tasks,
    /// The wait for a hint
    Hints,
    /// The wait for the solver's verdict
    Verdicts,
    /// Saving, early and late in a long game
    Saving,
    /// The page's memory over many games
    Memory,
}

impl Part {
    fn group(self) -> Self {
        match self {
            Self::Engine => Self::Engine,
            Self::Server | Self::Throughput | Self::Soak => Self::Server,
            _ => Self::Browser,
        }
    }
}

impl Options {
    fn wants(&self, part: Part) -> bool {
        self.only.is_empty() || self.only.contains(&part) || self.only.contains(&part.group())
    }

    /// The tags, in end2end/bench, of the browser's benchmarks that are wanted.
    fn browser_tags(&self) -> Vec<String> {
        let is_benchmark = |part: &&Part| part.group() == Part::Browser && **part != Part::Browser;
        let wanted =
            Part::value_variants().iter().filter(is_benchmark).filter(|it| self.wants(**it));
        wanted.filter_map(Part::to_possible_value).map(|it| format!("@{}", it.get_name())).collect()
    }
}

/// A missed target fails the command, but only once everything has been measured.
pub fn measure(shell: &mut Shell, options: &Options) -> Result<()> {
    let baseline = options.baseline.as_ref().map(path::absolute).transpose()?;
    let baseline = baseline.as_deref();
    if let Some(binary) = baseline {
        ensure!(binary.is_file(), "--baseline: there is no file at {}", binary.display());
    }
    let wants_server = options.wants(Part::Throughput) || options.wants(Part::Soak);
    let wants_browser = !options.browser_tags().is_empty();

    let mut outcomes = Vec::new();
    if options.wants(Part::Engine) {
        outcomes.push(engine(shell, options));
    }
    if wants_server || wants_browser {
        let binary = Build::new(shell, Mode::Release)?.binary()?;
        if wants_server {
            install::system(shell, &[install::WRK])?;
        }
        if options.wants(Part::Throughput) {
            let rounds = options.rounds.unwrap_or(SERVER_ROUNDS);
            outcomes.push(load::throughput(shell, &binary, baseline, rounds, &options.load));
        }
        if options.wants(Part::Soak) {
            outcomes.push(load::soak(shell, &binary, &options.load));
        }
        if wants_browser {
            outcomes.push(browser(shell, baseline, options));
        }
    }
    let failures = outcomes.into_iter().filter_map(Result::err).map(|error| format!("{error:#}"));
    let failures: Vec<_> = failures.collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn engine(shell: &Shell, options: &Options) -> Result<()> {
    install::system(shell, &[install::QQWING, install::SGT_PUZZLES])?;
    step("Measuring the engine beside its peers");
    shell.cargo("run --release --package pencilmark-bench --").args(&options.engine_options).run()
}

fn browser(shell: &mut Shell, baseline: Option<&Path>, options: &Options) -> Result<()> {
    install::node_packages(shell)?;
    install::browser(shell)?;
    step("Measuring the pages in a browser");
    let mut npm = shell.npm("run bench --");
    npm.envs(baseline.map(|binary| ("PENCILMARK_BASELINE", binary)));
    npm.envs(options.rounds.map(|rounds| ("PENCILMARK_BENCH_ROUNDS", rounds.to_string())));
    if !options.wants(Part::Browser) {
        npm.arg("--grep").arg(options.browser_tags().join("|"));
    }
    npm.run()
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Task;

    fn only(parts: &str) -> Options {
        match Task::parse_from(["xtask", "bench", "--only", parts]) {
            Task::Bench(options) => options,
            _ => unreachable!(),
        }
    }

    #[test]
    fn benchmarks_are_picked_by_name_or_by_group() {
        let picked = only("keys,throughput,bytes");
        assert_eq!(picked.browser_tags(), ["@bytes", "@keys"]);
        assert!(picked.wants(Part::Throughput));
        assert!(!picked.wants(Part::Soak) && !picked.wants(Part::Engine));
        assert!(only("server").wants(Part::Soak) && only("server").browser_tags().is_empty());
        assert!(only("browser").wants(Part::Hints));
    }
}
