//! A plain solver for the tests, short enough to check by eye. It shares nothing with the others.

use crate::{
    Conflicts, Puzzle,
    grid::{Digit, DigitSet, Grid, Square},
};

/// The puzzle's solutions, up to `limit` of them.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    if Conflicts::find(puzzle, puzzle.givens()).is_empty() {
        extend(puzzle, *puzzle.givens(), limit, &mut found);
    }
    found
}

fn extend(puzzle: &Puzzle, mut grid: Grid, limit: usize, found: &mut Vec<Grid>) {
    let empty = puzzle.layout().squares() - grid.filled();
    let choices = empty.iter().map(|square| (square, allowed(puzzle, &grid, square)));
    let Some((square, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
        return found.push(grid);
    };
    for digit in digits {
        if found.len() < limit {
            grid[square] = Some(digit);
            extend(puzzle, grid, limit, found);
        }
    }
}

fn allowed(puzzle: &Puzzle, grid: &Grid, square: Square) -> DigitSet {
    let seen: DigitSet =
        puzzle.layout().peers(square).iter().filter_map(|peer| grid[peer]).collect();
    let obeys_signs = |&digit: &Digit| {
        puzzle.signs().iter().all(|sign| {
            (sign.greater != square || grid[sign.lesser].is_none_or(|lesser| digit > lesser))
                && (sign.lesser != square
                    || grid[sign.greater].is_none_or(|greater| digit < greater))
        })
    };
    (puzzle.layout().digits() - seen).iter().filter(obeys_signs).collect()
}
