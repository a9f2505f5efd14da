//! Everything that follows from one house holding each number once.

use super::{DigitSet, MAX_SIZE};

/// Takes the candidates of a house's squares, and keeps those that appear in some way of filling
/// the house. That covers singles and subsets of every size. False if there is no way.
pub fn keep_viable(house: &mut [DigitSet]) -> bool {
    let mut matching = Matching { house, owners: [0; MAX_SIZE], taken: DigitSet::EMPTY };
    for place in 0..house.len() {
        if !matching.assign(place, &mut { DigitSet::EMPTY }) {
            return false;
        }
    }
    let Matching { owners, taken, .. } = matching;

    // A number leads to those that its square could take instead. Any other filling of the house
    // differs from this one by cycles of such swaps.
    let mut reach = [DigitSet::EMPTY; MAX_SIZE];
    for digit in taken {
        reach[digit.index()] = house[owners[digit.index()]];
    }
    for via in taken {
        let onward = reach[via.index()];
        for reached in &mut reach {
            *reached |= if reached.contains(via) { onward } else { DigitSet::EMPTY };
        }
    }
    for digit in taken {
        let candidates = &mut house[owners[digit.index()]];
        let leads_back = candidates.iter().filter(|other| reach[other.index()].contains(digit));
        *candidates = leads_back.collect();
    }
    true
}

/// Gives each square of a house a different number.
struct Matching<'a> {
    house: &'a [DigitSet],
    /// For each number that is taken, the place in the house that has it.
    owners: [usize; MAX_SIZE],
    taken: DigitSet,
}

impl Matching<'_> {
    /// Finds `place` a number, moving other squares to other numbers if it must.
    fn assign(&mut self, place: usize, tried: &mut DigitSet) -> bool {
        if let Some(free) = (self.house[place] - self.taken).first() {
            self.taken.insert(free);
            self.owners[free.index()] = place;
            return true;
        }
        while let Some(digit) = (self.house[place] - *tried).first() {
            tried.insert(digit);
            if self.assign(self.owners[digit.index()], tried) {
                self.owners[digit.index()] = place;
                return true;
            }
        }
        false
    }
}
