//! The rule of 45: whole houses have a known total, and so have the squares by which the cages
//! miss or overrun them.

use std::sync::OnceLock;

use crate::grid::{Cage, House, Layout, MAX_SIZE, SquareSet};

/// Larger blocks mostly repeat what the rest of the grid says.
const MOST_LINES: usize = 5;
const MOST_BOXES: usize = 4;

/// Houses of one kind that lie side by side.
pub struct Block {
    pub houses: Vec<House>,
    pub squares: SquareSet,
    pub total: i32,
}

/// The numbers in `plus`, less those in `minus`, make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    pub plus: SquareSet,
    pub minus: SquareSet,
    pub total: i32,
}

impl Equation {
    pub fn squares(&self) -> SquareSet {
        self.plus | self.minus
    }

    /// The same, with something on its plus side if it has any square.
    #[must_use]
    pub fn upright(self) -> Self {
        if self.plus.is_empty() {
            Self { plus: self.minus, minus: self.plus, total: -self.total }
        } else {
            self
        }
    }
}

/// A grid's blocks, those with the fewest houses first. Regions make none.
pub fn blocks(layout: &Layout) -> &'static [Block] {
    static KNOWN: [[OnceLock<Vec<Block>>; 2]; MAX_SIZE + 1] =
        [const { [const { OnceLock::new() }; _] }; _];
    let boxes = if layout.box_shape().is_some() { layout.boxes() } else { &[] };
    KNOWN[layout.size()][usize::from(boxes.is_empty())].get_or_init(|| {
        let mut groups: Vec<Vec<House>> = Vec::new();
        for length in 1..=MOST_LINES {
            let runs = layout.rows().windows(length).chain(layout.columns().windows(length));
            groups.extend(runs.map(<[House]>::to_vec));
        }
        for choice in (1..1_u32 << boxes.len()).filter(|it| it.count_ones() <= MOST_BOXES as u32) {
            let chosen = boxes.iter().filter(|house| choice >> house.index & 1 == 1);
            groups.push(chosen.copied().collect());
        }
        groups.sort_by_key(|houses| (houses.len(), houses[0].kind.is_line()));

        let mut blocks: Vec<Block> = Vec::new();
        for houses in groups {
            let squares = houses.iter().fold(SquareSet::EMPTY, |all, house| all | house.squares);
            if layout.is_joined(squares) && blocks.iter().all(|known| known.squares != squares) {
                let total = (houses.len() * layout.digits().sum()) as i32;
                blocks.push(Block { houses, squares, total });
            }
        }
        blocks
    })
}

impl Block {
    /// What the block's total says of the squares inside it (innies), of those outside (outies),
    /// and of whichever side of each cage is smaller.
    ///
    /// A cage with no `open` square on one side is always counted by that side. Squares in no cage
    /// are innies.
    pub fn equations(&self, cages: &[Cage], open: SquareSet) -> [Equation; 3] {
        let uncaged = cages.iter().fold(self.squares, |rest, cage| rest - cage.squares);
        let mut all = [Equation { plus: uncaged, minus: SquareSet::EMPTY, total: self.total }; 3];
        for cage in cages.iter().filter(|cage| cage.squares.intersects(self.squares)) {
            let (inside, outside) = (cage.squares & self.squares, cage.squares - self.squares);
            let by_outside = if !outside.intersects(open) {
                [true; 3]
            } else if !inside.intersects(open) {
                [false; 3]
            } else {
                [false, true, (outside & open).len() < (inside & open).len()]
            };
            for (equation, by_outside) in all.iter_mut().zip(by_outside) {
                if by_outside {
                    equation.minus |= outside;
                    equation.total -= i32::from(cage.sum);
                } else {
                    equation.plus |= inside;
                }
            }
        }
        all
    }
}
