//! Narrows a killer's candidates. They are bare bits here, with the lowest for the number 1.

use super::constraints::{Cage, Constraint, Constraints};
use crate::{
    grid::{DigitSet, Layout, MAX_SIZE, MAX_SQUARES},
    search::{Budget, Stop},
    sums::combinations,
};

const ALL: u16 = (1 << MAX_SIZE) - 1;
/// A step of the budget pays for looking at this many constraints.
const LOOKS_PER_STEP: u32 = 4;

/// For each set of numbers, how many they are and their sum.
static MEASURES: [(u8, u8); 1 << MAX_SIZE] = {
    let mut all = [(0, 0); _];
    let mut bits = 0;
    while bits < all.len() {
        let set = DigitSet::from_bits(bits as u16);
        all[bits] = (set.len() as u8, set.sum() as u8);
        bits += 1;
    }
    all
};

#[inline]
pub fn count(digits: u16) -> u32 {
    MEASURES[usize::from(digits & ALL)].0.into()
}

#[inline]
fn sum_of(digits: u16) -> i32 {
    MEASURES[usize::from(digits & ALL)].1.into()
}

#[inline]
fn is_settled(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

#[inline]
fn lowest(digits: u16) -> i32 {
    digits.trailing_zeros() as i32 + 1
}

#[inline]
fn highest(digits: u16) -> i32 {
    16 - digits.leading_zeros() as i32
}

/// The numbers from `least` to `most`.
#[inline]
fn range(least: i32, most: i32) -> u16 {
    let up_to = |limit: i32| (1_u16 << limit.clamp(0, MAX_SIZE as i32)) - 1;
    up_to(most) & !up_to(least - 1)
}

/// The numbers that make `sum` with one of `digits`.
#[inline]
fn partners(digits: u16, sum: i32) -> u16 {
    (u64::from(digits.reverse_bits()) << sum.clamp(0, 32) >> 17) as u16
}

/// What each square can still be, and the work that recent changes have left to do.
#[derive(Clone, Copy)]
pub struct Board {
    pub digits: [u16; MAX_SQUARES],
    /// A bit for each square whose one number its peers have yet to lose.
    fresh_singles: u128,
    /// A bit for each constraint that needs another look.
    pending: u128,
    is_broken: bool,
    /// The constraint that was looked at last, which is blamed for a contradiction.
    pub latest: usize,
}

impl Board {
    pub fn new(layout: &Layout, constraints: &Constraints) -> Self {
        let pending = u128::MAX >> (128 - constraints.all.len());
        let digits = [layout.digits().bits(); MAX_SQUARES];
        Self { digits, fresh_singles: 0, pending, is_broken: false, latest: 0 }
    }

    #[inline]
    pub fn restrict(&mut self, constraints: &Constraints, square: usize, allowed: u16) {
        let digits = self.digits[square];
        if digits & !allowed != 0 {
            self.digits[square] = digits & allowed;
            self.pending |= constraints.watchers[square];
            if is_settled(digits & allowed) {
                self.fresh_singles |= 1 << square;
                self.is_broken |= digits & allowed == 0;
            }
        }
    }

    /// Applies the constraints until nothing changes. False at a contradiction.
    pub fn narrow(&mut self, constraints: &Constraints, budget: &mut Budget) -> Result<bool, Stop> {
        let (mut next, mut looks) = (0, 0_u32);
        loop {
            while self.fresh_singles != 0 && !self.is_broken {
                let square = self.fresh_singles.trailing_zeros() as usize;
                self.fresh_singles &= self.fresh_singles - 1;
                let others = !self.digits[square];
                for &peer in &constraints.peers[square] {
                    self.restrict(constraints, peer.into(), others);
                }
            }
            if self.is_broken || self.pending == 0 {
                return Ok(!self.is_broken);
            }
            if looks.is_multiple_of(LOOKS_PER_STEP) {
                budget.spend()?;
            }
            looks += 1;
            // Constraints take turns, so that each has gathered several changes when it is looked at.
            let onward = self.pending & u128::MAX << next;
            next = if onward == 0 { self.pending } else { onward }.trailing_zeros();
            self.pending &= !(1 << next);
            self.latest = next as usize;
            let holds = match &constraints.all[next as usize] {
                Constraint::House(squares) => self.apply_house(constraints, squares),
                Constraint::Cage(cage) => self.apply_cage(constraints, cage),
                Constraint::Sum { groups, total } => self.apply_sum(constraints, groups, *total),
            };
            self.is_broken |= !holds;
            next = (next + 1) % 128;
        }
    }

    #[inline]
    fn at(&self, square: u8) -> u16 {
        self.digits[usize::from(square)]
    }

    fn apply_house(&mut self, constraints: &Constraints, squares: &[u8]) -> bool {
        let (mut once, mut twice, mut settled) = (0, 0, 0);
        for &square in squares {
            let digits = self.at(square);
            twice |= once & digits;
            once |= digits;
            settled |= if is_settled(digits) { digits } else { 0 };
        }
        once == constraints.digits
            && self.place_lone(constraints, squares, once & !twice & !settled)
    }

    /// Places numbers that must be among the squares and have one place there.
    #[inline]
    fn place_lone(&mut self, constraints: &Constraints, squares: &[u8], lone: u16) -> bool {
        for &square in if lone == 0 { &[] } else { squares } {
            let own = self.at(square) & lone;
            if !is_settled(own) {
                return false;
            } else if own != 0 {
                self.restrict(constraints, square.into(), own);
            }
        }
        true
    }

    fn apply_cage(&mut self, constraints: &Constraints, cage: &Cage) -> bool {
        let Cage { squares, sum, around, rests } = cage;
        let (mut open, mut length) = ([0; MAX_SIZE], 0);
        let (mut once, mut twice, mut settled) = (0, 0, 0);
        let (mut least, mut most) = (0, 0);
        for &square in squares {
            let digits = self.at(square);
            if is_settled(digits) {
                settled |= digits;
            } else {
                (open[length], length) = (square, length + 1);
                (twice, once) = (twice | once & digits, once | digits);
                (least, most) = (least + lowest(digits), most + highest(digits));
            }
        }
        let (open, sum) = (&open[..length], sum - sum_of(settled));
        if sum < least || sum > most {
            return false;
        }
        if let [one, other] = *open {
            once = self.at(one) & partners(self.at(other), sum);
            self.restrict(constraints, one.into(), once);
            self.restrict(constraints, other.into(), partners(once, sum));
            once |= partners(once, sum);
        }

        // What the rest of a house cannot hold, the cage must.
        let mut claimed = 0;
        for rest in rests.iter().filter(|_| length > 1) {
            claimed |= !rest.iter().fold(settled, |all, &square| all | self.at(square));
        }
        let (mut allowed, mut needed) = (0, ALL);
        for set in combinations(length, sum).iter().map(|set| set.bits()) {
            if set & !once | claimed & constraints.digits & !set == 0
                && open.iter().all(|&square| self.at(square) & set != 0)
            {
                (allowed, needed) = (allowed | set, needed & set);
            }
        }
        for &square in open {
            let digits = self.at(square);
            let reach = range(highest(digits) - (most - sum), lowest(digits) + (sum - least));
            self.restrict(
                constraints,
                square.into(),
                if length > 2 { allowed & reach } else { allowed },
            );
        }
        for &square in if needed == 0 || allowed == 0 { &[][..] } else { around } {
            self.restrict(constraints, square.into(), !needed);
        }
        length < 3 || self.place_lone(constraints, open, needed & !twice)
    }

    /// Bounds each square by the least and the most that all the others can make.
    fn apply_sum(
        &mut self,
        constraints: &Constraints,
        groups: &[(Vec<u8>, bool)],
        total: i32,
    ) -> bool {
        let (mut least, mut most) = (0, 0);
        let mut extremes = [(0, 0); MAX_SIZE];
        for ((squares, is_added), extreme) in groups.iter().zip(&mut extremes) {
            // The different numbers that make the group's least sum, and those that make its most.
            let (mut low, mut high) = (0_u32, 0_u32);
            for &square in squares {
                let digits = self.at(square);
                low |= !low & (low + (1 << digits.trailing_zeros()));
                high |= !high & (high + (1 << (MAX_SIZE as i32 - highest(digits))));
            }
            if (low | high) > ALL.into() {
                return false;
            }
            *extreme = (low as u16, high as u16);
            let (floor, ceiling) =
                (sum_of(low as u16), 10 * squares.len() as i32 - sum_of(high as u16));
            (least, most) = if *is_added {
                (least + floor, most + ceiling)
            } else {
                (least - ceiling, most - floor)
            };
        }
        if total < least || total > most {
            return false;
        }
        for ((squares, is_added), (low, high)) in groups.iter().zip(extremes) {
            let (rise, fall) = if *is_added {
                (total - least, most - total)
            } else {
                (most - total, total - least)
            };
            let reach = range(10 - highest(high) - fall, highest(low) + rise);
            squares.iter().for_each(|&square| self.restrict(constraints, square.into(), reach));
        }
        self.apply_last_two(constraints, groups, total);
        true
    }

    /// With two squares left open, each number of one needs its partner in the other.
    fn apply_last_two(
        &mut self,
        constraints: &Constraints,
        groups: &[(Vec<u8>, bool)],
        mut total: i32,
    ) {
        let (mut open, mut length) = ([(0, false); 2], 0);
        for &(ref squares, is_added) in groups {
            for &square in squares {
                let digits = self.at(square);
                if is_settled(digits) {
                    total -= if is_added { sum_of(digits) } else { -sum_of(digits) };
                } else if length == 2 {
                    return;
                } else {
                    (open[length], length) = ((square, is_added), length + 1);
                }
            }
        }
        let [one, other] = open;
        if length == 1 {
            let value = if one.1 { total } else { -total };
            self.restrict(constraints, one.0.into(), range(value, value));
        }
        for ((own, is_added), (partner, is_partner_added)) in [(one, other), (other, one)] {
            let (total, digits) = (if is_added { total } else { -total }, self.at(partner));
            let shifted = (u64::from(digits) << (total.clamp(-16, 16) + 16) >> 16) as u16;
            let allowed =
                if is_added == is_partner_added { partners(digits, total) } else { shifted };
            if length == 2 {
                self.restrict(constraints, own.into(), allowed);
            }
        }
    }
}
