use proptest::{prelude::*, test_runner::RngSeed};

use super::{CandidateSet, Position, Step, Technique, finishes, grade, grading::basic_level};
use crate::{
    Game, Genre, Level, Puzzle, Variant,
    generate::{Kind, generate},
    grid::{Candidate, Grid, Layout, SquareSet},
    search,
};

/// The techniques that argue from there being one solution.
pub const UNIQUENESS: [&str; 6] = [
    "unique-rectangle-1",
    "unique-rectangle-2",
    "unique-rectangle-3",
    "unique-rectangle-4",
    "hidden-rectangle",
    "bug-plus-one",
];

/// A generated puzzle and its solution.
#[derive(Clone, Debug)]
pub struct Case {
    pub level: Level,
    pub puzzle: Puzzle,
    pub solution: Grid,
}

impl Case {
    /// Sudoku has few kinds and most of the techniques, so it gets half of the cases.
    pub fn any() -> impl Strategy<Value = Self> {
        let kinds = |game: Game| Kind::graded(game.into()).collect::<Vec<_>>();
        let [sudoku, futoshiki] = Game::STANDARD.map(|game| prop::sample::select(kinds(game)));
        (prop_oneof![sudoku, futoshiki], any::<u64>().no_shrink()).prop_map(|(kind, seed)| {
            let puzzle = generate(kind, seed).unwrap();
            let solution = search::solve(&puzzle).unwrap().unique().unwrap();
            Self { level: kind.level(), puzzle, solution }
        })
    }

    pub fn is_true(&self, candidate: Candidate) -> bool {
        self.solution[candidate.square] == Some(candidate.digit)
    }

