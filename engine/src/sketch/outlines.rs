//! Where the lines of cages and regions run.

use crate::grid::{Direction, Layout, Square, SquareSet};

/// From one square to the next, in the units of a sketch.
pub const PITCH: i32 = 120;

/// Across, then down, from the grid's top left.
pub type Spot = (i32, i32);

/// A line that runs across or down.
pub type Segment = [Spot; 2];

/// The edges of a box or a region.
pub fn walls(layout: &Layout, squares: SquareSet) -> Vec<Segment> {
    outline(layout, squares, 0, (0, 0))
}

pub(super) fn corner(layout: &Layout, square: Square) -> Spot {
    (layout.column(square) as i32 * PITCH, layout.row(square) as i32 * PITCH)
}

/// A line `inset` inside the shape. It leaves `room`, across and down, in its first corner.
pub(super) fn outline(
    layout: &Layout,
    shape: SquareSet,
    inset: i32,
    room: (i32, i32),
) -> Vec<Segment> {
    use Direction::{Down, Left, Right, Up};

    let inside = |from, way| layout.neighbour(from, way).filter(|&it| shape.contains(it));
    let mut segments = Vec::new();
    for square in shape {
        let (x, y) = corner(layout, square);
        let room = if shape.first() == Some(square) { room } else { (0, 0) };
        for side in Direction::ALL.into_iter().filter(|&side| inside(square, side).is_none()) {
            // At each end the line turns in, runs on, or goes round an inner corner.
            let short_by = |way| match inside(square, way) {
                None => inset,
                Some(next) if inside(next, side).is_none() => 0,
                Some(_) => -inset,
            };
            let (offset, room) = match side {
                Up => (inset, room.0),
                Left => (inset, room.1),
                Down | Right => (PITCH - inset, 0),
            };
            segments.push(match side {
                Up | Down => [short_by(Left) + room, PITCH - short_by(Right)]
                    .map(|along| (x + along, y + offset)),
                Left | Right => [short_by(Up) + room, PITCH - short_by(Down)]
                    .map(|along| (x + offset, y + along)),
            });
        }
    }
    segments
}
