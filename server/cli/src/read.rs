use engine::{
    Game, Puzzle,
    grid::{Grid, Square},
    import::Imported,
};
use serde::Serialize;

use crate::{
    Console,
    batch::Answer,
    error::Error,
    input::{self, Source},
    json_line,
    picture::Found,
};

pub const EXAMPLES: &str = "\
Prints each puzzle in its text form, one a line, without solving it. --json adds the player's
entries, and the squares of a picture that may be misread.

Examples:
  pencilmark read forum-post.txt
  pencilmark read --json saved.sdk
  pencilmark read --json photo.jpg";

#[derive(Serialize)]
struct Record<'a> {
    game: Game,
    puzzle: &'a Puzzle,
    entries: Grid,
    unsure: Vec<Square>,
}

pub fn run(source: &Source, console: &mut Console) -> Result<(), Error> {
    input::answer_each(source, console, |Found { imported, unsure }| {
        let Imported { puzzle, entries, .. } = &imported;
        let text = if source.json {
            let unsure = unsure.iter().collect();
            json_line(&Record { game: puzzle.game(), puzzle, entries: *entries, unsure })?
        } else {
            format!("{puzzle}\n")
        };
        Ok(Answer { text, notes: input::notes(&imported) })
    })
}
