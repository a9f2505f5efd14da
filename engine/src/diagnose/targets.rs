//! What a Calcudoku's mistyped cage may have been.

use super::Trials;
use crate::{
    Puzzle, Variant,
    grid::{Grid, Square},
    rule::{Rule, RuleKind},
    search::Solutions,
};

/// Solves the puzzle without each cage, and reads that cage's clue off the result. Each guess has
/// the cage's first square, and keeps either its operation or its target.
pub fn likely(puzzle: &Puzzle, trials: &mut Trials) -> Vec<(Square, RuleKind, u32)> {
    let mut found = Vec::new();
    for cage in puzzle.rules().iter().filter(|_| puzzle.variant() == Variant::Calcudoku) {
        let others = puzzle.rules().iter().filter(|&other| other != cage).cloned().collect();
        let without = Puzzle::with_rules(puzzle.layout().size(), *puzzle.givens(), others);
        let grids = match without.ok().and_then(|altered| trials.solve(&altered)) {
            Some(Solutions::One(grid)) => vec![grid],
            Some(Solutions::Several(one, other)) => vec![one, other],
            Some(Solutions::None) | None => continue,
        };
        for (operation, target) in grids.iter().flat_map(|grid| clues(cage, grid)) {
            let guess = (cage.squares[0], operation, target);
            if (operation == cage.kind) != (target == cage.value) && !found.contains(&guess) {
                found.push(guess);
            }
        }
    }
    found
}

/// Each clue that is true of the cage in this grid.
fn clues(cage: &Rule, grid: &Grid) -> Vec<(RuleKind, u32)> {
    let mut numbers: Vec<u32> =
        cage.squares.iter().filter_map(|&square| Some(grid[square]?.get().into())).collect();
    numbers.sort();
    let mut clues = vec![(RuleKind::Add, numbers.iter().sum())];
    let product = numbers.iter().try_fold(1_u32, |product, &it| product.checked_mul(it));
    clues.extend(product.map(|product| (RuleKind::Multiply, product)));
    if let [low, high] = numbers[..] {
        clues.push((RuleKind::Subtract, high - low));
        clues.extend(high.is_multiple_of(low).then(|| (RuleKind::Divide, high / low)));
    }
    clues
}
