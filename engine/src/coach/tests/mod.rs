mod advice;
mod checkable;
mod claims;
mod player;
mod variants;

use proptest::prelude::*;

use super::*;
use crate::{
    Level, Puzzle,
    grid::{Digit, DigitSet, Grid, Layout, Square},
    lessons,
    logic::{
        Technique,
        tests::{Case, seeded},
    },
    search,
};

/// The top-left square is less than its right neighbour. The solution is 1234 3412 2143 4321.
const SMALL: &str = "4:0,0L,3,4,3,0,0,0,0,1,0,0,0,0,2,0,";

fn solved(text: &str) -> (Puzzle, Grid) {
    let puzzle: Puzzle = text.parse().unwrap();
    let solution = search::solve(&puzzle).unwrap().unique().unwrap();
    (puzzle, solution)
}

fn entered(puzzle: &Puzzle, entries: &[(usize, u8)]) -> Grid {
    let mut values = *puzzle.givens();
    for &(square, digit) in entries {
        values[Square::new(square)] = Digit::new(digit);
    }
    values
}

fn hint(puzzle: &Puzzle, values: &Grid, solution: &Grid) -> Advice {
    advise(&Question::new(puzzle.clone(), *values), solution)
}

fn texts(hint: &Advice) -> Vec<&str> {
    hint.pages.iter().map(|page| page.text.as_str()).collect()
}

/// The numbers in a text, other than those of rows and columns and the count of steps.
fn numbers_mentioned(text: &str) -> usize {
    let words: Vec<_> = text.split([' ', ',', '.', ':']).filter(|word| !word.is_empty()).collect();
    let (mut is_naming_lines, mut count) = (false, 0);
    for (index, &word) in words.iter().enumerate() {
        if word.parse::<u8>().is_ok() {
            count += usize::from(!is_naming_lines && words.get(index + 1) != Some(&"steps"));
        } else if word != "and" {
            is_naming_lines = word.starts_with("row") || word.starts_with("column");
        }
    }
    count
}

