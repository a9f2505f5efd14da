use std::io::Write;

use rawzip::ZipArchiveWriter;
use serde_json::{Value, json};

use super::*;
use crate::{
    Puzzle,
    grid::{Cage, Square, SquareSet},
};

const JIGSAW: &str = "9j:d6d3b9a8a2a8c2b5a9_6d8c8_3b1h5_3_4b4b7_9_2a5_4f1a1c9a4a7,\
    b_ececdabdbadcece_dbdb_a___a_b__aa_a___a_aa__b_a___a_bdbb";
const KILLER: &str = "3x3k:zzzc,aa_baa_a__a_a__a_________________a__________a____aaa_aa_a_ab__aba_\
    abaabb_a_a_ac___ba_aaa__bb_a,11a16a11_23b12_23d12d8a17b14_8a20a12a13_18b19_5b17c13b10_23c7b10c\
    8b5d5a11a20b10b12a12b";
/// The puzzle in the links below.
const LINKED: &str =
    "72.5.6....8147......3......3.6.57..1...6.43...95...6.7..2...8..43..62..5.7...512.";

fn numbers(squares: &str) -> Vec<u32> {
    table(squares).concat()
}

fn cages() -> Vec<Cage> {
    KILLER.parse::<Puzzle>().unwrap().cages().to_vec()
}

fn in_base(radix: u32, width: u32, number: u32) -> String {
    let digit = |place| char::from_digit(number / radix.pow(place) % radix, radix).unwrap();
    (0..width).rev().map(digit).collect()
}

#[test]
fn a_link_gives_its_puzzle_and_kind_with_or_without_a_full_stop() {
    let wiki = "https://www.sudokuwiki.org";
    let (x, jigsaw) = (X_GIVENS.replace('.', "0"), JIGSAW_GIVENS.replace('.', "0"));
    let packed_x: String = numbers(&x).into_iter().map(|it| in_base(36, 2, it)).collect();
    let with_regions = numbers(&jigsaw).into_iter().zip(numbers(REGIONS));
    let packed_jigsaw: String =
        with_regions.map(|(given, region)| in_base(36, 3, 1024 * (region - 1) + given)).collect();
    let code = |given| in_base(32, 2, if given == 0 { 1022 } else { (1_u32 << given) + 1 });
    let with_candidates: String = numbers(FIRST).into_iter().map(code).collect();
    let runs = "72g5g6j8147l3l3g6g57h1i6g43i95i6g7h2i8h43h62h5g7i512g";
    for (link, puzzle) in [
        (format!("{wiki}/SudokuX.aspx?bd={x}"), X),
        (format!("{wiki}/SudokuX.aspx?bd=X9B{packed_x}"), X),
        (format!("X9B{packed_x}"), X),
        (format!("{wiki}/jigsaw.aspx?shape=33&bd={jigsaw}&jigmap={REGIONS}"), JIGSAW),
        (format!("{wiki}/jigsaw.aspx?bd=J9B{packed_jigsaw}"), JIGSAW),
        (format!("{wiki}/sudoku.htm?bd={with_candidates}"), FIRST),
        (format!("https://puzz.link/p?sudoku/9/9/{runs}"), LINKED),
        ("http://pzv.jp/p.html?sudoku/4/4/2g311g4j3g1h".into(), "2x2:2a3_1_1a4d3a1b"),
        ("https://sudokuexchange.com/play/?s=7CFk814v0r0DG5RVG4X9ZGRWS4N6MFb51C".into(), LINKED),
    ] {
        assert_eq!(puzzles(&link), [puzzle]);
        assert_eq!(puzzles(format!("Try {link}.")), [puzzle]);
        assert!(read(&link.as_bytes()[..link.len() - 5]).is_err(), "{link}");
    }
}

#[test]
fn sumocue_holds_a_jigsaw_or_a_killer() {
    let squares = numbers(JIGSAW_GIVENS).into_iter().zip(numbers(REGIONS));
    let jigsaw: String =
        squares.map(|(given, region)| format!("={given}J{}", region - 1)).collect();
    assert_eq!(puzzles(format!("SumoCueV1{jigsaw}")), [JIGSAW]);
    let cages = cages();
    let square = |index| {
        let cage = cages.iter().find(|cage| cage.squares.contains(Square::new(index))).unwrap();
        let head = cage.squares.first().unwrap().index();
        if head == index { format!("={}", cage.sum) } else { format!("+{head}") }
    };
    assert_eq!(puzzles(format!("SumoCueV1{}", (0..81).map(square).collect::<String>())), [KILLER]);
    assert!(error(format!("SumoCueV1{}", &jigsaw[4..])).contains("SumoCue puzzle is cut short"));
}

