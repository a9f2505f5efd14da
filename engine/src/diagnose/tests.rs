use super::*;
use crate::{
    Game, Level,
    generate::{Kind, generate},
    grid::{Layout, Square},
    search::oracle,
};

fn made(game: Game, size: usize, seed: u64) -> Puzzle {
    generate(Kind::new(game, size, Level::Medium).unwrap(), seed).unwrap()
}

/// Each way to mistype one clue that leaves no solution and no clash, with the clue as typed.
fn mistypings(puzzle: &Puzzle) -> Vec<(Clue, Puzzle)> {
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
        let puzzle = Puzzle::new(puzzle.layout(), *puzzle.givens(), signs).unwrap();
        typed.push((Clue::Sign(sign.reversed()), puzzle));
    }
    typed.retain(|(_, puzzle)| {
        Conflicts::find(puzzle, puzzle.givens()).is_empty()
            && search::solve(puzzle) == Ok(Solutions::None)
    });

    typed
}

#[test]
fn a_sound_puzzle_gets_its_solution_and_a_clash_its_squares() {
    let puzzle = made(Game::Futoshiki, 5, 1);
    assert_eq!(diagnose(&puzzle), Verdict::Unique(oracle::solutions(&puzzle, 2)[0]));
    let clash = Conflicts { repeats: SquareSet::lowest(2), signs: Vec::new() };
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
        let puzzle = Puzzle::new(whole.layout(), *whole.givens(), fewer_signs).unwrap();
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
