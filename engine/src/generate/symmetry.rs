use crate::{
    Puzzle,
    grid::{Digit, Grid, Layout, Sign, Square},
};

/// One of the 16 ways to rotate or reflect a puzzle and perhaps reverse the order of its numbers.
///
/// None of them changes the number of solutions or the reasoning needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    /// After the flips.
    transposes: bool,
    reverses_numbers: bool,
}

impl Symmetry {
    pub const COUNT: usize = 16;

    /// The first changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::numbered)
    }

    pub(super) const fn numbered(number: usize) -> Self {
        Self {
            flips_rows: number & 1 != 0,
            flips_columns: number & 2 != 0,
            transposes: number & 4 != 0,
            reverses_numbers: number & 8 != 0,
        }
    }

    #[must_use]
    pub fn apply(self, puzzle: &Puzzle) -> Puzzle {
        let layout = puzzle.layout();
        let mut givens = Grid::empty(layout);
        for (square, digit) in puzzle.givens().numbers() {
            let reversed = Digit::from_index(layout.size() - 1 - digit.index());
            givens[self.moved(layout, square)] =
                Some(if self.reverses_numbers { reversed } else { digit });
        }
        let mut signs = puzzle.signs().to_vec();
        for sign in &mut signs {
            let (greater, lesser) =
                (self.moved(layout, sign.greater), self.moved(layout, sign.lesser));
            let moved = Sign { greater, lesser };
            *sign = if self.reverses_numbers { moved.reversed() } else { moved };
        }
        let Ok(varied) = Puzzle::new(layout, givens, signs) else {
            unreachable!("a symmetry keeps neighbours together and numbers in range")
        };
        varied
    }

    fn moved(self, layout: &Layout, square: Square) -> Square {
        let flip = |flips, place| if flips { layout.size() - 1 - place } else { place };
        let row = flip(self.flips_rows, layout.row(square));
        let column = flip(self.flips_columns, layout.column(square));
        if self.transposes { layout.square(column, row) } else { layout.square(row, column) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lopsided() -> Puzzle {
        "4:0R,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,".parse().unwrap()
    }

    #[test]
    fn a_lopsided_puzzle_has_sixteen_different_variations() {
        let mut texts: Vec<_> =
            Symmetry::all().map(|way| way.apply(&lopsided()).to_string()).collect();
        assert_eq!(texts[0], lopsided().to_string());
        texts.sort();
        texts.dedup();
        assert_eq!(texts.len(), 16);
    }

    #[test]
    fn signs_turn_with_the_grid_and_reverse_with_the_numbers() {
        let varied = |number| Symmetry::numbered(number).apply(&lopsided()).to_string();
        assert_eq!(varied(2), "4:0,0,1,0L,0,0,0,0,0,0,0,0,0,0,0,0,");
        assert_eq!(varied(4), "4:0D,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,");
        assert_eq!(varied(8), "4:0,4L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,");
    }
}
