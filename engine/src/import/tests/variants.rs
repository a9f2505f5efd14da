use super::*;
use crate::{
    Level, Puzzle,
    generate::{Kind, generate},
    grid::{Cage, Direction, Square, SquareSet},
    search,
};

/// As Solo prints them.
const IDS: [&str; 5] = [
    "2x2:b3_1h4_1b",
    "2x3:a3_4c6b4_1d2a4_4a2d4_6b1c3_4a",
    "3x3x:c7c5b2a5d6d2b8d9b8_4_2c2a3c7_9_2b1d1b3d6d2a7b7c9c",
    "6j:d5a4e6c1b4c1e3a6d,cbaaa_b_c__ad_caaabaacaba_",
    "2x3k:zj,a_c_c_a_a_ab_baa_aa___aa____a____a_aa,13a8_9e12b9a7_9a10_7b12f9_8_13e",
];

fn killer() -> Puzzle {
    generate(Kind::at(crate::Genre::Killer, 9, Level::Easy.into()).unwrap(), 1).unwrap()
}

/// What `write` makes of each square, its cage and that cage's index.
fn spelt(puzzle: &Puzzle, write: impl Fn(Square, &Cage, usize) -> String) -> String {
    let square = |square| {
        let index = puzzle.cages().iter().position(|cage| cage.squares.contains(square)).unwrap();
        write(square, &puzzle.cages()[index], index)
    };
    puzzle.layout().squares().iter().map(square).collect()
}

fn jsudoku(puzzle: &Puzzle) -> String {
    "3x3::k:".to_owned()
        + &spelt(puzzle, |_, cage, index| format!("{}:", usize::from(cage.sum) * 256 + index))
}

#[test]
fn solos_ids_have_one_solution_and_are_written_back_as_they_came() {
    for id in IDS {
        assert_eq!(search::solve(&id.parse().unwrap()).unwrap().count(), 1, "{id}");
        let escaped = id.replace(':', "%3A").replace(',', "%2C");
        for line in [
            id.replacen(':', "di:", 1),
            format!("7,{id},hard"),
            format!("solo.html#{escaped}"),
            format!("/sudoku?p={id}"),
        ] {
            assert_eq!(puzzles(&line), [id], "{line}");
        }
    }
    assert_eq!(puzzles(format!("2x2:easy\n{} {FIRST}", IDS[0])), [IDS[0], FIRST]);
}

#[test]
fn a_solution_beside_an_id_is_passed_over_whatever_its_size() {
    for id in IDS {
        let Ok(search::Solutions::One(solution)) = search::solve(&id.parse().unwrap()) else {
            panic!("{id} has one solution");
        };
        for line in [format!("easy\t{id}\t{solution}"), format!("\"{solution}\",\"{id}\",7")] {
            assert_eq!(puzzles(&line), [id], "{line}");
        }
    }
}

#[test]
fn a_faulty_id_names_its_part() {
    for (id, cause) in [
        ("2x2:b3_1h4_1c".to_owned(), "the givens in this id"),
        ("2x2:b5_1h4_1b".to_owned(), "numbers do not fit"),
        (IDS[3].replace("cbaaa", "cb"), "the walls in this id"),
        (IDS[3].replace("cbaaa", "bcaaa"), "each region must"),
        (IDS[4].replace("13a8", "b8"), "a killer with gaps"),
        (IDS[4].replace("13a8", "13_1_8"), "the sums in this id"),
        ("2x3g:0R,0,".to_owned(), "the squares in this id"),
    ] {
        assert!(error(&id).contains(cause), "{id}: {}", error(&id));
    }
}

#[test]
fn a_jsudoku_killer_is_read_unless_it_has_gaps_or_diagonals() {
    let text = jsudoku(&killer());
    assert_eq!(puzzles(&text), [killer().to_string()]);
    assert!(error(text.replace("::k", ":d:k")).contains("“3x3:d:k” is a variant"));
    let cut = text.trim_end_matches(':').rsplit_once(':').unwrap().0;
    assert!(error(cut).contains("JSudoku killer is cut short"));
    assert!(error(format!("{cut}:0000:")).contains("a killer with gaps"));
}

#[test]
fn a_cage_in_several_pieces_survives_the_text_form() {
    let mut cages = killer().cages().to_vec();
    let last = cages.pop().unwrap();
    cages[0] = Cage { squares: cages[0].squares | last.squares, sum: cages[0].sum + last.sum };
    let puzzle = Puzzle::killer(9, *killer().givens(), &cages).unwrap();
    assert_eq!(puzzles(jsudoku(&puzzle))[0].parse(), Ok(puzzle));
}

#[test]
fn a_short_killer_follows_its_arrows() {
    let puzzle = killer();
    let layout = puzzle.layout();
    // With the sums in the last squares, arrows lead right and down.
    let short = spelt(&puzzle, |square, cage, _| {
        let mut nearer = SquareSet::of(cage.squares.last().unwrap());
        if nearer.contains(square) {
            return char::from_digit(cage.sum.into(), 36).unwrap().to_ascii_uppercase().into();
        }
        while !layout.spread(nearer).contains(square) {
            nearer = layout.spread(nearer) & cage.squares;
        }
        let leads =
            |&way: &Direction| layout.neighbour(square, way).is_some_and(|it| nearer.contains(it));
        ["^", ">", "v", "<"][Direction::ALL.iter().position(leads).unwrap()].into()
    });
    assert_eq!(puzzles(&short), [puzzle.to_string()]);
    assert_eq!(puzzles(format!("Try `{short}`")), [puzzle.to_string()]);
    assert!(error(format!("Try {}", &short[..80])).contains("short killer is cut short"));
}

#[test]
fn a_sudokuwiki_killers_cages_are_its_patches_of_colour() {
    let puzzle = Puzzle::blank(killer().frame());
    let colours = spelt(&puzzle, |_, _, index| (1 + index % 2).to_string());
    let sums =
        spelt(&puzzle, |square, _, _| if square.index() % 9 == 0 { "45" } else { "00" }.into());
    let link = format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{sums}");
    assert_eq!(puzzles(&link), [puzzle.to_string()]);
    assert!(error(&link[..link.len() - 2]).contains("SudokuWiki killer is cut short"));
    assert!(error(link.replace(",45", ",00")).contains("a killer with gaps"));
}

#[test]
fn a_link_to_a_half_drawn_puzzle_is_refused_and_its_entries_do_not_pass_for_a_sudoku() {
    let link = |kind| format!("/solver?draft=1.{kind}.9.0_0_1#pen={}", FIRST.replace('.', "0"));
    assert!(error(link("killer")).contains("a killer with gaps"));
    assert!(error(link("jigsaw")).contains("each region must"));
}
