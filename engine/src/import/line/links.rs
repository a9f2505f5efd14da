//! Finds other sites' links in a line, and the packed forms that they carry.

use percent_encoding::percent_decode_str;

use super::{puzz_link, sudoku_exchange, sudokuwiki, sumocue};
use crate::import::{Cause, Damaged, Imported, OtherFile, f_puzzles, text};

/// Nothing for a word in some other form.
type Form = fn(&str) -> Option<Result<Imported, Cause>>;

const FORMS: [Form; 5] =
    [sumocue::read, sudokuwiki::read, puzz_link::read, sudoku_exchange::read, other_site];
/// No link or packed puzzle is shorter.
const SHORTEST: usize = 24;
const SUDOKUPAD_HOSTS: [&str; 2] = ["sudokupad.app/", "crackingthecryptic.com/"];

fn is_edge(symbol: char) -> bool {
    " \t\"'`<>()[]|".contains(symbol)
}

/// The games, and what is left of the line without them. Nothing if it has none.
pub fn extract(line: &str) -> Result<Option<(Vec<Imported>, String)>, Cause> {
    if !line.bytes().any(|byte| matches!(byte, b'/' | b'=' | b'B' | b'N')) {
        return Ok(None);
    }
    // These may have spaces in them, so they are not looked for word by word.
    let (mut games, line) = f_puzzles::extract(line)?.unwrap_or_else(|| (Vec::new(), line.into()));
    let mut rest = String::new();
    for piece in line.split_inclusive(is_edge) {
        let word = piece.trim_end_matches(is_edge);
        // A table's other columns may touch a link, but then another link does not.
        let links = word.match_indices(",http").map(|(at, _)| at).chain([word.len()]);
        let mut start = 0;
        for end in links {
            let link = &word[std::mem::replace(&mut start, end)..end];
            match read(link) {
                Some(game) => games.push(game?),
                None => rest += link,
            }
        }
        rest += &piece[word.len()..];
    }
    Ok((!games.is_empty()).then_some((games, rest)))
}

fn read(word: &str) -> Option<Result<Imported, Cause>> {
    if word.len() < SHORTEST {
        return None;
    }
    let decoded = percent_decode_str(word).decode_utf8_lossy();
    let word = text::tidy(&decoded);
    FORMS.iter().find_map(|form| form(&word))
}

/// Links that hold a puzzle, but as a drawing or in a form that has no reader here.
fn other_site(word: &str) -> Option<Result<Imported, Cause>> {
    let has = |marks: &[&str]| marks.iter().any(|mark| word.contains(mark));
    let what = if has(&["sclN4Ig", "ctcN4Ig"])
        || has(&SUDOKUPAD_HOSTS)
            && has(&["/scl", "/ctc", "/scf", "=scl", "=ctc", "=scf"])
            && word.len() > 100
    {
        OtherFile::SudokuPadLink
    } else if has(&["penpa-edit/"]) && has(&["p="]) {
        OtherFile::PenpaLink
    } else if has(&["sudokumaker.app/?puzzle=", "?puzzle=N4Ig"]) {
        OtherFile::SudokuMakerLink
    } else if has(&["?import=N4Ig"]) {
        OtherFile::LisudokuLink
    } else if has(&["f-puzzles.com/?load=", "puzzleid=fpuz", "sudokupad.app/fpuzzles"]) {
        return Some(Err(Cause::Damaged(Damaged::FPuzzlesLink)));
    } else {
        return None;
    };
    Some(Err(Cause::OtherFile(what)))
}

/// A link whose puzzle is on its site's server.
pub fn short(line: &str) -> Option<Cause> {
    let sites = [
        (SUDOKUPAD_HOSTS[0], "SudokuPad"),
        (SUDOKUPAD_HOSTS[1], "SudokuPad"),
        ("f-puzzles.com/?id=", "f-puzzles"),
        ("sudoku.coach/", "sudoku.coach"),
        ("websudoku.com/", "Web Sudoku"),
        ("tinyurl.com/", "TinyURL"),
    ];
    sites.into_iter().find(|site| line.contains(site.0)).map(|site| Cause::ShortLink(site.1))
}

/// The line without the full stop after each link, if any has one.
pub fn without_full_stops(line: &str) -> Option<String> {
    let trimmed = |piece: &'_ str| {
        let word = piece.trim_end_matches(is_edge);
        let is_link = word.contains("://") || (word.contains('?') && word.contains('='));
        [word.strip_suffix('.').filter(|_| is_link).unwrap_or(word), &piece[word.len()..]].concat()
    };
    Some(line.split_inclusive(is_edge).map(trimmed).collect()).filter(|it: &String| it != line)
}
