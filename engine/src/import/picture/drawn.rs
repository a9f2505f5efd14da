//! Rows drawn as text: .sdk, .ss, forum grids, qqwing's styles, and grids of candidates (.sdx).

use super::row::{Cell, is_row_name};
use crate::{
    grid::{Digit, DigitSet},
    import::symbol,
};

/// A line with at least this many words has one for each square.
const FEWEST_WORDS: usize = 6;
/// Outside a grid, a word no longer than this is a number such as a year, not a short row.
const LONGEST_NUMBER: usize = 4;

pub enum Drawn {
    Row(Vec<Cell>),
    Blank,
    /// A line of the frame.
    Rule,
    Prose,
}

pub fn read(line: &str, is_inside_grid: bool) -> Drawn {
    if line.trim().is_empty() {
        return Drawn::Blank;
    }
    let line = line.trim_matches([' ', '\t', ',', ';', '"', '[', ']']);
    if let Some(cells) = boxes_with_spaces(line) {
        return Drawn::Row(cells);
    }
    if line.split(' ').all(is_date_or_time) || is_leader(line) {
        return Drawn::Prose;
    }
    if is_rule(line) {
        return Drawn::Rule;
    }
    let words = symbol::words(line, |symbol| matches!(symbol, ' ' | '\t' | '|' | '!' | ':'));
    match words.as_slice() {
        [word] if (2..=LONGEST_NUMBER).contains(&word.len()) && !is_inside_grid => Drawn::Prose,
        words => named_row(words).or_else(|| row(words)).map_or(Drawn::Prose, Drawn::Row),
    }
}

fn named_row(words: &[&str]) -> Option<Vec<Cell>> {
    let (name, squares) = match words {
        [word, number, squares @ ..] if word.eq_ignore_ascii_case("row") => {
            ([*word, *number].concat(), squares)
        }
        [name, squares @ ..] => ((*name).to_owned(), squares),
        [] => return None,
    };
    let mut cells = row(squares).filter(|cells| cells.len() == 9 && is_row_name(&name))?;
    cells.insert(0, Cell::Foreign(name));
    Some(cells)
}

fn row(words: &[&str]) -> Option<Vec<Cell>> {
    // A few uneven words are a row of candidates cut short, even if they add up to nine symbols.
    if words.len() >= FEWEST_WORDS || words.iter().any(|word| word.len() != words[0].len()) {
        let cells: Vec<Cell> = words.iter().map(|word| cell_from_word(word)).collect();
        if !cells.iter().any(Cell::is_foreign) {
            return Some(cells);
        }
    }
    let symbols = words.concat();
    let cells: Vec<Cell> = symbols.chars().map(Cell::from_symbol).collect();
    let mut foreign = cells.iter().filter(|cell| cell.is_foreign());
    // Nine squares with one unknown mark among them are a row with a mistake, not prose.
    let is_row = foreign.next().is_none_or(|first| {
        cells.len() == 9 && symbol::count_digits(&symbols) > 0 && foreign.all(|next| next == first)
    });
    is_row.then_some(cells)
}

/// A square, its candidates, or a player's entry such as `u5`.
fn cell_from_word(word: &str) -> Cell {
    let numbers = word.strip_prefix('u').unwrap_or(word);
    let digits: DigitSet = numbers.chars().filter_map(Digit::from_char).collect();
    match (digits.len() == numbers.len(), digits.only()) {
        (true, Some(digit)) if numbers != word => Cell::Entry(digit),
        (true, None) if numbers == word => Cell::Notes,
        _ => Cell::from_field(word),
    }
}

/// Such as `| 5 3   |   7   |       |`, where only its position tells which square a number is in.
fn boxes_with_spaces(line: &str) -> Option<Vec<Cell>> {
    let boxes: Vec<&str> = line.strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let width = boxes[0].len();
    let (margin, step) = match width {
        3 => (0, 1),
        5 => (0, 2),
        7 => (1, 2),
        9 => (1, 3),
        _ => return None,
    };
    let mut cells = Vec::new();
    for text in &boxes {
        for (index, symbol) in text.chars().enumerate() {
            let is_square = index >= margin && (index - margin) % step == 0;
            match symbol {
                ' ' | '1'..='9' if is_square => cells.push(Cell::from_symbol(symbol)),
                ' ' => {}
                _ => return None,
            }
        }
    }
    (cells.len() == 9 && boxes.iter().all(|text| text.len() == width)).then_some(cells)
}

/// A line of frame characters that cannot be a row of empty squares.
fn is_rule(line: &str) -> bool {
    if !line.chars().all(|symbol| " \t|!:'`,;\"+=~.-_*".contains(symbol)) {
        return false;
    }
    let mut marks = line.chars().filter(|&symbol| symbol::is_empty_square(symbol));
    let first = marks.next();
    line.contains(['+', '=', '~', ',', ';'])
        || !(4..=10).contains(&symbol::count(line, symbol::is_empty_square))
        || marks.any(|mark| Some(mark) != first)
}

/// A run of dots too long for a row.
fn is_leader(line: &str) -> bool {
    line.len() > 10 && line.bytes().all(|byte| byte == b'.')
}

/// Such as `2026-12-25`, `25.12.2026` or `10:15`, all of whose characters could be in a row.
fn is_date_or_time(word: &str) -> bool {
    let lengths = |separators: &[char]| word.split(separators).map(str::len).collect::<Vec<_>>();
    let is_date = matches!(lengths(&['-', '.'])[..], [4, 2, 2] | [2, 2, 4]);
    let is_time = matches!(lengths(&[':'])[..], [1 | 2, 2] | [1 | 2, 2, 2]);
    is_time || (is_date && symbol::count_digits(word) == 8)
}
