use crate::{
    Conflicts, Genre, Level, Puzzle, Variant,
    generate::{Dice, Kind, Symmetry, attempt, daily, generate, tests::fingerprint},
    grid::{Cage, Layout, Square, SquareSet},
    logic,
    search::{self, oracle},
    sheet,
};

fn samples(count: u64) -> impl Iterator<Item = (Kind, Puzzle)> {
    let of_kind = move |kind| (0..count).map(move |seed| (kind, generate(kind, seed).unwrap()));
    Kind::of_family().flat_map(of_kind)
}

#[test]
fn each_kind_has_one_solution_and_its_level() {
    for (kind, puzzle) in samples(4) {
        assert_eq!((puzzle.variant(), puzzle.layout().size()), (kind.variant(), kind.size()));
        let solution = search::solve(&puzzle).unwrap().unique().unwrap();
        assert!(solution.is_full() && Conflicts::find(&puzzle, &solution).is_empty(), "{puzzle}");
        assert_eq!(logic::grade(&puzzle), Some(kind.level()), "{puzzle}");
    }
}

/// The later kinds have a plain solver of their own, in `tests/rules`.
fn is_known_to_the_oracle(kind: &Kind) -> bool {
    kind.genre() <= Genre::Mini
}

/// Holds the counter to the oracle on the puzzle, and on a copy with one square changed.
fn assert_counted_alike(puzzle: &Puzzle, seed: u64) {
    let (layout, mut dice) = (puzzle.layout(), Dice::new(seed, 0));
    let mut givens = *puzzle.givens();
    let square = dice.pick(givens.filled() | SquareSet::lowest(4)).unwrap();
    givens[square] = layout.digits().iter().nth(dice.below(2 * layout.size()));
    for puzzle in [puzzle, &puzzle.with_givens(givens).unwrap()] {
        let (ours, plain) = (search::solve(puzzle).unwrap(), oracle::solutions(puzzle, 2));
        assert_eq!(ours.count(), plain.len(), "{puzzle}");
        assert!(ours.unique().is_none_or(|solution| solution == plain[0]), "{puzzle}");
    }
}

