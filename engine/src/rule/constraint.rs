//! The shapes that tie numbers together: a pair with a table, and arithmetic over squares.

use super::{arithmetic::Trial, bounds};
use crate::grid::{
    Digit, DigitSet, Grid, Layout, MAX_SIZE, MAX_SQUARES, Square, SquareSet, matching,
};

/// A sum with more unsettled squares than this is only bounded, and not tried out.
const MOST_TRIED_OUT: usize = 6;

/// For each number in one square, those that the other may then be.
pub(crate) type Table = [DigitSet; MAX_SIZE];

/// What one rule asks of some squares. A rule may make several.
#[derive(Clone, Debug)]
pub struct Constraint {
    /// Its rule's place among the puzzle's.
    pub rule: usize,
    /// None comes twice.
    pub squares: Vec<Square>,
    pub area: SquareSet,
    pub(crate) idea: Idea,
    pub(crate) demand: Demand,
    /// For each square, a bit for each place in `squares` that must differ from it.
    apart: Vec<u128>,
    /// For a long sum, its places in groups that all differ.
    groups: Vec<u128>,
}

#[derive(Clone, Debug)]
pub(crate) enum Demand {
    /// From the first square to the second, and back.
    Pair([Table; 2]),
    /// Each number times its weight.
    Sum {
        weights: Vec<i32>,
        total: i32,
    },
    Product(u32),
    /// The numbers all differ, and make one of these sets.
    OneOf(Vec<DigitSet>),
}

/// How a person thinks of a constraint, which decides the techniques that work on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    Sign,
    Cage,
    /// Two squares of a line that rises, the lower first.
    Rising,
    /// Two squares, each of which needs a partner in the other.
    Partners,
    /// A sum that is bounded before it is tried out.
    Total,
    /// Squares whose ways of being filled are listed.
    Ways,
}

impl Idea {
    /// Whether it is left to the techniques for shapes. Signs and cages have their own.
    pub const fn is_general(self) -> bool {
        !matches!(self, Self::Sign | Self::Cage)
    }
}

impl Constraint {
    pub(crate) fn new(
        layout: &Layout,
        rule: usize,
        idea: Idea,
        squares: Vec<Square>,
        demand: Demand,
    ) -> Self {
        let apart_from = |&square: &Square| {
            let places = squares.iter().enumerate();
            places.fold(0, |bits, (place, &other)| {
                bits | u128::from(layout.peers(square).contains(other)) << place
            })
        };
        let apart: Vec<_> = squares.iter().map(apart_from).collect();
        let groups = match &demand {
            Demand::Sum { weights, .. } if weights.len() > MOST_TRIED_OUT => {
                bounds::groups(weights, &apart)
            }
            _ => Vec::new(),
        };
        Self { rule, area: squares.iter().copied().collect(), squares, idea, demand, apart, groups }
    }

    pub(crate) fn is_pair(&self) -> bool {
        matches!(self.demand, Demand::Pair(_))
    }

    /// Takes what each of its squares can be, and keeps what some way of filling them uses.
    /// Where there is no way, nothing is kept. Of a very long sum it may keep more.
    /// Gives a measure of the work that it took, in squares tried.
    pub(crate) fn narrow(&self, options: &mut [DigitSet]) -> u32 {
        match &self.demand {
            Demand::Pair([forth, back]) => {
                options[1] &= partners(forth, options[0]);
                options[0] &= partners(back, options[1]);
                2
            }
            Demand::Sum { weights, total } if is_long(options) => {
                if bounds::narrow(weights, *total, &self.groups, options).is_none()
                    || options.contains(&DigitSet::EMPTY)
                {
                    options.fill(DigitSet::EMPTY);
                }
                2 * options.len() as u32
            }
            Demand::Sum { weights, total } => {
                Trial::sum(weights, *total, &self.apart).narrow(options)
            }
            &Demand::Product(target) => Trial::product(target, &self.apart).narrow(options),
            Demand::OneOf(sets) => {
                let mut usable = [DigitSet::EMPTY; MAX_SIZE];
                for (_, viable) in fitting(sets, options) {
                    usable.iter_mut().zip(viable).for_each(|(all, own)| *all |= own);
                }
                let usable = usable.into_iter().chain(std::iter::repeat(DigitSet::EMPTY));
                options.iter_mut().zip(usable).for_each(|(own, usable)| *own = usable);
                (sets.len() * options.len()) as u32
            }
        }
    }

