use super::*;

#[test]
fn the_steps_of_explain_lead_to_the_solution() {
    let puzzle = output("generate sudoku --level expert --seed 5", "");
    let [object] = &objects("explain --json", &puzzle)[..] else { panic!("one puzzle") };
    assert_eq!((&object["solutions"], &object["level"]), (&json!(1), &json!("expert")));
    assert!(object["rating"].as_f64().unwrap() > 2.0);

    let mut grid = puzzle.trim().as_bytes().to_vec();
    let solution = solution(&puzzle).into_bytes();
    for step in object["steps"].as_array().unwrap() {
        let pairs = |key| serde_json::from_value::<Vec<(usize, u8)>>(Value::clone(&step[key]));
        for (square, number) in pairs("place").unwrap() {
            grid[square] = b'0' + number;
        }
        for (square, number) in pairs("remove").unwrap() {
            assert_ne!(solution[square], b'0' + number);
        }
    }
    assert_eq!(grid, solution);
}

#[test]
fn explain_draws_a_grid_that_reads_back_as_the_puzzle() {
    for game in ["sudoku", "futoshiki"] {
        let puzzle = output(&format!("generate {game} --seed 9"), "");
        let text = output("explain", &puzzle);
        assert!(text.contains("One solution. Level: medium.") && text.contains("\n  1. "));
        let found = import::read(text.as_bytes()).unwrap();
        assert_eq!(found.iter().map(|it| format!("{}\n", it.puzzle)).collect::<String>(), puzzle);
    }
}

#[test]
fn explain_says_why_there_is_not_one_solution() {
    let clash = format!("11{}", ".".repeat(79));
    assert!(output("explain", &clash).contains("These clash:\n  row 1, columns 1, 2\n"));
    let open = "4:1,2,0,0,2,1,0,0,3,4,1,2,4,3,2,1";
    assert!(output("explain", open).contains("determined:\n  row 1, columns 3, 4\n  row 2, col"));
    let object = &objects("explain --json", open)[0];
    assert_eq!((&object["level"], &object["steps"]), (&Value::Null, &json!([])));
}

/// A Sudoku whose only fault is one given, which leaves it several solutions. With it come that
/// square's name and its true number.
fn mistyped() -> (String, String, Digit) {
    let puzzle: Puzzle = output("generate sudoku --level hard --seed 1", "").parse().unwrap();
    for (square, printed) in puzzle.givens().numbers() {
        for digit in puzzle.layout().digits() {
            let mut givens = *puzzle.givens();
            givens[square] = Some(digit);
            if search::solve(&puzzle.with_givens(givens).unwrap()).unwrap().count() == 2 {
                return (givens.to_string(), puzzle.layout().name(square).into(), printed);
            }
        }
    }
    panic!("no slip leaves {puzzle} several solutions");
}

#[test]
fn explain_names_a_mistyped_clue_that_leaves_several_solutions() {
    let (typed, square, printed) = mistyped();
    assert!(output("explain", &typed).contains(&format!("\n  change {square} to {printed}\n")));
    assert!(output("explain", &".".repeat(81)).contains("a clue is probably missing"));
}

#[test]
fn the_budget_of_explain_limits_the_search_for_the_cause() {
    let (typed, ..) = mistyped();
    let hurried = output("explain --budget 300", &typed);
    assert!(hurried.contains("Several solutions") && hurried.contains("reached its work limit"));
    assert!(!hurried.contains("probably missing"));
    assert!(!output("explain", &typed).contains("work limit"));
}

#[test]
fn a_mistyped_sum_is_found() {
    let text = output("generate sudoku --variant killer --size 6 --seed 1", "");
    let puzzle: Puzzle = text.parse().unwrap();
    let mut cages = puzzle.cages().to_vec();
    let sum = cages[0].sum;
    cages[0].sum += 1;
    let typed = Puzzle::killer(6, *puzzle.givens(), &cages).unwrap().to_string();
    let explained = output("explain", &typed);
    assert!(
        explained.contains(&format!("change the sum in row 1, column 1 to {sum}\n")),
        "{explained}"
    );
}

