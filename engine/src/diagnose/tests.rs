use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

use super::*;
use crate::{
    Game, Genre, Level,
    generate::{Kind, generate},
    grid::{Cage, Layout, Square},
    search::oracle,
};

fn made(game: Game, size: usize, seed: u64) -> Puzzle {
    generate(Kind::new(game, size, Level::Medium).unwrap(), seed).unwrap()
}

/// Each way to mistype one clue that clashes with nothing, with the clue as typed.
fn quiet_mistypings(puzzle: &Puzzle) -> Vec<(Clue, Puzzle)> {
    let mut typed = Vec::new();
    for square in puzzle.givens().filled() {
        for digit in puzzle.layout().digits() {
            let mut givens = *puzzle.givens();
            givens[square] = Some(digit);
            typed.push((Clue::Given(square), puzzle.with_givens(givens).unwrap()));
        }
    }
    for (index, sign) in puzzle.signs().iter().enumerate() {
        let mut signs = puzzle.signs().to_vec();
        signs[index] = sign.reversed();
        let puzzle = puzzle.with_clues(*puzzle.givens(), signs).unwrap();
        typed.push((Clue::Sign(sign.reversed()), puzzle));
    }
    typed.retain(|(_, typed)| typed != puzzle && Conflicts::find(typed, typed.givens()).is_empty());
    typed
}

/// Those that leave no solution.
fn mistypings(puzzle: &Puzzle) -> Vec<(Clue, Puzzle)> {
    let mut typed = quiet_mistypings(puzzle);
    typed.retain(|(_, puzzle)| search::solve(puzzle) == Ok(Solutions::None));
    typed
}

#[test]
fn a_sound_puzzle_gets_its_solution_and_a_clash_its_squares() {
    let puzzle = made(Game::Futoshiki, 5, 1);
    assert_eq!(diagnose(&puzzle), Verdict::Unique(oracle::solutions(&puzzle, 2)[0]));
    let clash = Conflicts { repeats: SquareSet::lowest(2), ..Conflicts::default() };
    assert_eq!(diagnose(&format!("11{}", ".".repeat(79)).parse().unwrap()), Verdict::Clash(clash));
}

#[test]
fn a_mistyped_clue_is_always_among_the_likeliest() {
    let futoshiki = (0..10).map(|seed| made(Game::Futoshiki, 5, seed));
    let puzzles = futoshiki.chain([made(Game::Sudoku, 9, 1)]);
    let cases: Vec<_> = puzzles.flat_map(|puzzle| mistypings(&puzzle)).collect();
    assert!(cases.iter().any(|(clue, _)| matches!(clue, Clue::Sign(_))));
    for (clue, typed) in cases {
        let Verdict::Impossible { givens, signs, suspects, complete: true } = diagnose(&typed)
        else {
            panic!("{typed} has no solution");
        };
        assert!(suspects.iter().any(|suspect| suspect.clue == clue), "{typed}");
        assert!(suspects.is_sorted_by_key(|suspect| suspect.remedy as u8), "{typed}");
        match clue {
            Clue::Given(square) => assert!(givens.contains(square), "{typed}"),
            Clue::Sign(sign) => assert!(signs.contains(&sign), "{typed}"),
            Clue::Sum(_) => unreachable!("these puzzles have no cages"),
        }
    }
}

#[test]
fn a_sign_that_alone_spoils_the_puzzle_comes_first() {
    // Without its sign, the top row can only be 1 2 3 4.
    let puzzle: Puzzle = "4:0R,0,0,0,2,1,4,3,3,4,1,2,4,3,2,1".parse().unwrap();
    let sign = Sign { greater: Square::new(0), lesser: Square::new(1) };
    let Verdict::Impossible { signs, suspects, .. } = diagnose(&puzzle) else { panic!() };
    assert_eq!(signs, [sign]);
    assert_eq!(suspects, [Suspect { clue: Clue::Sign(sign), remedy: Remedy::Remove }]);
}

