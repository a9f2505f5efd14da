//! Fills an empty grid at random.

use super::Dice;
use crate::grid::{Digit, DigitSet, Grid, Layout, MAX_SIZE, Square, SquareSet};

/// A fill seldom needs more placements than it has squares. One that needs this many is lost.
const MAX_PLACEMENTS: u32 = 2_000;

/// For each number, the squares that do not see it.
type Places = [SquareSet; MAX_SIZE];

/// Backtracks from the square with the fewest candidates, which it tries in random order.
pub fn fill(layout: &Layout, dice: &mut Dice) -> Option<Grid> {
    let mut places = [SquareSet::EMPTY; MAX_SIZE];
    places[..layout.size()].fill(layout.squares());
    let mut filler =
        Filler { layout, dice, grid: Grid::empty(layout), placements_left: MAX_PLACEMENTS };
    filler.extend(&places, layout.squares()).then_some(filler.grid)
}

struct Filler<'a> {
    layout: &'a Layout,
    dice: &'a mut Dice,
    grid: Grid,
    placements_left: u32,
}

impl Filler<'_> {
    fn extend(&mut self, places: &Places, empty: SquareSet) -> bool {
        let Some(square) = with_fewest_candidates(places, empty) else { return true };
        let fits = |digit: &Digit| places[digit.index()].contains(square);
        let mut untried: DigitSet = self.layout.digits().iter().filter(fits).collect();
        while self.placements_left > 0
            && let Some(digit) = untried.iter().nth(self.dice.below(untried.len()))
        {
            untried.remove(digit);
            self.placements_left -= 1;
            self.grid[square] = Some(digit);
            let mut next = *places;
            next[digit.index()] -= self.layout.peers(square);
            if self.extend(&next, empty - SquareSet::of(square)) {
                return true;
            }
        }
        false
    }
}

fn with_fewest_candidates(places: &Places, empty: SquareSet) -> Option<Square> {
    // Counts the candidates of all squares at once, in binary, with a set for each bit.
    let mut count_bits = [0; 4];
    for set in places {
        let mut carry = set.bits();
        for bit in &mut count_bits {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
    }
    let mut fewest = empty;
    for &bit in count_bits.iter().rev() {
        let without_bit = fewest - SquareSet::from_bits(bit);
        if !without_bit.is_empty() {
            fewest = without_bit;
        }
    }
    fewest.first()
}
