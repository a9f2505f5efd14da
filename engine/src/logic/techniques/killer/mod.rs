//! The techniques that add numbers up.
//!
//! Each takes the placed numbers as read, so its premises include what they have displaced.

pub(super) mod bounds;
pub(super) mod cages;
pub(super) mod rule_of_45;
mod trial;

use super::prelude::*;
use crate::{
    grid::{Cage, MAX_SIZE, Square, matching},
    sums::combinations,
};

/// A square's candidates, for each of some squares in reading order.
type Options = [DigitSet; MAX_SIZE];

/// Empty squares that all differ and add up to `sum`: what is left of a cage, or of a part of one.
#[derive(Clone, Copy)]
struct Rest {
    squares: SquareSet,
    sum: i32,
    /// The numbers that the cage has yet to use.
    unused: DigitSet,
}

impl Rest {
    fn of(cage: &Cage, position: &Position) -> Self {
        let placed = position.possible.digits_in(cage.squares - position.empty);
        Self {
            squares: cage.squares & position.empty,
            sum: i32::from(cage.sum) - placed.sum() as i32,
            unused: position.layout().digits() - placed,
        }
    }

    /// The sets of numbers that make the sum, whatever the candidates are.
    fn sets(self) -> impl Iterator<Item = DigitSet> {
        let all = combinations(self.squares.len(), self.sum).iter().copied();
        all.filter(move |set| set.is_subset(self.unused))
    }

    /// Those that the candidates allow, with what each square can then be.
    fn fitting(self, position: &Position) -> impl Iterator<Item = (DigitSet, Options)> {
        let (options, count) = (options(self.squares, position), self.squares.len());
        let present = options.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
        self.sets().filter(move |set| set.is_subset(present)).filter_map(move |set| {
            let mut viable = options.map(|own| own & set);
            let fits = match &mut viable[..count] {
                [one, other] => {
                    let partners =
                        |own: DigitSet| if own.only().is_some() { set - own } else { own };
                    *one &= partners(*other);
                    *other &= partners(*one);
                    !one.is_empty()
                }
                all if all.iter().any(|own| own.is_empty()) => false,
                all => all.iter().all(|&own| own == set) || matching::keep_viable(all),
            };
            fits.then_some((set, viable))
        })
    }

    /// The candidates that no fitting set uses, of the sets that are `allowed`.
    fn unusable(self, position: &Position, allowed: &dyn Fn(DigitSet) -> bool) -> CandidateSet {
        let mut usable = Options::default();
        for (_, viable) in self.fitting(position).filter(|&(set, _)| allowed(set)) {
            usable.iter_mut().zip(viable).for_each(|(all, own)| *all |= own);
        }
        all_but(self.squares, &usable, position)
    }

    /// The lost candidates that some set could have used.
    fn premises(self, position: &Position) -> CandidateSet {
        gone(self.squares, self.sets().fold(DigitSet::EMPTY, |all, set| all | set), position)
    }
}

impl Position {
    /// Takes out, in bulk and with no record of why, all that the techniques within one cage would.
    /// Says whether there was any. Cages that are as they were in `seen` are passed over.
    pub(in crate::logic) fn narrow_cages(&mut self, seen: &mut Option<CandidateSet>) -> bool {
        let before = self.possible;
        let changed = seen.map_or(self.empty, |mut lost| {
            lost -= &before;
            lost.squares()
        });
        let mut unusable = CandidateSet::EMPTY;
        for cage in self.layout().cages() {
            if cage.squares.intersects(changed) && cage.squares.intersects(self.empty) {
                unusable |= &Rest::of(cage, self).unusable(self, &|_| true);
            }
        }
        self.possible -= &unusable;
        *seen = Some(self.possible);
        self.possible != before
    }
}

fn options(squares: SquareSet, position: &Position) -> Options {
    let mut options = Options::default();
    options.iter_mut().zip(squares).for_each(|(own, square)| *own = position.options(square));
    options
}

/// Every number in the squares but those that are `kept`.
fn all_but(squares: SquareSet, kept: &Options, position: &Position) -> CandidateSet {
    let mut others = CandidateSet::EMPTY;
    for (square, &kept) in squares.iter().zip(kept) {
        (position.layout().digits() - kept).iter().for_each(|digit| others[digit].insert(square));
    }
    others
}

/// Those of the numbers that the squares have lost.
fn gone(squares: SquareSet, digits: DigitSet, position: &Position) -> CandidateSet {
    let mut gone = CandidateSet::product(squares, digits);
    gone -= &position.possible;
    gone
}

/// Adds to the premises that the filled ones among the squares hold what they do.
fn with_placed(
    mut premises: CandidateSet,
    squares: SquareSet,
    position: &Position,
) -> CandidateSet {
    premises |= &gone(squares - position.empty, position.layout().digits(), position);
    premises
}

/// The number in an empty square that has this value, if it is a candidate there.
fn candidate(square: Square, value: i32, position: &Position) -> Option<Candidate> {
    let candidate = Candidate::new(square, Digit::new(value.try_into().ok()?)?);
    position.possible.contains(candidate).then_some(candidate)
}

/// Such as `1+5+9 or 2+6+7`.
fn spelt(sets: &[DigitSet]) -> Text {
    let mut sets = sets.to_vec();
    sets.sort_by(|one, other| one.iter().cmp(other.iter()));
    Text::list(sets.into_iter().map(words::added), Join::Or)
}
