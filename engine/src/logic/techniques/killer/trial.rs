//! Tries out a short sum whose squares may repeat a number where they do not see one another.

use super::Options;
use crate::{
    grid::{Digit, DigitSet, Layout, Square, SquareSet},
    sums::Equation,
};

/// A square that is taken away counts as this less its number, so that no total is negative.
const COMPLEMENT: i32 = 10;

struct Term {
    square: Square,
    /// Among the sum's squares, in reading order.
    place: usize,
    peers: SquareSet,
    is_added: bool,
    /// A bit for each total that the terms after it could make, if they were free to repeat.
    later_totals: u64,
}

impl Term {
    fn worth(&self, digit: Digit) -> i32 {
        if self.is_added { digit.get().into() } else { COMPLEMENT - i32::from(digit.get()) }
    }
}

/// The options that some way of making the sum uses. It may have up to seven squares.
pub(super) fn usable(equation: Equation, options: Options, layout: &Layout) -> Options {
    let term = |(place, square)| {
        let (peers, is_added) = (layout.peers(square), equation.plus.contains(square));
        Term { square, place, peers, is_added, later_totals: 0 }
    };
    let mut terms: Vec<_> = equation.squares().iter().enumerate().map(term).collect();
    let total = equation.total + COMPLEMENT * equation.minus.len() as i32;
    let mut usable = [DigitSet::EMPTY; _];
    for place in 0..terms.len() {
        let unproved = options[place] - usable[place];
        if !unproved.is_empty() {
            let mut totals = 1;
            for term in terms.iter_mut().rev() {
                term.later_totals = totals;
                let own = options[term.place].iter();
                totals = own.fold(0, |all, digit| all | totals << term.worth(digit));
            }
            for digit in unproved {
                complete(&terms, digit, total, options, &mut usable);
            }
        }
        terms.rotate_left(1);
    }
    usable
}

/// Looks for one way to make `total` with `digit` in the first term, and marks what it uses.
fn complete(
    terms: &[Term],
    digit: Digit,
    total: i32,
    mut options: Options,
    usable: &mut Options,
) -> bool {
    let (term, later) = (&terms[0], &terms[1..]);
    let left = total - term.worth(digit);
    if !(0..64).contains(&left) || term.later_totals >> left & 1 == 0 {
        return false;
    }
    for other in later.iter().filter(|other| term.peers.contains(other.square)) {
        options[other.place].remove(digit);
    }
    let is_found = later.first().is_none_or(|next| {
        // Numbers that no way has used yet go first, so that each way found proves more.
        let (own, proved) = (options[next.place], usable[next.place]);
        let mut order = (own - proved).iter().chain(own & proved);
        order.any(|digit| complete(later, digit, left, options, usable))
    });
    if is_found {
        usable[term.place].insert(digit);
    }
    is_found
}
