use super::*;

#[track_caller]
fn assert_reads(text: &str, puzzle: &str) {
    assert_eq!(puzzles(text), [puzzle], "\n{text}");
}

/// With an empty top row, so that a row of nothing but marks is tried too.
fn samples() -> [String; 2] {
    [FIRST.to_owned(), cleared(FIRST, |row, _| row == 0 || row == 4)]
}

#[test]
fn each_line_of_a_grid_may_be_quoted_or_marked_up() {
    let wraps = [
        ("> ", ""),
        (">", ""),
        ("> > ", ""),
        (">>> ", ""),
        ("  > ", ""),
        ("JD> ", ""),
        ("&gt; ", "<br>"),
        ("- ", ""),
        ("* ", ""),
        ("% ", ""),
        ("# ", ""),
        ("// ", ""),
        ("", " # a row"),
        ("-- ", ""),
        ("`", "`  "),
        ("", "\\"),
        ("", "  // a row"),
        ("", " <- here"),
        ("<p>", "</p>"),
        ("<div><span class=\"a1\">", "</span></div>"),
        ("[b]", "[/b]"),
        ("'", "',"),
        ("\"", "\\n\" +"),
        ("rows.add(\"", "\");"),
    ];
    for puzzle in samples() {
        for (before, after) in wraps {
            for between in ["", " "] {
                let wrap = |_, line: &str| format!("{before}{line}{after}");
                let text = each_line(&grid(&puzzle, ".", between), wrap);
                assert_reads(&format!("Can anyone help?\n{text}Thanks"), &puzzle);
            }
        }
    }
}

#[test]
fn markup_may_touch_the_first_and_last_rows() {
    for (before, after) in [
        ("[code]", "[/code]"),
        ("[quote=\"Jo 99\"][CODE]", "[/CODE][/quote]"),
        ("<pre><code class=\"x\">", "</code></pre>"),
        ("<table><tr><td><pre>", "</pre></td></tr></table>"),
        ("```", "```"),
        ("```text\n", "\n```"),
        ("grid = \"\"\"\n", "\"\"\""),
        ("I am stuck :(\n", "\nAny hint?"),
    ] {
        for between in ["", " "] {
            assert_reads(&format!("{before}{}{after}", grid(FIRST, ".", between)), FIRST);
        }
    }
}

#[test]
fn a_puzzle_may_stand_in_a_sentence() {
    let zeros = FIRST.replace('.', "0");
    for line in [
        format!("Try {zeros}."),
        format!("Is it {FIRST}?"),
        format!("**{FIRST}**"),
        format!("«{FIRST}»"),
        format!("Puzzle 12: {}", rows(FIRST, ".", "").join(" ")),
    ] {
        assert_reads(&line, FIRST);
    }
    assert!(error(format!("Try {}.", &zeros[1..])).contains("this has 80"));
}

#[test]
fn a_puzzle_with_nulls_is_not_hidden_by_its_solution() {
    let [puzzle, solved] = [FIRST, &solution(FIRST)].map(|it| rows(it, "null", ",").join(","));
    assert_reads(&format!("{{\"puzzle\":[{puzzle}],\"solution\":[{solved}]}}"), FIRST);
}

#[test]
fn rows_may_share_a_line() {
    let rows = rows(FIRST, ".", "");
    assert_reads(&rows.join("<br />"), FIRST);
    assert_reads(&format!("{{\"id\":7,\"grid\":\"{}\"}}", rows.join("\\n")), FIRST);
    assert_reads(&format!("rows = ['{}']", rows.join("', '")), FIRST);
}

#[test]
fn tables_are_read_in_html_latex_and_markdown() {
    for puzzle in samples() {
        for (empty, gap) in [("", ""), ("&nbsp;", "\n"), ("<input value=''>", "\n  ")] {
            let rows = rows(&puzzle, empty, &format!("</td>{gap}<td class=c>"));
            let body = rows.join(&format!("</td>{gap}</tr>{gap}<tr>{gap}<td>"));
            let table = format!("<table><tr><td>{body}</td></tr></table>");
            assert_reads(&table.replace(">5<", "><INPUT VALUE=\"5\"><"), &puzzle);
        }
        let latex = each_line(&grid(&puzzle, "", " & "), |_, row| format!("{row} \\\\ \\hline"));
        assert_reads(&format!("\\begin{{tabular}}{{|c|c|}}\n{latex}\\end{{tabular}}"), &puzzle);
        let markdown = each_line(&grid(&puzzle, "\\_", " | "), |_, row| format!("| {row} |"));
        assert_reads(&markdown.replace('5', "**5**"), &puzzle);
    }
}

