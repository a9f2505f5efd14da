use base32::Alphabet;
use miniz_oxide::deflate::compress_to_vec_zlib;

use super::*;
use crate::grid::Square;

/// In each sample the player has entered 7 in the first square and noted 2 and 8 in the second.
const ENTRY: &str = "7";
const NOTES_MASK: u16 = 0b1000_0010;

#[track_caller]
fn only_game(text: &str) -> Imported {
    let mut found = found(text);
    assert_eq!(found.len(), 1, "{text}");
    found.remove(0)
}

fn notes(game: &Imported, index: usize) -> String {
    game.notes(Square::new(index)).to_string()
}

#[track_caller]
fn assert_under_way(text: &str) -> Imported {
    let game = only_game(text);
    assert_eq!(game.puzzle.to_string(), FIRST, "{text}");
    assert_eq!(game.entries.to_string(), format!("{ENTRY:.<81}"), "{text}");
    assert_eq!([0, 1, 2].map(|index| notes(&game, index)), ["", "28", ""], "{text}");
    game
}

/// The first two squares as given, and each later one as `write` gives its digit.
fn written(first_two: &str, write: impl Fn(char) -> String) -> String {
    first_two.to_owned() + &FIRST[2..].replace('.', "0").chars().map(write).collect::<String>()
}

fn coach_state(json: &str) -> String {
    let packed = compress_to_vec_zlib(json.as_bytes(), 6);
    format!("SCv7_32_{}", base32::encode(Alphabet::Rfc4648HexLower { padding: false }, &packed))
}

#[test]
fn a_candidate_grid_keeps_its_candidates() {
    for between in [" ", ",", "\t"] {
        let text = grid(FIRST, "1479", between).replacen("1479", "u7", 1).replacen("1479", "28", 1);
        let game = assert_under_way(&text);
        assert!(game.has_all_candidates() && notes(&game, 80) == "1479");
    }
    assert!(!only_game(FIRST).has_notes());
}

#[test]
fn sadmans_pencil_marks_are_notes() {
    let (puzzle, state) = (grid(FIRST, ".", ""), grid(&format!("7{}", &FIRST[1..]), ".", ""));
    let marks = format!("19,28,,,,,,,{}", "\n,,,,,,,,".repeat(8));
    let game =
        assert_under_way(&format!("[Puzzle]\n{puzzle}\n[State]\n{state}\n[PencilMarks]\n{marks}"));
    assert!(game.has_notes() && !game.has_all_candidates());
}

#[test]
fn a_hodoku_line_has_entries_and_removed_candidates() {
    let line = |removed: &str| format!(":0901-1:x:+7{}:{removed}::", &FIRST[1..]);
    assert!(!only_game(&line("")).has_notes());
    assert_eq!(notes(&only_game(&line("299")), 1), "28");
    assert!(assert_under_way(&line("299 988")).has_all_candidates());
    assert_eq!(notes(&only_game(&line("812")), 1), "2");
    assert!(error(line("80")).contains("HoDoKu line is cut short"));
    assert!(error(line("").replace("+7", "")).contains("this has 80"));
}

#[test]
fn a_sudokuwiki_link_has_entries_and_candidates() {
    // 9 + 7 is 16, and 18 + 130 is 4 × 36 + 4.
    let board = written("0g44", |digit| format!("0{digit}"));
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{board}");
    assert_under_way(&link);
    assert!(error(&link[..link.len() - 2]).contains("this has 80"));
    assert!(error(link.replace("0g44", "0gzz")).contains("SudokuWiki board is cut short"));
}

