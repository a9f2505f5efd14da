//! Makes the bank of original Futoshiki, as it stands in `src/generate/bank.txt`.
//!
//! ```text
//! cargo run --release -p pencilmark-engine --example bank
//! ```

use std::{cmp::Reverse, error::Error};

use engine::{
    Game,
    Level::{self, Easy, Expert, Hard, Medium},
    Puzzle,
    generate::{Kind, Symmetry, generate},
};

/// Size, level and how many, in the order of the ids.
const PLAN: [(usize, Level, usize); 7] = [
    (4, Easy, 10),
    (4, Medium, 9),
    (4, Hard, 5),
    (5, Easy, 7),
    (5, Medium, 8),
    (5, Hard, 6),
    (5, Expert, 3),
];

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", bank_text()?);
    Ok(())
}

fn bank_text() -> Result<String, Box<dyn Error>> {
    let mut bank = Vec::new();
    for (size, level, count) in PLAN {
        bank.extend(distinct_puzzles(Kind::new(Game::Futoshiki, size, level)?, count)?);
    }
    Ok((1..).zip(bank).map(|(id, puzzle)| format!("{id} {puzzle}\n")).collect())
}

/// Puzzles of which none is a variation of another, those with the most clues first.
fn distinct_puzzles(kind: Kind, count: usize) -> Result<Vec<Puzzle>, Box<dyn Error>> {
    let mut puzzles = Vec::new();
    let mut seed = 0;
    while puzzles.len() < count {
        let puzzle = generate(kind, seed)?;
        if Symmetry::all().all(|symmetry| !puzzles.contains(&symmetry.apply(&puzzle))) {
            puzzles.push(puzzle);
        }
        seed += 1;
    }
    puzzles.sort_by_key(|puzzle| Reverse((puzzle.givens().filled().len(), puzzle.signs().len())));
    Ok(puzzles)
}

#[test]
fn the_bank_that_is_checked_in_can_be_made_again() {
    assert!(bank_text().unwrap().lines().eq(include_str!("../src/generate/bank.txt").lines()));
}
