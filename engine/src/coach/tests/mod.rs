mod advice;
mod claims;
mod player;
mod variants;

use proptest::prelude::*;

use super::*;
use crate::{
    Level, Puzzle,
    grid::{Digit, DigitSet, Layout, Square, SquareSet},
    lessons,
    logic::tests::{Case, seeded},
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

fn texts(hint: &Hint) -> Vec<&str> {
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
fn is_drawable(picture: &Picture) -> bool {
    let ends = picture.links.iter().flat_map(|link| [link.from, link.to]);
    ends.chain(picture.keys.iter().chain(&picture.removals).copied()).all(|candidate| {
        let mut shown = picture.candidates.iter();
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
            let hint = hint(puzzle, &values, &[], solution);
            let Offer::Fill(placement) = hint.offer else { panic!("{hint:?}") };
            prop_assert!(values[placement.square].is_none() && case.is_true(placement));
            prop_assert_eq!(hint.pages.last().unwrap().picture.placement, Some(placement));
            prop_assert!(hint.pages[0].text.starts_with("Everything so far is right."));
            for page in &hint.pages[..2] {
                prop_assert_eq!(numbers_mentioned(&page.text), 0, "{}", page.text);
                prop_assert!(!page.picture.region.is_empty());
                prop_assert_eq!(&page.picture, &Picture { region: page.picture.region, ..Picture::default() });
            }
            for Page { text, technique, picture } in &hint.pages[2..] {
                let technique = technique.expect("no reveal");
                prop_assert!(Technique::ALL.iter().any(|&own| own.is_within(*level, puzzle.game()) && technique <= own));
                prop_assert!(picture.placement.is_some() || !picture.removals.is_empty(), "{}", text);
                prop_assert!(!picture.removals.iter().any(|&removal| case.is_true(removal)));
                prop_assert!(is_drawable(picture), "{}", text);
                prop_assert!(numbers_mentioned(text) > 0 && text.ends_with('.') && !text.contains("  "), "{}", text);
            }
            values[placement.square] = Some(placement.digit);
        }
        prop_assert_eq!(hint(puzzle, &values, &[], solution).offer, Offer::Nothing);
    }

    #[test]
    fn notes_never_change_the_reasoning(case in Case::any(), bits in prop::collection::vec(0..512_u16, 81)) {
        let Case { puzzle, solution, .. } = &case;
        let notes: Vec<_> = bits.into_iter().map(DigitSet::from_bits).collect();
        let [with, without] = [&notes[..], &[]].map(|notes| hint(puzzle, puzzle.givens(), notes, solution));
        prop_assert_eq!(&with.pages[1..], &without.pages[1..]);
        prop_assert_eq!(with.offer, without.offer);
    }

    #[test]
    fn a_hint_never_builds_on_a_wrong_entry(case in Case::any(), place: u8, choice: u8) {
        let Case { puzzle, solution, .. } = &case;
        let (layout, mut values) = (puzzle.layout(), *puzzle.givens());
        let square = (layout.squares() - values.filled()).iter().cycle().nth(place.into()).unwrap();
        let wrong = layout.digits() - DigitSet::of(solution[square].unwrap());
        values[square] = wrong.iter().cycle().nth(choice.into());
        let hint = hint(puzzle, &values, &[], solution);
        prop_assert!(!matches!(hint.offer, Offer::Fill(_)));
        prop_assert_eq!(hint.pages.len(), 1);
        prop_assert!(hint.pages[0].picture.faults.contains(square));
    }

    #[test]
    fn an_explanation_fills_the_grid_at_the_puzzles_level(case in Case::any()) {
        let explanation = explain(&case.puzzle, &case.solution);
        let mut values = *case.puzzle.givens();
        for placement in explanation.steps.iter().flat_map(|step| &step.place) {
            prop_assert_eq!(values[placement.square].replace(placement.digit), None);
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
        texts(&hint(&puzzle, &values, &[], &solution)),
        [
            "Everything so far is right. Look at row 1.",
            "Getting there takes 2 steps. The key one is in row 1, column 2: Bound across a sign. \
             Look across its sign. How small, or how large, can the other square be?",
            "Row 1, column 2 is greater than row 1, column 1, which is at least 1. So row 1, \
             column 2 cannot be 1.",
            "Row 1 needs a 1. Earlier reasoning ruled it out of column 2. That leaves one place: \
             row 1, column 1 must be 1.",
        ]
    );
}

#[test]
fn a_conflict_comes_before_a_wrong_entry() {
    let (puzzle, solution) = solved(SMALL);
    let hint = hint(&puzzle, &entered(&puzzle, &[(0, 2), (7, 3)]), &[], &solution);
    assert_eq!(texts(&hint), ["Row 2 has more than one 3: in columns 1 and 4."]);
    assert_eq!(hint.pages[0].picture.faults, [4, 7].map(Square::new).into_iter().collect());
    assert_eq!(hint.offer, Offer::Nothing);
}

#[test]
fn a_wrong_entry_that_breaks_no_rule_is_named_with_an_offer_to_rewind() {
    let (puzzle, solution) = solved(SMALL);
    let hint = hint(&puzzle, &entered(&puzzle, &[(0, 2)]), &[], &solution);
    assert!(hint.pages[0].text.starts_with("The 2 in row 1, column 1 is wrong."));
    assert_eq!(hint.offer, Offer::Rewind(solution));
}

#[test]
fn check_passes_a_wrong_entry_and_promises_nothing() {
    let (puzzle, _) = solved(SMALL);
    let page = check(&puzzle, &entered(&puzzle, &[(0, 2)]));
    assert!(page.text.contains("does not promise"));
    assert_eq!(page.picture, Picture::default());
}

#[test]
fn check_names_a_broken_sign() {
    let puzzle: Puzzle = "4:0,0L,0,0,0,0,0,0,0,0,0,0,0,0,0,0,".parse().unwrap();
    let page = check(&puzzle, &entered(&puzzle, &[(0, 3), (1, 2)]));
    assert_eq!(
        page.text,
        "A sign is broken: row 1, column 2 must be greater than row 1, column 1, but 2 is less than 3."
    );
    assert_eq!(page.picture.signs, puzzle.signs());
}

#[test]
fn notes_that_lost_the_true_number_are_pointed_out() {
    let (puzzle, solution) = solved(SMALL);
    let mut notes = [DigitSet::EMPTY; 16];
    (notes[0], notes[1]) = (DigitSet::from_bits(0b0110), DigitSet::from_bits(0b0110));
    let page = &hint(&puzzle, puzzle.givens(), &notes, &solution).pages[0];
    assert!(page.text.contains("your notes in row 1, column 1 leave out the true number"));
    assert_eq!(page.picture.faults, SquareSet::of(Square::new(0)));
}

#[test]
fn where_logic_stops_a_number_is_labelled_as_a_reveal() {
    let (puzzle, solution) = (Puzzle::blank(Layout::latin(4).unwrap()), solved(SMALL).1);
    let hint = hint(&puzzle, puzzle.givens(), &[], &solution);
    assert_eq!(
        texts(&hint)[2],
        "This is a reveal, taken from the solution and not worked out: row 1, column 1 is 1."
    );
    assert!(matches!(hint.offer, Offer::Fill(_)));
    let explanation = explain(&puzzle, &solution);
    assert_eq!(explanation.techniques().last(), Some(&Technique::REVEAL));
    assert_eq!(explanation.level, Level::Expert);
}

#[test]
fn every_technique_draws_only_candidates_that_it_shows() {
    for example in lessons::all().iter().flat_map(|lesson| &lesson.examples) {
        assert!(is_drawable(&example.page.picture), "{}", example.page.text);
    }
}
