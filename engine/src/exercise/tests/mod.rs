mod family;

use super::*;
use crate::{
    Game, Genre, coach, course,
    generate::bank,
    grid::{Candidate, Digit},
    lessons,
    logic::{Step, Technique, words::Words},
};

fn stop(genre: impl Into<Genre> + Copy, slug: &str) -> Stop {
    Stop::all_at(slug).find(|stop| stop.genre == genre.into()).unwrap()
}

fn techniques() -> impl Iterator<Item = (Stop, Technique)> {
    course::GENRES.into_iter().flat_map(course::stops).filter_map(|stop| match stop.topic {
        Topic::Technique(technique) => Some((stop, technique)),
        _ => None,
    })
}

fn is_true(problem: &Problem, Candidate { square, digit }: Candidate) -> bool {
    source::solution(&problem.puzzle).unwrap()[square] == Some(digit)
}

#[test]
fn every_technique_has_fresh_exercises_and_each_instance_in_them_is_accepted() {
    for (stop, technique) in techniques() {
        let mut seen = Vec::new();
        for seed in 0..4 {
            let Exercise { problem, pages, .. } =
                pose(stop, seed).unwrap_or_else(|_| panic!("{stop:?}"));
            let (position, name) = (problem.position(), (stop, seed));
            assert!(pages.len() > 1 && pages[0].highlights.removals.is_empty(), "{name:?}");
            assert_eq!(problem.notes.is_empty(), technique.places(), "{name:?}");
            for (square, digit) in source::solution(&problem.puzzle).unwrap().numbers() {
                assert!(position.options(square).contains(digit), "{name:?}");
            }
            let steps = technique.steps(&position);
            assert!(!steps.is_empty(), "{name:?}");
            for step in steps {
                let struck = position.open(&step.removals).to_vec();
                let removals = struck.iter().map(|&it| Attempt::Removal(step.pattern(), it));
                let first = step.placement.map_or(Attempt::Pattern(step.pattern()), Attempt::Place);
                for attempt in removals.take(2).chain([first]) {
                    let verdict = judge(&problem, attempt);
                    assert!(verdict.is_right, "{name:?} {attempt:?}: {}", verdict.text);
                }
            }
            seen.push(problem.puzzle);
        }
        seen.dedup();
        assert!(seen.len() > 2, "{stop:?}");
    }
}

#[test]
fn whatever_is_accepted_is_true_and_whatever_is_not_gets_a_reason() {
    let dice = &mut Dice::new(0, 0);
    for (stop, technique) in techniques() {
        let problem = pose(stop, 9).unwrap().problem;
        let (position, layout) = (problem.position(), problem.puzzle.layout());
        let pattern = technique.steps(&position)[0].pattern();
        let mut attempts = Vec::new();
        for candidate in position.candidates().to_vec() {
            if technique.places() {
                attempts.push(Attempt::Place(candidate));
            } else if is_true(&problem, candidate)
                && layout.peers(candidate.square).intersects(pattern)
            {
                attempts.push(Attempt::Removal(pattern, candidate));
            }
        }
        dice.shuffle(&mut attempts);
        attempts.truncate(12);
        for square in dice.shuffled(layout.squares()).into_iter().take(8) {
            let mut marked = pattern;
            marked.toggle(square);
            attempts.extend((!technique.places()).then_some(Attempt::Pattern(marked)));
        }
        for attempt in attempts {
            let Verdict { is_right, text, .. } = judge(&problem, attempt);
            assert!(text.len() > 20 && text.ends_with(['.', '?']), "{stop:?}: {text}");
            match attempt {
                Attempt::Place(placed) => {
                    assert!(!is_right || is_true(&problem, placed), "{stop:?}")
                }
                Attempt::Removal(..) => assert!(!is_right, "{stop:?} {attempt:?}"),
                _ => {}
            }
        }
    }
}

#[test]
fn a_chain_of_the_players_own_is_accepted_though_it_is_not_the_shortest_and_is_always_sound() {
    for (game, slug) in
        [(Game::Sudoku, "alternating-chain"), (Game::Futoshiki, "alternating-chain")]
    {
        let (technique, mut longer) = (Technique::from_slug(slug).unwrap(), 0);
        for seed in 0..3 {
            let problem = pose(stop(game, slug), seed).unwrap().problem;
            let position = problem.position();
            let shortest: Vec<_> = technique.steps(&position).iter().map(Step::pattern).collect();
            for target in position.candidates().to_vec() {
                let Some(steps) = position.reason_against(target) else { continue };
                let [step] = &steps[..] else { continue };
                if step.technique == technique && !shortest.contains(&step.pattern()) {
                    let verdict = judge(&problem, Attempt::Removal(step.pattern(), target));
                    assert!(verdict.is_right && !is_true(&problem, target), "{}", verdict.text);
                    longer += 1;
                }
            }
        }
        assert!(longer > 0, "{game}");
    }
}

