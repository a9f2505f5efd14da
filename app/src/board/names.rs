//! What a screen reader says for the board and its squares.

use engine::grid::{Direction, Sign, Square};

use super::Scene;
use crate::words;

pub fn board(scene: &Scene) -> String {
    format!("{} grid, {1} by {1}", scene.puzzle.game().name(), scene.puzzle.layout().size())
}

/// Such as `Row 2, column 3, empty, notes 1 and 4, less than the square above`.
pub fn square(scene: &Scene, at: Square, in_conflict: bool) -> String {
    let mut name = scene.puzzle.layout().name(at);
    name[..1].make_ascii_uppercase();
    if scene.is_covered {
        return name + ", covered";
    }
    name = name + ", " + &content(scene, at);
    if scene.puzzle.givens()[at].is_some() {
        name += ", given";
    }
    if in_conflict {
        name += ", conflict";
    }
    // In a grid only the focused square is read out, so its signs have to be in its name.
    for (direction, side) in
        Direction::ALL.into_iter().zip(["above", "to the right", "below", "to the left"])
    {
        let Some(other) = scene.puzzle.layout().neighbour(at, direction) else { continue };
        let falling = Sign { greater: at, lesser: other };
        for (sign, relation) in [(falling, ", greater"), (falling.reversed(), ", less")] {
            if scene.puzzle.has_sign(sign) {
                name = name + relation + " than the square " + side;
            }
        }
    }
    name
}

/// Such as `5`, or `empty, notes 1 and 4`.
pub fn content(scene: &Scene, at: Square) -> String {
    let notes: Vec<String> = scene.notes_in(at).iter().map(|digit| digit.to_string()).collect();
    match (scene.values[at], notes.len()) {
        (Some(digit), _) => digit.to_string(),
        (None, 0) => "empty".into(),
        (None, 1) => ["empty, note ", &notes[0]].concat(),
        (None, _) => ["empty, notes ", &words::list(&notes)].concat(),
    }
}
