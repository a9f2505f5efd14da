//! Runs the programs that we measure ourselves against.

use std::{
    env,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};

use crate::clock;

#[derive(Clone, Copy)]
pub struct Peer {
    program: &'static str,
    debian_package: &'static str,
}

pub const QQWING: Peer = Peer { program: "qqwing", debian_package: "qqwing" };
pub const KEEN: Peer = Peer { program: "sgt-keen", debian_package: "sgt-puzzles" };
pub const SOLO: Peer = Peer { program: "sgt-solo", debian_package: "sgt-puzzles" };
pub const UNEQUAL: Peer = Peer { program: "sgt-unequal", debian_package: "sgt-puzzles" };

impl Peer {
    /// What the program prints, and its CPU time without the cost of starting it.
    pub fn run(self, arguments: &[&str], input: &str) -> Result<(String, Duration)> {
        let (_, start_up) = clock::time(|| self.output(&["--version"], ""))?;
        let (output, total) = clock::time(|| self.output(arguments, input))?;
        Ok((output, total.saturating_sub(start_up)))
    }

    fn output(self, arguments: &[&str], input: &str) -> Result<String> {
        let mut child = Command::new(self.path()?)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("could not start {}", self.program))?;
        let mut stdin = child.stdin.take().context("the peer has no standard input")?;
        let output = thread::scope(|scope| {
            // A peer that stops reading early is caught by its status or its short output.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output()
        })?;
        ensure!(output.status.success(), "{} ended with {}", self.program, output.status);
        Ok(String::from_utf8(output.stdout)?)
    }

    /// Debian puts games in a folder that is not on every PATH.
    fn path(self) -> Result<PathBuf> {
        let Self { program, debian_package } = self;
        let folders = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&folders).chain(["/usr/games".into()]);
        folders.map(|folder| folder.join(program)).find(|path| path.is_file()).with_context(|| {
            format!("{program} is not installed: sudo apt-get install {debian_package}")
        })
    }
}
