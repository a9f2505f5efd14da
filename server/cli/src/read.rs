use engine::{
    Game, Puzzle,
    grid::{Grid, Square},
    import::{self, Imported, Site},
};
use serde::Serialize;

use crate::{
    Console,
    batch::Answer,
    error::Error,
    input::{self, Credit, Source},
    json_line,
    picture::Found,
};

pub const EXAMPLES: &str = "\
Prints each puzzle in its text form, one a line, without solving it. --json adds the player's
entries, and the squares of a picture that may be misread.

Examples:
  pencilmark read forum-post.txt
  pencilmark read --json saved.sdk
  pencilmark read --json photo.jpg
  pencilmark generate sudoku --variant thermo | pencilmark read --format f-puzzles";

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Print a link to each puzzle on that site, in place of its text form
    #[arg(long, value_enum, ignore_case = true, conflicts_with = "json")]
    format: Option<Format>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    FPuzzles,
    Sudokupad,
}

impl From<Format> for Site {
    fn from(format: Format) -> Self {
        match format {
            Format::FPuzzles => Self::FPuzzles,
            Format::Sudokupad => Self::SudokuPad,
        }
    }
}

#[derive(Serialize)]
struct Record<'a> {
    game: Game,
    puzzle: &'a Puzzle,
    entries: Grid,
    unsure: Vec<Square>,
    #[serde(flatten)]
    credit: Credit<'a>,
}

pub fn run(Options { source, format }: &Options, console: &mut Console) -> Result<(), Error> {
    input::answer_each(source, console, |found| {
        let Found { imported, unsure, .. } = &found;
        let Imported { puzzle, entries, line, setter, .. } = imported;
        let text = if let Some(format) = *format {
            let link = import::link_to(format.into(), puzzle, setter.as_deref());
            link.map_err(|source| Error::Link { line: *line, source })? + "\n"
        } else if source.json {
            let (unsure, credit) = (unsure.iter().collect(), imported.into());
            json_line(&Record { game: puzzle.game(), puzzle, entries: *entries, unsure, credit })?
        } else {
            format!("{puzzle}\n")
        };
        Ok(Answer { text, notes: input::notes(&found) })
    })
}
