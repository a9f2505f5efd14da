use super::*;

/// A grid with bars between its boxes, and `rule` above, between and below its bands.
fn framed(puzzle: &str, empty: &str, bar: &str, rule: &str) -> String {
    let mut lines = Vec::new();
    for (index, row) in rows(puzzle, empty, "").iter().enumerate() {
        lines.extend((index % 3 == 0).then(|| rule.to_owned()));
        lines.push(["", &row[..3], &row[3..6], &row[6..], ""].join(bar));
    }
    format!("{}\n{rule}", lines.join("\n"))
}

#[test]
fn frames_are_no_part_of_the_puzzle() {
    let with_empty_row = cleared(FIRST, |row, _| row == 4);
    for puzzle in [FIRST, &with_empty_row] {
        for empty in [".", "0", "-", "*", "_", "X", " "] {
            for (bar, rule) in [
                ("|", "*---+---+---*"),
                ("|", "-------------"),
                ("|", ".---.---.---."),
                ("|", "|---|---|---|"),
                ("│", "├───┼───┼───┤"),
                ("║", "╠═══╬═══╬═══╣"),
            ] {
                let text = framed(puzzle, empty, bar, rule);
                assert_eq!(puzzles(&text), [puzzle], "\n{text}");
            }
        }
    }
}

#[test]
fn titles_and_prose_with_digits_are_passed_over() {
    for title in [
        "Grid 01",
        "2026",
        "7",
        "12.",
        "2026-12-25",
        "25.12.2026 10:15",
        "Won 3:1, at last",
        "#B03-08-2006",
        "9x9:easy",
        "v1.2",
    ] {
        let text = format!("{title}\n{}\nRow 3, column 4 took 12 minutes", grid(FIRST, "0", ""));
        assert_eq!(puzzles(&text), [FIRST], "{title}");
    }
    let found = found(format!("One\n{}\nTwo\n{}", grid(FIRST, ".", ""), grid(SECOND, ".", "")));
    let places: Vec<_> = found.iter().map(|it| (it.line, it.label.as_deref())).collect();
    assert_eq!(places, [(2, Some("One")), (12, Some("Two"))]);
}

#[test]
fn row_and_column_headings_are_passed_over() {
    let spaced = grid(FIRST, ".", " ");
    let numbered = each_line(&spaced, |row, line| format!("{} | {line}", row + 1));
    let lettered = each_line(&spaced, |row, line| format!("{} {line}", &"ABCDEFGHJ"[row..=row]));
    let named = each_line(&spaced, |row, line| format!("Row {}: {line}", row + 1));
    let listed = each_line(&spaced, |row, line| format!("{}. {line}", row + 1));
    for body in [spaced, numbered, lettered, named, listed] {
        assert_eq!(puzzles(format!("  1 2 3 4 5 6 7 8 9\n{body}")), [FIRST]);
        assert_eq!(puzzles(format!("  A B C D E F G H I\n{body}")), [FIRST]);
    }
}

#[test]
fn a_top_row_that_could_be_a_heading_is_read_with_a_notice() {
    let puzzle = format!("123456789{}", &FIRST[9..]);
    let imported = &found(grid(&puzzle, ".", ""))[0];
    assert_eq!(imported.puzzle.to_string(), puzzle);
    assert!(imported.notice.as_ref().unwrap().to_string().contains("heading"));
}

#[test]
fn grids_may_follow_one_another() {
    let grids = [FIRST, &solution(FIRST), SECOND].map(|puzzle| grid(puzzle, ".", " "));
    for between in ["\n", "\n\n", "\n=====\n", "\n# next\n"] {
        assert_eq!(puzzles(grids.join(between)), [FIRST, SECOND]);
    }
}

#[test]
fn a_faulty_grid_gets_the_line_and_the_cause() {
    let with_row_4 = |text: &str| {
        let mut rows = rows(FIRST, ".", "");
        rows[3] = text.to_owned();
        error(format!("Title\n{}", rows.join("\n")))
    };
    assert_eq!(with_row_4("....37...."), "line 5: row 4 has 10 squares, not 9");
    assert_eq!(with_row_4("........"), "line 5: row 4 has 8 squares, not 9");
    assert_eq!(with_row_4("37"), "line 5: row 4 has 2 squares, not 9");
    assert_eq!(with_row_4(""), "line 2: the grid has 8 rows, not 9");
    assert_eq!(with_row_4("....37...\n....37..."), "line 2: the grid has 10 rows, not 9");
    assert!(with_row_4("....3>7...").starts_with("line 5: the “>” at character 6"));
    assert_eq!(with_row_4("....37...\n7"), "line 6: row 5 has 1 square, not 9");
    assert!(with_row_4("...O37...").starts_with("line 5: row 4, column 4 is “O”"));
    assert!(with_row_4(". . . . 37 . . . .").starts_with("line 5: row 4 has several numbers"));
}

#[test]
fn a_short_grid_does_not_borrow_a_row_from_the_next() {
    let (short, whole) = (rows(FIRST, ".", "")[..8].join("\n"), grid(SECOND, ".", ""));
    for rest in ["", "\n........1"] {
        assert_eq!(
            error(format!("{short}\n\n{whole}{rest}")),
            "line 1: the grid has 8 rows, not 9"
        );
    }
}

#[test]
fn a_fault_in_one_grid_is_not_hidden_by_a_fault_in_the_next() {
    let (first, short) =
        (grid(FIRST, ".", "").replacen('5', "S", 1), rows(SECOND, ".", "")[..8].join("\n"));
    assert!(error(format!("{first}\n\n{short}")).starts_with("line 1: row 1, column 3 is “S”"));
}

#[test]
fn a_candidate_grid_gives_entries_apart_and_a_notice() {
    let imported = &found(grid(FIRST, "1479", "  ").replacen("1479", "u7", 1))[0];
    assert_eq!(imported.puzzle.to_string(), FIRST);
    assert_eq!(imported.entries.to_string(), format!("7{}", ".".repeat(80)));
    assert!(imported.notice.as_ref().unwrap().to_string().contains("looks like a given"));
}

#[test]
fn a_row_of_candidates_cut_short_is_not_taken_for_nine_givens() {
    let text = rows(FIRST, "1479", " ")[..8].join("\n") + "\n5 1479 1479";
    assert_eq!(error(text), "line 9: row 9 has 3 squares, not 9");
}

#[test]
fn a_saved_state_holds_the_players_entries() {
    let file = |state: &str| {
        let [puzzle, state, colours] = [FIRST, state, SECOND].map(|it| grid(it, ".", ""));
        format!(
            "#D 1.2\n[Puzzle]\n{puzzle}\n[State]\n{state}\n[PencilMarks]\n,29,,,,\n[Colours]\n{colours}"
        )
    };
    let [imported] = &found(file(&format!(".8{}", &FIRST[2..])))[..] else { panic!("one puzzle") };
    assert_eq!(imported.puzzle.to_string(), FIRST);
    assert_eq!(imported.entries.to_string(), format!(".8{}", ".".repeat(79)));
    assert_eq!(
        error(file(SECOND)),
        "line 13: the saved state changes the given in row 1, column 3"
    );
    assert!(error(file(FIRST).replace("[Puzzle]", "Puzzle]")).contains("follows no puzzle"));
    assert_eq!(puzzles(format!("[Puzzle]\n{FIRST}\n[Puzzle]\n{SECOND}")), [FIRST, SECOND]);
}