#[test]
fn a_sudoku_coach_state_has_entries_and_candidates() {
    let json = format!(
        r#"{{"gridSize":9,"givenDigits":"{}","userDigits":"{ENTRY:0<81}","userCellCandidates":"0-{}{}"}}"#,
        FIRST.replace('.', "0"),
        NOTES_MASK << 1,
        "-0".repeat(79),
    );
    let state = coach_state(&json);
    assert_under_way(&state);
    assert_under_way(&format!("https://sudoku.coach/en/play/{state}?from=share"));
    assert!(error(&state[..state.len() - 9]).contains("sudoku.coach state is cut short"));
    for rules in [r#""gridSize":6"#, r#""givenConstraints":[{"type":"cage"}]"#, r#""regions":[]"#] {
        assert!(error(coach_state(&json.replace(r#""gridSize":9"#, rules))).contains("variant"));
    }
    // Sound JSON, but for its size.
    assert!(error(coach_state(&(json + &" ".repeat(40_000)))).contains("damaged"));
}

#[test]
fn each_version_of_opensudokus_export_has_entries_and_notes() {
    for (version, first_two, no_notes) in [
        (1, "7|-|1|0|2,8,|1|", "-"),
        (2, "7|0|1|0|130||1|", "0"),
        (3, "7|0|1|0|130|1|", "0"),
        (4, "7|0|0|1|0|2|128|1|", "0|0"),
        (5, "7|0|0|0|1|0|2|128|3|1|", "0|0|0"),
    ] {
        let data = written(first_two, |it| format!("{it}|{no_notes}|{}|", u8::from(it == '0')));
        for ending in ["&#10;", "\n", " "] {
            let file = format!(
                "<opensudoku version=\"2\"><folder name=\"A\">\n\
                 <game time=\"61\" data=\"version: {version}{ending}{data}\" note=\"\" /></folder></opensudoku>"
            );
            assert_under_way(&file);
            assert!(error(file.replace(first_two, "")).contains("this has 79"));
        }
    }
}

#[test]
fn a_link_may_have_a_query_after_its_puzzle() {
    assert_eq!(puzzles(format!("https://example.org/play/{FIRST}?from=share")), [FIRST]);
    assert_eq!(puzzles(format!("https://example.org/viewtopic.php?p=123 {FIRST}")), [FIRST]);
}

#[test]
fn a_solver_link_is_one_puzzle_with_its_pen_entries() {
    for pen in [format!("{ENTRY:.<81}"), format!("{ENTRY:0<81}"), ENTRY.to_owned()] {
        let game = only_game(&format!("See https://example.org/solver?p={FIRST}#pen={pen}"));
        assert_eq!(game.puzzle.to_string(), FIRST);
        assert_eq!(game.entries.to_string(), format!("{ENTRY:.<81}"));
    }
    let game = only_game(&format!("/solver?p={FUTOSHIKI}#pen={:0<25}&notes=14", "03"));
    assert_eq!(game.notes(crate::grid::Square::new(0)).to_string(), "14");
    assert_eq!(game.entries.to_string(), format!("{:.<25}", ".3"));
}

#[test]
fn a_continue_link_has_entries_and_notes() {
    // In base 64, 512 + 7 is `87` and 130 is `22`.
    let cells = written("8722", |it| if it == '0' { "00".into() } else { format!("8{it}") });
    assert_under_way(&format!("https://example.org/sudoku?p={FIRST}#continue=1.{cells}.61.0.0"));
}

#[test]
fn a_link_gives_its_puzzle_whatever_its_ending_and_fragment() {
    let start = FIRST.trim_end_matches('.');
    for text in [FIRST.to_owned(), format!("{start:0<81}"), format!("{start:0<81}.")] {
        for fragment in ["", "#top", "#game=1234567", &format!("#other={SECOND}")] {
            let game = only_game(&format!("[this](https://example.org/sudoku?p={text}{fragment})"));
            assert_eq!(game.puzzle.to_string(), FIRST);
            assert!(game.entries.filled().is_empty());
        }
    }
    let cut = only_game(&format!("https://example.org/sudoku?p={start}"));
    assert!(
        cut.puzzle.to_string() == FIRST && cut.notice.unwrap().to_string().contains("cut short")
    );
    assert!(error(format!("https://example.org/sudoku?p={}", &FIRST[..66])).contains("has 66"));
}

#[test]
fn progress_that_cannot_be_read_is_pointed_out() {
    for fragment in ["continue=1.87", "pen=..9"] {
        let imported = only_game(&format!("/sudoku?p={FIRST}#{fragment}"));
        assert!(imported.notice.unwrap().to_string().contains("could not be read"), "{fragment}");
    }
}
