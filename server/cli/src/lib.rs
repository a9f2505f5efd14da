//! The commands that make, read, solve and explain puzzles.
//!
//! They are a library apart from the server, so that they build without Leptos and tests can run
//! them on a [`Console`] held in memory.

mod bank;
mod batch;
mod console;
mod draw;
mod drawing;
mod error;
mod explain;
mod generate;
mod input;
mod marks;
mod picture;
mod raster;
mod read;
mod solve;

pub use raster::png_of_size;

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

pub use console::Console;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Make new puzzles, one a line
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Options),
    /// Print the 48 Futoshiki originals, one a line
    #[command(after_help = bank::EXAMPLES)]
    Bank(bank::Options),
    /// Find each puzzle's solution, or tell that it has none or several
    #[command(after_help = solve::EXAMPLES)]
    Solve(input::Options),
    /// Grade each puzzle and solve it step by step, in words
    #[command(after_help = explain::EXAMPLES)]
    Explain(explain::Options),
    /// Print the puzzles in any file that can be imported, a photo too, one a line
    #[command(after_help = read::EXAMPLES)]
    Read(read::Options),
    /// Save a puzzle as an SVG or PNG picture
    #[command(after_help = draw::EXAMPLES)]
    Draw(draw::Options),
}

impl Command {
    /// Runs on the process's own standard streams.
    pub fn run(self) -> ExitCode {
        self.run_on(&mut Console {
            input: &mut io::stdin().lock(),
            output: &mut io::BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            messages: &mut io::stderr(),
            is_typed: io::stdin().is_terminal(),
            is_watched: io::stderr().is_terminal(),
        })
    }

    pub fn run_on(self, console: &mut Console) -> ExitCode {
        let outcome = match self {
            Self::Generate(options) => generate::run(&options, console),
            Self::Bank(options) => bank::run(&options, console),
            Self::Solve(options) => input::search_each(&options, console, solve::answer),
            Self::Explain(options) => explain::run(&options, console),
            Self::Read(options) => read::run(&options, console),
            Self::Draw(options) => draw::run(&options, console),
        };
        match outcome {
            Err(error) if !error.is_closed_pipe() => {
                console.say(&error.to_string());
                error.exit_code()
            }
            _ => ExitCode::SUCCESS,
        }
    }
}

/// One object and its line ending.
fn json_line(object: &impl serde::Serialize) -> Result<String, error::Error> {
    Ok(serde_json::to_string(object)? + "\n")
}
