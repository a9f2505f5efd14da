use serde::{Deserialize, Serialize};

use crate::{
    Puzzle, Variant,
    grid::{Grid, Sign, SquareSet},
    rule::Idea,
};

/// The rules that a position visibly breaks. Finding them needs no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflicts {
    /// Squares whose number is repeated where it may not be, and the filled squares under any rule
    /// but a sign that their numbers leave no way to meet.
    pub repeats: SquareSet,
    /// Signs that are false, with both their squares filled. Outside Futoshiki, also those with
    /// the highest number on their lesser side or a 1 on their greater.
    pub signs: Vec<Sign>,
    /// The filled squares beside those signs.
    pub beside_signs: SquareSet,
}

impl Conflicts {
    /// `values` holds the givens and the entries.
    pub fn find(puzzle: &Puzzle, values: &Grid) -> Self {
        let layout = puzzle.layout();
        let mut conflicts = Self::default();
        for digit in layout.digits() {
            let holding = values.holding(digit);
            for square in holding {
                conflicts.repeats |= layout.peers(square) & holding;
            }
        }
        let (filled, repeats) = (values.filled(), conflicts.repeats);
        // Futoshiki's own rule waits for both squares.
        let waits = puzzle.variant() == Variant::Futoshiki;
        for constraint in puzzle.constraints() {
            let judged = constraint.area & filled;
            if judged.is_empty() || waits && judged != constraint.area {
                continue;
            }
            // A repeat is marked as one, and says nothing of the numbers beside it.
            let repeats_within = (repeats & judged).iter().any(|square| {
                (layout.peers(square) & judged).iter().any(|peer| values[peer] == values[square])
            });
            if repeats_within && !constraint.is_pair()
                || constraint.can_be_met(&constraint.placed(layout, values))
            {
                continue;
            }
            if let (Idea::Sign, &[greater, lesser]) = (constraint.idea, &constraint.squares[..]) {
                conflicts.signs.push(Sign { greater, lesser });
                conflicts.beside_signs |= judged;
            } else {
                conflicts.repeats |= judged;
            }
        }
        conflicts
    }

    pub fn is_empty(&self) -> bool {
        self.repeats.is_empty() && self.signs.is_empty()
    }

    /// Every filled square in a repeat or under a broken rule, or beside a broken sign.
    pub fn squares(&self) -> SquareSet {
        self.repeats | self.beside_signs
    }
}
