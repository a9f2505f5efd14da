//! The lines that differ from one puzzle to the next: regions, cages with their sums, diagonals.

use std::fmt::Write;

use engine::grid::{Direction, Layout, Square, SquareSet};

use super::{Diagram, overlay::PITCH};

/// How far inside its squares a cage's line runs.
const CAGE_INSET: i32 = 9;
/// The room that a sum takes from that line: for each character, and downwards.
const SUM: (i32, i32) = (19, 32);

/// SVG markup, or nothing for a grid that its style draws whole.
pub fn markup(diagram: &Diagram) -> String {
    let layout = diagram.puzzle.layout();
    let side = PITCH * layout.size() as i32;
    let [mut diagonals, mut walls, mut cages, mut sums] = [const { String::new() }; 4];
    if !layout.diagonals().is_empty() {
        diagonals = format!("M0 0 {side} {side}M0 {side} {side} 0");
    }
    for &region in &diagram.regions {
        outline(&mut walls, layout, region, 0, (0, 0));
    }
    // The pieces of a cage that is not in one share a letter.
    let mut letters = 'a'..='z';
    for cage in &diagram.cages {
        let mut sum = if cage.sum == 0 { "?".into() } else { usize::from(cage.sum).to_string() };
        if !layout.is_joined(cage.squares) {
            sum.extend(letters.next());
        }
        let mut rest = cage.squares;
        while let Some(first) = rest.first() {
            let (piece, (x, y)) = (layout.first_piece(rest), corner(layout, first));
            outline(&mut cages, layout, piece, CAGE_INSET, (SUM.0 * sum.len() as i32, SUM.1));
            _ = write!(sums, r#"<text x="{}" y="{}">{sum}</text>"#, x + 5, y + SUM.1 - 3);
            rest -= piece;
        }
    }
    if [&diagonals, &walls, &cages].iter().all(|path| path.is_empty()) {
        return String::new();
    }
    format!(
        r#"<svg viewBox="0 0 {side} {side}"><path class="diagonals" d="{diagonals}"/><path class="walls" d="{walls}"/><path class="cages" d="{cages}"/>{sums}</svg>"#
    )
}

fn corner(layout: &Layout, square: Square) -> (i32, i32) {
    (layout.column(square) as i32 * PITCH, layout.row(square) as i32 * PITCH)
}

/// A line `inset` inside the shape. It leaves `room`, across and down, in its first corner.
fn outline(path: &mut String, layout: &Layout, shape: SquareSet, inset: i32, room: (i32, i32)) {
    use Direction::{Down, Left, Right, Up};

    let inside = |from, way| layout.neighbour(from, way).filter(|&it| shape.contains(it));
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
            let (from, line, to) = match side {
                Up | Down => {
                    ((x + short_by(Left) + room, y + offset), "H", x + PITCH - short_by(Right))
                }
                Left | Right => {
                    ((x + offset, y + short_by(Up) + room), "V", y + PITCH - short_by(Down))
                }
            };
            _ = write!(path, "M{} {}{line}{to}", from.0, from.1);
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Puzzle, Variant, grid::Cage};

    use super::*;

    #[test]
    fn a_cage_turns_its_inner_corner_and_leaves_room_for_its_sum() {
        let layout = Layout::of(Variant::Killer, 6).unwrap();
        let squares = [0, 1, 6].into_iter().map(Square::new).collect();
        let cages = vec![Cage { squares, sum: 12 }];
        let svg = markup(&Diagram { cages, ..Diagram::of(&Puzzle::blank(layout)) });
        for part in ["M47 9H120", "M9 41V120", "M111 111H231", "M111 111V231", ">12</text>"] {
            assert!(svg.contains(part), "{part} is not in {svg}");
        }
        assert_eq!(markup(&Diagram::of(&Puzzle::blank(Layout::sudoku()))), "");
    }
}
