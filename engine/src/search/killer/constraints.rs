//! A killer's houses and cages, and the sums that the rule of 45 adds to them.

use crate::{
    grid::{Layout, MAX_SQUARES, SquareSet},
    search::{Budget, Stop},
    sums::{self, Equation},
};

/// One bit of a `u128` for each. The houses and cages are 108 at most.
const MOST_CONSTRAINTS: usize = 128;
/// A sum of more squares than this, which may repeat numbers, seldom rules anything out.
const LONGEST_LOOSE_SUM: usize = 5;
/// What it costs to work out the sums, in the search's steps.
const SETUP_STEPS: u64 = 150;

pub enum Constraint {
    House(Vec<u8>),
    Cage(Cage),
    /// Squares that may repeat a number, in groups that may not. Each group is added or taken away.
    Sum {
        groups: Vec<(Vec<u8>, bool)>,
        total: i32,
    },
}

/// Squares that all differ and add up to `sum`, whether or not the puzzle draws them as a cage.
pub struct Cage {
    pub squares: Vec<u8>,
    pub sum: i32,
    /// The other squares that see every one of them.
    pub around: Vec<u8>,
    /// The rest of each house that holds several of them.
    pub rests: Vec<Vec<u8>>,
}

pub struct Constraints {
    pub all: Vec<Constraint>,
    /// For each square, a bit for each constraint that it is in.
    pub watchers: [u128; MAX_SQUARES],
    /// For each constraint, its squares.
    pub members: Vec<SquareSet>,
    pub peers: Vec<Vec<u8>>,
    /// The bits of all the numbers.
    pub digits: u16,
}

fn indices(squares: SquareSet) -> Vec<u8> {
    squares.iter().map(|square| square.index() as u8).collect()
}

impl Constraints {
    /// None if the sums cannot add up to the grid's total.
    pub fn new(layout: &Layout, budget: &mut Budget) -> Result<Option<Self>, Stop> {
        budget.spend_many(SETUP_STEPS)?;
        let (stated, total) = layout.totals(layout.cages());
        if stated != total {
            return Ok(None);
        }
        let mut equations: Vec<_> = (layout.cages().iter())
            .map(|it| Equation { plus: it.squares, minus: SquareSet::EMPTY, total: it.sum.into() })
            .collect();
        for block in sums::blocks(layout) {
            for equation in block.equations(layout.cages(), layout.squares()).map(Equation::upright)
            {
                let is_useful = equation.squares().len() <= LONGEST_LOOSE_SUM
                    || block.houses.len() == 1 && equation.squares().is_subset(block.squares);
                let is_house = equation.plus == block.squares;
                if is_useful && !is_house && !equations.contains(&equation) {
                    equations.push(equation);
                }
            }
        }
        equations[layout.cages().len()..].sort_by_key(|equation| equation.squares().len());
        equations.truncate(MOST_CONSTRAINTS - layout.houses().len());

        let mut constraints = Self {
            all: Vec::new(),
            members: Vec::new(),
            watchers: [0; MAX_SQUARES],
            peers: layout.squares().iter().map(|square| indices(layout.peers(square))).collect(),
            digits: layout.digits().bits(),
        };
        for equation in equations {
            constraints.add(equation.squares(), Constraint::of(equation, layout));
        }
        for house in layout.houses() {
            constraints.add(house.squares, Constraint::House(indices(house.squares)));
        }
        Ok(Some(constraints))
    }

    fn add(&mut self, squares: SquareSet, constraint: Constraint) {
        for square in squares {
            self.watchers[square.index()] |= 1 << self.all.len();
        }
        self.all.push(constraint);
        self.members.push(squares);
    }

    /// For each square, how far short sums tie it down: where the search should start.
    pub fn tightness(&self) -> [u32; MAX_SQUARES] {
        let weight = |constraint: &Constraint| match constraint {
            Constraint::House(_) => 0,
            Constraint::Cage(cage) => 9_usize.saturating_sub(cage.squares.len()),
            Constraint::Sum { groups, .. } => {
                8_usize.saturating_sub(groups.iter().map(|(squares, _)| squares.len()).sum())
            }
        };
        self.watchers.map(|watchers| {
            let own = self.all.iter().enumerate().filter(|(index, _)| watchers >> index & 1 == 1);
            1 + own.map(|(_, constraint)| weight(constraint) as u32).sum::<u32>()
        })
    }
}

impl Constraint {
    fn of(Equation { plus, minus, total }: Equation, layout: &Layout) -> Self {
        let mut groups = Vec::new();
        for (mut rest, is_added) in [(plus, true), (minus, false)] {
            while !rest.is_empty() {
                let group = largest_group(rest, layout);
                groups.push((indices(group), is_added));
                rest -= group;
            }
        }
        if let [(squares, true)] = &groups[..] {
            let around = plus.iter().fold(layout.squares(), |all, it| all & layout.peers(it));
            let houses = layout.houses().iter().filter(|house| (house.squares & plus).len() > 1);
            let rests = houses.map(|house| indices(house.squares - plus)).collect();
            return Self::Cage(Cage {
                squares: squares.clone(),
                sum: total,
                around: indices(around),
                rests,
            });
        }
        Self::Sum { groups, total }
    }
}

/// Many of the squares that all see one another, found greedily.
fn largest_group(squares: SquareSet, layout: &Layout) -> SquareSet {
    let (mut group, mut fitting) = (SquareSet::EMPTY, squares);
    while let Some(next) = fitting.iter().max_by_key(|&it| (layout.peers(it) & fitting).len()) {
        group.insert(next);
        fitting &= layout.peers(next);
    }
    group
}
