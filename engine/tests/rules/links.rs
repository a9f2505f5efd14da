//! A mix through f-puzzles' format and back.

use engine::{
    Puzzle,
    import::{self, Site, Unwritable, link_to},
    rule::RuleKind::*,
};

use crate::mixes::mix;

#[test]
fn a_link_gives_back_every_rule_that_its_format_has() {
    for seed in 0..90 {
        let (whole, _) = mix(seed, 4 + seed as usize % 3, 20);
        let mut rules = whole.rules().to_vec();
        rules.retain(|rule| ![Sign, Add, Subtract, Multiply, Divide].contains(&rule.kind));
        let puzzle = Puzzle::with_rules(whole.layout().size(), *whole.givens(), rules).unwrap();
        assert_eq!(link_to(Site::FPuzzles, &whole, None).is_ok(), whole == puzzle);
        for site in [Site::FPuzzles, Site::SudokuPad] {
            let read =
                import::read(link_to(site, &puzzle, None).unwrap().as_bytes()).unwrap().remove(0);
            assert_eq!(read.puzzle, puzzle);
            assert_eq!(read.setter.unwrap().caveats(), [], "{puzzle}");
        }
    }
}

#[test]
fn a_rule_that_the_format_lacks_is_named() {
    let refusal = |text: &str| link_to(Site::SudokuPad, &text.parse().unwrap(), None).unwrap_err();
    assert_eq!(refusal("4:0R,0R,0R,0,0,4,0,2,0,0,4,0,1,0,3,4,"), Unwritable::Signs);
    assert_eq!(refusal("4:a_7a__a_aaba,d2s2m8m3d2a6a4s1"), Unwritable::Calculations);
}
