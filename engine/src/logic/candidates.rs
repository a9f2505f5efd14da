use std::ops;

use crate::grid::{Candidate, Digit, DigitSet, MAX_SIZE, MAX_SQUARES, Square, SquareSet};

/// A set of candidates, held as one board of squares for each number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CandidateSet(pub(super) [SquareSet; MAX_SIZE]);

impl CandidateSet {
    pub const EMPTY: Self = Self([SquareSet::EMPTY; MAX_SIZE]);

    /// Each of the numbers in each of the squares.
    pub fn product(squares: SquareSet, digits: DigitSet) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits {
            set[digit] = squares;
        }
        set
    }

    pub fn of(candidate: Candidate) -> Self {
        Self::product(SquareSet::of(candidate.square), DigitSet::of(candidate.digit))
    }

    pub fn is_empty(&self) -> bool {
        self.squares().is_empty()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.square)
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(board, &theirs)| board.intersects(theirs))
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.square);
    }

    /// The squares that have any member.
    pub fn squares(&self) -> SquareSet {
        self.0.iter().fold(SquareSet::EMPTY, |all, &board| all | board)
    }

    /// The numbers that are members in any of the squares.
    pub fn digits_in(&self, squares: SquareSet) -> DigitSet {
        let mut bits = 0;
        for (index, board) in self.0.iter().enumerate() {
            bits |= u16::from(board.intersects(squares)) << index;
        }
        DigitSet::from_bits(bits)
    }

    pub fn digits_at(&self, square: Square) -> DigitSet {
        self.digits_in(SquareSet::of(square))
    }

    /// Each square's numbers.
    pub(super) fn by_square(&self) -> [DigitSet; MAX_SQUARES] {
        let mut all = [DigitSet::EMPTY; _];
        for digit in DigitSet::lowest(MAX_SIZE) {
            self[digit].iter().for_each(|square| all[square.index()].insert(digit));
        }
        all
    }

    /// The members as blocks: the squares that have just the same numbers, with those numbers.
    pub(super) fn by_digits(&self) -> Vec<(SquareSet, DigitSet)> {
        let (mut blocks, mut rest) = (Vec::new(), self.squares());
        while let Some(first) = rest.first() {
            let digits = self.digits_at(first);
            let alike = rest.iter().filter(|&square| self.digits_at(square) == digits).collect();
            rest -= alike;
            blocks.push((alike, digits));
        }
        blocks
    }

    /// The members by number, and in reading order for each number.
    pub fn to_vec(&self) -> Vec<Candidate> {
        let mut members = Vec::new();
        for digit in DigitSet::lowest(MAX_SIZE) {
            for square in self[digit] {
                members.push(Candidate::new(square, digit));
            }
        }
        members
    }
}

impl ops::Index<Digit> for CandidateSet {
    type Output = SquareSet;

    #[inline]
    fn index(&self, digit: Digit) -> &SquareSet {
        &self.0[digit.index()]
    }
}

impl ops::IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut SquareSet {
        &mut self.0[digit.index()]
    }
}

/// The operators work in place on a borrowed set, as copying 144 bytes at each use adds up.
macro_rules! board_by_board {
    ($op:ident::$assign:ident) => {
        impl ops::$op<&Self> for CandidateSet {
            fn $assign(&mut self, other: &Self) {
                for index in 0..MAX_SIZE {
                    self.0[index].$assign(other.0[index]);
                }
            }
        }
    };
}

board_by_board!(BitOrAssign::bitor_assign);
board_by_board!(BitAndAssign::bitand_assign);
board_by_board!(SubAssign::sub_assign);
