use super::player::check_page;
use crate::{
    Conflicts, Level, Puzzle, Variant,
    coach::*,
    generate::{Kind, generate},
    grid::{Candidate, Digit, Grid, Layout, Sign, Square},
    logic::{Position, Technique},
    search,
};

fn solved(kind: Kind, seed: u64) -> (Puzzle, Grid) {
    let puzzle = generate(kind, seed).unwrap();
    let solution = search::solve(&puzzle).unwrap().unique().unwrap();
    (puzzle, solution)
}

#[test]
fn every_step_in_every_variant_is_sound_and_has_words() {
    let mut unseen = Technique::ALL.to_vec();
    unseen.retain(|it| !it.applies_in(Variant::Classic) && !it.applies_in(Variant::Futoshiki));
    for (kind, seed) in Kind::of_family().flat_map(|kind| (0..2).map(move |seed| (kind, seed))) {
        let (puzzle, solution) = solved(kind, seed);
        let is_true = |it: Candidate| solution[it.square] == Some(it.digit);
        let mut position = Position::start(&puzzle);
        for round in 0.. {
            let easiest = position.easiest_steps();
            // Now and then, try the whole ladder and not just the next rung.
            for technique in
                Technique::ALL.into_iter().filter(|it| round % 16 == 4 && it.rating() < 70)
            {
                technique.find(&position, &mut |step| {
                    let (text, highlights) = step.explain(&position);
                    let text = text.to_string();
                    assert!(step.placement.is_none_or(is_true), "{puzzle}: {text}");
                    assert!(!highlights.removals.into_iter().any(is_true), "{puzzle}: {text}");
                    assert!(text.ends_with('.') && !text.contains("  "), "{text}");
                    unseen.retain(|&it| it != technique);
                });
            }
            if easiest.is_empty() {
                break;
            }
            easiest.iter().for_each(|step| position.apply(step));
        }
        assert_eq!(position.values(), solution, "{puzzle}");
    }
    assert_eq!(unseen, []);
}

#[test]
fn hints_finish_every_kind_without_a_reveal() {
    for (puzzle, solution) in
        Kind::of_family().filter(|kind| kind.level() <= Level::Hard).map(|kind| solved(kind, 0))
    {
        let mut question = Question::new(puzzle.clone(), *puzzle.givens());
        while !question.values.is_full() {
            let advice = advise(&question, &solution);
            advice.pages.iter().for_each(check_page);
            assert!(advice.pages.iter().any(|page| page.technique.is_some()), "{puzzle}");
            let Proposal::Fill(Candidate { square, digit }) = advice.proposal else {
                panic!("{puzzle}")
            };
            assert_eq!(solution[square], Some(digit), "{puzzle}");
            question.values[square] = Some(digit);
        }
    }
}

#[test]
fn no_variants_ladder_gets_easier() {
    assert!(Technique::ALL.is_sorted_by_key(|it| (it.rating(), !it.places())));
    for variant in Variant::ALL {
        let own = Technique::ALL.into_iter().filter(|it| it.defines(Level::Master, variant));
        assert!(own.is_sorted_by_key(|it| it.level_in(variant)), "{variant}");
    }
}

#[test]
fn a_conflict_is_named_by_the_rule_that_it_breaks() {
    let said = |puzzle: &Puzzle, entries: &[(usize, u8)]| {
        let mut values = Grid::empty(puzzle.layout());
        entries.iter().for_each(|&(at, number)| values[Square::new(at)] = Digit::new(number));
        check(puzzle, &values).text
    };
    let blank = |variant, size| Puzzle::blank(Layout::of(variant, size).unwrap());
    assert!(
        said(&blank(Variant::X, 9), &[(0, 1), (80, 1)]).starts_with("The falling diagonal has")
    );
    assert!(
        said(&blank(Variant::Classic, 6), &[(15, 1), (22, 1)])
            .starts_with("The middle-right box has")
    );
    let killer = "2x3k:zj,a_c_c_a_a_ab_baa_aa___aa____a____a_aa,13a8_9e12b9a7_9a10_7b12f9_8_13e";
    let killer: Puzzle = killer.parse().unwrap();
    let entries: Vec<_> = killer.cages()[0].squares.iter().map(Square::index).zip(1..).collect();
    assert!(
        said(&killer, &entries)
            .starts_with("The numbers in the 13 cage at row 1, column 1 add up to")
    );
    let pair =
        "2x3k:zj,a_a__a_________aa___b___aa_b_aaa___c_baa,5a9_14a9_7_13f6_2a7_10b7d16_6_10_5f";
    // The 9 cage at the top right is a pair, and no 6×6 has a 7.
    assert!(said(&pair.parse().unwrap(), &[(5, 2)]).contains("needs 7 more"));
}

#[test]
fn why_never_offers_a_number_that_no_combination_has() {
    let (puzzle, solution) =
        solved(Kind::at(crate::Genre::Killer, 6, Level::Hard.into()).unwrap(), 0);
    let (question, mut unsettled) = (Question::new(puzzle.clone(), *puzzle.givens()), 0);
    for cage in puzzle.cages() {
        let square = cage.squares.first().unwrap();
        let page = why(&question, square, None, &solution).pages.remove(0);
        if page.text.starts_with("No short reason") {
            let (_, offered) = page.highlights.candidates[0];
            assert!(offered.is_subset(cage.usable(puzzle.layout(), puzzle.givens())));
            unsettled += usize::from(offered.len() < 6);
        }
    }
    assert!(unsettled > 0);
}

#[test]
fn in_greater_than_sudoku_alone_a_number_that_leaves_its_neighbour_none_breaks_the_sign() {
    let sign = Sign { greater: Square::new(0), lesser: Square::new(1) };
    let with = |variant, size, at: usize, number| {
        let blank = Puzzle::blank(Layout::of(variant, size).unwrap());
        let puzzle = blank.with_clues(*blank.givens(), vec![sign]).unwrap();
        let mut values = *puzzle.givens();
        values[Square::new(at)] = Digit::new(number);
        (Conflicts::find(&puzzle, &values).squares(), check(&puzzle, &values).text)
    };
    for (size, at, number, ending) in [
        (9, 1, 9, "but no number is greater than 9."),
        (6, 1, 6, "but no number is greater than 6."),
        (9, 0, 1, "but no number is less than 1."),
    ] {
        let (squares, text) = with(Variant::GreaterThan, size, at, number);
        assert!(squares.only() == Some(Square::new(at)) && text.ends_with(ending), "{text}");
        assert!(with(Variant::GreaterThan, size, 1 - at, number).0.is_empty());
        assert!(with(Variant::Futoshiki, size, at, number).0.is_empty());
    }
}
