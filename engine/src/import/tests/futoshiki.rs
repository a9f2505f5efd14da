use super::*;
use crate::{
    Game, Level, Puzzle,
    generate::{Kind, generate},
    import::Cause,
};

const DRAWN: &str = "\
. > .   . < .   .
    v
2   .   .   .   .
v
.   .   .   .   .
                v
.   .   .   . < .
v           v   v
.   . < .   .   .";

const EXPECTED: &str = "5:0R,0D,0,0L,0,2D,0,0,0,0,0,0,0,0,0D,0D,0,0,0D,0DL,0,0,0L,0,0,";

/// The drawn with every other column left out.
fn narrow(drawn: &str) -> String {
    each_line(drawn, |_, line| line.chars().step_by(2).collect())
}

#[test]
fn every_style_of_drawing_gives_the_same_puzzle() {
    let spaced = DRAWN.replace('.', " ");
    let fields = |line: &str| format!("{line:9}").chars().map(String::from).collect::<Vec<_>>();
    for drawn in [
        DRAWN.to_owned(),
        narrow(DRAWN),
        DRAWN.replace('.', "·").replace('v', "∨"),
        DRAWN.replace('.', "_"),
        narrow(&DRAWN.replace('.', "x")),
        format!("Monday\n3\n{DRAWN}\n\nFill in 1 to 5"),
        narrow(&spaced),
        each_line(&spaced, |_, line| line.trim_end().to_owned()),
        each_line(&spaced, |_, line| format!("    {line}")),
        each_line(&narrow(&spaced), |_, line| fields(line).join(",").replace(' ', "")),
    ] {
        assert_eq!(puzzles(&drawn), [EXPECTED], "\n{drawn}");
    }
}

#[test]
fn a_caret_has_the_smaller_number_above() {
    let drawn = ". . . .\n^\n. . . .\n\n. . . .\n\n. . . 4";
    let puzzle = "4:0,0,0,0,0U,0,0,0,0,0,0,0,0,0,0,4,";
    assert_eq!(puzzles(format!("{drawn}\n\n{drawn}")), [puzzle, puzzle]);
}

#[test]
fn an_empty_edge_row_of_spaces_counts_only_when_it_is_drawn() {
    let rest = "\n\n1>     \n\n2      \n\n     >3";
    let imported = &found(format!("       {rest}"))[0];
    assert_eq!(imported.puzzle.to_string(), "4:0,0,0,0,1R,0,0,0,2,0,0,0,0,0,0R,3,");
    assert!(imported.notice.as_ref().unwrap().to_string().contains("4×4"));
    assert!(error(rest).contains("not clear which empty rows and columns"));
}

#[test]
fn a_faulty_drawing_gets_the_line_and_the_cause() {
    for (right, wrong, message) in [
        ("    v\n2", "      v\n2", "line 2: the “v” at character 7 does not line up"),
        ("2   .", "2 : .", "line 3: the “:” at character 3 is neither a square nor a sign"),
        ("2   .", "2", "line 3: row 2 has 4 squares, not 5"),
        ("2", "7", "line 3: row 2, column 1 is “7”, but a square is 1 to 5"),
        (". > .", ". >>.", "line 1: the “>” at character 4"),
        ("< .   .\n", "< .   . >\n", "line 1: the “>” at character 19"),
        ("\n.   . < .   .   .", "", "line 1: the grid has 4 rows, not 5"),
    ] {
        let error = error(DRAWN.replacen(right, wrong, 1));
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_solution_of_a_puzzle_with_only_signs_is_not_another_puzzle() {
    let puzzle = format!("4:0R,{}", "0,".repeat(15));
    assert_eq!(puzzles(format!("{puzzle}\n4:2R,1,4,3,1,2,3,4,3,4,1,2,4,3,2,1")), [puzzle]);
}

#[test]
fn a_drawing_may_be_quoted_or_marked_up() {
    for drawn in [DRAWN.to_owned(), DRAWN.replace('.', " ")] {
        let escaped = drawn.replace('<', "&lt;").replace('>', "&gt;");
        for text in [
            each_line(&drawn, |_, line| format!("> {line}")),
            each_line(&drawn, |_, line| format!("> > {line}")),
            format!("[code]{drawn}[/code]"),
            format!("<pre>{escaped}</pre>"),
            escaped.replace(' ', "&nbsp;").replace('\n', "<br>"),
            format!("\"{}\"", drawn.replace('\n', "\\n")),
        ] {
            assert_eq!(puzzles(&text), [EXPECTED], "\n{text}");
        }
    }
}

#[test]
fn a_drawing_that_has_lost_its_leading_spaces_gets_a_notice_or_is_refused() {
    assert_eq!(found(DRAWN)[0].notice, None);
    for seed in 0..20 {
        let kind = Kind::new(Game::Futoshiki, 4 + seed % 3, Level::Easy).unwrap();
        let puzzle = generate(kind, seed as u64).unwrap();
        let marked = drawing(&puzzle);
        for drawn in [narrow(&marked), marked.replace('.', " "), marked] {
            let trimmed = each_line(&drawn, |_, line| line.trim().to_owned());
            match read(trimmed.as_bytes()).as_deref() {
                Ok([it]) if it.puzzle == puzzle => {}
                Ok(found) => assert!(
                    found[0].notice.as_ref().unwrap().to_string().contains("lost in copying")
                ),
                Err(error) => assert_eq!(error.cause, Cause::LostSpaces, "\n{trimmed}"),
            }
        }
    }
}

fn drawing(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let mut lines = vec![vec![' '; 4 * layout.size() - 3]; 2 * layout.size() - 1];
    let place = |square| (2 * layout.row(square), 4 * layout.column(square));
    for square in layout.squares() {
        let (y, x) = place(square);
        lines[y][x] = puzzle.givens()[square].map_or('.', |digit| digit.to_char());
    }
    for sign in puzzle.signs() {
        let ((y, x), (to_y, to_x)) = (place(sign.greater), place(sign.lesser));
        let symbols = if y == to_y { ['<', '>'] } else { ['^', 'v'] };
        lines[(y + to_y) / 2][(x + to_x) / 2] = symbols[usize::from(sign.greater < sign.lesser)];
    }
    lines.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}
