//! Squares a knight's move apart differ, or those a king's move apart.

use super::prelude::*;
use crate::{grid::SquareSet, rule::definition::Parting};

pub(super) static KNIGHT: Definition = Definition {
    code: "kn",
    part: |_, layout, parting| part(&[(1, -2), (1, 2), (2, -1), (2, 1)], layout, parting),
    words: Wording {
        line: |_| rules::anti_knight(),
        name: |_| demands::knight_name(),
        demand: |it| demands::knight_demand(it.squares.clone()),
        reminder: Some(rules::anti_knight_reminder),
        shared: demands::shared_knight,
        ..PLAIN.words
    },
    ..PLAIN
};

pub(super) static KING: Definition = Definition {
    code: "kg",
    // Its other moves stay in a row or a column.
    part: |_, layout, parting| part(&[(1, -1), (1, 1)], layout, parting),
    words: Wording {
        line: |_| rules::anti_king(),
        name: |_| demands::king_name(),
        demand: |it| demands::king_demand(it.squares.clone()),
        reminder: Some(rules::anti_king_reminder),
        shared: demands::shared_king,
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
