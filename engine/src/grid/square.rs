use std::{fmt, num::NonZeroU8};

use serde::{Deserialize, Serialize};

use super::{MAX_SIZE, MAX_SQUARES};

/// A square, by its index from 0 in reading order. Its row and column depend on the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Square(u8);

impl Square {
    /// # Panics
    /// If no grid has such a square.
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < MAX_SQUARES);
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Square {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if usize::from(index) < MAX_SQUARES { Ok(Self(index)) } else { Err("no such square") }
    }
}

/// A number from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value as usize <= MAX_SIZE => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit at a position counted from 0, so index 0 is the digit 1.
    ///
    /// # Panics
    /// If `index` is 9 or more.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(10)? as u8)
    }

    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("no such number")
    }
}

impl From<Digit> for say::Number {
    fn from(digit: Digit) -> Self {
        digit.get().into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.to_char())
    }
}

/// A number in a square: placed, possible or ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub square: Square,
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub const fn new(square: Square, digit: Digit) -> Self {
        Self { square, digit }
    }
}
