use engine::{Game, Puzzle, generate::bank};
use serde::Serialize;

use crate::{Console, error::Error, json_line};

pub const EXAMPLES: &str = "\
Examples:
  pencilmark bank --json
  pencilmark bank | pencilmark solve";

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Print one JSON object a line, with the original's id
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record<'a> {
    game: Game,
    puzzle: &'a Puzzle,
    id: u8,
}

pub fn run(options: &Options, console: &mut Console) -> Result<(), Error> {
    for bank::Original { id, puzzle } in bank::originals() {
        let record = Record { game: puzzle.game(), puzzle, id: *id };
        console.print(&if options.json { json_line(&record)? } else { format!("{puzzle}\n") })?;
    }
    console.flush()
}
