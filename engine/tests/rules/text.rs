use engine::{Puzzle, Variant, generate::Symmetry, rule::RuleKind, search};

use crate::mixes::{mix, with_one_solution};

/// Version 1, with every rule but regions, which cannot stand beside boxes.
const SAMPLE: &str = "v1-6-b-df-dr-kn-kg-s12d-k21e_31ev7-ca41ev5-cs43ev1-cm45ev6-cd51ev2-t11eeg-a61eb_63ebbv2-\
                      l14hhv9-w15e-o25ev3-x35ev10-nw-no-nx-g16ggv3-p55eg-e22-u23-za3_1zg";

#[test]
fn the_first_version_of_the_text_form_never_changes() {
    let puzzle: Puzzle = SAMPLE.parse().unwrap();
    assert_eq!((puzzle.variant(), puzzle.to_string().as_str()), (Variant::Mixed, SAMPLE));
    let missing =
        RuleKind::ALL.iter().filter(|&&kind| puzzle.rules().iter().all(|it| it.kind != kind));
    assert!(missing.eq(&[RuleKind::Region]));
    let thermometer = puzzle.rules().iter().find(|it| it.kind == RuleKind::Thermometer).unwrap();
    assert!(thermometer.squares.iter().map(|it| it.index()).eq([0, 1, 2, 8]));
    assert_eq!(puzzle.rule_lines().len(), 23);
}

#[test]
fn any_mix_comes_back_from_its_text_which_a_link_can_hold_as_it_is() {
    for (puzzle, _) in (0..200).map(|seed| mix(seed, 4 + seed as usize % 6, 20)) {
        let text = puzzle.to_string();
        assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle);
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
        assert!(puzzle.variant() != Variant::Mixed || text.chars().all(is_plain), "{text}");
    }
}

#[test]
fn text_that_is_cut_short_is_refused_and_never_loses_a_rule() {
    assert!((0..SAMPLE.len()).all(|end| SAMPLE[..end].parse::<Puzzle>().is_err()));
}

#[test]
fn text_with_any_one_symbol_changed_is_refused_or_can_be_drawn_and_searched() {
    let mut read = 0;
    for (place, symbol) in
        (0..SAMPLE.len()).flat_map(|at| "019ahvz-_é".chars().map(move |it| (at, it)))
    {
        let text = format!("{}{symbol}{}", &SAMPLE[..place], &SAMPLE[place + 1..]);
        let Ok(puzzle) = text.parse::<Puzzle>() else { continue };
        assert!(engine::draw::figure(&puzzle, None).to_svg().ends_with("</svg>\n"));
        assert_eq!(search::solve(&puzzle).unwrap().count(), 0, "{text}");
        read += 1;
    }
    assert!(read > 50);
}

#[test]
fn a_faulty_rule_is_refused_by_name() {
    let error = |rules: &str| format!("v1-4-{rules}-zp").parse::<Puzzle>().unwrap_err().to_string();
    for (rules, cause) in [
        ("qq11", "a rule, “qq”, that only a newer version"),
        ("w1113v1", "a dot must stand between two neighbouring squares"),
        ("t11ed", "pass no square twice"),
        ("k11ev3_12ev4", "two cages overlap"),
        ("l12gv5", "a diagonal that runs from edge to edge"),
        ("a11hev2", "a straight pill"),
        ("b-r11eee", "each region"),
        (&format!("g11{}v2", "ed".repeat(1_000)), "more than 2,000 squares"),
    ] {
        assert!(error(rules).contains(cause), "{}", error(rules));
    }
    assert!("v2-4-zp".parse::<Puzzle>().unwrap_err().to_string().contains("newer version"));
}

#[test]
fn a_puzzle_is_of_the_first_kind_that_has_just_its_rules() {
    for (rules, variant) in [
        ("b", Variant::Classic),
        ("b-s11e", Variant::GreaterThan),
        ("b-t11e", Variant::Thermo),
        ("b-w11ev1-nw", Variant::Kropki),
        ("b-kn", Variant::AntiKnight),
        ("b-nw", Variant::Mixed),
        ("b-k11ev3", Variant::Mixed),
        ("b-kn-t11e", Variant::Mixed),
        ("t11e", Variant::Mixed),
    ] {
        assert_eq!(
            format!("v1-6-{rules}-zzj").parse::<Puzzle>().unwrap().variant(),
            variant,
            "{rules}"
        );
    }
}

#[test]
fn a_symmetry_keeps_a_mix_to_one_solution() {
    for (puzzle, _) in (0..20).map(|seed| with_one_solution(seed, 4 + seed as usize % 3)) {
        for varied in Symmetry::all().map(|way| way.apply(&puzzle)) {
            assert_eq!(search::solve(&varied).unwrap().count(), 1, "{puzzle} as {varied}");
        }
    }
}
