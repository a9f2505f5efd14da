use std::collections::BTreeSet;

use engine::{
    Puzzle, Variant,
    coach::{self, PAGE_LENGTH, Proposal, Question},
    generate::{Kind, generate},
    grid::{Candidate, Digit, Grid, Square},
    logic::{Position, Technique},
    play::{Origin, Session},
    search,
};

use crate::{counting::LATER_GENRES, mixes::with_one_solution};

fn samples() -> Vec<(Puzzle, Grid)> {
    let kinds = LATER_GENRES.into_iter().flat_map(Kind::offered).filter(|it| it.size() % 3 == 0);
    let generated = kinds.map(|kind| generate(kind, 0).unwrap());
    let solved = generated.map(|it| (it.clone(), search::solve(&it).unwrap().unique().unwrap()));
    solved.chain((0..60).map(|seed| with_one_solution(seed, 4 + seed as usize % 4))).collect()
}

#[test]
fn every_step_of_every_technique_agrees_with_the_solution_and_has_words() {
    let mut used = BTreeSet::new();
    for (puzzle, solution) in samples() {
        let is_true = |it: Candidate| solution[it.square] == Some(it.digit);
        let mut position = Position::start(&puzzle);
        while let easiest @ [first, ..] = &position.easiest_steps()[..] {
            let others = Technique::ALL
                .into_iter()
                .filter(|it| first.placement.is_none() && it.rating() < 60);
            for step in others.flat_map(|it| it.steps(&position)).chain(easiest.to_vec()) {
                let text = step.explain(&position).0.to_string();
                assert!(step.placement.is_none_or(is_true), "{puzzle}: {text}");
                assert!(!step.removals.to_vec().into_iter().any(is_true), "{puzzle}: {text}");
                assert!(
                    text.ends_with('.') && !text.contains("  ") && !text.contains(" ."),
                    "{text}"
                );
                used.insert(step.technique);
            }
            easiest.iter().for_each(|step| position.apply(step));
        }
    }
    let for_shapes = |it: &Technique| Variant::ALL[..6].iter().all(|&first| !it.applies_in(first));
    assert!(Technique::ALL.into_iter().filter(for_shapes).all(|it| used.contains(&it)), "{used:?}");
}

/// With no notes, a hint has to prove all that it needs from the numbers on the board.
#[test]
fn each_step_of_a_hint_is_there_to_be_found_after_only_those_before_it() {
    for (puzzle, _) in samples() {
        let mut values = *puzzle.givens();
        while let Some(steps) = Position::of(&puzzle, &values).derive() {
            let mut position = Position::of(&puzzle, &values);
            for step in &steps {
                let (mut lost, mut found) = (step.explain(&position).1.removals, Vec::new());
                // A search for chains of any sort reports only the shortest.
                if step.technique.rating() < 60 {
                    found = step.technique.steps(&position);
                    lost.retain(|&it| !found.iter().any(|other| other.removals.contains(it)));
                    assert_eq!(lost, [], "{puzzle} at {values}: {step:?}");
                }
                assert!(
                    step.placement.is_none()
                        || found.iter().any(|it| it.placement == step.placement)
                );
                position.apply(step);
            }
            let placed = steps.last().unwrap().placement.unwrap();
            values[placed.square] = Some(placed.digit);
        }
    }
}

#[test]
fn auto_notes_keep_the_true_number_and_hints_name_the_rule_that_took_the_others() {
    for (puzzle, solution) in samples() {
        let mut values = *puzzle.givens();
        while !values.is_full() {
            let mut session = Session::new(1, puzzle.with_givens(values).unwrap(), Origin::Shared);
            session.set_auto_notes(true);
            let question = Question::about(&session, coach::Style::default());
            let advice = coach::advise(&question, &solution);
            assert!(advice.warnings.is_empty(), "{puzzle} at {values}");
            for page in &advice.pages {
                assert!(!page.text.contains("Your notes"), "{puzzle} at {values}: {}", page.text);
                assert!(page.text.chars().count() <= PAGE_LENGTH, "{}", page.text);
            }
            let square = match advice.proposal {
                Proposal::Fill(placed) => placed.square,
                _ => (puzzle.layout().squares() - values.filled()).first().unwrap(),
            };
            values[square] = solution[square];
        }
    }
}

fn reason(rules: &str, technique: &str, square: usize) -> String {
    let position = Position::start(&format!("v1-9-b-{rules}-zzzzc").parse().unwrap());
    let steps = Technique::from_slug(technique).unwrap().steps(&position);
    let at_the_square = steps.iter().find(|it| it.removals.squares().contains(Square::new(square)));
    at_the_square.unwrap().explain(&position).0.to_string()
}

#[test]
fn a_hint_names_the_idea_as_a_person_would() {
    assert_eq!(
        reason("t11ee", "thermometer-bounds", 2),
        "Numbers rise along the thermometer from row 1, column 1. Its bulb, row 1, column 1, is at \
         least 1. So its third square, row 1, column 3, is at least 3, and cannot be 1 or 2."
    );
    assert_eq!(
        reason("o11ev2", "partners", 0),
        "The black dot between row 1, columns 1 and 2 joins a number and its double. Such a pair \
         never holds 5, 7 or 9, so row 1, column 1 cannot be 5, 7 or 9."
    );
    assert_eq!(
        reason("a11eeev1", "least-and-most", 0),
        "The arrow from row 1, column 1 adds up to its circle. The squares along it make at least \
         6. So row 1, column 1 is at least 6, and cannot be 1, 2, 3, 4 or 5."
    );
}

#[test]
fn a_conflict_names_its_rule() {
    for (rules, first, second, words) in [
        ("t11e", 5, 2, "Numbers rise along the thermometer from row 1, column 1."),
        ("nw", 4, 5, "No dot stands between row 1, columns 1 and 2, so they are not consecutive."),
        ("a11eev1", 3, 4, "The arrow from row 1, column 1 adds up to its circle."),
        ("p11e", 1, 3, "The purple line at row 1, column 1 holds a run of consecutive numbers."),
    ] {
        let puzzle: Puzzle = format!("v1-9-b-{rules}-zzzzc").parse().unwrap();
        let mut values = *puzzle.givens();
        (values[Square::new(0)], values[Square::new(1)]) = (Digit::new(first), Digit::new(second));
        let page = coach::check(&puzzle, &values);
        assert!(page.text.starts_with(words), "{}", page.text);
        assert_eq!(page.highlights.faults, values.filled());
    }
}
