use super::*;
use crate::{
    Conflicts, Game, Genre,
    grid::{Grid, Layout},
    search::{self, oracle},
};

/// FNV-1a of the puzzles' texts, to pin many of them in one line.
pub(super) fn fingerprint(puzzles: impl Iterator<Item = Puzzle>) -> u64 {
    let bytes = puzzles.flat_map(|puzzle| puzzle.to_string().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Seeded puzzles of every kind of one game.
fn samples(game: Game, count: impl Fn(Kind) -> u64) -> impl Iterator<Item = (Kind, Puzzle)> {
    Kind::graded(game.into()).flat_map(move |kind| {
        (0..count(kind)).map(move |seed| (kind, generate(kind, seed).unwrap()))
    })
}

#[test]
fn a_sudoku_has_one_solution_its_level_and_its_levels_givens() {
    let givens = [40..=42, 32..=34, 26..=29, 24..=28, 22..=28];
    for (kind, puzzle) in samples(Game::Sudoku, |_| 40) {
        assert_eq!(oracle::solutions(&puzzle, 2).len(), 1, "{puzzle}");
        assert_eq!(logic::grade(&puzzle), Some(kind.level()), "{puzzle}");
        assert!(
            givens[kind.level() as usize].contains(&puzzle.givens().filled().len()),
            "{puzzle}"
        );
    }
}

#[test]
fn a_futoshiki_has_one_solution_its_level_and_mostly_signs() {
    for (kind, puzzle) in samples(Game::Futoshiki, |kind| [30, 20, 8, 3, 2, 1][kind.size() - 4]) {
        assert_eq!(puzzle.layout(), Layout::latin(kind.size()).unwrap());
        assert_eq!(search::solve(&puzzle).unwrap().count(), 1, "{puzzle}");
        // The oracle would need minutes for the larger sizes.
        assert!(kind.size() > 6 || oracle::solutions(&puzzle, 2).len() == 1, "{puzzle}");
        assert_eq!(logic::grade(&puzzle), Some(kind.level()), "{puzzle}");
        assert!(puzzle.signs().len() >= 3.max(2 * puzzle.givens().filled().len()), "{puzzle}");
    }
}

#[test]
fn a_starter_is_half_given_needs_a_sign_and_is_told_from_an_easy() {
    for (size, givens) in [(4, 8), (5, 13)] {
        let kind = Kind::at(Genre::Futoshiki, size, Difficulty::Starter).unwrap();
        for puzzle in (0..50).map(|seed| generate(kind, seed).unwrap()) {
            assert_eq!(oracle::solutions(&puzzle, 2).len(), 1, "{puzzle}");
            assert_eq!((puzzle.givens().filled().len(), puzzle.signs().len()), (givens, size));
            let unsigned = Puzzle::new(puzzle.frame(), *puzzle.givens(), Vec::new()).unwrap();
            assert!(!logic::finishes(&unsigned, Level::Easy), "{puzzle}");
            assert_eq!(Kind::of(&puzzle, logic::grade(&puzzle).unwrap()), Some(kind));
        }
    }
    for (kind, puzzle) in samples(Game::Futoshiki, |kind| if kind.size() <= 5 { 20 } else { 0 }) {
        assert_eq!(Kind::of(&puzzle, kind.level()), Some(kind));
    }
}

#[test]
fn attempts_succeed_often_enough_that_giving_up_is_never_seen() {
    // A larger Futoshiki is slower to try, and more likely to need its level.
    let kinds = Game::STANDARD.map(Genre::from).into_iter().flat_map(Kind::offered);
    for kind in kinds.filter(|kind| kind.game() == Game::Sudoku || kind.size() <= 5) {
        let mut dice = Dice::new(1, 0);
        let successes = (0..600).filter_map(|_| attempt(kind, &mut dice)).take(20);
        assert_eq!(successes.count(), 20, "{kind:?}");
    }
}

#[test]
fn neighbouring_seeds_and_levels_share_no_solution() {
    let solution = |(_, puzzle)| search::solve(&puzzle).unwrap().unique().unwrap().to_string();
    let mut solutions: Vec<_> = samples(Game::Sudoku, |_| 10).map(solution).collect();
    solutions.sort();
    solutions.dedup();
    assert_eq!(solutions.len(), 50);
}

#[test]
fn filling_reaches_every_latin_square_of_order_four() {
    let (layout, mut dice) = (Layout::latin(4).unwrap(), Dice::new(1, 0));
    let mut seen: Vec<Grid> = Vec::new();
    for _ in 0..20_000 {
        let grid = fill::fill(layout, &mut dice).unwrap();
        if !seen.contains(&grid) {
            assert!(grid.is_full() && Conflicts::find(&Puzzle::blank(layout), &grid).is_empty());
            seen.push(grid);
        }
    }
    assert_eq!(seen.len(), 576);
}
