//! Decides which part of a lattice is the grid. A lattice may lack a row that has no outer line, or
//! run on into a keypad.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::lattice::{Lattice, Place};
use crate::{Mesh, Plane, Point, geometry::quantile};

const SIZES: RangeInclusive<i32> = 3..=16;
/// How many rows beyond the last face are looked at.
const MARGIN: i32 = 3;
/// What each square of a 9×9 gains, as that is much the likeliest size.
const SUDOKU_BONUS: f32 = 0.03;

/// The best grid on this lattice, and how well the picture bears it out, up to 1.
pub fn best(grey: &Plane, lattice: &Lattice) -> Option<(Mesh, f32)> {
    let span = |axis: fn(&Place) -> i32| {
        let positions = || lattice.faces.keys().map(axis);
        Some(positions().min()? - MARGIN..positions().max()? + MARGIN + 1)
    };
    let (columns, rows) = (span(|place| place.0)?, span(|place| place.1)?);
    let usual = quantile(lattice.faces.keys().flat_map(|&it| sides(grey, lattice, it)), 0.3);
    let places = rows.clone().flat_map(|row| columns.clone().map(move |column| (column, row)));
    let scores: Vec<f32> = places.map(|place| score(grey, lattice, place, usual)).collect();
    let scores: BTreeMap<i32, &[f32]> = rows.clone().zip(scores.chunks(columns.len())).collect();

    let mut best = (0.0, 0, Point::default());
    for size in SIZES {
        let bonus = if size == 9 { 81.0 * SUDOKU_BONUS } else { 0.0 };
        for top in rows.start..=rows.end - size {
            for (left, skipped) in (columns.start..=columns.end - size).zip(0..) {
                let within = scores.range(top..top + size).map(|(_, row)| row);
                let total: f32 = within.flat_map(|row| &row[skipped..][..size as usize]).sum();
                if total + bonus > best.0 {
                    best = (total + bonus, size as usize, Point::new(left as f32, top as f32));
                }
            }
        }
    }
    let (total, size, corner) = best;
    let support = 2.0 * total / (size * size).max(1) as f32;
    match size {
        _ if support < 0.35 => None,
        // Only a Sudoku's boxes show, when its thin lines are too faint.
        3 => Some((Mesh::new(9, 1.0, |at| lattice.at(corner + at * (1.0 / 3.0))), 0.4 * support)),
        _ => Some((Mesh::new(size, lattice.fill, |at| lattice.at(corner + at)), support)),
    }
}

/// Above zero if a square is here, and below if not. A place beside the grid shares one side with it.
fn score(grey: &Plane, lattice: &Lattice, place: Place, usual: f32) -> f32 {
    if lattice.faces.contains_key(&place) {
        return 0.5;
    }
    if !grey.contains(lattice.at(Point::new(place.0 as f32 + 0.5, place.1 as f32 + 0.5))) {
        return -2.0;
    }
    let drawn = sides(grey, lattice, place).map(|side| (side / (0.5 * usual)).min(1.0));
    drawn.iter().sum::<f32>() / 4.0 - 0.6
}

/// For each side of a place, the sharpest edge that runs all along it. Print makes none.
#[inline(never)]
fn sides(grey: &Plane, lattice: &Lattice, (column, row): Place) -> [f32; 4] {
    const STEP: f32 = 0.025;
    let middle = Point::new(column as f32 + 0.5, row as f32 + 0.5);
    let centre = lattice.at(middle);
    let half = |x, y| lattice.at(middle + Point::new(x, y)) - centre;
    let (right, down) = (half(0.5, 0.0) * 2.0, half(0.0, 0.5) * 2.0);
    [(right, down), (right * -1.0, down), (down, right), (down * -1.0, right)].map(
        |(out, along)| {
            let edges = (-5..=5).map(|offset| {
                let distance = lattice.fill / 2.0 + offset as f32 * STEP;
                let changes = [-0.3, -0.18, -0.06, 0.06, 0.18, 0.3].map(|position| {
                    let at = centre + along * (position * lattice.fill) + out * distance;
                    grey.sample(at + out * (1.5 * STEP)) - grey.sample(at - out * (1.5 * STEP))
                });
                let least = |sign: f32| changes.iter().map(|it| it * sign).fold(f32::MAX, f32::min);
                least(1.0).max(least(-1.0))
            });
            edges.fold(0.01, f32::max)
        },
    )
}