    fn agrees_with(&self, step: &Step) -> bool {
        step.placement.is_none_or(|placement| self.is_true(placement))
            && !step.removals.to_vec().into_iter().any(|removal| self.is_true(removal))
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Whether a step can be made with nothing ruled out of `start` but its premises.
fn follows_from_its_premises(step: &Step, start: &Position) -> bool {
    let mut position = start.clone();
    position.possible -= &start.open(&step.premises);
    if step.technique.is_chain() {
        return step.removals.to_vec().into_iter().all(|removal| {
            let mut trial = position.clone();
            trial.place(removal);
            trial.propagate().is_err()
        });
    }
    let (mut unexplained, mut is_placed) =
        (position.open(&step.removals), step.placement.is_none());
    step.technique.find(&position, &mut |found| {
        unexplained -= &found.removals;
        is_placed |= found.placement == step.placement;
    });
    unexplained.is_empty() && is_placed
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_of_every_technique_agrees_with_the_solution(case in Case::any()) {
        let mut position = Position::start(&case.puzzle).with_one_solution();
        while !position.empty.is_empty() {
            let easiest = position.easiest_steps();
            prop_assert!(!easiest.is_empty());
            // Where singles run out, try the whole ladder and not just the next rung.
            let is_stuck = easiest[0].technique.level_in(position.variant()) > basic_level(position.variant());
            for technique in Technique::ALL.into_iter().filter(|_| is_stuck) {
                technique.find(&position, &mut |step| assert!(case.agrees_with(&step), "{step:?}"));
            }
            for step in easiest {
                prop_assert!(case.agrees_with(&step), "{:?}", step);
                position.apply(&step);
            }
        }
    }

    #[test]
    fn a_derivation_has_every_step_that_it_needs_and_no_other(case in Case::any()) {
        let mut start = Position::start(&case.puzzle).with_one_solution();
        while let Some(steps) = start.derive() {
            let mut position = start.clone();
            for (index, step) in steps.iter().enumerate() {
                prop_assert!(follows_from_its_premises(step, &start), "{:?}", step);
                prop_assert_eq!(position.open(&step.premises), CandidateSet::EMPTY);
                let removed = position.open(&step.removals);
                let is_used = steps[index + 1..].iter().any(|later| later.premises.intersects(&removed));
                prop_assert!(is_used || index + 1 == steps.len(), "{:?}", step);
                position.apply(step);
            }
            start.place(steps.last().unwrap().placement.unwrap());
        }
        prop_assert!(start.empty.is_empty());
    }

    #[test]
    fn bulk_propagation_ends_where_single_steps_do(case in Case::any()) {
        let mut stepwise = Position::start(&case.puzzle);
        let mut bulk = stepwise.clone();
        prop_assert!(bulk.propagate().is_ok());
        while let Some(step) = stepwise.easiest_steps_within(basic_level(bulk.variant())).first() {
            stepwise.apply(step);
        }
        prop_assert_eq!(bulk, stepwise);
    }

    #[test]
    fn a_puzzle_is_finished_only_if_it_has_one_solution(case in Case::any(), from: u8, change: u8) {
        // Empty one square or give it another number, which may or may not spoil the puzzle.
        let layout = case.puzzle.layout();
        let mut givens = *case.puzzle.givens();
        let square = (givens.filled() | SquareSet::lowest(4)).iter().cycle().nth(from.into()).unwrap();
        givens[square] = layout.digits().iter().nth(usize::from(change) % (2 * layout.size()));
        let puzzle = case.puzzle.with_givens(givens).unwrap();
        if Level::ALL.into_iter().any(|level| finishes(&puzzle, level)) {
            prop_assert_eq!(search::solve(&puzzle).unwrap().count(), 1);
        }
    }
}

#[test]
fn narrowing_cages_in_bulk_ends_where_single_steps_do() {
    let kind = Kind::at(Genre::Killer, 9, Level::Hard.into()).unwrap();
    for puzzle in (0..30).map(|seed| generate(kind, seed).unwrap()) {
        let mut stepwise = Position::start(&puzzle);
        let mut bulk = stepwise.clone();
        assert!(!bulk.advance(Level::Medium));
        while let Some(step) = stepwise.easiest_steps_within(Level::Medium).first() {
            stepwise.apply(step);
        }
        assert_eq!(bulk, stepwise, "{puzzle}");
    }
}

#[test]
fn no_nudge_sends_a_jigsaws_player_to_a_box() {
    let pointing = Technique::from_slug("pointing").unwrap();
    let [jigsaw, killer] = [Variant::Jigsaw, Variant::Killer]
        .map(|variant| Position::start(&Puzzle::blank(Layout::of(variant, 9).unwrap())));
    assert!(pointing.nudge_in(&jigsaw).to_string().contains("places in that region"));
    assert_eq!(pointing.nudge_in(&killer), (pointing.method().nudge)());
    assert!(Technique::ALL.iter().all(|it| !it.nudge_in(&jigsaw).to_string().contains("box")));
}

#[test]
fn the_ladder_never_gets_easier() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
    assert!(Technique::ALL.is_sorted_by_key(|technique| !technique.places()));
    for game in Game::STANDARD {
        let own = Technique::ALL.into_iter().filter(|technique| technique.applies_in(game.into()));
        assert!(
            own.filter(|it| it.defines(Level::Master, game.into()))
                .is_sorted_by_key(|technique| technique.level_in(game.into())),
            "{game}"
        );
    }
}

#[test]
fn sudoku_levels_up_to_hard_use_exactly_the_five_techniques() {
    let of = |level| {
        let own = Technique::ALL.into_iter().filter(|t| t.defines(level, Game::Sudoku.into()));
        own.filter(|t| t.level_in(Game::Sudoku.into()) == level)
            .map(Technique::slug)
            .collect::<Vec<_>>()
    };
    assert_eq!(of(Level::Easy), ["last-square", "scanning"]);
    assert_eq!(of(Level::Medium), ["hidden-single", "naked-single"]);
    assert_eq!(of(Level::Hard), ["pointing", "naked-pair"]);
    assert_eq!(of(Level::Master), ["x-chain", "xy-chain", "alternating-chain"]);
}

#[test]
fn the_techniques_that_define_levels_are_frozen() {
    let counts = |game: Game| {
        Level::ALL
            .map(|level| Technique::ALL.iter().filter(|it| it.defines(level, game.into())).count())
    };
    assert_eq!(Game::STANDARD.map(counts), [[2, 4, 6, 21, 24], [5, 10, 17, 19, 19]]);
}

#[test]
fn a_technique_is_saved_as_its_slug() {
    for technique in Technique::ALL.into_iter().chain([Technique::REVEAL]) {
        let json = serde_json::to_string(&technique).unwrap();
        assert_eq!(json, format!("\"{}\"", technique.slug()));
        assert_eq!(serde_json::from_str::<Technique>(&json).unwrap(), technique);
    }
    assert_eq!(Technique::FORCING_CHAIN.slug(), "forcing-chain");
    assert_eq!(Technique::REVEAL.slug(), "reveal");
    assert!(serde_json::from_str::<Technique>("\"guess\"").is_err());
}

#[test]
fn no_level_includes_a_forcing_chain() {
    for example in &crate::lessons::of(Technique::FORCING_CHAIN).unwrap().examples {
        assert_eq!(grade(&example.position), None);
        assert!(!finishes(&example.position, Level::Master));
    }
}

#[test]
fn broken_and_open_puzzles_have_no_grade() {
    let full_with_a_false_sign = "4:1R,2,3,4,2,1,4,3,3,4,1,2,4,3,2,1,";
    let full_with_a_repeat = "4:1,2,3,4,2,1,4,3,3,4,1,2,4,3,1,2,";
    let ring_of_signs = "4:0R,0D,0,0,0U,0L,0,0,0,0,0,0,0,0,0,0,";
    for text in [full_with_a_false_sign, full_with_a_repeat, ring_of_signs] {
        assert_eq!(grade(&text.parse().unwrap()), None, "{text}");
    }
    assert_eq!(grade(&Puzzle::blank(Layout::sudoku())), None);
}
