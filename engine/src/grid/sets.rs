use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::{Digit, MAX_SIZE, MAX_SQUARES, Square};

/// Defines a `Copy` set of `$item` held in the bits of `$bits`.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident, $bits:ty, $item:ty, $from_index:path, $capacity:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $name($bits);

        impl $name {
            pub const EMPTY: Self = Self(0);

            /// The `count` lowest members.
            #[inline]
            pub const fn lowest(count: usize) -> Self {
                Self::from_bits((1 << count) - 1)
            }

            #[inline]
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// Bit `i` stands for the member whose `index()` is `i`. Other bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & ((1 << $capacity) - 1))
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn insert(&mut self, item: $item) {
                self.0 |= 1 << item.index();
            }

            #[inline]
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !(1 << item.index());
            }

            #[inline]
            pub const fn toggle(&mut self, item: $item) {
                self.0 ^= 1 << item.index();
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $from_index(self.0.trailing_zeros() as usize))
            }

            #[inline]
            pub fn last(self) -> Option<$item> {
                self.0.checked_ilog2().map(|index| $from_index(index as usize))
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn only(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            #[inline]
            pub fn iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl Iterator for Members<$name> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }
        }

        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = Members<Self>;

            #[inline]
            fn into_iter(self) -> Members<Self> {
                self.iter()
            }
        }

        impl FromIterator<$item> for $name {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::of(item))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        set_operator!($name, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operator!($name, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operator!($name, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
}

macro_rules! set_operator {
    ($name:ident, $op:ident::$apply:ident, $op_assign:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$op for $name {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl ops::$op_assign for $name {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = ops::$op::$apply(*self, other);
            }
        }
    };
}

/// The members of a set, lowest first.
#[derive(Clone)]
pub struct Members<S>(S);

bit_set!(
    /// A set of numbers.
    DigitSet, u16, Digit, Digit::from_index, MAX_SIZE
);
bit_set!(
    /// A set of squares.
    SquareSet, u128, Square, Square::new, MAX_SQUARES
);

impl DigitSet {
    /// The numbers added up.
    pub const fn sum(self) -> usize {
        let (mut sum, mut rest) = (0, self.0);
        while rest != 0 {
            sum += rest.trailing_zeros() as usize + 1;
            rest &= rest - 1;
        }
        sum
    }
}

/// The digits run together, such as `147`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}
