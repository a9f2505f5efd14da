//! Tells puzzles that look like a Sudoku but have other rules.

use crate::{OtherKind, gaps::CAGE, geometry::quantile, patch::Patch, ruling::Ruling, scan::Scan};

/// Cages show by their walls, or where they are only coloured, by their sums.
pub fn is_killer(scan: &Scan) -> bool {
    let walls = scan.gaps.iter().filter(|gap| gap.chances[CAGE] > 0.5).count();
    // Squares that each have an outline seem walled on every side.
    let has_walls = (scan.gaps.len() / 6..scan.gaps.len() * 9 / 10).contains(&walls);
    has_walls || has_sums(scan) && Ruling::new(&scan.gaps, scan.mesh.size).box_shape().is_some()
}

/// Notes stand in corners too, but never beside print, and only once there is print to go on.
fn has_sums(scan: &Scan) -> bool {
    let corners = scan.blots.in_corners();
    let printed = || corners.iter().zip(&scan.squares).filter(|(_, it)| it.as_given() > 0.9);
    let (count, area) = (corners.iter().filter(|&&it| it).count(), corners.len());
    let beside_print = printed().filter(|(has_mark, _)| **has_mark).count();
    (area / 5..area * 2 / 3).contains(&count)
        && (printed().count() < scan.mesh.size || 8 * beside_print >= printed().count())
}

/// The kind that a grid seems to be, if its givens do not make a Sudoku.
pub fn of_unsolved(scan: &Scan) -> Option<OtherKind> {
    let size = scan.mesh.size;
    if Ruling::new(&scan.gaps, size).wind() {
        return Some(if has_sums(scan) { OtherKind::Caged } else { OtherKind::Jigsaw });
    }
    (size == 9 && has_marked_diagonals(&scan.patches)).then_some(OtherKind::Diagonal)
}

/// Shaded, or with a line along them.
fn has_marked_diagonals(squares: &[Patch]) -> bool {
    // How far a square's diagonal, near its ends, is from the same pixels of the square beside it.
    let differences = (0..9).filter(|&row| row != 4).flat_map(|row| {
        [(row, false), (8 - row, true)].map(|(column, is_rising)| {
            let beside = if column < 4 { column + 1 } else { column - 1 };
            let beside = if beside == 4 { 2 * column - 4 } else { beside };
            let [on, off] = [column, beside].map(|column| {
                let Patch { side, values } = &squares[row * 9 + column];
                let ends = [5, 6, side - 7, side - 6].into_iter();
                ends.map(|y| values[y * side + if is_rising { side - 1 - y } else { y }])
                    .sum::<f32>()
            });
            (on - off) / 4.0
        })
    });
    quantile(differences.clone(), 0.15) > 6.0 || quantile(differences, 0.85) < -6.0
}
