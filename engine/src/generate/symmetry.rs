use crate::{
    Puzzle,
    grid::{Digit, Grid, Layout, Square},
    rule::{Rule, RuleKind},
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

    /// A grid with oblong boxes is not transposed, as that would stand them on end. Numbers are
    /// reversed only under houses, signs and cages, and a puzzle with a pill that would then read
    /// backwards stays as it is.
    #[must_use]
    pub fn apply(mut self, puzzle: &Puzzle) -> Puzzle {
        let (layout, size) = (puzzle.layout(), puzzle.layout().size());
        self.transposes &= layout.box_shape().is_none_or(|(height, width)| height == width);
        self.reverses_numbers &= !puzzle.rules.is_general();
        let swaps_diagonals = self.flips_rows != self.flips_columns;
        let moved = |rule: &Rule| {
            let squares = rule.squares.iter().map(|&square| self.moved(layout, square));
            let mut moved = Rule::new(rule.kind, squares, rule.value);
            match rule.kind {
                RuleKind::FallingDiagonal if swaps_diagonals => {
                    moved.kind = RuleKind::RisingDiagonal
                }
                RuleKind::RisingDiagonal if swaps_diagonals => {
                    moved.kind = RuleKind::FallingDiagonal
                }
                RuleKind::Sign if self.reverses_numbers => moved.squares.reverse(),
                RuleKind::Cage if self.reverses_numbers && rule.value > 0 => {
                    // A sum too high to be made stays so.
                    let reversed =
                        ((rule.squares.len() * (size + 1)) as u32).checked_sub(rule.value);
                    moved.value = reversed.filter(|&it| it > 0).unwrap_or(rule.value);
                }
                _ => {}
            }
            moved
        };
        let varying = puzzle.variant().varying_rules();
        let rules = puzzle.rules().iter().filter(|it| varying.contains(&it.kind)).map(moved);
        Puzzle::of_kind(puzzle.frame(), self.apply_to_givens(puzzle), rules)
            .unwrap_or(puzzle.clone())
    }

    fn apply_to_givens(self, puzzle: &Puzzle) -> Grid {
        let (layout, mut givens) = (puzzle.layout(), Grid::empty(puzzle.layout()));
        for (square, digit) in puzzle.givens().numbers() {
            let reversed = Digit::from_index(layout.size() - 1 - digit.index());
            givens[self.moved(layout, square)] =
                Some(if self.reverses_numbers { reversed } else { digit });
        }
        givens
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