#[test]
fn an_ipuz_file_gives_its_kind_and_the_players_numbers() {
    let ipuz = |givens: &str, key: &str, value: Value| {
        let kind = ["http://ipuz.org/sudoku#1"];
        format!("{:#}", json!({"kind": kind, "puzzle": table(givens), key: value}))
    };
    let cells = |squares: SquareSet| -> Vec<_> {
        squares.iter().map(|it| [it.index() % 9 + 1, it.index() / 9 + 1]).collect()
    };
    let cages =
        cages().iter().map(|it| json!({"cells": cells(it.squares), "value": it.sum})).collect();
    let jigsaw: Puzzle = JIGSAW.parse().unwrap();
    let zones = jigsaw.layout().boxes().iter().map(|it| json!({"cells": cells(it.squares)}));
    assert_eq!(puzzles(ipuz(&".".repeat(81), "cages", cages)), [KILLER]);
    assert_eq!(puzzles(ipuz(JIGSAW_GIVENS, "zones", zones.collect())), [JIGSAW]);
    assert_eq!(puzzles(format!("ipuz({})", ipuz(X_GIVENS, "diagonal", json!(true)))), [X]);
    assert_played(&ipuz(FIRST, "saved", json!(table(&played()))));

    let window = json!([{"rect": [2, 2, 4, 4]}]);
    assert!(error(ipuz(FIRST, "zones", window)).contains("extra regions"));
    let product = json!([{"cells": [[1, 1], [2, 1]], "value": 6, "operator": "*"}]);
    assert!(error(ipuz(FIRST, "cages", product)).contains("Calcudoku"));
    assert!(error(&ipuz(FIRST, "boxes", json!(true))[..200]).contains("ipuz file is cut short"));
}

#[test]
fn saved_games_keep_givens_and_entries_apart() {
    let cell = |(index, value): (usize, u32)| json!({"position": [index / 9, index % 9], "value": value, "fixed": index != 1, "earmarks": []});
    let cells: Vec<_> = numbers(&played()).into_iter().enumerate().map(cell).collect();
    assert_played(&format!("{:#}", json!({"cells": cells})));

    let letter = |number| if number == 0 { '_' } else { char::from(b'a' + number as u8) };
    let letters: String = numbers(FIRST).into_iter().map(letter).collect();
    let ksudoku = format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order='9' type='sudoku'/>\n\
         <values>{letters}</values></puzzle>\n\
         <history><simple-event index='1' value='8'/></history></game></ksudoku>"
    );
    assert_played(&ksudoku);
    assert!(error(ksudoku.replace("'sudoku'", "'roxdoku'")).contains("KSudoku roxdoku"));

    let with_plus = FIRST.replacen("..", ".+8", 1);
    assert_played(&format!(":03111:5:{with_plus}::::"));
    assert_played(&format!("{with_plus}:916"));

    let square = |given| match given {
        0 => "123456789".to_owned(),
        _ => format!("{:.<9}", format!("{given:.>0$}", given as usize)),
    };
    assert_eq!(puzzles(numbers(FIRST).into_iter().map(square).collect::<String>()), [FIRST]);
}

#[test]
fn f_puzzles_links_give_the_kinds_that_we_play() {
    let link = |key: &str| {
        let cell = |&value: &u32| json!({"value": value, "given": true});
        let grid: Vec<Vec<_>> =
            table(X_GIVENS).iter().map(|row| row.iter().map(cell).collect()).collect();
        let text = format!(r#"{{"size":9,"grid":{},"diagonal+":true,"{key}":true}}"#, json!(grid));
        format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&text))
    };
    assert_eq!(puzzles(link("diagonal-")), [X]);
    assert!(error(link("antiknight")).contains("“antiknight”"));
}

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, text) in parts {
        let (mut entry, config) = archive.new_file(*path).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, written) = writer.finish().unwrap();
        entry.finish(written).unwrap();
    }
    archive.finish().unwrap()
}

/// A title in A1, and the grid from this row and column.
fn sheet(puzzle: &str, top: usize, left: u8) -> String {
    let row = |(numbers, row): (&Vec<u32>, usize)| {
        let given = numbers.iter().zip(left..).filter(|it| *it.0 > 0);
        let cell =
            |(number, column)| format!("<c r='{}{row}'><v>{number}</v></c>", char::from(column));
        format!("<row r='{row}'>{}</row>", given.map(cell).collect::<String>())
    };
    let rows: String = table(puzzle).iter().zip(top..).map(row).collect();
    format!("<sheetData><row r='1'><c r='A1' t='s'><v>0</v></c></row>{rows}</sheetData>")
}

#[test]
fn a_workbook_gives_the_puzzles_of_all_its_sheets() {
    let each = |tag: fn(u8) -> String| format!("<all>{}</all>", [1, 2, 3].map(tag).concat());
    let workbook = zip(&[
        ("xl/workbook.xml", &each(|n| format!("<sheet name='Sheet{n}' id='r{n}'/>"))),
        (
            "xl/_rels/workbook.xml.rels",
            &each(|n| format!("<Relationship Id='r{n}' Target='{n}.xml'/>")),
        ),
        ("xl/sharedStrings.xml", "<sst><si><t>Class 4B</t></si></sst>"),
        ("xl/1.xml", &sheet(FIRST, 2, b'A')),
        ("xl/2.xml", &sheet(SECOND, 5, b'C')),
        ("xl/3.xml", &sheet(&solution(FIRST), 3, b'B')),
    ]);
    assert_eq!(puzzles(&workbook), [FIRST, SECOND]);
    assert!(error(&workbook[..workbook.len() / 2]).contains("workbook is cut short"));
    assert!(error(zip(&[("word/document.xml", "<document/>")])).contains("a Word document"));
}