/// A picture draws a candidate only in a square whose candidates it shows.
fn is_drawable(highlights: &Highlights) -> bool {
    let ends = highlights.links.iter().flat_map(|link| [link.from, link.to]);
    let ends = ends.chain(highlights.switched().to_vec());
    ends.chain(highlights.keys.iter().chain(&highlights.removals).copied()).all(|candidate| {
        let mut shown = highlights.candidates.iter();
        shown
            .any(|&(square, digits)| square == candidate.square && digits.contains(candidate.digit))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn following_hints_finishes_the_puzzle_within_its_level(case in Case::any(), head_start: [u8; 3]) {
        let Case { level, puzzle, solution } = &case;
        let mut values = *puzzle.givens();
        // The player need not have come the coach's way.
        for square in head_start.map(usize::from).into_iter().filter(|&s| s < puzzle.layout().area()) {
            values[Square::new(square)] = solution[Square::new(square)];
        }
        while !values.is_full() {
            let hint = hint(puzzle, &values, solution);
            let Proposal::Fill(placement) = hint.proposal else { panic!("{hint:?}") };
            prop_assert!(values[placement.square].is_none() && case.is_true(placement));
            prop_assert_eq!(hint.pages.last().unwrap().highlights.placement, Some(placement));
            prop_assert!(hint.pages[0].text.starts_with("Everything so far is right."));
            for page in hint.pages.iter().filter(|page| matches!(page.stage, Stage::Where | Stage::Technique)) {
                prop_assert_eq!(numbers_mentioned(&page.text), 0, "{}", page.text);
                prop_assert!(!page.highlights.region.is_empty());
                prop_assert_eq!(&page.highlights, &Highlights { region: page.highlights.region, ..Highlights::default() });
            }
            for AdvicePage { text, technique, highlights, .. } in hint.pages.iter().filter(|page| page.stage == Stage::Reason) {
                let technique = technique.expect("no reveal");
                prop_assert!(Technique::ALL.iter().any(|&own| own.defines(*level, puzzle.game().into()) && technique <= own));
                prop_assert!(!highlights.removals.iter().any(|&removal| case.is_true(removal)));
                prop_assert!(is_drawable(highlights), "{}", text);
                prop_assert!(text.ends_with(['.', '?']) && !text.contains("  "), "{}", text);
            }
            values[placement.square] = Some(placement.digit);
        }
        prop_assert_eq!(hint(puzzle, &values, solution).proposal, Proposal::Nothing);
    }

    #[test]
    fn partial_notes_never_lead_a_hint_astray(case in Case::any(), bits in prop::collection::vec(0..512_u16, 81)) {
        let notes = bits.into_iter().map(DigitSet::from_bits).collect();
        let question = Question { notes, ..Question::new(case.puzzle.clone(), *case.puzzle.givens()) };
        let advice = advise(&question, &case.solution);
        prop_assert!(matches!(advice.proposal, Proposal::Fill(placement) if case.is_true(placement)));
        let mut taught = advice.pages.iter().flat_map(|page| &page.teaches);
        prop_assert!(advice.warnings.is_empty() && !taught.any(|&removal| case.is_true(removal)));
    }

    #[test]
    fn a_hint_never_builds_on_a_wrong_entry(case in Case::any(), place: u8, choice: u8) {
        let Case { puzzle, solution, .. } = &case;
        let (layout, mut values) = (puzzle.layout(), *puzzle.givens());
        let square = (layout.squares() - values.filled()).iter().cycle().nth(place.into()).unwrap();
        let wrong = layout.digits() - DigitSet::of(solution[square].unwrap());
        values[square] = wrong.iter().cycle().nth(choice.into());
        let hint = hint(puzzle, &values, solution);
        prop_assert!(!matches!(hint.proposal, Proposal::Fill(_)));
        prop_assert_eq!(hint.pages.len(), 1);
        prop_assert!(hint.pages[0].highlights.faults.contains(square));
    }

    #[test]
    fn an_explanation_fills_the_grid_at_the_puzzles_level(case in Case::any()) {
        let explanation = explain(&case.puzzle, &case.solution);
        let mut values = *case.puzzle.givens();
        for placement in explanation.steps.iter().flat_map(|step| &step.place) {
            prop_assert_eq!(values[placement.square].replace(placement.digit), None);
        }
        for ExplainedStep { text, place, remove, .. } in &explanation.steps {
            prop_assert!(place.len() + remove.len() > 0 && numbers_mentioned(text) > 0 && text.ends_with('.'), "{}", text);
        }
        prop_assert_eq!(values, case.solution);
        prop_assert_eq!(explanation.level, case.level);
        prop_assert!(explanation.rating >= explanation.techniques().last().unwrap().rating());
    }
}

#[test]
fn a_hint_goes_from_where_to_how_to_why() {
    let (puzzle, solution) = solved("4:0,0L,3,4,3,4,0,0,0,0,0,3,0,0,2,0,");
    let values = entered(&puzzle, &[(6, 1), (7, 2), (10, 4), (15, 1), (12, 4), (13, 3)]);
    assert_eq!(
        texts(&hint(&puzzle, &values, &solution)),
        [
            "Everything so far is right. Look at row 1.",
            "Technique: Bound across a sign, in row 1, column 2, the key one of 2 steps. \
             Look across its sign. How small, or how large, can the other square be?",
            "Bound across a sign: Row 1, column 2 is greater than row 1, column 1, which is at least 1. So row 1, \
             column 2 cannot be 1.",
            "Hidden single: Row 1 needs a 1. The sign between row 1, columns 1 and 2 rules 1 out of row 1, column 2. \
             That leaves one place: row 1, column 1 must be 1.",
        ]
    );
}

#[test]
fn a_conflict_comes_before_a_wrong_entry() {
    let (puzzle, solution) = solved(SMALL);
    let hint = hint(&puzzle, &entered(&puzzle, &[(0, 2), (7, 3)]), &solution);
    assert_eq!(texts(&hint), ["Row 2 has more than one 3: in columns 1 and 4."]);
    assert_eq!(hint.pages[0].highlights.faults, [4, 7].map(Square::new).into_iter().collect());
    assert_eq!(hint.proposal, Proposal::Nothing);
}

#[test]
fn a_wrong_entry_that_breaks_no_rule_is_named_with_an_offer_to_rewind() {
    let (puzzle, solution) = solved(SMALL);
    let hint = hint(&puzzle, &entered(&puzzle, &[(0, 2)]), &solution);
    assert!(hint.pages[0].text.starts_with("The 2 in row 1, column 1 is wrong."));
    assert_eq!(hint.proposal, Proposal::Rewind(solution));
}

#[test]
fn check_passes_a_wrong_entry_and_promises_nothing() {
    let (puzzle, _) = solved(SMALL);
    let page = check(&puzzle, &entered(&puzzle, &[(0, 2)]));
    assert!(page.text.contains("does not promise"));
    assert_eq!(page.highlights, Highlights::default());
}

#[test]
fn check_names_a_broken_sign() {
    let puzzle: Puzzle = "4:0,0L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let page = check(&puzzle, &entered(&puzzle, &[(0, 3), (1, 2)]));
    assert_eq!(
        page.text,
        "A sign is broken: row 1, column 2 must be greater than row 1, column 1, but 2 is less than 3."
    );
    assert_eq!(page.highlights.signs, puzzle.signs());
}

#[test]
fn notes_that_lost_the_true_number_are_pointed_out() {
    let (puzzle, solution) = solved(SMALL);
    let mut notes = vec![puzzle.layout().digits(); 16];
    notes[..2].fill(DigitSet::from_bits(0b0110));
    let bare = Question::new(puzzle.clone(), *puzzle.givens());
    let warnings = advise(&Question { notes, notes_are_full: true, ..bare }, &solution).warnings;
    let [NoteWarning { lost, text }] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(text.contains("your notes in row 1, column 1 leave out the true number"));
    assert_eq!(lost.square, Square::new(0));
}

#[test]
fn where_logic_stops_a_number_is_labelled_as_a_reveal() {
    let (puzzle, solution) = (Puzzle::blank(Layout::latin(4).unwrap()), solved(SMALL).1);
    let hint = hint(&puzzle, puzzle.givens(), &solution);
    assert_eq!(
        texts(&hint)[2],
        "Reveal: This is a reveal, taken from the solution and not worked out: row 1, column 1 is 1."
    );
    assert!(matches!(hint.proposal, Proposal::Fill(_)));
    let explanation = explain(&puzzle, &solution);
    assert_eq!(explanation.techniques().last(), Some(&Technique::REVEAL));
    assert_eq!(explanation.level, Level::Expert);
}

#[test]
fn every_technique_draws_only_candidates_that_it_shows() {
    for example in lessons::all().iter().flat_map(|lesson| &lesson.examples) {
        assert!(is_drawable(&example.page.highlights), "{}", example.page.text);
    }
}
