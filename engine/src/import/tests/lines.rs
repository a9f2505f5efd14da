use super::*;

fn solo_id(puzzle: &str) -> String {
    let mut id = String::new();
    for symbol in puzzle.chars() {
        match (symbol, id.pop()) {
            ('.', Some(run @ 'a'..='y')) => id.push(char::from(run as u8 + 1)),
            ('.', last) => id.extend(last.into_iter().chain(['a'])),
            (_, Some(last @ '1'..='9')) => id.extend([last, '_', symbol]),
            (_, last) => id.extend(last.into_iter().chain([symbol])),
        }
    }
    id
}

#[test]
fn a_puzzle_is_found_among_the_rest_of_its_line() {
    let solved = solution(FIRST);
    for line in [
        format!("0000183b305c {FIRST}  3.4"),
        format!("{FIRST}:1:{solved}"),
        format!("{FIRST},{solved}.0"),
        format!("\"{solved}\";\"{FIRST}\""),
        format!("#12 {FIRST} # 26 givens"),
        format!("{{\"puzzle\":\"{FIRST}\",\"solution\":\"{solved}\"}}"),
        format!("https://example.org/sudoku?p={FIRST}&x=1"),
        rows(FIRST, "0", "").join(" "),
        rows(FIRST, "", ",").join(","),
        format!("[[{}]]", rows(FIRST, "0", ", ").join("], [")),
    ] {
        assert_eq!(puzzles(&line), [FIRST], "{line}");
    }
}

#[test]
fn a_puzzle_keeps_its_line_number_and_label() {
    let found = found(format!("# 2 of them\n# {SECOND}\n{FIRST} Monday, hard\n\n{FUTOSHIKI}\t3.2"));
    let places: Vec<_> = found.iter().map(|it| (it.line, it.label.as_deref())).collect();
    assert_eq!(places, [(3, Some("Monday, hard")), (5, Some("3.2"))]);
}

#[test]
fn a_solution_after_its_puzzle_is_not_another_puzzle() {
    let (solved, other) = (solution(FIRST), solution(SECOND));
    let text = format!("{FIRST}\n{solved}\nDifficulty: Easy\n{SECOND}\n{other}\n2 puzzles made.");
    assert_eq!(puzzles(&text), [FIRST, SECOND]);
    assert!(found(&text).iter().all(|imported| imported.notice.is_none()));
    assert_eq!(puzzles(format!("{FIRST}\n{other}\n{other}")), [FIRST, &other, &other]);
}

#[test]
fn a_damaged_line_among_good_ones_is_an_error() {
    let short = &SECOND[..80];
    for (line, cause) in [
        (short.to_owned(), "this has 80"),
        (format!("{SECOND}."), "this has 82"),
        (format!("{short} 3"), "this has 80"),
        (format!("{short},{}", solution(SECOND)), "this has 80"),
        (format!("{short}Z"), "character 81 is “Z”"),
        (SECOND.replacen('.', "?", 30), "character 1 is “?”"),
        (SECOND[..20].to_owned(), "this has 20"),
        ("123".to_owned(), "this has 3"),
        (".".repeat(17), "this has 17"),
        (format!("[\"{FIRST}\", \"{short}\"]"), "this has 80"),
        ("5.07031E+79,easy".to_owned(), "rounded the puzzle to “5.07031E+79”"),
        (FUTOSHIKI[..30].to_owned(), "25 squares, but this has 12"),
        (format!("{FUTOSHIKI}0,"), "25 squares, but this has 26"),
        (FUTOSHIKI.replace("2D", "2Q"), "row 2, column 1 is “2Q”"),
        (FUTOSHIKI[1..].to_owned(), "does not start with its size"),
        (format!("x3:{}", solo_id(SECOND)), "does not start with its size"),
        ("4:0,0".to_owned(), "16 squares, but this has 2"),
        (format!("3x3:{}a", solo_id(SECOND)), "this has 82"),
    ] {
        let message = error(format!("{FIRST}\n{line}\n{FIRST}"));
        assert!(message.starts_with("line 2: ") && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn other_text_inside_a_list_is_pointed_out() {
    let found = found(format!("{FIRST}\nnot a puzzle\n{SECOND}\nThat is all"));
    assert_eq!(
        found[1].notice.as_ref().unwrap().to_string(),
        "Line 2 holds no puzzle and was passed over."
    );
}

#[test]
fn game_ids_are_read_with_their_options() {
    assert_eq!(puzzles(format!("t\t3x3r2da:{}", solo_id(FIRST))), [FIRST]);
    assert_eq!(puzzles("3x3:zzzc"), [".".repeat(81)]);
    for id in [
        FUTOSHIKI.replace("5:", "5dx:"),
        FUTOSHIKI.trim_end_matches(',').to_owned(),
        FUTOSHIKI.replace(',', " , "),
        FUTOSHIKI.replace(',', "\t"),
        FUTOSHIKI.replace(",0,", ",0.0,").replace(',', ";"),
        format!("\"{}\"", FUTOSHIKI.replace(',', "\",\"")),
        format!("\"{}\",1", FUTOSHIKI.trim_end_matches(',')),
        format!("Made at 10:15, \"{FUTOSHIKI}\",{}", solution(FUTOSHIKI)),
        format!("{FUTOSHIKI}{},hard", solution(FUTOSHIKI)),
        format!("/futoshiki?p={}", FUTOSHIKI.replace(':', "%3A").replace(',', "%2C")),
    ] {
        assert_eq!(puzzles(&id), [FUTOSHIKI], "{id}");
    }
}

#[test]
fn variants_and_seeds_are_refused_by_name() {
    for parameters in ["3x4", "12j", "3x3xg", "4x4"] {
        assert!(error(format!("{parameters}:{}", solo_id(FIRST))).contains(parameters));
    }
    for parameters in ["3x3xk", "9jk", "7j", "3x2", "2x2k"] {
        assert!(error(format!("{parameters}:{}", solo_id(FIRST))).contains("do not fit its kind"));
    }
    assert!(error(FUTOSHIKI.replace("5:", "5adk:")).contains("“5adk” is a variant"));
    assert!(error("3x3db#529619113385357").contains("random seed"));
}

#[test]
fn only_the_games_of_an_opensudoku_file_are_puzzles() {
    let text = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<comment>\n123456789\n{FIRST}</comment>\n\
         <game data='{SECOND}'/><game\n note=\"more data\" data = \"{FIRST}\" />\n</opensudoku>"
    );
    assert_eq!(puzzles(&text), [SECOND, FIRST]);
    assert!(error(text.replace(SECOND, "123")).starts_with("line 6: a Sudoku has 81"));
    assert!(!error(text.replace(SECOND, "12\t3")).contains('\t'));
    assert!(error(text.replace("data=", "cells=")).contains("no data attribute"));
    assert!(error(&text[..text.rfind("data =").unwrap()]).contains("XML is cut short"));
}
