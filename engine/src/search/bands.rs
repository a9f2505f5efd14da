//! A set of Sudoku squares, laid out so that whole rows, boxes and columns are handled at once.
//!
//! A band is three rows, and a stack is three columns: three boxes either way. Each band has a
//! word, and each of its rows takes ten bits of it: nine squares, then a spare bit that catches
//! the carry when the three rows are added or negated together. A fourth, empty word lets the
//! compiler keep a set in one vector register.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::grid::Square;

const ROW_BITS: u32 = 10;
const ROW: u32 = 0b111_111_111;
/// Multiplying one row's bits by this repeats them in all three.
const EACH_ROW: u32 = 1 | 1 << ROW_BITS | 1 << (2 * ROW_BITS);
const BAND: u32 = ROW * EACH_ROW;
const SPARE_BITS: u32 = EACH_ROW << 9;
/// The left-hand column of each box.
const BOX_STARTS: u32 = 0b001_001_001;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(16))]
pub struct Bands([u32; 4]);

impl Bands {
    pub const EMPTY: Self = Self([0; 4]);
    pub const ALL: Self = Self([BAND, BAND, BAND, 0]);

    #[inline]
    pub fn insert(&mut self, square: Square) {
        let (band, place) = (square.index() / 27, square.index() % 27);
        self.0[band] |= 1 << (place + place / 9);
    }

    #[inline]
    pub fn of(square: Square) -> Self {
        let mut set = Self::EMPTY;
        set.insert(square);
        set
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|band| band.count_ones()).sum()
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Square)) {
        for band in 0..3 {
            let mut bits = self.0[band];
            while bits != 0 {
                let bit = bits.trailing_zeros();
                visit(Square::new(27 * band + (bit - bit / ROW_BITS) as usize));
                bits &= bits - 1;
            }
        }
    }

    /// The whole of every row that has a member.
    #[inline(always)]
    pub fn whole_rows(self) -> Self {
        self.map(|band| {
            let carries = (band + BAND) & SPARE_BITS;
            carries - (carries >> 9)
        })
    }

    /// The leftmost member in each row.
    #[inline(always)]
    pub fn first_in_each_row(self) -> Self {
        self.map(|band| band & (SPARE_BITS - band))
    }

    /// The members that have their row to themselves.
    #[inline(always)]
    pub fn alone_in_row(self) -> Self {
        self - (self ^ self.first_in_each_row()).whole_rows()
    }

    /// Narrows one number's places. In a band it takes each row once and each box once, so a place
    /// is possible only if the other two rows can share out the other two boxes.
    #[inline(always)]
    pub fn viable_in_bands(self) -> Self {
        self.map(|band| {
            let next_row = |bits: u32| (bits >> ROW_BITS | bits << (2 * ROW_BITS)) & BAND;
            let next_box = |bits: u32| {
                bits >> 3 & (0b000_001_001 * EACH_ROW) | bits << 6 & (0b001_000_000 * EACH_ROW)
            };
            // One bit for each three squares where a row crosses a box.
            let crossings = (band | band >> 1 | band >> 2) & (BOX_STARTS * EACH_ROW);
            let near = next_box(crossings);
            let far = next_box(near);
            let viable = next_row(near & next_row(far) | far & next_row(near));
            band & ((viable << 3) - viable)
        })
    }

    /// Likewise in a stack, the other two boxes must be able to share out the other two columns.
    #[inline(always)]
    pub fn viable_in_stacks(self) -> Self {
        let next_column = |bits: u32| bits >> 1 & (0b011 * BOX_STARTS) | (bits & BOX_STARTS) << 2;
        let crossings = self.map(|band| (band | band >> ROW_BITS | band >> (2 * ROW_BITS)) & ROW);
        let near = crossings.map(next_column);
        let far = near.map(next_column);
        let viable = (near & far.next_band() | far & near.next_band()).next_band();
        self & viable.map(|row| row | row << ROW_BITS | row << (2 * ROW_BITS))
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        let [top, middle, bottom, empty] = self.0;
        Self([middle, bottom, top, empty])
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u32) -> u32) -> Self {
        self.zip(self, |band, _| change(band))
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let (a, b) = (self.0, other.0);
        Self([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])])
    }
}

macro_rules! operator {
    ($op:ident::$apply:ident, $join:expr) => {
        impl $op for Bands {
            type Output = Self;

            #[inline(always)]
            fn $apply(self, other: Self) -> Self {
                self.zip(other, $join)
            }
        }
    };
}

operator!(BitAnd::bitand, |a, b| a & b);
operator!(BitOr::bitor, |a, b| a | b);
operator!(BitXor::bitxor, |a, b| a ^ b);
operator!(Sub::sub, |a, b| a & !b);