#[test]
fn the_counter_agrees_with_the_oracle() {
    let is_quick = |kind: &Kind| {
        is_known_to_the_oracle(kind) && (kind.size() < 9 || kind.level() == Level::Easy)
    };
    for (seed, (_, puzzle)) in (0..).zip(samples(3).filter(|(kind, _)| is_quick(kind))) {
        assert_counted_alike(&puzzle, seed);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_counter_agrees_with_the_oracle_on_a_thousand_of_each_variant_and_size() {
    let kinds: Vec<_> = Kind::of_family().filter(is_known_to_the_oracle).collect();
    for levels in kinds.chunk_by(|a, b| (a.variant(), a.size()) == (b.variant(), b.size())) {
        for (seed, &kind) in (0..1_000).zip(levels.iter().cycle()) {
            assert_counted_alike(&generate(kind, seed).unwrap(), seed);
        }
        println!("{} agrees", levels[0].variant().title(levels[0].size()));
    }
}

#[test]
fn killers_with_any_cages_are_counted_as_the_oracle_counts_them() {
    let (kind, mut counts) = (Kind::at(Genre::Killer, 6, Level::Medium.into()).unwrap(), [0; 3]);
    for seed in 0..150 {
        let (puzzle, mut dice) = (generate(kind, seed).unwrap(), Dice::new(seed, 0));
        let (layout, mut cages) = (puzzle.layout(), puzzle.cages().to_vec());
        for _ in 0..3 {
            dice.shuffle(&mut cages);
            let Cage { squares, sum } = cages[0];
            let fits = |it: &Cage| {
                layout.spread(squares).intersects(it.squares) && (squares | it.squares).len() < 6
            };
            if let Some(index) = cages[1..].iter().position(fits) {
                let other = cages.remove(index + 1);
                cages[0] = Cage { squares: squares | other.squares, sum: sum + other.sum };
            }
        }
        let merged = Puzzle::killer(6, *puzzle.givens(), &cages).unwrap();
        assert_counted_alike(&merged, seed);
        counts[search::solve(&merged).unwrap().count()] += 1;
    }
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}

#[test]
fn no_form_drops_a_rule() {
    let puzzles: Vec<_> = samples(2).map(|(_, puzzle)| puzzle).collect();
    assert_eq!(sheet::unpack(&sheet::pack(&puzzles)).unwrap(), puzzles);
    for puzzle in &puzzles {
        assert_eq!(&puzzle.to_string().parse::<Puzzle>().unwrap(), puzzle);
        let read = crate::import::read(puzzle.to_string().as_bytes()).unwrap();
        assert_eq!(read.iter().map(|it| &it.puzzle).collect::<Vec<_>>(), [puzzle]);
        assert!(!puzzle.is_standard() && puzzle.layout() != Layout::sudoku());
        let rebuilt =
            Puzzle::with_rules(puzzle.layout().size(), *puzzle.givens(), puzzle.rules().into());
        assert_eq!(rebuilt.as_ref(), Ok(puzzle));
    }
}

#[test]
fn a_symmetry_carries_regions_cages_and_signs_along() {
    for (kind, puzzle) in samples(1).filter(|(kind, _)| kind.level() == Level::Medium) {
        for varied in Symmetry::all().map(|way| way.apply(&puzzle)) {
            assert_eq!(logic::grade(&varied), Some(kind.level()), "{varied}");
        }
    }
}

#[test]
fn regions_are_the_same_upside_down_and_killers_have_no_givens() {
    for (kind, puzzle) in samples(2) {
        let layout = puzzle.layout();
        for region in layout.boxes() {
            let turned =
                region.squares.iter().map(|it| Square::new(layout.area() - 1 - it.index()));
            let turned: SquareSet = turned.collect();
            assert!(layout.boxes().iter().any(|other| other.squares == turned), "{puzzle}");
        }
        assert!(kind.variant() != Variant::Killer || puzzle.givens().filled().is_empty());
    }
}

#[test]
fn attempts_succeed_often_enough_that_giving_up_is_never_seen() {
    for kind in Kind::of_family() {
        let mut dice = Dice::new(1, 0);
        let successes = (0..1_500).filter_map(|_| attempt(kind, &mut dice)).take(5);
        assert_eq!(successes.count(), 5, "{kind:?}");
    }
}

/// If this fails, see "Changing the generator or the ladder" in `docs/generation.md`.
#[test]
fn two_weeks_of_dailies_never_change() {
    let weeks = |genre| {
        let days = (0..14).filter_map(|day| daily::FIRST.plus_days(day));
        fingerprint(days.map(|day| daily::puzzle_of(daily::usual_kind(genre, day), day).unwrap()))
    };
    assert_eq!(
        [Genre::Mini, Genre::X, Genre::Jigsaw, Genre::Killer, Genre::GreaterThan].map(weeks),
        [
            0x8cf4_e33b_8374_0dbf,
            0xb88c_5442_b0ed_eb74,
            0x662d_0c02_8162_ecc2,
            0xced8_f9a8_c1c7_d909,
            0x6bb7_32f4_ab16_77b8,
        ]
    );
    assert_eq!(
        [Genre::Thermo, Genre::Arrow, Genre::Kropki, Genre::AntiKnight, Genre::Calcudoku]
            .map(weeks),
        [
            0xe78f_1801_0757_0211,
            0xd082_24bf_3600_6591,
            0x9aeb_4f25_baae_f67c,
            0xfa36_99d1_c943_20cd,
            0x8879_ca92_ff83_ec99
        ]
    );
}

#[test]
fn a_refusal_names_what_does_exist() {
    let refusal =
        |genre, size, level: Level| Kind::at(genre, size, level.into()).unwrap_err().to_string();
    assert_eq!(
        refusal(Genre::Killer, 4, Level::Easy),
        "there is no 4×4 Killer Sudoku: the size must be 6 or 9"
    );
    assert_eq!(
        refusal(Genre::Mini, 4, Level::Hard),
        "there is no hard 4×4 Mini Sudoku: choose easy"
    );
    assert!(serde_json::from_str::<Kind>(r#"["mini",9,"easy"]"#).is_err());
}
