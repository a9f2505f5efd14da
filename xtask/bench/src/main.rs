//! Measures the engine beside its peers in one run, with one thread on each side.

mod clock;
mod contests;
mod kinds;
mod peers;
mod proofs;
mod verify;

use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};

/// Measure Pencilmark beside qqwing, Solo, Unequal and Keen. Fails if a target is missed.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench", args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A folder with 17clue.txt and top95.txt to solve, beside puzzles of our own
    #[arg(long, value_name = "DIR")]
    puzzles: Option<PathBuf>,
    /// How many turns each side takes at each piece of work
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=1000))]
    rounds: u32,
    #[command(subcommand)]
    mode: Option<Mode>,
}

#[derive(Subcommand)]
enum Mode {
    /// Fail unless qqwing finds one solution, the same as ours, for each Sudoku that we generate
    Verify {
        /// Grids for each level
        #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
        count: u32,
    },
    /// Time the generator alone, for every game, size and level. Fails if a limit is passed
    Kinds {
        /// Puzzles of each kind
        #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
        count: u32,
    },
    /// Time proving that setters' mixes and Calcudoku have one solution, and count those explained
    Proofs {
        /// A folder with fpuzzles.tsv and calcudoku.tsv to prove, beside Keen's puzzles
        #[arg(long, value_name = "DIR")]
        variants: Option<PathBuf>,
        /// Keen's puzzles of each size and level
        #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..))]
        count: u32,
    },
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    match arguments.mode {
        None => contests::run(arguments.puzzles.as_deref(), arguments.rounds),
        Some(Mode::Verify { count }) => verify::run(count),
        Some(Mode::Kinds { count }) => kinds::run(count),
        Some(Mode::Proofs { variants, count }) => proofs::run(variants.as_deref(), count),
    }
}
