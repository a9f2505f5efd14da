//! Squares a knight's move apart differ, or those a king's move apart.

use super::prelude::*;
use crate::{grid::SquareSet, rule::definition::Parting};

pub(super) static KNIGHT: Definition = Definition {
    code: "kn",
    part: |_, layout, parting| part(&[(1, -2), (1, 2), (2, -1), (2, 1)], layout, parting),
    words: Wording {
        line: |_| "Squares a chess knight’s move apart cannot hold the same number.".into(),
        name: |_| "a knight’s move".into(),
        demand: |it| {
            format!("The squares in {} are a knight’s move apart, so they must differ.", it.squares)
        },
        shared: "knight’s move",
        ..PLAIN.words
    },
    ..PLAIN
};

pub(super) static KING: Definition = Definition {
    code: "kg",
    // Its other moves stay in a row or a column.
    part: |_, layout, parting| part(&[(1, -1), (1, 1)], layout, parting),
    words: Wording {
        line: |_| "Squares that touch, even at a corner, cannot hold the same number.".into(),
        name: |_| "a king’s move".into(),
        demand: |it| {
            format!("The squares in {} are a king’s move apart, so they must differ.", it.squares)
        },
        shared: "king’s move",
        ..PLAIN.words
    },
    ..PLAIN
};

/// The moves are those that lead down the grid.
fn part(moves: &[(isize, isize)], layout: &Layout, parting: &mut Parting) {
    for square in layout.squares() {
        let reached = moves.iter().filter_map(|&way| layout.offset(square, way));
        parting.groups.extend(reached.map(|other| SquareSet::of(square) | SquareSet::of(other)));
    }
}
