use super::*;

#[test]
fn solve_gives_each_verdict_and_succeeds() {
    let (clash, empty) = (format!("11{}", ".".repeat(79)), ".".repeat(81));
    let input = format!("{FUTOSHIKI}\n{clash}\n{}", "0".repeat(81));
    let solved = "4321341221431234";
    assert_eq!(output("solve", &input), format!("{solved}\nno solution\nseveral solutions\n"));
    assert_eq!(
        objects("solve - --json", &input),
        [
            json!({"game": "futoshiki", "puzzle": FUTOSHIKI, "solutions": 1, "solution": solved}),
            json!({"game": "sudoku", "puzzle": clash, "solutions": 0, "solution": null}),
            json!({"game": "sudoku", "puzzle": empty, "solutions": 2, "solution": null}),
        ]
    );
}

#[test]
fn answers_keep_the_order_of_a_long_input() {
    let puzzles = output("generate sudoku --level easy --count 50 --seed 3", "");
    let solutions: String = puzzles.lines().map(|puzzle| solution(puzzle) + "\n").collect();
    assert!(output("solve --threads 4", &puzzles.repeat(100)) == solutions.repeat(100));
}

#[test]
fn a_search_out_of_budget_is_not_given_as_a_verdict() {
    let empty = ".".repeat(81);
    for command in ["solve", "explain"] {
        let (_, output, messages) = run(&format!("{command} --budget 1 --json"), &empty);
        assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["solutions"], Value::Null);
        assert!(messages.contains("line 1: the search reached its work limit"), "{messages}");
    }
    assert_eq!(run("solve --budget 1", &empty).1, "undecided\n");
}

#[test]
fn a_faulty_line_fails_the_run_after_the_answers_before_it() {
    let input = format!("{FUTOSHIKI}\n{}\n{FUTOSHIKI}\n", "1.".repeat(40));
    let (status, output, messages) = run("solve", &input);
    assert_eq!((status, output), (ExitCode::FAILURE, solution(FUTOSHIKI) + "\n"));
    assert_eq!(
        messages,
        "pencilmark: standard input: line 2: a Sudoku has 81 squares, but this has 80\n"
    );
}

#[test]
fn a_missing_file_is_named_without_its_control_characters() {
    let (status, _, messages) = run("explain no\x1b[2Jsuch.txt", "");
    assert_eq!(status, ExitCode::FAILURE);
    assert!(messages.starts_with("pencilmark: cannot read no\\u{1b}[2Jsuch.txt: "), "{messages}");
}

#[test]
fn control_characters_in_the_input_are_never_echoed() {
    let input = format!("{FUTOSHIKI} \x1b]0;title\x07\n{}\x1b\n", "1.".repeat(40));
    let (_, output, messages) = run("explain", &input);
    assert!(output.contains("title") && messages.contains("character 81"));
    assert!(!(output + &messages).contains(['\x1b', '\x07']));
}
