use rand_pcg::{Pcg32, rand_core::Rng};

use crate::grid::{Square, SquareSet};

/// Seeded randomness that is the same on every platform.
///
/// PCG's output is fixed by its definition. How `rand` turns that into ranges and shuffles may
/// change between its versions, which would change the dailies, so those two are done here.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// From 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn pick(&mut self, squares: SquareSet) -> Option<Square> {
        squares.iter().nth(self.below(squares.len()))
    }

    pub fn shuffled(&mut self, squares: SquareSet) -> Vec<Square> {
        let mut order: Vec<_> = squares.iter().collect();
        self.shuffle(&mut order);
        order
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