#[test]
fn explain_names_each_cage_that_can_never_make_its_sum() {
    let rows = Layout::sudoku().rows();
    let explain = |first, second| {
        let sums = [first, second].into_iter().chain([45; 7]);
        let cages: Vec<_> =
            rows.iter().zip(sums).map(|(row, sum)| Cage { squares: row.squares, sum }).collect();
        let killer = Puzzle::killer(9, Grid::empty(Layout::sudoku()), &cages).unwrap();
        output("explain --budget 10000", &killer.to_string())
    };
    let first = "No solution.\nThe cage at row 1, column 1 cannot make 46 with 9 squares.\n";
    assert!(explain(46, 45).contains(first), "{}", explain(46, 45));
    // These two slips leave the grid's total right.
    let both = format!("{first}The cage at row 2, column 1 cannot make 44 with 9 squares.\n\n");
    assert!(explain(46, 44).ends_with(&both), "{}", explain(46, 44));
}

#[test]
fn explain_shows_every_rule_and_mark() {
    let text = output("explain --budget 999", "v1-6-b-dr-k55ev7-t11eh-a31egv1-w61ev2-zzj");
    for part in [
        "  A marked diagonal runs from r1c6 to r6c1.\n",
        "  Numbers rise along a thermometer, from its round bulb.\n",
        "thermometer from r1c1. (r1c1 r1c2 r2c3)\n",
        "(r3c1 = r3c2 r4c2)\n",
        "between r6c1 and r6c2 joins numbers that differ by 2.\n",
        "    .   .   .   .  7a  7a\n",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn a_calcudokus_cages_are_mapped_and_a_mistyped_one_is_found() {
    let text = output("explain", "4:a_7a__a_aaba,d2s2m9m3d2a6a4s1");
    assert!(text.contains("Cages:\n  2÷a 2÷a 2−b 9×c\n"), "{text}");
    assert!(text.contains("  change the cage in row 1, column 4 to 8×\n"), "{text}");
}

#[test]
fn explain_speaks_each_language_and_changes_only_the_words() {
    let puzzle = output("generate sudoku --level hard --seed 5", "");
    let without_words = |mut object: Value| {
        object["steps"].as_array_mut().unwrap().iter_mut().for_each(|it| it["text"] = Value::Null);
        object
    };
    let english = objects("explain --json", &puzzle).remove(0);
    for catalogue in languages::all() {
        let code = &catalogue.language.code;
        let object = objects(&format!("explain --json --lang {code}"), &puzzle).remove(0);
        let step = &object["steps"][0];
        assert_eq!(step["text"] == english["steps"][0]["text"], code == "en", "{code}");

        let is_used = |it: &logic::Technique| step["technique"] == it.slug();
        let name = logic::Technique::ALL.into_iter().find(is_used).unwrap().name();
        let first = say::cli::step(name, step["text"].as_str().unwrap());
        let first = say::in_language(catalogue, || format!("\n  1. {first}\n"));
        let text = output(&format!("explain --threads 2 --lang {code}"), &puzzle.repeat(4));
        assert_eq!(text.matches(&first).count(), 4, "{text}");
        assert_eq!(text.contains("One solution. Level: hard."), code == "en", "{text}");
        assert_eq!(without_words(object), without_words(english.clone()), "{code}");
    }
}

#[test]
fn an_unknown_language_is_refused_with_a_list_of_the_known() {
    let codes: Vec<_> = languages::all().iter().map(|it| it.language.code.as_str()).collect();
    let error = parse("explain --lang tlh").unwrap_err().to_string();
    assert!(error.contains("'tlh'") && error.contains(&codes.join(", ")), "{error}");
    assert!(parse("solve --lang en").is_err());
}
