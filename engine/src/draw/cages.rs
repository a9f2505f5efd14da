//! A cage is a dashed line just inside its squares, with its sum in the first corner.

use super::{BLACK, CELL, Pen, Point, Shape, WHITE};
use crate::grid::{Direction, Square, SquareSet};

const INSET: f32 = 5.0;
/// From the start of one dash to the start of the next.
const DASH_PERIOD: f32 = 7.0;
const SUM_SIZE: f32 = 14.0;

impl Pen<'_> {
    /// The pieces of a cage that is not in one share a letter.
    pub(super) fn cages(&mut self) {
        let (layout, mut letters) = (self.layout, ('a'..='z').chain('A'..='Z'));
        for cage in layout.cages() {
            for square in cage.squares {
                (0..4).for_each(|side| self.cage_side(cage.squares, square, side));
            }
            let letter = if layout.is_joined(cage.squares) { None } else { letters.next() };
            let (mut rest, mut label) = (cage.squares, cage.sum.to_string());
            while let Some(first) = rest.first() {
                label.extend(letter);
                self.label(first, std::mem::take(&mut label));
                rest -= layout.first_piece(rest);
            }
        }
    }

    /// `side` is a place in [`Direction::ALL`].
    fn cage_side(&mut self, cage: SquareSet, square: Square, side: usize) {
        let [ahead, right, _, left] = [0, 1, 2, 3].map(|turn| Direction::ALL[(side + turn) % 4]);
        let inside = |from, way| self.layout.neighbour(from, way).filter(|&it| cage.contains(it));
        if inside(square, ahead).is_some() {
            return;
        }
        // At each end the line turns in, runs on, or goes round an inner corner.
        let reach = |way| match inside(square, way) {
            None => CELL / 2.0 - INSET,
            Some(next) if inside(next, ahead).is_none() => CELL / 2.0,
            Some(_) => CELL / 2.0 + INSET,
        };
        let ends = [-reach(left), reach(right)];
        self.dashes(ends.map(|aside| self.toward(square, ahead, CELL / 2.0 - INSET, aside)));
    }

    /// Half a dash at each end, so that lines meet in a whole one.
    fn dashes(&mut self, [start, end]: [Point; 2]) {
        let count =
            ((end[0] - start[0]).abs().max((end[1] - start[1]).abs()) / DASH_PERIOD).round();
        let along = |dashes: f32| {
            let share = (dashes / count).clamp(0.0, 1.0);
            [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * share)
        };
        for dash in 0..=count as u8 {
            let [from, to] = [-0.22, 0.22].map(|by| along(f32::from(dash) + by));
            self.shapes.push(Shape::Line { from, to, width: 1.0, grey: BLACK });
        }
    }

    fn label(&mut self, square: Square, text: String) {
        let (corner, width) = (2.5 - CELL / 2.0, 0.64 * SUM_SIZE * text.len() as f32 + 2.0);
        let from = self.at(square, [corner, corner]);
        self.shapes.push(Shape::Area {
            from,
            to: [from[0] + width, from[1] + SUM_SIZE],
            grey: WHITE,
        });
        let at = [from[0] + 1.0, from[1] + SUM_SIZE - 2.0];
        self.shapes.push(Shape::Text { at, size: SUM_SIZE, is_centred: false, text });
    }
}
