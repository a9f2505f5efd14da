//! Ids of Calcudoku and of mixes, wherever they stand.

use super::*;
use crate::rule::RuleKind::{self, *};

const KEEN: &str = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
const MIX: &str = "v1-6-b-t11eeg_45gg-zc3za2d";

#[test]
fn a_keen_id_and_our_own_form_are_read_wherever_other_ids_are() {
    for id in [KEEN, MIX] {
        let escaped = id.replace(':', "%3A").replace(',', "%2C");
        for line in [
            id.to_owned(),
            format!("Keen: {}.", id.replace(':', "dxm:")),
            format!("7,{id},hard"),
            format!("\"{id}\"\t{}", if id == KEEN { "1234".repeat(4) } else { "123456".repeat(6) }),
            format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html#{escaped}"),
            format!("{{\"game\":\"sudoku\",\"puzzle\":\"{id}\"}}"),
            format!("Try `{}`", id.replace(',', ";")),
        ] {
            assert_eq!(puzzles(&line), [id], "{line}");
        }
        let own = found(format!("See https://a.example/sudoku?p={id}#pen=1.")).remove(0);
        assert_eq!((own.puzzle.to_string(), own.entries.filled().len()), (id.into(), 1));
    }
    assert_eq!(puzzles(format!("6:easy, all new\nreport-v1-5-final\n{KEEN} {MIX}")), [KEEN, MIX]);
}

#[test]
fn an_id_that_is_cut_short_never_loses_a_rule_unseen() {
    for id in [KEEN, MIX] {
        assert!((1..id.len()).all(|end| read(&id.as_bytes()[..end]).is_err()), "{id}");
    }
    assert!(error(&KEEN[..12]).contains("Keen id is cut short"));
    assert!(error(&MIX[..14]).contains("cut short"));
    assert!(error(MIX.replace("v1", "v2")).contains("newer version"));
}

#[test]
fn solos_other_sizes_and_mixes_are_read() {
    let kinds = |id: &str| {
        let puzzle = found(id).remove(0).puzzle;
        assert_eq!(crate::search::solve(&puzzle).unwrap().count(), 1, "{id}");
        let mut kinds: Vec<RuleKind> = puzzle.rules().iter().map(|rule| rule.kind).collect();
        kinds.dedup();
        kinds
    };
    assert_eq!(kinds("2x4:a4e7_1a8a6_3_4d7a2b3a1d5_4d6a8b2a7d6_4_8a5a1_5e7a"), [Region]);
    assert_eq!(kinds("3x2:2a3_1c3b1_4l4_1b5c6_4a1"), [Region]);
    assert_eq!(kinds("5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_"), [Region]);
    assert_eq!(
        kinds("7jx:e3_5_5c7e5a4i5a1e6c1_6_1e,dab___b__a_a_ab_ab__cccab_b_aaaacaj_"),
        [Region, FallingDiagonal, RisingDiagonal]
    );
    assert_eq!(
        kinds(
            "2x3xk:zj,a_a_aa_a__a___a_aaaaa_______a_a__a__aaaaa,11a7_7a7_5b8c9a10a8_7a9a6a7d12_7a6c"
        ),
        [Boxes, FallingDiagonal, RisingDiagonal, Cage]
    );
    assert_eq!(
        kinds("5jk:y,c___c_cda_a___a___ac_,_aa_a__a__aaaaa_aa________aa,6_5a8b8_3a7_4a5c11_8a5b5b"),
        [Region, Cage]
    );
}

#[test]
fn an_id_as_long_as_its_grid_has_squares_is_no_sudoku_cut_short() {
    for id in ["2x2:1a2a3a4d1a2b", "v1-4-b-t11eee-zp"] {
        assert_eq!((id.len(), puzzles(format!("{FIRST}\n{id}")).len()), (16, 2));
    }
}
