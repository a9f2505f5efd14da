//! Narrows the candidates of any puzzle, by the shapes of its rules.

use std::borrow::Cow;

use super::{Budget, Stop};
use crate::{
    Puzzle,
    grid::{DigitSet, Layout, MAX_SIZE, MAX_SQUARES, Square, SquareSet, matching},
    rule::{Constraint, Demand, Idea},
    sums::{Equation, blocks},
};

/// A total that the rule of 45 gives seldom rules anything out if it has more squares than this.
const LONGEST_DERIVED_SUM: usize = 5;
const MOST_DERIVED_SUMS: usize = 40;

/// What each square can still be, and the work that recent changes have left to do.
#[derive(Clone, Copy)]
pub struct Candidates {
    digits: [DigitSet; MAX_SQUARES],
    /// The squares whose pairs and peers need another look.
    pending_squares: SquareSet,
    /// A bit for each house that needs another look.
    pending_houses: u32,
    /// The same for arithmetic. Past the last bit, constraints share them.
    pending_arithmetic: u128,
}

impl Candidates {
    #[inline]
    pub fn of(&self, square: Square) -> DigitSet {
        self.digits[square.index()]
    }
}

/// A puzzle's houses, pairs and arithmetic, looked up by square.
pub struct Shapes<'a> {
    puzzle: &'a Puzzle,
    layout: &'a Layout,
    ties: Vec<Ties<'a>>,
    arithmetic: Vec<Cow<'a, Constraint>>,
}

#[derive(Clone, Default)]
struct Ties<'a> {
    /// A bit for each house that the square is in.
    houses: u32,
    arithmetic: u128,
    /// Its peers outside its houses.
    apart: SquareSet,
    /// Each with its other square.
    pairs: Vec<(&'a Constraint, Square)>,
}

