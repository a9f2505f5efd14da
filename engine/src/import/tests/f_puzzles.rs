use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::{
    Puzzle,
    import::{Setter, Site, link_to},
};

/// An empty grid, with these keys too.
fn document(size: usize, keys: Value) -> Value {
    let mut json = json!({"size": size, "grid": vec![vec![json!({}); size]; size]});
    json.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    json
}

fn packed(json: &Value) -> String {
    lz_str::compress_to_base64(&json.to_string())
}

fn link(json: &Value) -> String {
    format!("https://www.f-puzzles.com/?load={}", packed(json))
}

/// The text form of a 6×6 with these keys, between its size and its givens.
#[track_caller]
fn rules(keys: Value) -> String {
    let text = &puzzles(link(&document(6, keys)))[0];
    text.trim_start_matches("v1-6-").trim_end_matches("-zzj").into()
}

#[track_caller]
fn setter(keys: Value) -> Setter {
    *found(link(&document(6, keys))).remove(0).setter.unwrap()
}

fn every_rule() -> Value {
    let keys = json!({
        "title": "All sorts", "author": "Zoë", "ruleset": "Normal rules apply.",
        "diagonal+": true, "antiking": true, "nonconsecutive": true, "negative": ["ratio", "xv"],
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}],
        "thermometer": [{"lines": [["R2C1", "R3C2"]]}],
        "arrow": [{"cells": ["R4C1", "R4C2"], "lines": [["R4C2", "R4C3", "R4C4"]]}],
        "littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": "5"}],
        "difference": [{"cells": ["R5C1", "R5C2"], "value": "2"}],
        "ratio": [{"cells": ["R6C1", "R6C2"]}],
        "xv": [{"cells": ["R5C5", "R6C5"], "value": "V"}],
        "whispers": [{"lines": [["R1C5", "R1C6"]]}], "renban": [{"lines": [["R2C5", "R2C6"]]}],
        "even": [{"cell": "R3C5"}], "odd": [{"cell": "R3C6"}],
    });
    document(6, keys)
}

#[test]
fn each_key_gives_its_rule() {
    let dot = |value: Value| json!([{"cells": ["R2C1", "R1C1"], "value": value}]);
    let line = |value: Value| json!([{"lines": [["R1C1", "R2C2"]], "value": value}]);
    let lines = json!([["R1C1", "R1C2"], ["R1C1", "R2C1", "R3C2"]]);
    for (keys, text) in [
        (json!({"diagonal+": true, "diagonal-": false, "clone": []}), "b-dr"),
        (json!({"diagonal-": true, "antiknight": true, "antiking": true}), "b-df-kn-kg"),
        (json!({"nonconsecutive": true, "negative": ["xv", "ratio"]}), "b-nw-no-nx"),
        (json!({"killercage": dot("7".into())}), "b-k11gv7"),
        (json!({"killercage": dot("".into())}), "b-k11g"),
        (json!({"difference": dot(Value::Null), "ratio": dot("3".into())}), "b-w11g-o11gv3"),
        (json!({"ratio": dot("10".into())}), "b-o11gv10"),
        (json!({"xv": dot("x".into()), "ratio": dot("".into())}), "b-o11g-x11gv10"),
        (json!({"xv": dot("".into()), "even": [{"cell": "R1C2"}]}), "b-e12"),
        (json!({"thermometer": [{"lines": lines}]}), "b-t11e_11gh"),
        (json!({"arrow": [{"cells": ["R1C1"], "lines": lines}]}), "b-a11e_11gh"),
        (json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [lines[1]]}]}), "b-a11efhv2"),
        (json!({"whispers": line(Value::Null)}), "b-g11hv3"),
        (json!({"whispers": line("4".into())}), "b-g11hv4"),
        (json!({"dutchwhispers": line(Value::Null)}), "b-g11hv2"),
        (json!({"renban": [{"lines": [["R1C1", "R1C2", "R2C2", "R1C1"]]}]}), "b-p11ega"),
        (
            json!({"littlekillersum": [{"cell": "R7C3", "direction": "UL", "value": "5"}]}),
            "b-l62av5",
        ),
    ] {
        assert_eq!(rules(keys), text);
    }
}

#[test]
fn regions_start_from_the_usual_boxes_of_each_size() {
    let kind = |json: &Value| {
        let puzzle = found(json.to_string()).remove(0).puzzle;
        (
            puzzle.title().to_string(),
            puzzle.layout().boxes().first().map(|it| it.squares.last().unwrap().index()),
        )
    };
    assert_eq!(kind(&document(6, json!({}))), ("6×6 Sudoku".into(), Some(8)));
    assert_eq!(kind(&document(8, json!({}))), ("8×8 Variant Sudoku".into(), Some(11)));
    assert_eq!(kind(&document(7, json!({"antiking": true}))).1, None);
    let mut json = document(6, json!({}));
    json["grid"][0][3]["region"] = 0.into();
    assert!(error(link(&json)).contains("each region must"));
    json["grid"][1][2]["region"] = 1.into();
    assert_eq!(kind(&json), ("6×6 Jigsaw Sudoku".into(), Some(7)));
    json["grid"][5][5]["region"] = Value::Null;
    assert!(error(link(&json)).contains("each region must"));
}

