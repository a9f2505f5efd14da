use super::*;

/// A 4×4 with too few clues for the rules that its keys state.
fn setters_file() -> String {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0][0] = json!({"value": 1, "given": true});
    let (title, ruleset) = ("Dawn \u{1b}[2J", "Normal rules.\nRows are sad.");
    json!({"size": 4, "grid": grid, "title": title, "author": "Ann", "ruleset": ruleset})
        .to_string()
}

#[test]
fn a_link_that_is_written_reads_back_as_its_puzzle() {
    for variant in ["classic", "x", "jigsaw", "killer", "thermo", "arrow", "kropki", "anti-knight"]
    {
        let puzzle =
            output(&format!("generate sudoku --variant {variant} --level easy --seed 1"), "");
        for (format, start) in [
            ("f-puzzles", "https://f-puzzles.com/?load=N4Ig"),
            ("sudokupad", "https://sudokupad.app/fpuzzlesN4Ig"),
        ] {
            let link = output(&format!("read --format {format}"), &puzzle);
            assert!(link.starts_with(start) && link.lines().count() == 1, "{link}");
            assert_eq!(output("read", &link), puzzle);
        }
    }
}

#[test]
fn a_puzzle_that_no_link_can_state_is_refused_with_the_cause() {
    let (status, output, messages) = run("read --format f-puzzles", FUTOSHIKI);
    assert_eq!((status, output.as_str()), (ExitCode::FAILURE, ""));
    assert!(messages.contains("line 1: ") && messages.contains("no rule for greater-than signs"));
    assert!(parse("read --format f-puzzles --json").is_err());
}

#[test]
fn a_setters_words_are_shown_and_the_clues_are_not_blamed() {
    let link = run("read --format f-puzzles", &setters_file()).1;
    let (status, text, _) = run("explain", &link);
    assert_eq!(status, ExitCode::SUCCESS);
    assert!(
        text.contains("“Dawn [2J” by Ann\nThe setter's rules:\n  Normal rules.\n  Rows are sad.\n")
    );
    assert!(text.contains("Several solutions.\nThe setter’s clues are not suspected."), "{text}");
    assert!(!text.contains("mistyped") && !text.contains("missing"));

    let (_, answer, messages) = run("solve --json", &link);
    let answer: Value = serde_json::from_str(&answer).unwrap();
    assert_eq!((&answer["author"], &answer["solutions"]), (&json!("Ann"), &json!(2)));
    assert!(messages.contains("Rows are sad.") && messages.contains("only in its words"));
}