    /// Whether there is a way of filling its squares, or might be.
    pub(crate) fn can_be_met(&self, options: &[DigitSet]) -> bool {
        match &self.demand {
            Demand::Pair([forth, _]) => options[1].intersects(partners(forth, options[0])),
            Demand::Sum { weights, total } if is_long(options) => {
                bounds::narrow(weights, *total, &self.groups, &mut options.to_vec()).is_some()
            }
            Demand::Sum { weights, total } => {
                Trial::sum(weights, *total, &self.apart).can_be_met(options)
            }
            &Demand::Product(target) => Trial::product(target, &self.apart).can_be_met(options),
            Demand::OneOf(sets) => fitting(sets, options).next().is_some(),
        }
    }

    /// As [`Self::narrow`], on the options of a whole grid. Gives the squares that lost any too.
    pub(crate) fn narrow_grid(&self, grid: &mut [DigitSet; MAX_SQUARES]) -> (SquareSet, u32) {
        let mut options = [DigitSet::EMPTY; MAX_SQUARES];
        let options = &mut options[..self.squares.len()];
        options.iter_mut().zip(&self.squares).for_each(|(own, it)| *own = grid[it.index()]);
        let work = self.narrow(options);
        let mut changed = SquareSet::EMPTY;
        for (&mut kept, &square) in options.iter_mut().zip(&self.squares) {
            if kept != grid[square.index()] {
                grid[square.index()] = kept;
                changed.insert(square);
            }
        }
        (changed, work)
    }

    /// Each square's number, or for an empty one every number.
    pub(crate) fn placed(&self, layout: &Layout, values: &Grid) -> Vec<DigitSet> {
        self.squares.iter().map(|&it| values[it].map_or(layout.digits(), DigitSet::of)).collect()
    }

    /// The collections of numbers that can fill it, each lowest first, given the numbers already
    /// there. None if there are more than `most`. An arrow's leave out its circle.
    pub fn ways(&self, layout: &Layout, values: &Grid, most: usize) -> Option<Vec<Vec<Digit>>> {
        self.ways_within(&self.placed(layout, values), most)
    }

    /// The same, given what each of its squares can be.
    pub(crate) fn ways_within(&self, options: &[DigitSet], most: usize) -> Option<Vec<Vec<Digit>>> {
        let mut ways = match &self.demand {
            Demand::Pair([forth, _]) => {
                let with = |one: Digit| {
                    let others = (forth[one.index()] & options[1]).iter();
                    others.map(move |other| vec![one.min(other), one.max(other)])
                };
                options[0].iter().flat_map(with).collect()
            }
            Demand::Sum { weights, total } => {
                Trial::sum(weights, *total, &self.apart).ways(options, most)?
            }
            &Demand::Product(target) => Trial::product(target, &self.apart).ways(options, most)?,
            Demand::OneOf(sets) => {
                fitting(sets, options).map(|(set, _)| set.iter().collect()).collect()
            }
        };
        ways.sort();
        ways.dedup();
        (ways.len() <= most).then_some(ways)
    }

    /// What one square of a pair leaves to the other. Every number, for any other shape.
    pub(crate) fn allowed_beside(&self, square: Square, digits: DigitSet) -> DigitSet {
        match &self.demand {
            Demand::Pair(tables) => {
                partners(&tables[usize::from(square != self.squares[0])], digits)
            }
            Demand::Sum { .. } | Demand::Product(_) | Demand::OneOf(_) => {
                DigitSet::lowest(MAX_SIZE)
            }
        }
    }
}

fn is_long(options: &[DigitSet]) -> bool {
    options.iter().filter(|own| own.only().is_none()).count() > MOST_TRIED_OUT
}

#[inline]
fn partners(table: &Table, digits: DigitSet) -> DigitSet {
    digits.iter().fold(DigitSet::EMPTY, |all, digit| all | table[digit.index()])
}

/// The sets that the squares can share out, each with what every square can then be.
fn fitting<'a>(
    sets: &'a [DigitSet],
    options: &'a [DigitSet],
) -> impl Iterator<Item = (DigitSet, [DigitSet; MAX_SIZE])> + 'a {
    let present = options.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    sets.iter().filter(move |set| set.is_subset(present)).filter_map(move |&set| {
        let mut viable = [DigitSet::EMPTY; MAX_SIZE];
        let own = viable.get_mut(..options.len())?;
        own.iter_mut().zip(options).for_each(|(viable, &options)| *viable = options & set);
        let fits = own.iter().all(|it| !it.is_empty())
            && (own.iter().all(|&it| it == set) || matching::keep_viable(own));
        fits.then_some((set, viable))
    })
}
