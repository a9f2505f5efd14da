//! The squares that differ between the solutions of an ambiguous puzzle.

use super::Trials;
use crate::{
    Puzzle,
    grid::{Grid, SquareSet},
    search::Solutions,
};

/// Tries other numbers in each square not yet seen to vary. Each solution found shows several more.
pub fn find(puzzle: &Puzzle, first: &Grid, second: &Grid, trials: &mut Trials) -> SquareSet {
    let layout = puzzle.layout();
    let mut undetermined = first.disagreeing_with(second);
    let mut unproved = SquareSet::EMPTY;
    // A square that is proved to be fixed becomes a given, which shortens every later trial.
    let mut known = *puzzle.givens();
    for square in layout.squares() - known.filled() {
        for digit in layout.digits() {
            let is_ruled_out = layout.peers(square).intersects(known.holding(digit));
            if undetermined.contains(square) || first[square] == Some(digit) || is_ruled_out {
                continue;
            }
            let mut givens = known;
            givens[square] = Some(digit);
            match puzzle.with_givens(givens).ok().and_then(|altered| trials.solve(&altered)) {
                None => unproved.insert(square),
                Some(Solutions::None) => {}
                Some(Solutions::One(other)) => undetermined |= first.disagreeing_with(&other),
                Some(Solutions::Several(other, another)) => {
                    undetermined |=
                        first.disagreeing_with(&other) | first.disagreeing_with(&another);
                }
            }
        }
        if !(undetermined | unproved).contains(square) {
            known[square] = first[square];
        }
    }
    // A trial that was cut short no longer matters once its square has been seen to vary.
    trials.complete = unproved.is_subset(undetermined);
    undetermined
}
