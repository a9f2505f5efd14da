//! SudokuWiki's links. The page, or the first letter of a packed board, gives the kind.

use super::{killer, squares};
use crate::{
    grid::{Digit, Layout, MAX_SQUARES},
    import::{
        Cause, Damaged, Imported, Unplayed, Unread,
        error::excerpt,
        saved::{self, Content, Rules},
        symbol::{leading, parameter},
    },
};

const DAMAGED: Cause = Cause::Damaged(Damaged::SudokuWikiBoard);
const KILLER: Damaged = Damaged::SudokuWikiKiller;
/// A shorter word that starts with `S9B` is a name or a serial number.
const SHORTEST_BOARD: usize = 50;
/// A jigsaw's packed square is its region times this, plus what it holds.
const REGION_STEP: usize = 1024;

pub fn read(word: &str) -> Option<Result<Imported, Cause>> {
    let page = word.split_once("sudokuwiki.").and_then(|(_, rest)| rest.split_once('/'));
    let page = page.map(|(_, path)| leading(path, "_").to_ascii_lowercase());
    let Some(board) = parameter(word, "bd") else {
        let mut words = word.split([',', ';', ':', '=', '/']).map(|it| leading(it, ""));
        let is_packed = |it: &&str| {
            it.len() >= SHORTEST_BOARD
                && it.starts_with(['S', 'X', 'J', 'L', 'M', 'W'])
                && it[1..].starts_with("9B")
        };
        return words.find(is_packed).map(packed);
    };
    if matches!(board.as_bytes(), [b'A'..=b'Z', b'1'..=b'9', b'A'..=b'Z', ..]) {
        return Some(packed(leading(board, "")));
    }
    let page = page.unwrap_or_default();
    if let Some(cause) = refusal(|_, name| page.starts_with(name)) {
        return Some(Err(cause));
    }
    Some(unpacked(word, &page, board))
}

/// For the kinds that have a letter and a page there, and no reader here.
fn refusal(is_meant: impl Fn(char, &str) -> bool) -> Option<Cause> {
    let kinds = [
        ('W', "windoku", Cause::variant("Windoku")),
        ('C', "colour", Cause::Variant(Unplayed::ColourSudoku)),
        ('T', "str8ts", Cause::variant("Str8ts")),
        ('M', "killerjigsaw", Cause::Unread(Unread::KillerJigsaw)),
        ('K', "kenken", Cause::Unread(Unread::Calcudoku)),
        ('D', "kendoku", Cause::Unread(Unread::CalcudokuCages)),
    ];
    kinds.into_iter().find_map(|(letter, page, cause)| is_meant(letter, page).then_some(cause))
}

/// A letter for the kind, the size, the version `B`, and then each square in base 36.
fn packed(board: &str) -> Result<Imported, Cause> {
    let (head, body) = board.split_at(3);
    if let Some(cause) = refusal(|letter, _| head.starts_with(letter)) {
        return Err(cause);
    }
    let width = match head {
        "S9B" | "X9B" => 2,
        "J9B" => 3,
        _ if head.starts_with('L') => {
            return Err(Cause::Unread(Unread::PackedKiller));
        }
        _ => return Err(DAMAGED),
    };
    let codes = numbers(body, width, 36).ok_or(DAMAGED)?;
    let step = if head == "J9B" { REGION_STEP } else { usize::MAX };
    let square = |code: &usize| match code % step {
        number @ 0..=9 => Content::of_number(number, true),
        number @ 10..=18 => Content::of_number(number - 9, false),
        mask => saved::digits_of_mask((mask - 18) as u16).map(Content::Notes),
    };
    let squares: Vec<Content> = codes.iter().map(square).collect::<Option<_>>().ok_or(DAMAGED)?;
    let mut rules = Rules { diagonals: [head == "X9B"; 2], ..Rules::default() };
    if head == "J9B" {
        rules.regions = saved::shapes(&codes.iter().map(|code| code / step).collect::<Vec<_>>());
    }
    saved::assemble_with(Layout::sudoku(), &squares, rules)
}

/// The older links, where the page and `jigmap` give the rules.
fn unpacked(link: &str, page: &str, board: &str) -> Result<Imported, Cause> {
    let mut rules = Rules { diagonals: [page.starts_with("sudokux"); 2], ..Rules::default() };
    match (parameter(link, "jigmap"), parameter(link, "shape")) {
        (Some(map), _) if leading(map, "").len() == MAX_SQUARES => {
            rules.regions = saved::shapes(leading(map, "").as_bytes());
        }
        (Some(_), _) => return Err(Cause::Damaged(Damaged::SudokuWikiJigsaw)),
        (None, Some(shape)) => return Err(Cause::NumberedShape(excerpt(leading(shape, "")))),
        (None, None) if page.starts_with("jigsaw") => {
            return Err(Cause::Damaged(Damaged::SudokuWikiJigsaw));
        }
        (None, None) => {}
    }
    let first = leading(board, "._*");
    let second = board[first.len()..].strip_prefix(',').map_or("", |rest| leading(rest, ""));
    // A classic board's link may be followed by its solution.
    let squares = if second.len() > MAX_SQUARES || page.starts_with("killer") {
        let (marks, sums, squares) = killer_parts(first, second).ok_or(Cause::Damaged(KILLER))?;
        rules.cages =
            killer::assemble(killer::nine_by_nine()?, &marks, &sums, KILLER)?.cages().to_vec();
        squares
    } else if first.trim_end_matches('.').len() == 2 * MAX_SQUARES {
        with_candidates(first.trim_end_matches('.')).ok_or(DAMAGED)?
    } else {
        let puzzle = squares::parse(first)?;
        puzzle
            .givens()
            .values()
            .iter()
            .map(|it| it.map_or(Content::EMPTY, Content::Given))
            .collect()
    };
    saved::assemble_with(Layout::sudoku(), &squares, rules)
}

/// Each square's colour, sum and content. They are 81 colours and 81 sums of two digits, or, with
/// progress, 81 times the sum × 8 + the colour in base 32, and then the candidates.
fn killer_parts(first: &str, second: &str) -> Option<(Vec<usize>, Vec<u8>, Vec<Content>)> {
    if second.len() != 2 * MAX_SQUARES {
        return None;
    }
    let (colours, sums, squares) = if first.len() == MAX_SQUARES {
        (numbers(first, 1, 10)?, numbers(second, 2, 10)?, vec![Content::EMPTY; MAX_SQUARES])
    } else {
        let codes = numbers(first, 2, 32).filter(|codes| codes.len() == MAX_SQUARES)?;
        let (colours, sums) = codes.iter().map(|code| (code % 8, code / 8)).unzip();
        (colours, sums, with_candidates(second)?)
    };
    Some((colours, sums.into_iter().map(|sum| sum as u8).collect(), squares))
}

/// Two characters of base 32 a square: its candidates × 2, plus 1 for a given.
fn with_candidates(board: &str) -> Option<Vec<Content>> {
    let square = |code: usize| {
        let digits = saved::digits_of_mask((code / 2) as u16)?;
        let number: fn(Digit) -> Content =
            if code % 2 == 1 { Content::Given } else { Content::Entry };
        Some(digits.only().map_or(Content::Notes(digits), number))
    };
    numbers(board, 2, 32)?.into_iter().map(square).collect()
}

fn numbers(text: &str, width: usize, radix: u32) -> Option<Vec<usize>> {
    let number = |digits: &[u8]| {
        usize::from_str_radix(str::from_utf8(digits).ok().filter(|it| it.len() == width)?, radix)
            .ok()
    };
    text.as_bytes().chunks(width).map(number).collect()
}
