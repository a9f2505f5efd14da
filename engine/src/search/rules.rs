//! Narrows the candidates of any layout by its houses and signs.

use super::{Budget, Stop, matching};
use crate::{
    Puzzle,
    grid::{DigitSet, Layout, MAX_SIZE, MAX_SQUARES, Square, SquareSet},
};

/// What each square can still be, and the work that recent changes have left to do.
#[derive(Clone, Copy)]
pub struct Candidates {
    digits: [DigitSet; MAX_SQUARES],
    /// The squares whose signs need another look.
    pending_squares: SquareSet,
    /// A bit for each house that needs another look.
    pending_houses: u32,
}

impl Candidates {
    pub fn new(puzzle: &Puzzle) -> Self {
        let layout = puzzle.own_layout();
        let mut digits = [layout.digits(); MAX_SQUARES];
        for (square, digit) in puzzle.givens().numbers() {
            digits[square.index()] = DigitSet::of(digit);
        }
        let pending_houses = (1 << layout.houses().len()) - 1;
        Self { digits, pending_squares: layout.squares(), pending_houses }
    }

    #[inline]
    pub fn of(&self, square: Square) -> DigitSet {
        self.digits[square.index()]
    }
}

/// A puzzle's houses and signs, looked up by square.
pub struct Rules<'a> {
    layout: &'a Layout,
    ties: [Ties; MAX_SQUARES],
}

#[derive(Clone, Copy, Default)]
struct Ties {
    /// A bit for each house that the square is in.
    houses: u32,
    lesser: SquareSet,
    greater: SquareSet,
}

impl<'a> Rules<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut ties = [Ties::default(); MAX_SQUARES];
        for (index, house) in puzzle.own_layout().houses().iter().enumerate() {
            for square in house.squares {
                ties[square.index()].houses |= 1 << index;
            }
        }
        for sign in puzzle.signs() {
            ties[sign.greater.index()].lesser.insert(sign.lesser);
            ties[sign.lesser.index()].greater.insert(sign.greater);
        }
        Self { layout: puzzle.own_layout(), ties }
    }

    #[inline]
    pub fn restrict(&self, candidates: &mut Candidates, square: Square, allowed: DigitSet) {
        if !candidates.of(square).is_subset(allowed) {
            candidates.digits[square.index()] &= allowed;
            candidates.pending_squares.insert(square);
            candidates.pending_houses |= self.ties[square.index()].houses;
        }
    }

    /// Applies the rules until nothing changes. At a contradiction, gives the squares in it.
    pub fn narrow(
        &self,
        candidates: &mut Candidates,
        budget: &mut Budget,
    ) -> Result<Option<SquareSet>, Stop> {
        let mut house = 0;
        loop {
            while let Some(square) = candidates.pending_squares.first() {
                candidates.pending_squares.remove(square);
                if !self.apply_signs(candidates, square) {
                    let Ties { lesser, greater, .. } = self.ties[square.index()];
                    return Ok(Some(SquareSet::of(square) | lesser | greater));
                }
            }
            let pending = candidates.pending_houses;
            if pending == 0 {
                return Ok(None);
            }
            // Houses take turns, so that each has gathered several changes when it is looked at.
            let onward = pending >> house << house;
            house = if onward == 0 { pending } else { onward }.trailing_zeros();
            budget.spend()?;
            let squares = self.layout.houses()[house as usize].squares;
            if !self.apply_house(candidates, squares) {
                return Ok(Some(squares));
            }
            candidates.pending_houses &= !(1 << house);
            house += 1;
        }
    }

    /// Passes the square's bounds on to its neighbours. False if it has no candidate.
    fn apply_signs(&self, candidates: &mut Candidates, square: Square) -> bool {
        let digits = candidates.of(square);
        let (Some(lowest), Some(highest)) = (digits.first(), digits.last()) else { return false };
        let ties = &self.ties[square.index()];
        for lesser in ties.lesser {
            self.restrict(candidates, lesser, DigitSet::lowest(highest.index()));
        }
        for greater in ties.greater {
            let above = self.layout.digits() - DigitSet::lowest(lowest.index() + 1);
            self.restrict(candidates, greater, above);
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
