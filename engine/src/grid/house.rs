use say::{Text, names};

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

    pub const fn name(self) -> Text {
        match self {
            Self::Box => names::box_kind(),
            Self::Row => names::row_kind(),
            Self::Column => names::column_kind(),
            Self::Diagonal => names::diagonal_kind(),
            Self::Region => names::region_kind(),
        }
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

impl House {
    /// Such as `row 3`.
    pub fn name(&self) -> Text {
        let number = self.index + 1;
        match self.kind {
            HouseKind::Box => names::numbered_box(number),
            HouseKind::Row => names::numbered_row(number),
            HouseKind::Column => names::numbered_column(number),
            HouseKind::Diagonal => names::numbered_diagonal(number),
            HouseKind::Region => names::numbered_region(number),
        }
    }
}
