use crate::{
    Puzzle, Variant,
    grid::{Cage, Digit, Grid, Layout, Sign, Square, SquareSet},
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

    /// A grid with oblong boxes is not transposed, as that would stand them on end.
    #[must_use]
    pub fn apply(mut self, puzzle: &Puzzle) -> Puzzle {
        let (layout, size) = (puzzle.own_layout(), puzzle.layout().size());
        self.transposes &= layout.box_shape().is_none_or(|(height, width)| height == width);
        let varied = self.apply_to_clues(puzzle);
        let moved = |squares: SquareSet| squares.iter().map(|it| self.moved(layout, it)).collect();
        let moved_cage = |&Cage { squares, sum }: &Cage| {
            // A sum too high to be made stays so.
            let reversed =
                ((squares.len() * (size + 1)) as u8).checked_sub(sum).filter(|&it| it > 0);
            let sum = reversed.filter(|_| self.reverses_numbers).unwrap_or(sum);
            Cage { squares: moved(squares), sum }
        };
        let shaped = match puzzle.variant() {
            Variant::Jigsaw => {
                let regions: Vec<_> = layout.boxes().iter().map(|it| moved(it.squares)).collect();
                Puzzle::jigsaw(size, *varied.givens(), &regions)
            }
            Variant::Killer => {
                let cages: Vec<_> = layout.cages().iter().map(moved_cage).collect();
                Puzzle::killer(size, *varied.givens(), &cages)
            }
            _ => Ok(varied),
        };
        shaped.expect("a symmetry keeps shapes whole")
    }

    /// Moves only the givens and the signs, which is all that a Futoshiki has.
    pub(super) fn apply_to_clues(self, puzzle: &Puzzle) -> Puzzle {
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
        let Ok(varied) = puzzle.with_clues(givens, signs) else {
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
