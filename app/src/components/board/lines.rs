//! The lines that differ from one puzzle to the next: regions, cages with their sums, diagonals.

use std::fmt::Write;

use engine::sketch::{PITCH, SUM_SIZE, Segment, Sketch};

use super::Diagram;

/// SVG markup, or nothing for a grid that its style draws whole.
pub fn markup(diagram: &Diagram) -> String {
    let layout = diagram.puzzle.layout();
    let side = PITCH * layout.size() as i32;
    let has_diagonals = !layout.diagonals().is_empty();
    if !has_diagonals && diagram.regions.is_empty() && diagram.cages.is_empty() {
        return String::new();
    }
    let diagonals = [[(0, 0), (side, side)], [(0, side), (side, 0)]];
    let diagonals = path(diagonals.into_iter().filter(|_| has_diagonals));
    let Sketch { walls, cages, sums, .. } = diagram.sketch();
    let (walls, cages) = (path(walls), path(cages));
    let mut svg = format!(
        r#"<svg viewBox="0 0 {side} {side}" font-size="{SUM_SIZE}"><path class="diagonals" d="{diagonals}"/><path class="walls" d="{walls}"/><path class="cages" d="{cages}"/>"#
    );
    for ((x, y), sum) in sums {
        _ = write!(svg, r#"<text x="{x}" y="{y}">{sum}</text>"#);
    }
    svg + "</svg>"
}

fn path(segments: impl IntoIterator<Item = Segment>) -> String {
    segments.into_iter().fold(String::new(), |mut path, [from, to]| {
        _ = write!(path, "M{} {} {} {}", from.0, from.1, to.0, to.1);
        path
    })
}

#[cfg(test)]
mod tests {
    use engine::{
        Puzzle, Variant,
        grid::{Cage, Layout, Square},
    };

    use super::*;

    #[test]
    fn a_cage_turns_its_inner_corner_and_leaves_room_for_its_sum() {
        let layout = Layout::of(Variant::Killer, 6).unwrap();
        let squares = [0, 1, 6].into_iter().map(Square::new).collect();
        let cages = vec![Cage { squares, sum: 12 }];
        let svg = markup(&Diagram::of(&Puzzle::blank(layout)).with_draft(cages, Vec::new()));
        for part in
            ["M53 9 120 9", "M9 40 9 120", "M111 111 231 111", "M111 111 111 231", ">12</text>"]
        {
            assert!(svg.contains(part), "{part} is not in {svg}");
        }
        assert_eq!(markup(&Diagram::of(&Puzzle::blank(Layout::sudoku()))), "");
    }
}
