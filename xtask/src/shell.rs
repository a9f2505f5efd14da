//! Running other programs: with our tools on the PATH, no prompts, and a time limit.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

/// Debian keeps nginx and the peers' puzzle generators where a user's PATH may not reach.
const SYSTEM_FOLDERS: [&str; 2] = ["/usr/sbin", "/usr/games"];

/// Announces what is about to take time.
pub fn step(doing: &str) {
    eprintln!("\n==> {doing}");
}

pub struct Shell {
    /// The workspace.
    pub root: PathBuf,
    path: Vec<PathBuf>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&xtask).parent().context("xtask is not in a workspace")?.into();
        let mut path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        path.extend(SYSTEM_FOLDERS.map(PathBuf::from));
        Ok(Self { root, path })
    }

    pub fn target_dir(&self) -> PathBuf {
        self.root.join("target")
    }

    /// Puts a folder first on the PATH of every later command.
    pub fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }

    pub fn path(&self) -> OsString {
        env::join_paths(&self.path).unwrap_or_default()
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        let name = format!("{program}{}", env::consts::EXE_SUFFIX);
        self.path.iter().map(|folder| folder.join(&name)).find(|path| path.is_file())
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        // CARGO names the toolchain that built xtask, which may not be the one that we chose.
        command.current_dir(&self.root).stdin(Stdio::null()).env_remove("CARGO");
        command.env("CARGO_TARGET_DIR", self.target_dir()).env("PATH", self.path());
        command
    }

    /// A command from words with spaces between them.
    pub fn line(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = self.command(words.next().unwrap_or_default());
        command.args(words);
        command
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        self.line(&format!("cargo {arguments}"))
    }

    pub fn npm(&self, arguments: &str) -> Command {
        let mut command = self.line(&format!("npm {arguments}"));
        command.current_dir(self.root.join("end2end"));
        command
    }
}

pub trait Run {
    /// Runs to the end, and fails if the program fails or outlasts the limit.
    fn run_within(&mut self, limit: Duration) -> Result<()>;

    /// The same, with a limit that only a stuck program reaches.
    fn run(&mut self) -> Result<()> {
        self.run_within(Duration::from_mins(60))
    }

    /// The standard output of a program that ends by itself.
    fn read(&mut self) -> Result<String>;

    /// Lets the program take this one's place, so that signals reach it.
    fn hand_over(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let started = Instant::now();
        let mut child = self.spawn().with_context(|| format!("cannot run `{}`", typed(self)))?;
        while started.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "`{}` failed ({status})", typed(self));
                return Ok(());
            }
            thread::sleep(Duration::from_millis(50));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{}` was stopped after {} seconds", typed(self), limit.as_secs())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot run `{}`", typed(self)))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{}` failed: {}", typed(self), complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    #[cfg(unix)]
    fn hand_over(&mut self) -> Result<()> {
        let error = std::os::unix::process::CommandExt::exec(self);
        Err(error).with_context(|| format!("cannot run `{}`", typed(self)))
    }

    #[cfg(not(unix))]
    fn hand_over(&mut self) -> Result<()> {
        self.run_within(Duration::MAX)
    }
}

/// The command as a person would type it.
fn typed(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_stuck_program_is_stopped_and_named() {
        let stuck = Shell::new().unwrap().line("sleep 600").run_within(Duration::ZERO);
        assert_eq!(stuck.unwrap_err().to_string(), "`sleep 600` was stopped after 0 seconds");
    }

    #[test]
    fn a_failing_or_missing_program_is_an_error_and_a_prompt_gets_no_wait() {
        let shell = Shell::new().unwrap();
        assert!(shell.line("false").run().is_err());
        assert!(shell.line("no-such-program").run().is_err());
        assert_eq!(shell.line("cat").read().unwrap(), "");
    }
}
