use crate::grid::{Digit, DigitSet, Direction, Layout, Sign, Square, SquareSet};

/// Which end of a square's range an argument is about. Every argument about signs has both forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Bound {
    /// "At least": a lesser square pushes a greater one up.
    #[default]
    Floor,
    /// "At most": a greater square pushes a lesser one down.
    Ceiling,
}

impl Bound {
    pub const BOTH: [Self; 2] = [Self::Floor, Self::Ceiling];

    pub fn opposite(self) -> Self {
        self.pick(Self::Ceiling, Self::Floor)
    }

    /// The `count` members of `digits` that are nearest this end.
    pub fn outermost(self, digits: DigitSet, count: usize) -> DigitSet {
        let mut rest = digits;
        for _ in 0..count {
            if let Some(digit) = self.pick(rest.first(), rest.last()) {
                rest.remove(digit);
            }
        }
        digits - rest
    }

    /// The numbers of the grid from this end as far as the furthest of `digits`, and `extra` more.
    pub fn through(self, layout: &Layout, digits: DigitSet, extra: usize) -> DigitSet {
        let count = match self {
            Self::Floor => digits.last().map_or(0, |digit| digit.index() + 1),
            Self::Ceiling => digits.first().map_or(0, |digit| layout.size() - digit.index()),
        };
        self.outermost(layout.digits(), count + extra)
    }

    /// The number that lies `rank` in from this end.
    #[inline]
    pub fn digit(self, layout: &Layout, rank: usize) -> Digit {
        Digit::from_index(self.pick(rank, layout.size() - 1 - rank))
    }

    #[inline]
    pub fn pick<T>(self, floor: T, ceiling: T) -> T {
        match self {
            Self::Floor => floor,
            Self::Ceiling => ceiling,
        }
    }
}

/// A puzzle's signs as boards, so that one shift crosses every sign that points the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Signs {
    size: usize,
    /// By bound and direction: the squares that their neighbour that way pushes.
    pushed: [[SquareSet; 4]; 2],
}

impl Signs {
    pub fn new(layout: &Layout, signs: &[Sign]) -> Self {
        let mut pushed = [[SquareSet::EMPTY; 4]; 2];
        for sign in signs {
            let (toward_lesser, toward_greater) =
                match sign.lesser.index() as isize - sign.greater.index() as isize {
                    1 => (Direction::Right, Direction::Left),
                    -1 => (Direction::Left, Direction::Right),
                    2.. => (Direction::Down, Direction::Up),
                    _ => (Direction::Up, Direction::Down),
                };
            pushed[Bound::Floor as usize][toward_lesser as usize].insert(sign.greater);
            pushed[Bound::Ceiling as usize][toward_greater as usize].insert(sign.lesser);
        }
        Self { size: layout.size(), pushed }
    }

    pub fn has_any(&self) -> bool {
        self.pushed[0].iter().any(|squares| !squares.is_empty())
    }

    /// The squares that their neighbour in `direction` pushes.
    #[inline]
    pub fn pushed_from(&self, direction: Direction, bound: Bound) -> SquareSet {
        self.pushed[bound as usize][direction as usize]
    }

    /// The squares that a sign makes greater (for a floor) or less than one of `squares`.
    #[inline]
    pub fn pushed_by(&self, squares: SquareSet, bound: Bound) -> SquareSet {
        let [up, right, down, left] = &self.pushed[bound as usize];
        // The mask tells the compiler that the shift is short, which saves a branch.
        let (bits, size) = (squares.bits(), self.size & 15);
        let vertical = bits << size & up.bits() | bits >> size & down.bits();
        SquareSet::from_bits(vertical | bits >> 1 & right.bits() | bits << 1 & left.bits())
    }

    /// The sign between two squares, whichever way it points.
    pub fn between(&self, one: Square, other: Square) -> Option<Sign> {
        let stands = |sign: &Sign| {
            self.pushed_by(SquareSet::of(sign.lesser), Bound::Floor).contains(sign.greater)
        };
        let sign = Sign { greater: one, lesser: other };
        [sign, sign.reversed()].into_iter().find(stands)
    }
}
