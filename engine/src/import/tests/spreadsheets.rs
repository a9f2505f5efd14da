use super::*;

const PADDING: &str = ",,,,,,,,";

#[test]
fn headings_an_index_column_and_margins_are_passed_over() {
    let sheet = grid(FIRST, "", ",");
    let indexed = each_line(&sheet, |row, line| format!("{row},{line}"));
    let named = each_line(&sheet, |row, line| format!("Row {},{line}", row + 1));
    for text in [
        format!(",0,1,2,3,4,5,6,7,8\n{indexed}"),
        format!("0,1,2,3,4,5,6,7,8\n{sheet}"),
        format!("row,1,2,3,4,5,6,7,8,9\n{named}"),
        format!("sep=,\nExported,2026-12-25 10:15,,,,,,,\n{PADDING}\n{sheet}\n{PADDING}\nEnd,,,,,"),
        each_line(&sheet, |_, line| format!(",,{line},")),
        each_line(
            &sheet,
            |row, line| if row % 3 == 2 { format!("{line}\n{PADDING}") } else { line.into() },
        ),
        each_line(&grid(FIRST, " ", " | "), |_, line| format!("| {line} |\n|---|---|---|")),
        each_line(&grid(FIRST, "0", ", "), |_, line| format!("    [{line}],")),
        each_line(&grid(FIRST, "0", ", "), |_, line| format!("({line}),")),
        each_line(&grid(FIRST, ".", ""), |_, line| format!("{line}{PADDING}")),
        format!("board =  [[{}]]", rows(FIRST, "0", ",").join("],\n[")),
    ] {
        assert_eq!(puzzles(&text), [FIRST], "\n{text}");
    }
}

#[test]
fn numbers_may_be_written_with_decimals() {
    for (tail, between) in [(".0", ","), (",00", ";"), (".000e+00", " "), (".0000000", ",")] {
        let squares: Vec<_> =
            FIRST.replace('.', "0").chars().map(|it| format!("{it}{tail}")).collect();
        let rows: Vec<_> = squares.chunks(9).map(|row| row.join(between)).collect();
        assert_eq!(puzzles(rows.join("\n")), [FIRST]);
    }
}

#[test]
fn rows_and_columns_with_no_givens_keep_their_places() {
    let puzzle = cleared(FIRST, |row, column| row % 4 == 0 || column % 4 == 0);
    for between in [",", "\t"] {
        assert_eq!(puzzles(grid(&puzzle, "", between)), [puzzle.as_str()]);
    }
}

#[test]
fn padding_that_could_be_on_either_side_is_an_error() {
    let sheet = grid(&cleared(FIRST, |row, column| row == 0 || column == 0), "", ",");
    assert!(error(format!("{sheet}\n{PADDING}")).contains("which empty rows"));
    assert!(error(each_line(&sheet, |_, line| format!("{line},"))).contains("which empty columns"));
}

#[test]
fn a_field_that_is_no_square_is_named() {
    for field in ["12", "5.5", "NaN", "-5", "five", "#N/A", "#DIV/0!"] {
        let message = error(format!("Title,,,\n{PADDING}\n{field}{}", grid(FIRST, "", ",")));
        assert!(message.starts_with(&format!("line 3: row 1, column 1 is “{field}”")), "{message}");
    }
}

#[test]
fn an_extra_field_is_an_error_even_if_the_row_ends_empty() {
    let text = grid(FIRST, "", ",").replace(",,,,3,7", ",,,,,3,7");
    assert_eq!(error(text), "line 4: row 4 has 10 squares, not 9");
}

#[test]
fn a_tab_in_a_faulty_field_is_not_quoted_raw() {
    assert!(error(format!("a\tb{}", grid(FIRST, "", ","))).contains("is “a b”"));
}

#[test]
fn a_heading_above_nothing_but_padding_is_an_error_with_its_line() {
    let padding = format!("\n,{PADDING}").repeat(12);
    assert!(error(format!(",1,2,3,4,5,6,7,8,9{padding}")).starts_with("line 1: "));
}

#[test]
fn a_heading_or_an_index_may_have_a_blank() {
    let indexed = each_line(&grid(FIRST, "0", ","), |row, line| format!("{row},{line}"));
    for heading in [",,1,2,3,4,5,6,7,8", ",0,1,2,,4,5,6,7,8"] {
        assert_eq!(puzzles(format!("{heading}\n{indexed}")), [FIRST]);
        assert_eq!(puzzles(format!("{heading}\n{}", &indexed[1..])), [FIRST]);
    }
}

/// Grids that have no empty row, or one in each place in turn.
fn many_puzzles(count: usize) -> Vec<String> {
    let puzzle = |index: usize| {
        let mut puzzle = [FIRST, SECOND][index % 2].to_owned();
        if let Some(row) = (index % 12).checked_sub(3) {
            puzzle.replace_range(9 * row..9 * row + 9, ".........");
        }
        puzzle
    };
    (0..count).map(puzzle).collect()
}

#[test]
fn a_sheet_may_hold_many_grids_with_empty_rows_of_their_own() {
    let (blank, title) = (format!("\n{PADDING}"), format!("\nNext{PADDING}"));
    let heading = "\n1,2,3,4,5,6,7,8,9";
    for (count, above, below) in [
        (12, "", ""),
        (12, "", blank.as_str()),
        (12, "", &blank.repeat(2)),
        (12, &title, &blank),
        (12, "", "\n"),
        (3, heading, ""),
        (250, "", ""),
        (250, "", &blank.repeat(2)),
    ] {
        let expected = many_puzzles(count);
        let sheet = expected.iter().map(|it| format!("{above}\n{}{below}", grid(it, "", ",")));
        let sheet: String = sheet.collect();
        assert_eq!(puzzles(&sheet), expected, "{count} with {above:?} and {below:?}");
    }
}

#[test]
fn grids_may_stand_side_by_side_or_at_uneven_distances() {
    let third = cleared(SECOND, |row, _| row == 4);
    let [first, second, last] = [FIRST, SECOND, &third].map(|it| rows(it, "", ","));
    let beside = each_line(&first.join("\n"), |row, line| format!("{line},,{}", last[row]));
    assert_eq!(puzzles(beside), [FIRST, &third]);
    let [first, second, last] = [first, second, last].map(|rows| rows.join("\n"));
    let uneven = format!("{first}\n{PADDING}\n{last}\n{PADDING}\n{PADDING}\n{second}");
    assert_eq!(puzzles(uneven), [FIRST, &third, SECOND]);
}

#[test]
fn a_grid_in_a_sheet_does_not_borrow_a_row_from_the_next() {
    let (short, long) =
        (rows(FIRST, "", ",")[..8].join("\n"), grid(SECOND, "", ",") + "\n1,,,,,,,,");
    assert_eq!(error(format!("{short}\n{PADDING}\n{long}")), "line 1: the grid has 8 rows, not 9");
}
