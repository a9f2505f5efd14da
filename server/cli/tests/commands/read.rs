use super::*;

#[test]
fn read_gives_each_puzzle_in_text_form_with_its_entries() {
    let [givens, state] = ["1", "12"].map(|start| format!("{start:0<81}"));
    let file = format!("{FUTOSHIKI}\n[Puzzle]\n{givens}\n[State]\n{state}");
    let sudoku = givens.replace('0', ".");
    assert_eq!(output("read", &file), format!("{FUTOSHIKI}\n{sudoku}\n"));
    let (none, entries) = (".".repeat(16), format!("{:.<81}", ".2"));
    assert_eq!(
        objects("read --json", &file),
        [
            json!({"game": "futoshiki", "puzzle": FUTOSHIKI, "entries": none, "unsure": []}),
            json!({"game": "sudoku", "puzzle": sudoku, "entries": entries, "unsure": []}),
        ]
    );
    let (status, _, messages) = run("read", &sudoku[1..]);
    assert_eq!(status, ExitCode::FAILURE);
    assert!(messages.contains("line 1: a Sudoku has 81 squares, but this has 80"));
}

#[test]
fn another_programs_file_is_read_as_its_kind_or_refused_with_a_true_cause() {
    let x = output("generate sudoku --variant x --seed 1", "");
    let givens = x.parse::<Puzzle>().unwrap().givens().to_string();
    let link = |page| format!("https://www.sudokuwiki.org/{page}.aspx?bd={givens}");
    assert_eq!(output("read", &link("SudokuX")), x);
    for (input, cause) in [(link("Windoku"), "“Windoku”"), ("%PDF-1.7".into(), "is a PDF")] {
        let (status, output, messages) = run("solve", &input);
        assert_eq!((status, output.as_str()), (ExitCode::FAILURE, ""));
        assert!(messages.contains(cause), "{messages}");
    }
}
