use std::{
    env,
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Rendering makes many small allocations, and with this a page takes about a sixth less time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The site that build.rs put inside, if it did.
const SITE: Option<pencilmark::Embedded> = include!(env!("PENCILMARK_SITE"));

/// Play and learn Sudoku and Futoshiki: serve the site, or make, solve and explain puzzles.
#[derive(Parser)]
#[command(name = "pencilmark", version)]
enum Command {
    /// Serve the whole site
    Serve(pencilmark::Options),
    /// Write the whole site as static files
    Export(pencilmark::ExportOptions),
    #[command(flatten)]
    Puzzles(cli::Command),
}

fn main() -> ExitCode {
    match command() {
        Command::Serve(options) => exit_code(pencilmark::serve(options, SITE)),
        Command::Export(options) => exit_code(pencilmark::export(&options, SITE).map(|count| {
            let (folder, url) = (options.folder.display(), &options.base_url);
            // The files are written, whether or not anyone is reading this.
            _ = writeln!(io::stdout(), "Wrote {count} files to {folder}. Publish them at {url}/");
        })),
        Command::Puzzles(command) => command.run(),
    }
}

fn exit_code(outcome: Result<(), impl Display>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("pencilmark: {error}");
            ExitCode::FAILURE
        }
    }
}

fn command() -> Command {
    match env::var("LEPTOS_SITE_ADDR") {
        // cargo-leptos starts the binary with no arguments.
        Ok(addr) if env::args_os().len() == 1 => {
            Command::parse_from(["pencilmark", "serve", "--addr", &addr])
        }
        _ => Command::parse(),
    }
}
