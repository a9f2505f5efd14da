//! The phrases that explanations are made of.

use super::CandidateSet;
use crate::grid::{DigitSet, House, HouseKind, Layout, Square, SquareSet};

/// Such as `a, b and c`. Where items have commas of their own, semicolons keep them apart.
pub fn list(items: &[String], conjunction: &str) -> String {
    let has_commas = items.len() > 2 && items.iter().any(|item| item.as_bytes().contains(&b','));
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            let is_last = index + 1 == items.len();
            text += match (has_commas, is_last) {
                (true, _) => "; ",
                (false, false) => ", ",
                (false, true) => " ",
            };
            if is_last {
                text += conjunction;
                text += " ";
            }
        }
        text += item;
    }
    text
}

/// Such as `1, 4 or 7`.
pub fn digits(digits: DigitSet, conjunction: &str) -> String {
    let mut items = Vec::new();
    for digit in digits {
        items.push(format!("{digit}"));
    }
    list(&items, conjunction)
}

/// `a 7`, but `an 8`.
pub fn a_digit(digit: DigitSet) -> String {
    format!("{} {digit}", if digit.first().is_some_and(|d| d.get() == 8) { "an" } else { "a" })
}

/// Two, three or four.
pub fn count(count: usize) -> &'static str {
    ["two", "three", "four"][count.clamp(2, 4) - 2]
}

/// Boxes go by where they are, as nobody should have to know how they are numbered.
pub fn house(house: &House) -> String {
    match (house.kind, house.index) {
        (HouseKind::Box, 4) => "the centre box".into(),
        (HouseKind::Box, index) => {
            let (down, across) = (["top", "middle", "bottom"], ["left", "middle", "right"]);
            format!("the {}-{} box", down[index / 3 % 3], across[index % 3])
        }
        _ => format!("{house}"),
    }
}

/// Such as `the centre box and rows 2 and 5`. No comma follows a row, lest it read as a square.
pub fn houses(houses: &[&House], conjunction: &str) -> String {
    let mut text = String::new();
    for alike in houses.chunk_by(|a, b| a.kind == b.kind && a.kind != HouseKind::Box) {
        if !text.is_empty() {
            text += &format!(" {conjunction} ");
        }
        text += &if let [one] = alike {
            house(one)
        } else {
            let kind = if alike[0].kind == HouseKind::Row { "rows" } else { "columns" };
            let numbers = alike.iter().fold(0, |bits, line| bits | 1 << line.index);
            format!("{kind} {}", digits(DigitSet::from_bits(numbers), conjunction))
        };
    }
    text
}

/// Such as `row 2, columns 3 and 5` for squares in one line, and otherwise each by name.
pub fn squares(layout: &Layout, squares: SquareSet, conjunction: &str) -> String {
    let mut lines = layout.lines().iter().filter(|_| squares.len() > 1);
    match lines.find(|line| squares.is_subset(line.squares)) {
        Some(line) => format!("{line}, {}", within(layout, line, squares, conjunction)),
        None => {
            let mut names = Vec::new();
            for square in squares {
                names.push(layout.name(square));
            }
            list(&names, conjunction)
        }
    }
}

/// Squares of a house that has just been named: `column 3 or 5` will do for a row.
pub fn within(layout: &Layout, house: &House, members: SquareSet, conjunction: &str) -> String {
    let (kind, place_of): (_, fn(&Layout, Square) -> usize) = match house.kind {
        HouseKind::Box => return squares(layout, members, conjunction),
        HouseKind::Row => ("column", Layout::column),
        HouseKind::Column => ("row", Layout::row),
    };
    let places = members.iter().fold(0, |bits, square| bits | 1 << place_of(layout, square));
    let plural = if conjunction == "and" && members.len() > 1 { "s" } else { "" };
    format!("{kind}{plural} {}", digits(DigitSet::from_bits(places), conjunction))
}

/// Such as `3 and 7 in row 4, column 5`. Squares that have the same numbers go together.
pub fn candidates(layout: &Layout, candidates: &CandidateSet) -> String {
    let mut text = String::new();
    let mut rest = candidates.squares();
    while let Some(first) = rest.first() {
        let these = candidates.digits_at(first);
        let alike = rest.iter().filter(|&square| candidates.digits_at(square) == these).collect();
        rest -= alike;
        let joint = if rest.is_empty() { "" } else { "; also " };
        text += &format!("{} in {}{joint}", digits(these, "and"), squares(layout, alike, "and"));
    }
    text
}

/// Such as `row 4, column 5 cannot be 3 or 7`.
pub fn removals(layout: &Layout, removals: &CandidateSet) -> String {
    match removals.squares().only() {
        Some(square) => {
            format!(
                "{} cannot be {}",
                layout.name(square),
                digits(removals.digits_at(square), "or")
            )
        }
        None => format!("we can rule out {}", candidates(layout, removals)),
    }
}

/// Capitalises each sentence, so that a phrase can stand anywhere in one.
pub fn sentences(text: &str) -> String {
    let mut result = String::new();
    for symbol in text.chars() {
        let starts = result.is_empty() || matches!(result.as_bytes(), [.., b'.' | b'?', b' ']);
        result.push(if starts { symbol.to_ascii_uppercase() } else { symbol });
    }
    result
}
