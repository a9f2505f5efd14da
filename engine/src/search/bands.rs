//! A set of Sudoku squares, laid out so that all rows, boxes or columns are handled at once.
//!
//! A band is three boxes side by side, and a stack is three boxes one above another. Each band has
//! a lane of a vector register, and each of its rows takes ten bits of that: nine squares, then a
//! spare bit that catches the carry when the three rows are added to or negated together.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use wide::u32x4;

use crate::grid::Square;

const ROW_BITS: u32 = 10;
const ROW: u32 = 0b111_111_111;
/// Multiplying one row's bits by this repeats them in all three.
const EACH_ROW: u32 = 1 | 1 << ROW_BITS | 1 << (2 * ROW_BITS);
const BAND: u32x4 = in_each_row(ROW);
const SPARE_BITS: u32x4 = in_each_row(ROW + 1);

const fn in_each_row(row: u32) -> u32x4 {
    u32x4::from_array([row * EACH_ROW, row * EACH_ROW, row * EACH_ROW, 0])
}

#[derive(Clone, Copy)]
pub struct Bands(u32x4);

impl Bands {
    pub const EMPTY: Self = Self(in_each_row(0));
    pub const ALL: Self = Self(BAND);

    #[inline]
    pub fn of(square: Square) -> Self {
        let (band, place) = ((square.index() / 27) as u32, square.index() % 27);
        let lane = u32x4::from_array([0, 1, 2, 3]).simd_eq(u32x4::splat(band));
        Self(lane & u32x4::splat(1 << (place + place / 9)))
    }

    /// The square's row, column and box.
    #[inline]
    pub fn around(square: Square) -> Self {
        let column = square.index() % 9;
        let row = Self::of(square).whole_rows().0;
        let band = row | next_row(row | next_row(row));
        Self(row | in_each_row(1 << column) | band & in_each_row(0b111 << (column / 3 * 3)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == Self::EMPTY.0
    }

    #[inline]
    pub fn len(self) -> u32 {
        let [top, middle, bottom, _] = self.0.to_array();
        top.count_ones() + middle.count_ones() + bottom.count_ones()
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Square)) {
        for (band, mut bits) in self.0.to_array().into_iter().enumerate() {
            while bits != 0 {
                let bit = bits.trailing_zeros();
                visit(Square::new(27 * band + (bit - bit / ROW_BITS) as usize));
                bits &= bits - 1;
            }
        }
    }

    /// The whole of every row that has a member.
    #[inline]
    pub fn whole_rows(self) -> Self {
        let carries = (self.0 + BAND) & SPARE_BITS;
        Self(carries - (carries >> 9_u32))
    }

    /// The leftmost member in each row.
    #[inline]
    pub fn first_in_each_row(self) -> Self {
        Self(self.0 & (SPARE_BITS - self.0))
    }

    /// The members that have their row to themselves.
    #[inline]
    pub fn alone_in_row(self) -> Self {
        self - (self - self.first_in_each_row()).whole_rows()
    }

    /// Narrows one number's places. In a band it takes each row once and each box once, so a place
    /// is possible only if the other two rows can share out the other two boxes.
    #[inline]
    pub fn viable_in_bands(self) -> Self {
        // One bit for each three squares where a row crosses a box.
        let crossings =
            (self.0 | self.0 >> 1_u32 | self.0 >> 2_u32) & const { in_each_row(0b001_001_001) };
        let near = next_box(crossings);
        let far = next_box(near);
        let viable = next_row(near & next_row(far) | far & next_row(near));
        self & Self((viable << 3_u32) - viable)
    }

    /// Likewise in a stack, the other two boxes must be able to share out the other two columns.
    #[inline]
    pub fn viable_in_stacks(self) -> Self {
        // One bit for each three squares where a column crosses a box.
        let crossings =
            (self.0 | self.0 >> ROW_BITS | self.0 >> (2 * ROW_BITS)) & u32x4::splat(ROW);
        let near = next_column(crossings);
        let far = next_column(near);
        let viable = next_band(near & next_band(far) | far & next_band(near));
        self & Self(viable | viable << ROW_BITS | viable << (2 * ROW_BITS))
    }
}

// Each of these gives every place the bit of the next one, going round in threes.

#[inline]
fn next_band(bits: u32x4) -> u32x4 {
    let [top, middle, bottom, unused] = bits.to_array();
    u32x4::from_array([middle, bottom, top, unused])
}

#[inline]
fn next_row(bits: u32x4) -> u32x4 {
    (bits >> ROW_BITS | bits << (2 * ROW_BITS)) & BAND
}

#[inline]
fn next_box(bits: u32x4) -> u32x4 {
    bits >> 3_u32 & const { in_each_row(0b000_111_111) }
        | bits << 6_u32 & const { in_each_row(0b111_000_000) }
}

#[inline]
fn next_column(bits: u32x4) -> u32x4 {
    bits >> 1_u32 & const { in_each_row(0b011_011_011) }
        | bits << 2_u32 & const { in_each_row(0b100_100_100) }
}

impl BitAnd for Bands {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bands {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Bands {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Bands {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Bands {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
