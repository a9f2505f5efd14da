//! A photo or a screenshot as the input of `read`, `solve`, `explain` and `draw`.

use engine::{grid::SquareSet, import::Imported};
use vision::Reading;

/// A puzzle from the input, and the squares of it that may have been misread.
pub struct Found {
    pub imported: Imported,
    pub unsure: SquareSet,
}

impl From<Imported> for Found {
    /// Text leaves no square in doubt.
    fn from(imported: Imported) -> Self {
        Self { imported, unsure: SquareSet::EMPTY }
    }
}

pub fn read(file: &[u8]) -> Result<Found, vision::Error> {
    let reading = vision::read(&vision::file::decode(file)?)?;
    let notice = doubts(&reading);
    let Reading { puzzle, entries, unsure, .. } = reading;
    Ok(Found { imported: Imported { puzzle, entries, line: 1, label: None, notice }, unsure })
}

fn doubts(Reading { puzzle, unsure, has_one_solution, .. }: &Reading) -> Option<String> {
    let mut sentences = Vec::new();
    if !unsure.is_empty() {
        let names: Vec<_> = unsure.iter().map(|square| puzzle.layout().name(square)).collect();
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