impl<'a> Shapes<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let layout = puzzle.layout();
        let apart = |square| Ties { apart: layout.peers(square), ..Ties::default() };
        let mut ties: Vec<_> = layout.squares().iter().map(apart).collect();
        for (index, house) in layout.houses().iter().enumerate() {
            for square in house.squares {
                ties[square.index()].houses |= 1 << index;
                ties[square.index()].apart -= house.squares;
            }
        }
        let mut arithmetic = Vec::new();
        for constraint in puzzle.constraints() {
            match constraint.squares[..] {
                [one, other] if constraint.is_pair() => {
                    ties[one.index()].pairs.push((constraint, other));
                    ties[other.index()].pairs.push((constraint, one));
                }
                _ => arithmetic.push(Cow::Borrowed(constraint)),
            }
        }
        arithmetic.extend(derived_sums(layout).map(Cow::Owned));
        for (index, constraint) in arithmetic.iter().enumerate() {
            for square in constraint.area {
                ties[square.index()].arithmetic |= 1 << (index as u32 % u128::BITS);
            }
        }
        Self { puzzle, layout, ties, arithmetic }
    }

    /// The givens, with every rule still to be applied.
    pub fn start(&self) -> Candidates {
        let mut digits = [self.layout.digits(); MAX_SQUARES];
        for (square, digit) in self.puzzle.givens().numbers() {
            digits[square.index()] = DigitSet::of(digit);
        }
        Candidates {
            digits,
            pending_squares: self.layout.squares(),
            pending_houses: (1 << self.layout.houses().len()) - 1,
            pending_arithmetic: self.ties.iter().fold(0, |all, ties| all | ties.arithmetic),
        }
    }

    #[inline]
    pub fn restrict(&self, candidates: &mut Candidates, square: Square, allowed: DigitSet) {
        if !candidates.of(square).is_subset(allowed) {
            candidates.digits[square.index()] &= allowed;
            self.wake(candidates, square);
        }
    }

    #[inline]
    fn wake(&self, candidates: &mut Candidates, square: Square) {
        let ties = &self.ties[square.index()];
        candidates.pending_squares.insert(square);
        candidates.pending_houses |= ties.houses;
        candidates.pending_arithmetic |= ties.arithmetic;
    }

    /// Applies the rules, the cheapest first, until nothing changes. At a contradiction, gives the
    /// squares in it.
    pub fn narrow(
        &self,
        candidates: &mut Candidates,
        budget: &mut Budget,
    ) -> Result<Option<SquareSet>, Stop> {
        let (mut house, mut bit) = (0, 0);
        loop {
            while let Some(square) = candidates.pending_squares.first() {
                candidates.pending_squares.remove(square);
                if !self.apply_pairs(candidates, square) {
                    let partners = self.ties[square.index()].pairs.iter().map(|pair| pair.1);
                    return Ok(Some(partners.chain([square]).collect()));
                }
            }
            if candidates.pending_houses != 0 {
                house = next_turn(candidates.pending_houses.into(), house);
                budget.spend()?;
                let squares = self.layout.houses()[house as usize].squares;
                if !self.apply_house(candidates, squares) {
                    return Ok(Some(squares));
                }
                candidates.pending_houses &= !(1 << house);
                house += 1;
            } else if candidates.pending_arithmetic != 0 {
                bit = next_turn(candidates.pending_arithmetic, bit);
                candidates.pending_arithmetic &= !(1 << bit);
                for constraint in
                    self.arithmetic[bit as usize..].iter().step_by(u128::BITS as usize)
                {
                    let (changed, work) = constraint.narrow_grid(&mut candidates.digits);
                    budget.spend_many(1 + u64::from(work) / 16)?;
                    if candidates.of(constraint.squares[0]).is_empty() {
                        return Ok(Some(constraint.area));
                    }
                    changed.iter().for_each(|square| self.wake(candidates, square));
                }
                bit += 1;
            } else {
                return Ok(None);
            }
        }
    }

    /// Passes the square's candidates on to its pairs, and its one number to its peers outside its
    /// houses. False if it has no candidate.
    fn apply_pairs(&self, candidates: &mut Candidates, square: Square) -> bool {
        let (digits, ties) = (candidates.of(square), &self.ties[square.index()]);
        if digits.is_empty() {
            return false;
        }
        for &(pair, other) in &ties.pairs {
            self.restrict(candidates, other, pair.allowed_beside(square, digits));
        }
        for peer in if digits.only().is_some() { ties.apart } else { SquareSet::EMPTY } {
            self.restrict(candidates, peer, self.layout.digits() - digits);
        }
        true
    }

    /// False if the house cannot be filled.
    fn apply_house(&self, candidates: &mut Candidates, squares: SquareSet) -> bool {
        let mut house = [DigitSet::EMPTY; MAX_SIZE];
        for (digits, square) in house.iter_mut().zip(squares) {
            *digits = candidates.of(square);
        }
        let can_be_filled = matching::keep_viable(&mut house[..self.layout.size()]);
        for (&viable, square) in house.iter().zip(squares) {
            self.restrict(candidates, square, viable);
        }
        can_be_filled
    }
}

/// Constraints take turns, so that each has gathered several changes when it is looked at.
#[inline]
fn next_turn(pending: u128, from: u32) -> u32 {
    let onward = pending & u128::MAX.unbounded_shl(from);
    if onward == 0 { pending } else { onward }.trailing_zeros()
}

/// The shortest sums that the rule of 45 adds to a puzzle's cages. They belong to no rule.
fn derived_sums(layout: &Layout) -> impl Iterator<Item = Constraint> {
    let mut equations = Vec::new();
    for block in if layout.cages().is_empty() { &[] } else { blocks(layout) } {
        for equation in block.equations(layout.cages(), layout.squares()).map(Equation::upright) {
            let is_short = (1..=LONGEST_DERIVED_SUM).contains(&equation.squares().len());
            if is_short && equation.plus != block.squares && !equations.contains(&equation) {
                equations.push(equation);
            }
        }
    }
    equations.sort_by_key(|equation| equation.squares().len());
    equations.into_iter().take(MOST_DERIVED_SUMS).map(
        |equation @ Equation { plus, total, .. }| {
            let squares: Vec<_> = equation.squares().iter().collect();
            let weights =
                squares.iter().map(|&it| if plus.contains(it) { 1 } else { -1 }).collect();
            Constraint::new(layout, 0, Idea::Total, squares, Demand::Sum { weights, total })
        },
    )
}