#[test]
fn only_a_given_is_a_clue_and_a_full_grid_is_no_players() {
    let mut json = document(4, json!({}));
    json["grid"][0] =
        json!([{"value": 1, "given": true}, {"value": 2}, {"centerPencilMarks": [3, "a"]}, {}]);
    let game = found(link(&json)).remove(0);
    assert_eq!(game.puzzle.to_string(), "2x2:1o");
    assert_eq!(game.entries.to_string(), format!("{:.<16}", ".2"));
    assert_eq!(game.notes[2].to_string(), "3");

    for (index, number) in table("1234341221434321").concat().into_iter().enumerate() {
        json["grid"][index / 4][index % 4]["value"] = number.into();
    }
    let game = found(link(&json)).remove(0);
    assert!(game.entries.filled().is_empty() && game.setter.unwrap().caveats().is_empty());
    json["grid"][0][0]["value"] = 0.into();
    assert!(error(link(&json)).contains("do not fit"));
}

#[test]
fn what_is_not_played_is_refused_by_name() {
    let off_grid = json!([{"cells": ["R0C1", "R1C1"]}]);
    let copy = json!([{"lines": [["R1C1", "R1C2"]], "fromConstraint": "Entropic Line"}]);
    for (keys, cause) in [
        (json!({"palindrome": [{}], "disjointgroups": true}), "“disjointgroups”, “palindrome”"),
        (json!({"brandnew\u{1b}": 1}), "does not play: “brandnew ”"),
        (json!({"negative": ["foglight"]}), "“foglight”"),
        (json!({"cage": [{"value": "FOW"}]}), "“fog of war”"),
        (json!({"metadata": {"norowcol": true}}), "“norowcol”"),
        (json!({"line": copy}), "“Entropic Line”"),
        (json!({"ratio": off_grid}), "a clue under “ratio” lies outside the grid"),
        (json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "XV"}]}), "has the value “XV”"),
        (json!({"killercage": [{"cells": ["R1C1"], "value": "0"}]}), "has the value “0”"),
        (json!({"thermometer": true}), "under “thermometer” is not in the form"),
        (json!({"size": 16}), "“16×16 Sudoku”"),
    ] {
        let error = error(link(&document(6, keys)));
        assert!(error.contains(cause), "{error}");
    }
    let mut json = document(6, json!({}));
    json["grid"][2][2]["givenPencilMarks"] = json!([1, 2]);
    assert!(error(format!("{json:#}")).contains("“givenPencilMarks”"));
    assert!(error(&json.to_string()[..60]).contains("f-puzzles puzzle is cut short"));
}

#[test]
fn drawings_and_prose_are_told_of_but_a_rules_own_copy_is_not() {
    let lines = json!([["R1C1", "R1C2"]]);
    let copy = json!([{"lines": lines, "isNewConstraint": true}]);
    let note = json!([{"value": "msgcorrect: Well done"}, {"value": "author: Ann"}]);
    let plain = setter(json!({"renban": [{"lines": lines}], "line": copy, "cage": note}));
    assert_eq!(plain, Setter { author: "Ann".into(), ..Setter::default() });
    for keys in [
        json!({"line": copy}),
        json!({"renban": [{"lines": lines}], "line": [{"lines": lines}]}),
        json!({"text": [{"cells": ["R1C1"], "value": "45"}]}),
        json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": ">5"}]}),
        json!({"littlekillersum": [{"cell": "R0C0", "direction": "DR"}]}),
        json!({"arrow": [{"cells": ["R1C1"], "lines": []}]}),
    ] {
        assert!(setter(keys.clone()).has_drawings, "{keys}");
    }
    let solution = "123456456123231564564231312645645312";
    assert!(!setter(json!({"solution": solution})).has_other_solution);
    assert!(
        setter(json!({"solution": table(solution).concat(), "nonconsecutive": true}))
            .has_other_solution
    );
}

#[test]
fn the_setters_words_stay_text_and_survive_our_own_link() {
    let words = json!({"title": "A\n<b>\u{1b}[2J", "author": "R&D #1", "ruleset": "2×2\r\n\u{202e}cages: 100%"});
    let read = setter(words);
    assert_eq!(read.credit().unwrap().to_string(), "“A <b>[2J” by R&D #1");
    assert_eq!(read.rules, "2×2\ncages: 100%");
    let own = format!("https://a.example/solver?p=v1-4-b-t11e-zp#pen=1&{}", read.to_link());
    let game = found(own).remove(0);
    assert_eq!((game.setter, game.entries.filled().len()), (Some(read.into()), 1));
    assert_eq!(setter(json!({"ruleset": "é".repeat(9000)})).rules.chars().count(), 5001);
}

