//! What is special to the other kinds of Sudoku: how a pattern may be marked, and why one is not.

use super::*;

/// An exercise, and the technique's first step in it.
fn posed(genre: Genre, slug: &str) -> (Problem, Step) {
    let problem = pose(stop(genre, slug), 0).unwrap().problem;
    let step = Technique::from_slug(slug).unwrap().steps(&problem.position()).remove(0);
    (problem, step)
}

fn reason(problem: &Problem, attempt: Attempt) -> String {
    let verdict = judge(problem, attempt);
    assert!(!verdict.is_right, "{attempt:?}");
    verdict.text
}

/// The reasons given for those of the marks that are refused.
fn refusals(problem: &Problem, marks: impl Iterator<Item = SquareSet>) -> Vec<String> {
    let verdicts = marks.map(|marked| judge(problem, Attempt::Pattern(marked)));
    verdicts.filter(|it| !it.is_right).map(|it| it.text).collect()
}

#[test]
fn a_cage_is_accepted_whole_or_by_its_empty_squares_and_any_other_is_refused_by_name() {
    for slug in
        ["one-combination", "cage-bounds", "cage-combinations", "cage-pointing", "split-cage"]
    {
        let (problem, step) = posed(Genre::Killer, slug);
        let (layout, position) = (problem.puzzle.layout(), problem.position());
        let steps = step.technique.steps(&position);
        for cage in layout.cages() {
            let is_right = steps.iter().any(|it| it.pattern().is_subset(cage.squares));
            let open = cage.squares & position.empty_squares();
            for marked in [cage.squares, open].into_iter().filter(|it| !it.is_empty()) {
                let verdict = judge(&problem, Attempt::Pattern(marked));
                assert_eq!(verdict.is_right, is_right, "{slug}: {}", verdict.text);
                let name = format!("The {} cage at", cage.sum);
                assert!(is_right || verdict.text.starts_with(&name), "{slug}: {}", verdict.text);
            }
        }
        let two = layout.cages()[0].squares | layout.cages()[1].squares;
        assert_eq!(
            reason(&problem, Attempt::Pattern(two)),
            "These squares are not all in one cage."
        );
    }
}

#[test]
fn a_clue_is_accepted_whole_or_by_its_empty_squares_and_any_other_is_refused_by_name() {
    for (genre, slug) in [
        (Genre::Calcudoku, "what-fits"),
        (Genre::Calcudoku, "every-way"),
        (Genre::Arrow, "least-and-most"),
    ] {
        let (problem, step) = posed(genre, slug);
        let (position, words) = (problem.position(), Words::plain(problem.puzzle.layout()));
        let steps = step.technique.steps(&position);
        for (place, clue) in problem.puzzle.constraints().iter().enumerate() {
            let is_right = steps.iter().any(|it| it.constraint() == Some(place));
            let open = clue.area & position.empty_squares();
            for marked in [clue.area, open].into_iter().filter(|it| !it.is_empty()) {
                let verdict = judge(&problem, Attempt::Pattern(marked));
                let name = words.constraint(position.rules(), clue).to_string();
                assert_eq!(verdict.is_right, is_right, "{slug}: {}", verdict.text);
                assert!(
                    is_right || verdict.text.to_lowercase().starts_with(&name),
                    "{}",
                    verdict.text
                );
            }
        }
    }
}

#[test]
fn a_cage_with_several_combinations_is_told_two_of_them() {
    let (problem, _) = posed(Genre::Killer, "one-combination");
    let told = refusals(&problem, problem.puzzle.cages().iter().map(|cage| cage.squares));
    let several = told.iter().find_map(|text| text.split_once("more than one way, such as "));
    let (name, ways) = several.unwrap();
    for way in ways.trim_end_matches('.').split(" and ") {
        let sum: u8 = way.split('+').map(|number| number.parse::<u8>().unwrap()).sum();
        assert!(name.starts_with(&format!("The {sum} cage")), "{name}{ways}");
    }
}

