//! Tries out a sum or a product whose squares may repeat a number where no other rule forbids it.

use crate::grid::{Digit, DigitSet, MAX_SQUARES};

/// After this many squares are tried, whatever its bounds allow is taken to be possible.
const MOST_TRIES: u32 = 4_000;

#[derive(Clone, Copy)]
enum Operation<'a> {
    /// With a weight for each square.
    Sum(&'a [i32]),
    Product,
}

pub(super) struct Trial<'a> {
    operation: Operation<'a>,
    target: i32,
    /// For each square, a bit for each other that must differ from it.
    apart: &'a [u128],
    options: [DigitSet; MAX_SQUARES],
    /// From each square on, the least and the most that the rest can make.
    reach: [(i32, i32); MAX_SQUARES + 1],
    /// The number that each square has in the way that is being tried.
    chosen: [DigitSet; MAX_SQUARES],
    /// The numbers that each square has had in a way.
    used: [DigitSet; MAX_SQUARES],
    tries_left: u32,
}

impl<'a> Trial<'a> {
    pub fn sum(weights: &'a [i32], total: i32, apart: &'a [u128]) -> Self {
        Self::new(Operation::Sum(weights), total, apart)
    }

    pub fn product(target: u32, apart: &'a [u128]) -> Self {
        Self::new(Operation::Product, target.cast_signed(), apart)
    }

    fn new(operation: Operation<'a>, target: i32, apart: &'a [u128]) -> Self {
        let none = [DigitSet::EMPTY; _];
        let (reach, tries_left) = ([(0, 0); _], MOST_TRIES);
        Self {
            operation,
            target,
            apart,
            options: none,
            reach,
            chosen: none,
            used: none,
            tries_left,
        }
    }

    pub fn can_be_met(&mut self, options: &[DigitSet]) -> bool {
        self.options[..options.len()].copy_from_slice(options);
        self.search(&mut |_| true) || self.is_cut_short()
    }

    /// Looks for one way with each number that no way has used yet. Gives the squares tried.
    pub fn narrow(&mut self, options: &mut [DigitSet]) -> u32 {
        if !self.can_be_met(options) {
            options.fill(DigitSet::EMPTY);
        }
        for place in 0..options.len() {
            for digit in options[place] - self.used[place] {
                let (only, apart) = (DigitSet::of(digit), self.apart[place]);
                for (other, &own) in options.iter().enumerate() {
                    self.options[other] = if apart >> other & 1 == 1 { own - only } else { own };
                }
                self.options[place] = only;
                if !self.search(&mut |_| true) && !self.is_cut_short() {
                    options[place].remove(digit);
                }
            }
        }
        MOST_TRIES - self.tries_left
    }

    /// The numbers that are added or multiplied in each way, lowest first. None if there are more
    /// than `most` such lists, or too many ways to go through.
    pub fn ways(&mut self, options: &[DigitSet], most: usize) -> Option<Vec<Vec<Digit>>> {
        self.options[..options.len()].copy_from_slice(options);
        let (mut ways, operation) = (Vec::new(), self.operation);
        let is_term = |place: usize| !matches!(operation, Operation::Sum(it) if it[place] < 0);
        let has_too_many = self.search(&mut |chosen| {
            let terms = chosen.iter().enumerate().filter(|&(place, _)| is_term(place));
            let mut way: Vec<_> = terms.filter_map(|(_, digit)| digit.first()).collect();
            way.sort();
            if !ways.contains(&way) {
                ways.push(way);
            }
            ways.len() > most
        });
        (!has_too_many && self.tries_left > 0).then_some(ways)
    }

    /// Whether the last search failed only for want of tries.
    fn is_cut_short(&self) -> bool {
        self.tries_left == 0 && self.is_in_reach(0, self.target)
    }

    fn is_in_reach(&self, place: usize, left: i32) -> bool {
        (self.reach[place].0..=self.reach[place].1).contains(&left)
    }

    /// Hands over ways until `is_enough` says so, and tells whether it did.
    fn search(&mut self, is_enough: &mut dyn FnMut(&[DigitSet]) -> bool) -> bool {
        let count = self.apart.len();
        self.reach[count] = if let Operation::Product = self.operation { (1, 1) } else { (0, 0) };
        for place in (0..count).rev() {
            let (least, most) = self.reach[place + 1];
            let Some(ends) = self.options[place].first().zip(self.options[place].last()) else {
                self.reach[0] = (1, 0);
                return false;
            };
            let (low, high) = (i32::from(ends.0.get()), i32::from(ends.1.get()));
            self.reach[place] = match self.operation {
                Operation::Sum(weights) => {
                    let (one, other) = (low * weights[place], high * weights[place]);
                    (least + one.min(other), most + one.max(other))
                }
                Operation::Product => (least.saturating_mul(low), most.saturating_mul(high)),
            };
        }
        self.is_in_reach(0, self.target) && self.complete(0, self.target, is_enough)
    }

    fn complete(
        &mut self,
        place: usize,
        left: i32,
        is_enough: &mut dyn FnMut(&[DigitSet]) -> bool,
    ) -> bool {
        if place == self.apart.len() {
            return is_enough(&self.chosen[..place]);
        }
        let Some(tries_left) = self.tries_left.checked_sub(1) else { return false };
        self.tries_left = tries_left;
        let mut own = self.options[place];
        for earlier in (0..place).filter(|earlier| self.apart[place] >> earlier & 1 == 1) {
            own -= self.chosen[earlier];
        }
        // Numbers that no way has used yet go first, so that each way found proves more.
        for digit in (own - self.used[place]).iter().chain(own & self.used[place]) {
            let number = i32::from(digit.get());
            let left = match self.operation {
                Operation::Sum(weights) => left - number * weights[place],
                Operation::Product if left % number == 0 => left / number,
                Operation::Product => continue,
            };
            self.chosen[place] = DigitSet::of(digit);
            if self.is_in_reach(place + 1, left) && self.complete(place + 1, left, is_enough) {
                self.used[place].insert(digit);
                return true;
            }
        }
        false
    }
}
