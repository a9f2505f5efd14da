use super::*;

#[test]
fn generate_makes_the_game_size_and_level_asked_for() {
    let made = objects("generate futoshiki --size 6 --level Hard --count 3 --seed 1 --json", "");
    assert_eq!(made.len(), 3);
    for object in made {
        let puzzle: Puzzle = object["puzzle"].as_str().unwrap().parse().unwrap();
        assert_eq!((puzzle.layout().size(), logic::grade(&puzzle)), (6, Some(Level::Hard)));
        assert_eq!(object, json!({"game": "futoshiki", "puzzle": puzzle, "level": "hard"}));
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let on =
        |threads| output(&format!("generate sudoku --count 40 --seed 7 --threads {threads}"), "");
    assert_eq!(on(1), on(5));
    assert!(on(1).starts_with(&output("generate sudoku --count 3 --seed 7", "")));
}

#[test]
fn other_seeds_and_no_seed_give_other_puzzles() {
    let runs = [" --seed 1", " --seed 2", "", ""];
    let made = runs.map(|seed| output(&format!("generate sudoku --count 5{seed}"), "")).concat();
    assert_eq!(made.lines().collect::<HashSet<_>>().len(), 20);
}

#[test]
fn a_level_or_size_that_does_not_exist_is_refused_with_the_choices() {
    let unknown = parse("generate sudoku --level brutal").unwrap_err().to_string();
    assert!(unknown.contains("easy, medium, hard, expert, master"), "{unknown}");
    for (arguments, choices) in [
        ("generate futoshiki --size 12", "the size must be 4 to 9"),
        ("generate sudoku --size 7", "the size must be 4, 6 or 9"),
        ("generate futoshiki --level master", "choose easy"),
    ] {
        let (status, output, messages) = run(arguments, "");
        assert_eq!((status, output.as_str()), (ExitCode::from(2), ""));
        assert!(messages.contains(choices), "{messages}");
    }
}

#[test]
fn bank_prints_the_originals_with_their_ids() {
    let (plain, objects) = (output("bank", ""), objects("bank --json", ""));
    assert_eq!((plain.lines().count(), objects.len()), (48, 48));
    for ((id, puzzle), object) in (1..).zip(plain.lines()).zip(objects) {
        assert_eq!(object, json!({"game": "futoshiki", "puzzle": puzzle, "id": id}));
    }
}

#[test]
fn every_variant_is_generated_read_solved_and_explained() {
    for (variant, size, start) in [
        ("classic", 4, "2x2:"),
        ("classic", 6, "2x3:"),
        ("x", 9, "3x3x:"),
        ("jigsaw", 6, "6j:"),
        ("killer", 9, "3x3k:"),
        ("greater-than", 6, "2x3g:"),
        ("thermo", 6, "v1-6-b-t"),
        ("arrow", 6, "v1-6-b-a"),
        ("kropki", 6, "v1-6-b-"),
        ("anti-knight", 9, "v1-9-b-kn-z"),
    ] {
        let puzzle =
            output(&format!("generate sudoku --variant {variant} --size {size} --seed 1"), "");
        assert!(puzzle.starts_with(start), "{puzzle}");
        assert_eq!(output("read", &puzzle), puzzle);
        assert_eq!(output("solve", &puzzle).trim().len(), size * size);
        let explained = &objects("explain --json", &puzzle)[0];
        assert_eq!(explained["level"], if size == 4 { "easy" } else { "medium" });
        assert_eq!(explained["game"], "sudoku");
        assert!(output("explain", &puzzle).starts_with(&format!("{size}×{size} ")));
    }
}

#[test]
fn a_variant_that_does_not_exist_is_refused_by_name() {
    for (arguments, cause) in [
        ("sudoku --variant x --size 6", "there is no 6×6 Sudoku X: the size must be 9"),
        ("sudoku --variant killer --level master", "choose easy, medium, hard or expert"),
        ("sudoku --size 4 --level starter", "only a 4×4 or 5×5 Futoshiki"),
        ("futoshiki --variant killer", "only Sudoku has variants"),
    ] {
        let (status, _, messages) = run(&format!("generate {arguments}"), "");
        assert!(status == ExitCode::from(2) && messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_calcudoku_is_a_game_of_its_own_and_a_mix_is_not_generated() {
    let made = &objects("generate calcudoku --seed 1 --json", "")[0];
    let puzzle = made["puzzle"].as_str().unwrap();
    assert!(puzzle.starts_with("6:") && made["game"] == "calcudoku");
    let explained = &objects("explain --json", puzzle)[0];
    assert_eq!((&explained["game"], &explained["level"]), (&made["game"], &made["level"]));
    assert!(parse("generate sudoku --variant mixed").is_err());
}
