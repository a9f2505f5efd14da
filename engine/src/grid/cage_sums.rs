//! What a grid's numbers leave of a cage's sum.

use super::{Cage, DigitSet, Grid, Layout, SquareSet};

impl Cage {
    /// The sets of numbers that make the sum and include those already in the cage.
    pub fn combinations(self, layout: &Layout, values: &Grid) -> impl Iterator<Item = DigitSet> {
        let placed: DigitSet = self.squares.iter().filter_map(|square| values[square]).collect();
        (0..=layout.digits().bits()).map(DigitSet::from_bits).filter(move |set| {
            set.len() == self.squares.len()
                && placed.is_subset(*set)
                && set.sum() == usize::from(self.sum)
        })
    }

    /// The numbers that are in any of those sets.
    pub fn usable(self, layout: &Layout, values: &Grid) -> DigitSet {
        self.combinations(layout, values).fold(DigitSet::EMPTY, |all, set| all | set)
    }
}

/// What the cages and the numbers say of some squares' total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub known: usize,
    /// The empty squares that it leaves out, since their cages have other empty squares too.
    pub unknown: SquareSet,
}

impl Total {
    pub fn of(squares: SquareSet, cages: &[Cage], values: &Grid) -> Self {
        let mut total = Self { known: values.sum(squares), unknown: squares - values.filled() };
        for cage in cages {
            let empty = cage.squares - values.filled();
            if !empty.is_empty() && empty.is_subset(squares) {
                total.known += usize::from(cage.sum).saturating_sub(values.sum(cage.squares));
                total.unknown -= empty;
            }
        }
        total
    }
}
