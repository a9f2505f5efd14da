//! A photo or a screenshot as the input of `read`, `solve`, `explain` and `draw`.

use engine::{
    grid::SquareSet,
    import::{Imported, Notice},
};
use vision::Reading;

use crate::{Console, error::Error};

/// A puzzle from the input, and the squares of it that may have been misread.
pub struct Found {
    pub imported: Imported,
    pub unsure: SquareSet,
    /// What the reader had to assume, or doubts, in sentences.
    pub notice: Option<String>,
}

impl From<Imported> for Found {
    /// Text leaves no square in doubt.
    fn from(imported: Imported) -> Self {
        let notice = imported.notice.as_ref().map(Notice::to_string);
        Self { imported, unsure: SquareSet::EMPTY, notice }
    }
}

/// Every puzzle in the picture, in reading order, with its place in that order as its line. A grid
/// that cannot be read is an error if it is alone, and otherwise is told of.
pub fn read(file: &[u8], name: String, console: &mut Console) -> Result<Vec<Found>, Error> {
    let refuse = |source| Error::Picture { name: name.clone(), source };
    let grids = vision::file::decode(file).and_then(|it| vision::read(&it)).map_err(refuse)?;
    let mut found = Vec::new();
    for (grid, place) in grids.iter().zip(1..) {
        match grid.contents.puzzle() {
            Ok(reading) => found.push(Found::of(reading.clone(), place)),
            Err(cause) if grids.len() == 1 => return Err(refuse(cause)),
            Err(cause) => {
                console.say(&format!("grid {place} of {} was not read: {cause}", grids.len()));
            }
        }
    }
    if found.is_empty() { Err(Error::NoGridRead { name }) } else { Ok(found) }
}

impl Found {
    fn of(reading: Reading, line: usize) -> Self {
        let notice = doubts(&reading);
        let Reading { puzzle, entries, unsure, .. } = reading;
        Self { imported: Imported { entries, line, ..Imported::new(puzzle) }, unsure, notice }
    }
}

fn doubts(Reading { puzzle, unsure, has_one_solution, .. }: &Reading) -> Option<String> {
    let mut sentences = Vec::new();
    if !unsure.is_empty() {
        let names: Vec<_> =
            unsure.iter().map(|square| puzzle.layout().name(square).to_string()).collect();
        sentences.push(format!("Compare these squares with the picture: {}.", names.join("; ")));
    }
    if !has_one_solution {
        sentences.push(
            "As read, the puzzle does not have exactly one solution, so it may be misread or have \
             other rules."
                .to_owned(),
        );
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