#[test]
fn a_wrong_try_is_told_what_is_wrong_with_it() {
    let example = lessons::of(Technique::from_slug("x-wing").unwrap())
        .unwrap()
        .example_in(Genre::Sudoku)
        .unwrap();
    let Demonstration { stop, puzzle, notes, .. } =
        Demonstration::of(stop(Game::Sudoku, "x-wing"), example);
    let (layout, (position, step)) = (puzzle.frame(), example.own_step());
    let (problem, step) = (Problem { stop, puzzle, notes, task: Task::Pattern }, step.unwrap());
    let reason = |attempt| {
        let verdict = judge(&problem, attempt);
        assert!(!verdict.is_right, "{attempt:?}");
        verdict.text
    };
    let (corners, lost) = (step.pattern(), position.open(&step.removals).to_vec()[0]);
    let corner = corners.first().unwrap();
    let given = problem.puzzle.givens().filled().first().unwrap();
    assert!(reason(Attempt::Pattern(SquareSet::EMPTY)).starts_with("Nothing is marked yet."));
    assert!(reason(Attempt::Pattern(layout.squares())).starts_with("That is too many squares"));
    assert!(
        reason(Attempt::Pattern(corners - SquareSet::of(corner))).ends_with("one more square.")
    );
    assert!(reason(Attempt::Pattern(SquareSet::of(given))).contains("is filled already"));
    assert!(
        reason(Attempt::Pattern(corners | SquareSet::of(lost.square)))
            .contains("exactly two rows and two columns")
    );
    let name = Words::plain(layout).square(corner);
    assert!(
        reason(Attempt::Removal(corners, Candidate::new(corner, lost.digit)))
            .contains(&format!("in {name} is out of its reach"))
    );
    let other = (position.options(corner) - DigitSet::of(lost.digit)).first().unwrap();
    assert!(
        reason(Attempt::Removal(corners, Candidate::new(corner, other)))
            .ends_with(&format!("Look for {}.", lost.digit))
    );
}

#[test]
fn notes_are_right_only_when_none_is_missing_and_none_clashes() {
    for (game, seed) in
        Game::STANDARD.into_iter().flat_map(|game| (0..5).map(move |seed| (game, seed)))
    {
        let problem = pose(stop(game, "notes"), seed).unwrap().problem;
        let Task::Note(square) = problem.task else { panic!("{:?}", problem.task) };
        let (layout, givens) = (problem.puzzle.layout(), problem.puzzle.givens());
        let seen: DigitSet = layout.peers(square).iter().filter_map(|it| givens[it]).collect();
        let notes = layout.digits() - seen;
        assert!(judge(&problem, Attempt::Notes(notes)).is_right);
        for digit in layout.digits() {
            let flipped =
                |digit: Digit| DigitSet::from_bits(notes.bits() ^ DigitSet::of(digit).bits());
            let Verdict { is_right, text, .. } = judge(&problem, Attempt::Notes(flipped(digit)));
            let cause = if seen.contains(digit) { "already has" } else { "missing" };
            assert!(!is_right && text.contains(cause) && text.contains(digit.to_char()), "{text}");
        }
    }
}

#[test]
fn a_dealt_puzzle_needs_its_technique_and_is_no_original() {
    for (stop, technique) in techniques() {
        let puzzle = deal(technique, stop.genre, 1).unwrap_or_else(|_| panic!("{stop:?}"));
        let solve = coach::explain(&puzzle, &source::solution(&puzzle).unwrap()).techniques();
        assert!(solve.contains(&technique) && !solve.contains(&Technique::REVEAL), "{stop:?}");
        assert_eq!((puzzle.genre(), bank::recognise(&puzzle)), (stop.genre, None));
    }
}

#[test]
fn every_puzzle_in_stock_makes_an_exercise() {
    for (stop, technique) in techniques() {
        for puzzle in source::stock(stop) {
            assert!(harder_steps(technique, &puzzle).is_some(), "{stop:?} {puzzle}");
        }
    }
}
