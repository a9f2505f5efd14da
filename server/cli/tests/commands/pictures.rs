use super::*;

const PHOTO: &[u8] = include_bytes!("../../../../vision/tests/pictures/newspaper.jpg");

#[test]
fn a_photo_is_read_solved_and_explained_even_when_it_comes_in_pieces() {
    let answer = |arguments| {
        let mut output = Vec::new();
        let (status, _) = run_on(arguments, &mut PHOTO[..2].chain(&PHOTO[2..]), &mut output);
        assert_eq!(status, ExitCode::SUCCESS);
        String::from_utf8(output).unwrap()
    };
    let read: Value = serde_json::from_str(&answer("read --json")).unwrap();
    assert!(read["puzzle"].as_str().unwrap().starts_with("2.......7.53"));
    assert!(read["entries"].as_str().unwrap().starts_with(".9.9.6"));
    assert!(answer("solve").starts_with("241936587"));
    assert!(answer("explain").contains("Wrong entries:\n  row 1, column 2\n\n"));
}

#[test]
fn a_photo_is_drawn_as_the_puzzle_that_is_read_from_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("clean.svg");
    let draw = |mut input: &[u8]| {
        let arguments = format!("draw --output {}", path.display());
        let (status, messages) = run_on(&arguments, &mut input, &mut Vec::new());
        if status == ExitCode::SUCCESS { Ok(std::fs::read(&path).unwrap()) } else { Err(messages) }
    };
    let mut text = Vec::new();
    run_on("read", &mut { PHOTO }, &mut text);
    assert_eq!(draw(PHOTO).unwrap(), draw(&text).unwrap());
    assert!(draw(&PHOTO[..2000]).unwrap_err().contains("the picture is damaged or cut short"));
}

#[test]
fn each_grid_of_a_picture_is_answered_or_told_of() {
    let page: &[u8] = include_bytes!("../../../../vision/tests/pictures/page.png");
    let mut output = Vec::new();
    let (status, messages) = run_on("read", &mut { page }, &mut output);
    assert_eq!(status, ExitCode::SUCCESS);
    let starts: Vec<_> = str::from_utf8(&output).unwrap().lines().map(|it| &it[..4]).collect();
    assert_eq!(starts, ["2...", "4:0R", "2x3:"]);
    assert!(messages.contains("grid 3 of 4 was not read: this looks like a jigsaw"), "{messages}");
}

#[test]
fn a_killers_givens_are_not_passed_off_as_a_sudoku() {
    let killer: &[u8] = include_bytes!("../../../../vision/tests/pictures/killer-givens.jpg");
    let mut output = Vec::new();
    let (status, messages) = run_on("read", &mut { killer }, &mut output);
    assert_eq!((status, output.len()), (ExitCode::FAILURE, 0));
    assert!(messages.contains("its cages cannot be read: draw them"), "{messages}");
}

#[test]
fn a_damaged_picture_is_refused_with_its_cause() {
    let (status, messages) = run_on("read", &mut &PHOTO[..2000], &mut Vec::new());
    assert_eq!(status, ExitCode::FAILURE);
    assert_eq!(messages, "pencilmark: standard input: the picture is damaged or cut short\n");
}

#[test]
fn a_puzzle_is_drawn_as_svg_or_png() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |name: &str, title: &str, input: &str| {
        let path = folder.path().join(name);
        let (_, _, messages) =
            run(&format!("draw --output {} --title {title}", path.display()), input);
        std::fs::read(path).map_err(|_| messages)
    };
    let svg = String::from_utf8(draw("a.svg", "Q&A", FUTOSHIKI).unwrap()).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains(">Q&amp;A</text>"));

    let bytes = draw("a.PNG", "Zoë", FUTOSHIKI).unwrap();
    let mut reader = png::Decoder::new(io::Cursor::new(bytes)).read_info().unwrap();
    let mut greys = vec![0; 560 * 660];
    assert_eq!(reader.next_frame(&mut greys).unwrap().width, 560);
    let (title, grid) = greys.split_at(560 * 120);
    assert!(title.contains(&0) && grid.contains(&0) && greys[0] == 255);

    assert!(draw("b.png", "数独", FUTOSHIKI).unwrap_err().contains("cannot show “数”"));
    assert!(
        draw("c.svg", "T", &format!("{FUTOSHIKI}\n{FUTOSHIKI}"))
            .unwrap_err()
            .contains("holds 2 puzzles")
    );
    assert!(parse("draw --output a.gif").is_err());
}
