use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use vision::Point;

/// Seeded random choices.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// At most this far from zero, and more often near it.
    pub fn around(&mut self, most: f32) -> f32 {
        self.between(0.0, most) - self.between(0.0, most)
    }

    pub fn offset(&mut self, most: f32) -> Point {
        Point::new(self.around(most), self.around(most))
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