#[test]
fn a_link_is_read_however_it_has_travelled() {
    let titled = |number: usize| {
        let mut json = every_rule();
        // Sixteen set bits may be packed as two slashes.
        json["author"] = format!("{}\u{ffff}", "Setter".repeat(number)).into();
        packed(&json)
    };
    let data =
        (0..50).map(titled).find(|it| it.contains('+') && it.matches("//").count() == 1).unwrap();
    let (wanted, escaped) =
        (puzzles(link(&every_rule())), data.replace('+', "%2B").replace('/', "%2F"));
    for text in [
        format!("f-puzzles.com/?load={}", data.trim_end_matches('=')),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        format!("https://sudokupad.app/fpuz{}", data.replace("//", "/")),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{data}&a=1#b"),
        format!("Try https://f-puzzles.com/?load={} and tell me.", data.replace('+', " ")),
        format!("https://a.example/?to=f-puzzles.com%2F%3Fload%3D{}", escaped.replace('%', "%25")),
        format!("<a href=\"https://f-puzzles.com/?load={data}\">Play</a>"),
        format!("7,https://f-puzzles.com/?load={data},{}", "123456".repeat(6)),
        format!("[{{\"url\": \"https://f-puzzles.com/?load={}\"}}]", data.replace('/', "\\/")),
        data.clone(),
        format!("{:#}", every_rule()),
    ] {
        assert_eq!(puzzles(&text), wanted, "{text}");
    }
    assert!(error(&link(&every_rule())[..300]).contains("f-puzzles link is cut short"));
}

#[test]
fn links_that_hold_no_such_puzzle_get_their_true_cause() {
    let data = packed(&json!({"formatVersion": "1.5.0", "puzzle": {"cells": []}}));
    for (text, cause) in [
        ("https://sudokupad.app/sclark/my-first".into(), "SudokuPad link only names a puzzle"),
        ("https://f-puzzles.com/?id=yf3k2l9a".into(), "f-puzzles link only names a puzzle"),
        ("https://tinyurl.com/2p8abcde".into(), "TinyURL link only names a puzzle"),
        (format!("https://sudokupad.app/scl{data}"), "SudokuPad's own form"),
        (format!("https://sudokumaker.app/?puzzle={data}"), "a Sudoku Maker link"),
        (format!("https://lisudoku.xyz/solver?import={data}"), "a lisudoku link"),
        (format!("https://f-puzzles.com/?load={data}"), "another program's data"),
        ("https://f-puzzles.com/?load=".into(), "cut short"),
    ] {
        assert!(error(&text).contains(cause), "{text}: {}", error(&text));
    }
}

#[test]
fn the_limit_is_on_what_a_link_unpacks_to() {
    let prose: String = (0..8000_u64).map(|it| format!("{} ", it * it % 7919)).collect();
    let long = link(&document(9, json!({"successMessage": prose})));
    assert!(long.len() > 20_000 && read(long.as_bytes()).is_ok());
    let short = link(&document(9, json!({"title": "a".repeat(500_000)})));
    assert!(short.len() < 3_000 && error(short).contains("more than 500,000 characters"));
}

/// The path to each value in the JSON.
fn pointers(json: &Value, path: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match json {
        Value::Object(members) => members.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    let below = inner.into_iter().flat_map(|(key, it)| pointers(it, format!("{path}/{key}")));
    below.chain([path.clone()]).collect()
}

/// It is a printable error, or a puzzle whose text form and link both give it back.
fn check_outcome(text: &str) {
    match read(text.as_bytes()) {
        Ok(games) => {
            let puzzle = &games[0].puzzle;
            assert_eq!(puzzle.to_string().parse::<Puzzle>().as_ref(), Ok(puzzle));
            if let Ok(link) = link_to(Site::FPuzzles, puzzle, None) {
                assert_eq!(&found(link)[0].puzzle, puzzle);
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_value_anywhere_gives_a_puzzle_or_an_error(
        changes in prop::collection::vec((select(pointers(&every_rule(), String::new())), select(vec![
            json!(null), json!(true), json!(0), json!(-1), json!(4), json!(1e300), json!(u64::MAX),
            json!(""), json!("\u{7}"), json!("R1C1"), json!("R6C6"), json!("R-128C127"), json!("UR"),
            json!([]), json!([[]]), json!(["R2C2"]), json!([["R2C2", "R2C2"]]), json!([{}]), json!({}),
            json!({"region": 1}), json!({"value": 6, "given": true}),
        ])), 1..3),
    ) {
        let mut json = every_rule();
        for (pointer, value) in changes {
            if let Some(place) = json.pointer_mut(&pointer) {
                *place = value;
            }
        }
        check_outcome(&link(&json));
    }

    #[test]
    fn a_link_or_an_id_with_any_slip_gives_a_puzzle_or_an_error(
        text in select(vec![
            link(&every_rule()),
            puzzles(link(&every_rule())).remove(0),
            "4dn:a_7a__a_aaba,d2s2m8m3d2a6a4s1".into(),
            "2x2xk:p,a_a_a_a_________,3a7a7a3a3a7a7a3a".into(),
        ]),
        place: prop::sample::Index, lost in 0..4_usize, slip in "[a-zA-Z0-9_,:/%é -]{0,3}",
    ) {
        let (before, after) = text.split_at(place.index(text.len()));
        check_outcome(&[before, &slip, after.get(lost..).unwrap_or_default()].concat());
    }
}
