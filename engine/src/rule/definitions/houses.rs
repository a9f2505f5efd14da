//! Boxes, regions and diagonals hold each number once.

use super::prelude::*;
use crate::sketch::PITCH;

pub(super) static BOXES: Definition = Definition {
    code: "b",
    fits: |rule, layout| rule.value == 0 && matches!(layout.size(), 4 | 6 | 9),
    fault: ShapeError::Boxes,
    part: |_, _, parting| parting.houses.has_boxes = true,
    words: Wording { line: |_| rules::boxes(), ..PLAIN.words },
    ..PLAIN
};

pub(super) static REGION: Definition = Definition {
    code: "r",
    form: Form::Area,
    fits: |rule, layout| rule.value == 0 && rule.squares.len() == layout.size(),
    fault: ShapeError::Region,
    part: |rule, _, parting| parting.houses.regions.push(rule.area()),
    draw: |rule, layout, sketch| sketch.region(layout, rule.area()),
    words: Wording { line: |_| rules::regions(), ..PLAIN.words },
    ..PLAIN
};

pub(super) static FALLING_DIAGONAL: Definition = Definition {
    code: "df",
    part: |_, _, parting| parting.houses.diagonals[0] = true,
    draw: |_, layout, sketch| diagonal(layout, [0, 1], sketch),
    words: DIAGONAL,
    ..PLAIN
};

pub(super) static RISING_DIAGONAL: Definition = Definition {
    code: "dr",
    part: |_, _, parting| parting.houses.diagonals[1] = true,
    draw: |_, layout, sketch| diagonal(layout, [1, 0], sketch),
    words: DIAGONAL,
    ..PLAIN
};

const DIAGONAL: Wording = Wording { line: |_| rules::diagonals(), ..PLAIN.words };

/// Its left end and its right are so many sides down.
fn diagonal(layout: &Layout, [left, right]: [i32; 2], sketch: &mut Sketch) {
    let side = PITCH * layout.size() as i32;
    let points = vec![(0, left * side), (side, right * side)];
    sketch.marks.push(Mark::Line { points, width: 7, ink: Ink::Diagonal });
}
