//! What a puzzle's rules ask of the board's style.

use engine::{
    Puzzle, Variant,
    grid::Layout,
    sketch::{Mark, Sketch},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub frame: &'static Layout,
    has_boxes: bool,
    has_cages: bool,
    has_signs: bool,
    /// Or anything else that stands on the line between two squares.
    has_dots: bool,
    has_margin: bool,
}

impl Look {
    pub fn of(puzzle: &Puzzle) -> Self {
        let Sketch { cages, sums, marks, margin, .. } = puzzle.sketch();
        Self {
            frame: puzzle.frame(),
            has_boxes: puzzle.layout().box_shape().is_some(),
            has_cages: !cages.is_empty() || !sums.is_empty(),
            has_signs: puzzle.variant().has_signs() || !puzzle.signs().is_empty(),
            has_dots: marks.iter().any(|it| matches!(it, Mark::Line { points, ink, .. } if points.len() == 1 && !ink.is_wash())),
            has_margin: margin > 0,
        }
    }

    fn is_gapped(self) -> bool {
        self.frame.variant() == Variant::Futoshiki
    }

    pub(super) fn class(self, is_covered: bool) -> String {
        let is_ruled = !self.is_gapped();
        let extras = [
            ("jigsaw", is_ruled && !self.has_boxes),
            ("caged", self.has_cages),
            ("signed", is_ruled && self.has_signs),
            ("dotted", self.has_dots),
            ("margined", self.has_margin),
            ("covered", is_covered),
        ];
        let lines = if is_ruled { "boxed" } else { "gapped" };
        super::classes(format!("board {lines} size-{}", self.frame.size()), &extras)
    }

    /// How far `board.css` and `family.css` keep notes from a square's top, and from its other sides.
    pub(super) fn note_insets(self) -> (i32, i32) {
        if self.is_gapped() {
            if self.frame.size() > 6 { (12, 12) } else { (17, 17) }
        } else if self.has_cages {
            (31, 10)
        } else if self.has_signs || self.has_dots {
            (13, 13)
        } else {
            (5, 5)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_styled_by_its_rules_whatever_its_kind() {
        for (puzzle, class) in [
            ("v1-6-b-t11ee-zzj", "board boxed size-6"),
            ("v1-6-b-w11ev1-zzj", "board boxed size-6 dotted"),
            ("v1-6-b-s11e-k33e-zzj", "board boxed size-6 caged signed"),
            ("v1-5-l12hhhv9-zy", "board boxed size-5 jigsaw margined"),
            ("v1-5-s11e-zy", "board gapped size-5"),
        ] {
            assert_eq!(Look::of(&puzzle.parse().unwrap()).class(false), class);
        }
    }
}
