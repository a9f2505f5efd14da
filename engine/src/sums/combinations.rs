use crate::grid::{DigitSet, MAX_SIZE};

const HIGHEST_SUM: usize = MAX_SIZE * (MAX_SIZE + 1) / 2;
/// Four numbers make 20 in this many ways, and no others have more.
const MOST_WAYS: usize = 12;

/// By count and sum: how many sets of numbers there are, and those sets.
static TABLE: [[(u8, [DigitSet; MOST_WAYS]); HIGHEST_SUM + 1]; MAX_SIZE + 1] = {
    let mut table = [[(0, [DigitSet::EMPTY; MOST_WAYS]); _]; _];
    let mut bits = 0;
    while bits < 1 << MAX_SIZE {
        let set = DigitSet::from_bits(bits);
        let (ways, sets) = &mut table[set.len()][set.sum()];
        sets[*ways as usize] = set;
        *ways += 1;
        bits += 1;
    }
    table
};

/// Every set of `count` different numbers that adds up to `sum`.
#[inline]
pub fn combinations(count: usize, sum: i32) -> &'static [DigitSet] {
    let entry = TABLE.get(count).and_then(|by_sum| by_sum.get(usize::try_from(sum).ok()?));
    entry.map_or(&[], |(ways, sets)| &sets[..usize::from(*ways)])
}