#[test]
fn a_wrong_number_in_a_killer_is_told_what_it_does_to_the_sum() {
    for (slug, right_square, wrong_square) in [
        ("cage-last-square", "would add up to", "has more than one empty square"),
        ("rule-of-45", "That is the square, but not the number", "leave just that square over"),
    ] {
        let mut told = Vec::new();
        for seed in 0..4 {
            let problem = pose(stop(Genre::Killer, slug), seed).unwrap().problem;
            let mut wrong = problem.position().candidates().to_vec();
            let solution = source::solution(&problem.puzzle).unwrap();
            wrong.retain(|it| solution[it.square] != Some(it.digit));
            let steps = Technique::from_slug(slug).unwrap().steps(&problem.position());
            let is_sought = |it: &Candidate| {
                steps.iter().any(|step| step.placement.unwrap().square == it.square)
            };
            let (sought, others): (Vec<_>, Vec<_>) = wrong.into_iter().partition(is_sought);
            assert!(reason(&problem, Attempt::Place(others[0])).contains(wrong_square), "{slug}");
            told.extend(sought.first().map(|&it| reason(&problem, Attempt::Place(it))));
        }
        assert!(!told.is_empty() && told.iter().all(|it| it.contains(right_square)), "{told:?}");
    }
}

#[test]
fn innies_and_outies_that_do_not_serve_are_told_from_squares_that_are_neither() {
    for (slug, other_kind) in [
        ("innies-and-outies", "Mark only innies, or only outies."),
        ("sum-difference", "It takes both innies and outies."),
    ] {
        let (problem, _) = posed(Genre::Killer, slug);
        let (layout, empty) = (problem.puzzle.layout(), problem.position().empty_squares());
        let blocks = crate::sums::blocks(layout).iter().take(27);
        let sums = blocks.flat_map(|block| block.equations(layout.cages(), empty));
        let told = refusals(&problem, sums.map(|it| it.squares() & empty));
        assert!(told.iter().any(|text| text.ends_with(other_kind)), "{told:?}");
        assert!(told.iter().all(|text| !text.starts_with("No rows")), "{told:?}");
        // A sum never takes in both sides of a cage.
        let cages = layout.cages().iter().map(|cage| cage.squares & empty);
        let told = refusals(&problem, cages.filter(|it| it.len() > 2));
        assert!(told.iter().any(|text| text.starts_with("No rows, columns or boxes")), "{told:?}");
    }
}

#[test]
fn leftovers_are_accepted_with_both_their_sides_and_not_with_a_square_more() {
    let (problem, step) = posed(Genre::Jigsaw, "law-of-leftovers");
    let position = problem.position();
    let sides = step.tell_whole(&position, Default::default()).highlights.sets;
    let (both, lost) = (sides[0] | sides[1], position.open(&step.removals).to_vec()[0]);
    assert!(judge(&problem, Attempt::Removal(both, lost)).is_right);
    let spare = (problem.puzzle.layout().squares() - both).first().unwrap();
    let told = reason(&problem, Attempt::Pattern(both | SquareSet::of(spare)));
    assert!(told.starts_with("These are not the leftovers"), "{told}");
    let region = problem.puzzle.layout().boxes()[0].squares;
    assert!(reason(&problem, Attempt::Pattern(region)).contains("all in one region"));
}

#[test]
fn squares_that_do_not_point_on_a_diagonal_are_told_why() {
    let (problem, _) = posed(Genre::X, "diagonal-pointing");
    let (layout, empty) = (problem.puzzle.layout(), problem.position().empty_squares());
    let on_diagonals = layout.diagonals()[0].squares | layout.diagonals()[1].squares;
    let stray = SquareSet::of((empty - on_diagonals).first().unwrap());
    assert_eq!(
        reason(&problem, Attempt::Pattern(stray)),
        "The squares must all lie on one diagonal."
    );
    let told = refusals(&problem, (empty & on_diagonals).iter().map(SquareSet::of));
    assert!(told.iter().any(|text| text.contains("could also have its")), "{told:?}");
}