#[test]
fn lists_are_read_in_any_syntax_and_layout() {
    // The start, what stands between squares and between rows, the end, and an empty square.
    let syntaxes = [
        ("board = [[", ", ", "], [", "]]", "0"),
        ("[\n  [", ", ", "],\n  [", "],\n]", "-1"),
        ("[[", ", ", "],\n [", "]]", "None"),
        ("{\"id\": 12, \"grid\": [[", ",", "],[", "]], \"level\": 3}", "null"),
        ("[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]", "null"),
        ("[\n", ",\n", ",\n", ",\n]", "0"),
        ("[[\"", "\",\"", "\"],[\"", "\"]]", "."),
        ("char[][] b = {{'", "','", "'},{'", "'}};", " "),
        ("int[9][9] b = {\nnew int[] {", ", ", "}, // row\nnew int[] {", "}\n};", "0"),
        ("np.array([[", ". ", ".]\n [", ".]])", "0"),
        ("A = [", " ", "; ", "];", "0"),
        ("A = [", " ", "\n     ", "];", "NaN"),
        ("m <- matrix(c(", ", ", ",\n", "), nrow = 9, byrow = TRUE)", "NA"),
        ("(def board '((", " ", ") (", ")))", "nil"),
        ("let b = [|[|", "; ", "|]; [|", "|]|]", "0"),
        ("problem(1, [[", ",", "],\n[", "]]).", "_"),
        ("grid:\n- [", ", ", "]\n- [", "]", "0"),
        ("- - ", "\n  - ", "\n- - ", "", "0"),
        ("[", "][", "]\n[", "]", " "),
    ];
    for puzzle in samples() {
        for (start, between, between_rows, end, empty) in syntaxes {
            let body = rows(&puzzle, empty, between).join(between_rows);
            assert_reads(&format!("{start}{body}{end}"), &puzzle);
        }
    }
    let options = rows(FIRST, "None", ", ").join("], [").replace('5', "Some(5)");
    assert_reads(&format!("let b = vec![[{options}]];"), FIRST);
}

#[test]
fn a_list_may_be_wrapped_at_any_width_or_hold_many_puzzles() {
    let squares: Vec<String> = FIRST.replace('.', "0").chars().map(String::from).collect();
    let lines: Vec<String> = squares.chunks(25).map(|line| line.join(", ")).collect();
    assert_reads(&format!("cells = [{}]", lines.join(",\n")), FIRST);
    let nested = [FIRST, &solution(FIRST), SECOND].map(|it| rows(it, "0", ",").join("],["));
    assert_eq!(puzzles(format!("all = [[[{}]]]", nested.join("]],[["))), [FIRST, SECOND]);
}

#[test]
fn a_faulty_list_gets_its_true_cause() {
    let list = format!("b = [[{}]]", rows(FIRST, "0", ",").join("],["));
    let with_row_4 = |row: &str| error(list.replace("[0,0,0,0,3,7,0,0,0]", row));
    assert_eq!(with_row_4("[0,0,0,3,7,0,0,0]"), "line 1: row 4 has 8 squares, not 9");
    assert!(with_row_4("[0,0,0,0,33,7,0,0,0]").contains("row 4, column 5 is “33”"));
    assert!(with_row_4("[0,0,0,-1,3,7,0,0,0]").contains("row 4, column 4 is “-1”"));
}

#[test]
fn a_list_in_a_sentence_is_no_row() {
    let text = format!("Use each of (1, 2, 3, 4, 5, 6, 7, 8, 9) once\n{}", grid(FIRST, ".", ""));
    assert_reads(&text, FIRST);
}

#[test]
fn any_one_symbol_may_mark_the_empty_squares() {
    for puzzle in samples() {
        for empty in "?!:#@$%&+=~/oObe○░⬜".chars().map(String::from) {
            assert_reads(&puzzle.replace('.', &empty), &puzzle);
            for between in ["", " ", ",", "\t"] {
                assert_reads(&grid(&puzzle, &empty, between), &puzzle);
            }
        }
        for empty in ["-1", "NaN", "#N/A", "empty"] {
            for between in [" ", ",", "\t"] {
                let text = grid(&puzzle, empty, between);
                assert_reads(&text, &puzzle);
                assert_reads(
                    &each_line(&text, |row, line| format!("{row}{between}{line}")),
                    &puzzle,
                );
            }
        }
    }
}

#[test]
fn a_second_unknown_symbol_is_a_fault() {
    let line = FIRST.replace('.', "?");
    assert!(error(line.replacen('5', "S", 1)).contains("character 1 is “?”"));
    assert!(error(grid(FIRST, "?", "").replacen('?', ".", 9)).contains("is “?”"));
    assert!(error(solution(FIRST).replacen('5', "S", 1)).contains("is “S”"));
    assert_eq!(
        error(grid(FIRST, "?", "").replacen('?', "", 1)),
        "line 1: row 1 has 8 squares, not 9"
    );
}

#[test]
fn inside_any_frame_an_empty_square_may_be_a_space() {
    for puzzle in samples() {
        for (edge, between) in [("", ""), ("", " "), (" ", " "), (" ", "  "), (" ", "   ")] {
            let framed = |_, row: &str| format!("|{edge}{row}{edge}|");
            let rows = each_line(&grid(&puzzle, " ", between), framed);
            assert_reads(&format!("+---------+\n{rows}+---------+"), &puzzle);
        }
        let boxed = |_, row: &str| [&row[..5], &row[6..11], &row[12..]].join(" | ");
        assert_reads(&each_line(&grid(&puzzle, " ", " "), boxed), &puzzle);
    }
}
