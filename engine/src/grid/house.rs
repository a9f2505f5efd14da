use std::fmt;

use super::SquareSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Box,
    Row,
    Column,
    Diagonal,
    /// What a jigsaw has in place of a box.
    Region,
}

impl HouseKind {
    /// A row or a column.
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// A box, or a region that stands in for one.
    pub const fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    /// From 0 to 3, and different for the kinds that one layout can have.
    pub(crate) const fn slot(self) -> usize {
        self as usize % 4
    }

    pub const fn name(self) -> &'static str {
        ["box", "row", "column", "diagonal", "region"][self as usize]
    }
}

/// Squares that hold each number exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub kind: HouseKind,
    /// From 0: top to bottom, left to right, or in reading order for the other kinds.
    pub index: usize,
    pub squares: SquareSet,
}

/// Such as `row 3`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.index + 1)
    }
}