#[test]
fn two_wrong_clues_leave_no_single_suspect() {
    let verdict = diagnose(&"4:0R,0,0R,0,2,1,4,3,3,4,1,2,4,3,2,1".parse().unwrap());
    let (givens, signs, suspects) = (SquareSet::EMPTY, Vec::new(), Vec::new());
    assert_eq!(verdict, Verdict::Impossible { givens, signs, suspects, complete: true });
}

#[test]
fn the_undetermined_squares_are_those_that_differ_among_all_solutions() {
    for seed in 0..20 {
        let whole = made(Game::Futoshiki, 5, seed);
        let fewer_signs = whole.signs()[3..].to_vec();
        let puzzle = Puzzle::new(whole.frame(), *whole.givens(), fewer_signs).unwrap();
        let all = oracle::solutions(&puzzle, usize::MAX);
        let undetermined = all.iter().flat_map(|other| all[0].disagreeing_with(other)).collect();
        let expected = match all[..] {
            [only] => Verdict::Unique(only),
            _ => Verdict::Several { undetermined, complete: true },
        };
        assert_eq!(diagnose(&puzzle), expected);
    }
}

#[test]
fn nothing_is_determined_in_an_empty_grid() {
    for layout in [Layout::sudoku(), Layout::latin(9).unwrap()] {
        let expected = Verdict::Several { undetermined: layout.squares(), complete: true };
        assert_eq!(diagnose(&Puzzle::blank(layout)), expected);
    }
}

#[test]
fn a_sparse_grid_that_leads_searches_astray_gets_a_verdict() {
    let text = "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
    let verdict = diagnose(&text.parse().unwrap());
    assert!(matches!(verdict, Verdict::Several { complete: true, .. }), "{verdict:?}");
}

#[test]
fn a_verdict_cut_short_by_its_budget_says_so() {
    let (_, impossible) = mistypings(&made(Game::Sudoku, 9, 1)).remove(0);
    for puzzle in [impossible, Puzzle::blank(Layout::sudoku())] {
        let whole = diagnose(&puzzle);
        let verdicts = (0..60).map(|n| diagnose_within(&puzzle, Budget::new(n * n * 4)));
        let mut cut_short = 0;
        for verdict in verdicts {
            match verdict {
                Verdict::Undecided => {}
                Verdict::Impossible { complete: false, .. }
                | Verdict::Several { complete: false, .. } => cut_short += 1,
                complete => assert_eq!(complete, whole),
            }
        }
        assert!(cut_short > 0);
    }
}

#[test]
fn the_mistyped_clue_is_named_in_each_of_150_puzzles() {
    let mut dice = Pcg64::seed_from_u64(1);
    // How many clues were named, by the number of solutions.
    let mut named = [Vec::new(), Vec::new(), Vec::new()];
    for seed in 0..150 {
        let (game, size) = match seed % 6 {
            0 => (Game::Futoshiki, 5),
            3 => (Game::Futoshiki, 7),
            _ => (Game::Sudoku, 9),
        };
        let level = [Level::Easy, Level::Medium, Level::Hard][seed / 6 % 3];
        let printed = generate(Kind::new(game, size, level).unwrap(), seed as u64).unwrap();
        let (clue, typed) = quiet_mistypings(&printed).choose(&mut dice).unwrap().clone();
        let all = corrections(&typed);
        let restores = |it: &&Correction| it.applied_to(&typed).as_ref() == Some(&printed);
        assert_eq!(all.found.iter().find(restores).map(|it| it.clue()), Some(clue), "{typed}");
        assert!(all.complete, "{typed}");
        let solutions = search::solve(&typed).unwrap().count();
        named[solutions].push(all.givens().len() + all.signs().len());
    }
    for (solutions, counts) in named.iter_mut().enumerate() {
        counts.sort_unstable();
        println!("{} with {solutions} solutions; clues named: {counts:?}", counts.len());
    }
    // Naming every clue would name the culprit too.
    let several = &named[2];
    assert!(several.len() >= 20 && several[several.len() / 2] <= 3);
}

