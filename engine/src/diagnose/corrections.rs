//! The changes to one clue that leave a puzzle with exactly one solution.

use serde::{Deserialize, Serialize};

use super::Trials;
use crate::{
    Puzzle, Variant,
    grid::{Cage, Digit, Sign, Square, SquareSet},
    search::{Budget, Solutions},
};

/// No Sudoku with one solution has fewer (McGuire, Tugemann and Civario, 2012).
const FEWEST_SUDOKU_GIVENS: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    Given(Square),
    Sign(Sign),
    /// The sum of the cage that starts in this square.
    Sum(Square),
}

impl Clue {
    /// The puzzle without it. A cage cannot do without its sum.
    pub fn removed_from(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let (mut givens, mut signs) = (*puzzle.givens(), puzzle.signs().to_vec());
        match self {
            Self::Given(square) => givens[square] = None,
            Self::Sign(sign) => signs.retain(|&other| other != sign),
            Self::Sum(_) => return None,
        }
        puzzle.with_clues(givens, signs).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Correction {
    /// The given in this square should be this number.
    Given { square: Square, digit: Digit },
    /// This sign, as typed, should point the other way.
    Sign(Sign),
    /// The cage that starts in this square should have this sum.
    Sum { square: Square, sum: u8 },
}

impl Correction {
    pub fn clue(self) -> Clue {
        match self {
            Self::Given { square, .. } => Clue::Given(square),
            Self::Sign(sign) => Clue::Sign(sign),
            Self::Sum { square, .. } => Clue::Sum(square),
        }
    }

    /// The corrected puzzle, unless the correction does not fit its grid.
    pub fn applied_to(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let (mut givens, mut signs) = (*puzzle.givens(), puzzle.signs().to_vec());
        match self {
            Self::Given { square, digit } if puzzle.layout().squares().contains(square) => {
                givens[square] = Some(digit);
            }
            Self::Given { .. } => return None,
            Self::Sign(typed) => *signs.iter_mut().find(|sign| **sign == typed)? = typed.reversed(),
            Self::Sum { square, sum } => {
                let mut cages = puzzle.cages().to_vec();
                cages.iter_mut().find(|cage| cage.squares.contains(square))?.sum = sum;
                return Puzzle::killer(puzzle.layout().size(), givens, &cages).ok();
            }
        }
        puzzle.with_clues(givens, signs).ok()
    }

    /// Where a killer's sums miss the total of the grid, each change to one that makes it up.
    pub(super) fn of_sums(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let (stated, total) = puzzle.layout().totals(puzzle.cages());
        let mended = move |cage: &Cage| {
            let sum = (usize::from(cage.sum) + total).checked_sub(stated)?.try_into().ok()?;
            Some(Self::Sum { square: cage.squares.first()?, sum })
        };
        let is_off = puzzle.variant() == Variant::Killer && stated != total;
        puzzle.cages().iter().filter(move |_| is_off).filter_map(mended)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Corrections {
    /// Givens in reading order, then signs, then sums. Each is proved to leave exactly one solution.
    pub found: Vec<Correction>,
    /// False if the budget ran out first, so that there may be others.
    pub complete: bool,
}

impl Corrections {
    /// The givens that may be mistyped.
    pub fn givens(&self) -> SquareSet {
        let square = |correction: &Correction| match *correction {
            Correction::Given { square, .. } => Some(square),
            Correction::Sign(_) | Correction::Sum { .. } => None,
        };
        self.found.iter().filter_map(square).collect()
    }

    /// The signs that may be the wrong way round, as typed.
    pub fn signs(&self) -> Vec<Sign> {
        let sign = |correction: &Correction| match *correction {
            Correction::Given { .. } | Correction::Sum { .. } => None,
            Correction::Sign(sign) => Some(sign),
        };
        self.found.iter().filter_map(sign).collect()
    }
}

/// For a puzzle with several solutions or none. Takes well under a second in wasm.
pub fn corrections(puzzle: &Puzzle) -> Corrections {
    corrections_within(puzzle, Budget::default())
}

/// Like [`corrections`], with a budget for all the trials together.
pub fn corrections_within(puzzle: &Puzzle, budget: Budget) -> Corrections {
    let (layout, givens) = (puzzle.layout(), puzzle.givens());
    let is_classic = (layout.variant(), layout.size()) == (Variant::Classic, 9);
    if is_classic && givens.filled().len() < FEWEST_SUDOKU_GIVENS {
        return Corrections { found: Vec::new(), complete: true };
    }
    let mut found = Vec::new();
    for (square, typed) in givens.numbers() {
        let fits = |&digit: &Digit| {
            digit != typed && !layout.peers(square).intersects(givens.holding(digit))
        };
        let others = layout.digits().iter().filter(fits);
        found.extend(others.map(|digit| Correction::Given { square, digit }));
    }
    found.extend(puzzle.signs().iter().copied().map(Correction::Sign));
    found.extend(Correction::of_sums(puzzle));

    let mut trials = Trials { steps: budget.remaining(), complete: true };
    found.retain(|correction| {
        let solutions = correction.applied_to(puzzle).and_then(|altered| trials.solve(&altered));
        matches!(solutions, Some(Solutions::One(_)))
    });
    Corrections { found, complete: trials.complete }
}
