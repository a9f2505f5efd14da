use crate::{
    grid::{Cage, Layout, Sign, Square, SquareSet},
    kinds::RuleKind,
};

/// One thermometer, one dot, or one rule for the whole grid.
///
/// [`RuleKind`] says what the squares and the value mean. A kind with no use for a value has 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule {
    pub kind: RuleKind,
    pub squares: Vec<Square>,
    pub value: u32,
}

impl Rule {
    pub fn new(kind: RuleKind, squares: impl IntoIterator<Item = Square>, value: u32) -> Self {
        Self { kind, squares: squares.into_iter().collect(), value }
    }

    pub fn area(&self) -> SquareSet {
        self.squares.iter().copied().collect()
    }

    /// Whether it has two squares, which share an edge.
    pub(super) fn is_on_an_edge(&self, layout: &Layout) -> bool {
        self.squares.len() == 2 && self.area().len() == 2 && layout.is_joined(self.area())
    }
}

/// A rule for the whole grid.
impl From<RuleKind> for Rule {
    fn from(kind: RuleKind) -> Self {
        Self { kind, squares: Vec::new(), value: 0 }
    }
}

impl From<Sign> for Rule {
    fn from(Sign { greater, lesser }: Sign) -> Self {
        Self::new(RuleKind::Sign, [greater, lesser], 0)
    }
}

impl From<Cage> for Rule {
    fn from(Cage { squares, sum }: Cage) -> Self {
        Self::new(RuleKind::Cage, squares, sum.into())
    }
}