#[test]
fn the_corrections_are_exactly_the_changes_that_leave_one_solution() {
    for seed in 0..5 {
        for (_, typed) in quiet_mistypings(&made(Game::Futoshiki, 4, seed)) {
            let mut expected: Vec<_> =
                quiet_mistypings(&typed).into_iter().map(|it| it.1).collect();
            expected.retain(|changed| oracle::solutions(changed, 2).len() == 1);
            let found = corrections(&typed).found;
            let found: Vec<_> = found.iter().flat_map(|it| it.applied_to(&typed)).collect();
            assert_eq!(found, expected, "{typed}");
        }
    }
}

#[test]
fn an_empty_or_sparse_grid_has_no_correction_and_takes_little_work() {
    let sudoku = format!("123456789456789{}", ".".repeat(66)).parse().unwrap();
    let futoshiki = format!("9:1,0R,0,0D,5,{}", "0,".repeat(76)).parse().unwrap();
    let blank = Puzzle::blank(Layout::latin(9).unwrap());
    for (puzzle, steps) in [(blank, 0), (sudoku, 0), (futoshiki, 30_000)] {
        let none = Corrections { found: Vec::new(), complete: true };
        assert_eq!(corrections_within(&puzzle, Budget::new(steps)), none, "{puzzle}");
    }
}

#[test]
fn corrections_cut_short_by_their_budget_say_so() {
    let (_, typed) = mistypings(&made(Game::Sudoku, 9, 1)).remove(0);
    let (whole, part) = (corrections(&typed), corrections_within(&typed, Budget::new(500)));
    assert!(whole.complete && !part.complete);
    assert!(part.found.iter().all(|correction| whole.found.contains(correction)));
}

#[test]
fn a_mistyped_sum_is_named_with_its_true_value_in_each_of_70_killers() {
    let (mut dice, mut named) = (Pcg64::seed_from_u64(1), Vec::new());
    for (kind, seed) in (0..10).flat_map(|_| Kind::offered(Genre::Killer)).zip(0..) {
        let printed = generate(kind, seed).unwrap();
        let cage = *printed.cages().choose(&mut dice).unwrap();
        let slips = [-10, -2, -1, 1, 2, 10].map(|by| cage.sum.saturating_add_signed(by));
        let slips: Vec<_> = slips.into_iter().filter(|&sum| sum > 0).collect();
        let (square, sum) = (cage.squares.first().unwrap(), *slips.choose(&mut dice).unwrap());
        let typed = Correction::Sum { square, sum }.applied_to(&printed).unwrap();
        let Verdict::Impossible { suspects, complete: true, .. } = diagnose(&typed) else {
            panic!("{typed}: {:?}", diagnose(&typed));
        };
        let sums = likeliest_sums(&typed, &suspects);
        assert!(sums.contains(&(Cage { sum, ..cage }, cage.sum)), "{typed}");
        named.push(sums.len());
    }
    named.sort_unstable();
    println!("sums named: {named:?}");
    assert!(named[named.len() / 2] <= 2);
}

#[test]
fn a_mistyped_given_or_sign_is_named_in_each_of_the_other_kinds() {
    let mut dice = Pcg64::seed_from_u64(1);
    let kinds =
        Kind::of_family().filter(|it| it.genre() != Genre::Killer && it.level() <= Level::Hard);
    for kind in kinds {
        let printed = generate(kind, 1).unwrap();
        let (clue, typed) = quiet_mistypings(&printed).choose(&mut dice).unwrap().clone();
        let is_named = match (diagnose(&typed), clue) {
            (Verdict::Impossible { givens, .. }, Clue::Given(square)) => givens.contains(square),
            (Verdict::Impossible { signs, .. }, Clue::Sign(sign)) => signs.contains(&sign),
            _ => corrections(&typed).found.iter().any(|it| it.clue() == clue),
        };
        assert!(is_named, "{typed}: {:?}", diagnose(&typed));
    }
}
