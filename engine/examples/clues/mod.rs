//! Changing a puzzle's clues, for the programs that look for positions.

use engine::{
    Game, Puzzle,
    grid::{Direction, Grid, Sign, Square},
    search,
};
use rand::RngExt;
use rand_pcg::Pcg32;

pub fn only_solution(puzzle: &Puzzle) -> Option<Grid> {
    search::solve(puzzle).ok()?.unique()
}

/// Adds or takes away a few givens or signs, and leaves a Futoshiki enough signs to look like one.
pub fn change(puzzle: &Puzzle, solution: &Grid, random: &mut Pcg32) -> Option<Puzzle> {
    let layout = puzzle.frame();
    let (mut givens, mut signs) = (*puzzle.givens(), puzzle.signs().to_vec());
    let mut below = |count: usize| random.random_range(0..count as u32) as usize;
    for _ in 0..=below(3) {
        let square = Square::new(below(layout.area()));
        match below(if puzzle.game() == Game::Sudoku { 2 } else { 4 }) {
            0 => givens[square] = solution[square],
            1 => {
                let given = givens.filled().iter().cycle().nth(square.index())?;
                givens[given] = None;
            }
            2 if signs.len() > layout.size() => drop(signs.swap_remove(below(signs.len()))),
            _ => {
                let other = layout.neighbour(square, Direction::ALL[below(4)])?;
                let sign = Sign { greater: square, lesser: other };
                signs.push(if solution[square] > solution[other] { sign } else { sign.reversed() });
            }
        }
    }
    Puzzle::new(layout, givens, signs).ok()
}

/// Takes away each given and sign that the one solution can spare, which may go beyond every level.
pub fn stripped(mut puzzle: Puzzle) -> Puzzle {
    let layout = puzzle.frame();
    let keep_if_unique = |fewer: Result<Puzzle, _>, puzzle| {
        fewer.ok().filter(|fewer| only_solution(fewer).is_some()).unwrap_or(puzzle)
    };
    for square in puzzle.givens().filled() {
        let mut givens = *puzzle.givens();
        givens[square] = None;
        puzzle = keep_if_unique(puzzle.with_givens(givens), puzzle);
    }
    for index in (0..puzzle.signs().len()).rev() {
        let mut signs = puzzle.signs().to_vec();
        signs.remove(index);
        puzzle = keep_if_unique(Puzzle::new(layout, *puzzle.givens(), signs), puzzle);
    }
    puzzle
}
