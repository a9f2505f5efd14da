//! The phrases that explanations are made of.

use super::CandidateSet;
use crate::grid::{DigitSet, House, HouseKind, Layout, SquareSet};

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

/// Such as `rows 2 and 5`, or `row 2 and the centre box`.
pub fn houses(houses: &[&House]) -> String {
    let (mut names, mut numbers) = (Vec::new(), 0);
    for member in houses {
        names.push(house(member));
        numbers |= 1 << member.index;
    }
    match houses {
        [first, .., last] if first.kind == last.kind && first.kind != HouseKind::Box => {
            let kind = if first.kind == HouseKind::Row { "rows" } else { "columns" };
            format!("{kind} {}", digits(DigitSet::from_bits(numbers), "and"))
        }
        _ => list(&names, "and"),
    }
}

/// Such as `row 2, columns 3 and 5` for squares in one line, and otherwise each by name.
pub fn squares(layout: &Layout, squares: SquareSet, conjunction: &str) -> String {
    let (mut names, mut rows, mut columns) = (Vec::new(), 0, 0);
    for square in squares {
        names.push(layout.name(square));
        rows |= 1 << layout.row(square);
        columns |= 1 << layout.column(square);
    }
    let (rows, columns) = (DigitSet::from_bits(rows), DigitSet::from_bits(columns));
    let plural = if conjunction == "and" { "s" } else { "" };
    match (rows.len(), columns.len()) {
        (1, 2..) => format!("row {rows}, column{plural} {}", digits(columns, conjunction)),
        (2.., 1) => format!("column {columns}, row{plural} {}", digits(rows, conjunction)),
        _ => list(&names, conjunction),
    }
}

/// Such as `row 4, column 5 cannot be 3 or 7`. Squares that lose the same numbers go together.
pub fn removals(layout: &Layout, removals: &CandidateSet) -> String {
    let mut clauses = Vec::new();
    let mut rest = removals.squares();
    while let Some(first) = rest.first() {
        let lost = removals.digits_at(first);
        let alike = rest.iter().filter(|&square| removals.digits_at(square) == lost).collect();
        rest -= alike;
        clauses.push(format!("{} cannot be {}", squares(layout, alike, "and"), digits(lost, "or")));
    }
    list(&clauses, "and")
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
