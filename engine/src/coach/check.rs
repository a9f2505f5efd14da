use super::{Page, Picture};
use crate::{Conflicts, Puzzle, grid::Grid, logic::words};

/// Tests `values`, the givens and entries, against the visible rules alone.
pub fn check(puzzle: &Puzzle, values: &Grid) -> Page {
    conflict(puzzle, values).unwrap_or_else(|| Page {
        text:
            "No number breaks a visible rule. That does not promise that the grid can be finished."
                .into(),
        technique: None,
        picture: Picture::default(),
    })
}

/// Describes the first conflict and marks them all.
pub(super) fn conflict(puzzle: &Puzzle, values: &Grid) -> Option<Page> {
    let layout = puzzle.layout();
    let conflicts = Conflicts::find(puzzle, values);
    let mut picture = Picture { faults: conflicts.squares(), ..Picture::default() };
    let mut text = if let Some(square) = conflicts.repeats.first() {
        let digit = values[square]?;
        let holding = values.holding(digit);
        let mut houses = layout.houses().iter().rev();
        let house = houses.find(|house| {
            house.squares.contains(square) && (house.squares & holding).only().is_none()
        })?;
        picture.region = house.squares;
        picture.evidence = house.squares & holding;
        let squares = words::within(layout, house, picture.evidence, "and");
        format!("{} has more than one {digit}: in {squares}.", words::house(house))
    } else {
        let sign = conflicts.signs.first()?;
        picture.evidence.insert(sign.greater);
        picture.evidence.insert(sign.lesser);
        format!(
            "A sign is broken: {} must be greater than {}, but {} is less than {}.",
            layout.name(sign.greater),
            layout.name(sign.lesser),
            values[sign.greater]?,
            values[sign.lesser]?,
        )
    };
    let others = picture.faults - picture.evidence;
    if let Some(next) = others.first() {
        text += &format!(" There is another conflict at {}.", layout.name(next));
    }
    picture.signs = conflicts.signs;
    Some(Page { text: words::sentences(&text), technique: None, picture })
}
