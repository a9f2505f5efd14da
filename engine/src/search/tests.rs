use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{shapes::Shapes, *};
use crate::{
    Conflicts,
    grid::{Digit, Direction, Layout, Sign, Square},
};

/// Sparse grids in which a search that only takes the square with the fewest candidates is lost.
const TRAPS: [(&str, usize); 3] = [
    ("001000000200000000003000000400000005005000600600000040007103000800000000009020000", 2),
    (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
    (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
];

fn latin(size: usize) -> &'static Layout {
    Layout::latin(size).unwrap()
}

fn assert_solves(puzzle: &Puzzle, grid: &Grid) {
    assert!(grid.is_full() && grid.fits(puzzle.layout()), "{puzzle}");
    assert!(puzzle.givens().disagreeing_with(grid).is_empty(), "{puzzle}");
    assert!(Conflicts::find(puzzle, grid).is_empty(), "{puzzle}");
}

/// The verdict's count, once its grids have been checked.
fn checked_count(puzzle: &Puzzle, steps: u64) -> usize {
    let found = solve_within(puzzle, &mut Budget::new(steps));
    let found = found.unwrap_or_else(|_| panic!("no verdict on {puzzle}"));
    match found {
        Solutions::None => {}
        Solutions::One(only) => assert_solves(puzzle, &only),
        Solutions::Several(first, second) => {
            assert_ne!(first, second);
            assert_solves(puzzle, &first);
            assert_solves(puzzle, &second);
        }
    }
    found.count()
}

fn count_all(search: impl FnOnce(&mut Budget, Visit) -> Result<(), Stop>) -> usize {
    let mut count = 0;
    let outcome = search(&mut Budget::new(u64::MAX), &mut |_| {
        count += 1;
        Ok(())
    });
    assert_eq!(outcome, Ok(()));
    count
}

fn count_by_general_search(puzzle: &Puzzle) -> usize {
    let start = &mut Shapes::new(puzzle).start();
    count_all(|budget, visit| general::Search::new(puzzle).explore(start, budget, visit))
}

/// Some numbers and signs of a full grid, with one number changed at random in half the puzzles.
fn random_puzzle(layout: &'static Layout, givens: usize, signs: usize, rng: &mut Pcg32) -> Puzzle {
    let mut squares: Vec<Square> = layout.squares().iter().collect();
    let mut digits: Vec<Digit> = layout.digits().iter().collect();
    squares.shuffle(rng);
    digits.shuffle(rng);
    let mut start = Grid::empty(layout);
    for (&square, &digit) in squares.iter().zip(&digits[1..4]) {
        start[square] = Some(digit);
    }
    let start = Puzzle::new(layout, start, Vec::new()).unwrap();
    let Ok(Solutions::Several(full, _) | Solutions::One(full)) = solve(&start) else {
        panic!("{start} has a solution")
    };

    squares.shuffle(rng);
    let mut grid = Grid::empty(layout);
    for &square in &squares[..givens] {
        grid[square] = full[square];
    }
    if rng.random() {
        grid[squares[0]] = Some(digits[0]);
    }
    let mut true_signs: Vec<Sign> = (squares.iter())
        .flat_map(|&greater| Direction::ALL.map(|side| (greater, layout.neighbour(greater, side))))
        .filter_map(|(greater, lesser)| Some(Sign { greater, lesser: lesser? }))
        .filter(|sign| full[sign.greater] > full[sign.lesser])
        .collect();
    true_signs.shuffle(rng);
    true_signs.truncate(signs);
    Puzzle::new(layout, grid, true_signs).unwrap()
}

/// The same Sudoku with its numbers relabelled, its bands and rows shuffled, and perhaps transposed.
fn disguised(puzzle: &Puzzle, rng: &mut Pcg32) -> Puzzle {
    let layout = puzzle.layout();
    let mut digits: Vec<Digit> = layout.digits().iter().collect();
    digits.shuffle(rng);
    let [rows, columns] = [(); 2].map(|()| {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        bands.shuffle(rng);
        bands.iter_mut().for_each(|band| band.shuffle(rng));
        bands.concat()
    });
    let transposed = rng.random();
    let mut grid = Grid::empty(layout);
    for (square, digit) in puzzle.givens().numbers() {
        let (row, column) = (rows[layout.row(square)], columns[layout.column(square)]);
        let (row, column) = if transposed { (column, row) } else { (row, column) };
        grid[layout.square(row, column)] = Some(digits[digit.index()]);
    }
    puzzle.with_givens(grid).unwrap()
}

#[test]
fn the_known_numbers_of_latin_squares_are_found() {
    for (size, known) in [(4, 576), (5, 161_280)] {
        let blank = Puzzle::blank(latin(size));
        assert_eq!(count_by_general_search(&blank), known);
        assert_eq!(oracle::solutions(&blank, usize::MAX).len(), known);
    }
}

#[test]
fn both_searches_find_as_many_sudoku_solutions_as_the_oracle() {
    let rng = &mut Pcg32::seed_from_u64(1);
    let mut verdicts = [0; 3];
    for givens in (30..60).cycle().take(600) {
        let puzzle = random_puzzle(Layout::sudoku(), givens, 0, rng);
        let expected = oracle::solutions(&puzzle, usize::MAX).len();
        let board = Givens::new(puzzle.givens()).board();
        assert_eq!(count_all(|budget, visit| board.explore(budget, visit)), expected, "{puzzle}");
        assert_eq!(count_by_general_search(&puzzle), expected, "{puzzle}");
        assert_eq!(checked_count(&puzzle, Budget::DEFAULT_STEPS), expected.min(2), "{puzzle}");
        verdicts[expected.min(2)] += 1;
    }
    assert!(verdicts.iter().all(|&seen| seen > 50), "{verdicts:?}");
}

#[test]
fn futoshiki_verdicts_agree_with_the_oracle() {
    let rng = &mut Pcg32::seed_from_u64(2);
    let mut verdicts = [0; 3];
    for size in (4..=6).cycle().take(600) {
        let (givens, signs) =
            (rng.random_range(size - 4..2 * size), rng.random_range(0..size * size));
        let puzzle = random_puzzle(latin(size), givens, signs, rng);
        let expected = oracle::solutions(&puzzle, 2).len();
        assert_eq!(checked_count(&puzzle, Budget::DEFAULT_STEPS), expected, "{puzzle}");
        verdicts[expected] += 1;
    }
    assert!(verdicts.iter().all(|&seen| seen > 50), "{verdicts:?}");
}

#[test]
fn probing_rules_out_candidates_but_never_a_solution() {
    let rng = &mut Pcg32::seed_from_u64(4);
    let mut narrowed_by_probing = 0;
    for _ in 0..200 {
        let puzzle = random_puzzle(latin(5), 1, 12, rng);
        let (mut search, mut probed) =
            (general::Search::new(&puzzle), Shapes::new(&puzzle).start());
        let mut plain = probed;
        Shapes::new(&puzzle).narrow(&mut plain, &mut Budget::default()).unwrap();
        search.probe(&mut probed, &mut Budget::default()).unwrap();
        let differs = |square| probed.of(square) != plain.of(square);
        narrowed_by_probing += usize::from(latin(5).squares().iter().any(differs));

        let count = count_all(|budget, visit| search.explore(&mut probed, budget, visit));
        assert_eq!(count, oracle::solutions(&puzzle, usize::MAX).len(), "{puzzle}");
    }
    assert!(narrowed_by_probing > 50, "{narrowed_by_probing}");
}

#[test]
fn a_large_futoshiki_that_needs_chains_takes_a_small_part_of_the_budget() {
    let puzzle: Puzzle = "9:0R,0R,0R,0,0,0,0RL,0,0,0,0,0D,0D,3,0,0UD,0,0U,6UR,0,0,0,0,0,0,0,0,0,0,0,0L,0,7UL,0,0RL,0U,0UD,0,0,0U,0D,0U,0,0DL,0,0,0,0DL,0,0RL,0,0,0,0,0,0,0DL,0,0L,0R,0,0R,0,0R,0,0R,0,0D,0U,7,0L,0,0,0L,0RL,0,0,6,9,0,0,".parse().unwrap();
    assert_eq!(checked_count(&puzzle, Budget::DEFAULT_STEPS / 10), 1);
}

#[test]
fn an_empty_grid_has_several_solutions() {
    for layout in Layout::LATIN_SIZES.map(latin).chain([Layout::sudoku()]) {
        assert_eq!(checked_count(&Puzzle::blank(layout), 5_000), 2);
    }
}

#[test]
fn a_repeat_in_any_house_is_refused_at_once() {
    for layout in [Layout::sudoku(), latin(9)] {
        for first in layout.squares() {
            for second in layout.peers(first) {
                let mut grid = Grid::empty(layout);
                (grid[first], grid[second]) = (Digit::new(1), Digit::new(1));
                assert_eq!(checked_count(&Puzzle::new(layout, grid, Vec::new()).unwrap(), 30), 0);
            }
        }
    }
}

#[test]
fn signs_that_go_round_in_a_circle_have_no_solution() {
    for text in ["4:0R,0L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,", "4:0R,0D,0,0,0U,0L,0,0,0,0,0,0,0,0,0,0,"] {
        assert_eq!(checked_count(&text.parse().unwrap(), 100), 0);
    }
}

#[test]
fn sparse_traps_get_a_quick_verdict_in_any_disguise() {
    let rng = &mut Pcg32::seed_from_u64(3);
    for (text, expected) in TRAPS {
        let mut puzzle: Puzzle = text.parse().unwrap();
        for _ in 0..100 {
            assert_eq!(checked_count(&puzzle, Budget::DEFAULT_STEPS / 20), expected, "{puzzle}");
            puzzle = disguised(&puzzle, rng);
        }
    }
}

#[test]
fn a_shared_budget_runs_out_without_ever_giving_a_wrong_verdict() {
    for layout in [Layout::sudoku(), latin(6)] {
        let blank = Puzzle::blank(layout);
        let mut budget = Budget::new(3_000);
        let verdicts: Vec<_> = (0..100)
            .map(|_| solve_within(&blank, &mut budget).map(|found| found.count()))
            .collect();
        assert_eq!((verdicts[0], verdicts[99]), (Ok(2), Err(OutOfBudget)));
        assert!(verdicts.iter().flatten().all(|&count| count == 2));
        assert_eq!(budget.remaining(), 0);
    }
}

#[test]
fn learning_counts_every_shape_as_guessing_does() {
    let mut counts = [0; 3];
    for rules in [
        "b-t11eeg_41e-o31ev2",
        "b-k11egv7_33ev5-p41ee-e14",
        "ca11egv8-cm13gev24-cd21gv2-cs32gv3-u44",
        "b-a11eev1_41e33ddhv2-l13hv5",
        "b-df-nx-x11ev5_13ev5-g21geev2",
        "kn-s11e_23g",
    ] {
        for givens in ["p", "1o", "a2n", "3b1l", "e4_1i", "2c3f4d"] {
            let puzzle: Puzzle = format!("v1-4-{rules}-z{givens}").parse().unwrap();
            let mut learnt = Solutions::None;
            let outcome =
                learning::search(&puzzle, &mut Budget::default(), &mut |it| learnt.add(it));
            let guessed = solve(&puzzle).unwrap();
            assert_ne!(outcome, Err(Stop::Exhausted));
            assert_eq!(
                (learnt.count(), learnt.unique()),
                (guessed.count(), guessed.unique()),
                "{puzzle}"
            );
            counts[guessed.count()] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 1), "{counts:?}");
}
