//! Tells puzzles that look like a Sudoku but have other rules.

use crate::{
    OtherKind,
    gaps::{CAGE, Gap},
    geometry::quantile,
    patch::Patch,
};

pub fn has_cages(gaps: &[Gap]) -> bool {
    gaps.iter().filter(|gap| gap.chances[CAGE] > 0.5).count() > gaps.len() / 6
}

/// Whether a gap lies on the border of a box of this height and width.
fn is_between_boxes(gap: &Gap, size: usize, (height, width): (usize, usize)) -> bool {
    let [first, second] = gap.between.map(|square| (square / size / height, square % size / width));
    first != second
}

/// Whether heavy lines mark out a Sudoku's boxes.
pub fn has_boxes(gaps: &[Gap], size: usize) -> bool {
    let shapes = [(2, 2), (2, 3), (3, 2), (3, 3)].into_iter();
    shapes.filter(|(height, width)| height * width == size).any(|shape| {
        let weight = |is_border: bool, share| {
            let chosen = gaps.iter().filter(|gap| is_between_boxes(gap, size, shape) == is_border);
            quantile(chosen.map(|gap| gap.weight), share)
        };
        weight(true, 0.25) > 1.4 * weight(false, 0.75) + 0.2
    })
}

/// The kind that a 9×9 seems to be. It is asked only when the givens do not make a Sudoku.
pub fn of_nine_by_nine(gaps: &[Gap], squares: &[Patch]) -> Option<OtherKind> {
    if has_cages(gaps) {
        return Some(OtherKind::Killer);
    }
    if has_irregular_regions(gaps) {
        return Some(OtherKind::Jigsaw);
    }
    has_marked_diagonals(squares).then_some(OtherKind::Diagonal)
}

fn has_irregular_regions(gaps: &[Gap]) -> bool {
    let [thin, thick] = [0.3, 0.85].map(|share| quantile(gaps.iter().map(|gap| gap.weight), share));
    let heavy = gaps.iter().filter(|gap| gap.weight > (thin + thick) / 2.0);
    let on_borders = heavy.clone().filter(|gap| is_between_boxes(gap, 9, (3, 3))).count();
    thick > 1.7 * thin + 0.2 && on_borders < 32 && heavy.count() - on_borders >= 12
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
