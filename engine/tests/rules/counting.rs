use engine::{
    Conflicts, Genre, Level, Puzzle,
    generate::{Kind, generate},
    grid::{Square, SquareSet},
    rule::RuleKind,
    search, sketch,
};

use crate::{mixes::mix, plain};

pub const LATER_GENRES: [Genre; 5] =
    [Genre::Thermo, Genre::Arrow, Genre::Kropki, Genre::AntiKnight, Genre::Calcudoku];

fn count_alike(puzzle: &Puzzle) -> usize {
    let (ours, plain) = (search::solve(puzzle).unwrap(), plain::solutions(puzzle));
    assert_eq!(ours.count(), plain.len(), "{puzzle}");
    assert!(ours.unique().is_none_or(|solution| solution.to_string() == plain[0]), "{puzzle}");
    plain.len()
}

#[test]
fn a_mix_is_counted_as_the_plain_solver_counts_it() {
    let mut counts = [0; 3];
    for seed in 0..400 {
        let size = 4 + seed as usize % 3;
        let (puzzle, _) = mix(seed, size, 25);
        let mut givens = *puzzle.givens();
        givens[Square::new(seed as usize % 16)] =
            puzzle.layout().digits().iter().nth(seed as usize % 4);
        counts[count_alike(&puzzle)] += 1;
        counts[count_alike(&puzzle.with_givens(givens).unwrap())] += 1;
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn a_full_grid_has_a_conflict_just_where_the_plain_solver_refuses_it() {
    let mut counts = [0; 2];
    for seed in 0..300 {
        // Another mix's grid keeps the rows and columns, so only the other rules can break.
        let size = 4 + seed as usize % 2;
        let ((puzzle, own), (_, other)) = (mix(seed, size, 0), mix(seed + 1_000, size, 0));
        for (rule, grid) in puzzle.rules().iter().flat_map(|rule| [(rule, own), (rule, other)]) {
            let Ok(alone) = Puzzle::with_rules(size, grid, vec![rule.clone()]) else { continue };
            let is_clean = Conflicts::find(&alone, &grid).is_empty();
            assert_eq!(is_clean, plain::solutions(&alone).len() == 1, "{alone}");
            counts[usize::from(is_clean)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 500), "{counts:?}");
}

#[test]
fn the_plain_solver_finds_one_solution_to_every_later_kind() {
    for kind in LATER_GENRES.into_iter().flat_map(Kind::offered) {
        for seed in 0..if kind.size() > 7 && kind.level() > Level::Easy { 1 } else { 4 } {
            assert_eq!(count_alike(&generate(kind, seed).unwrap()), 1);
        }
    }
}

#[test]
fn generated_lines_do_not_cross_or_crowd_and_givens_are_few() {
    for kind in [Genre::Thermo, Genre::Arrow].into_iter().flat_map(Kind::offered) {
        for puzzle in (0..5).map(|seed| generate(kind, seed).unwrap()) {
            let layout = puzzle.layout();
            let (mut covered, mut middles) = (SquareSet::EMPTY, Vec::new());
            for line in puzzle.rules().iter().filter(|rule| rule.kind != RuleKind::Boxes) {
                assert!(!covered.intersects(line.area()), "{puzzle}");
                covered |= line.area();
                for middle in line.squares.windows(2).map(|step| sketch::middle(layout, step)) {
                    assert!(!middles.contains(&middle), "{puzzle}");
                    middles.push(middle);
                }
            }
            assert!(covered.len() * 4 <= layout.area() * 3, "{puzzle}");
            assert!(puzzle.givens().filled().len() * 4 <= layout.area(), "{puzzle}");
        }
    }
}
