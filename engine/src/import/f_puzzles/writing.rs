//! A puzzle as a link to f-puzzles or SudokuPad.

use say::{Text, export};
use serde_json::{Value, json};

use super::keys::{self, DIRECTIONS, Form, RULES};
use crate::{
    Puzzle,
    grid::{Layout, Square},
    import::Setter,
    rule::{Rule, RuleKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    FPuzzles,
    SudokuPad,
}

/// Why the format cannot state a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Unwritable {
    Signs,
    Calculations,
    Other,
}

impl Unwritable {
    pub fn text(&self) -> Text {
        match self {
            Self::Signs => export::no_signs(),
            Self::Calculations => export::no_calculations(),
            Self::Other => export::no_such_rule(),
        }
    }
}

/// The puzzle as it is set. Those sites do not draw every rule, so it has them in words too: the
/// setter's, or failing those our own.
pub fn link_to(site: Site, puzzle: &Puzzle, setter: Option<&Setter>) -> Result<String, Unwritable> {
    let mut json = document(puzzle)?;
    let words = setter
        .into_iter()
        .flat_map(|it| [("title", &it.title), ("author", &it.author), ("ruleset", &it.rules)]);
    words.filter(|it| !it.1.is_empty()).for_each(|(key, text)| json[key] = text.as_str().into());
    let packed = lz_str::compress_to_base64(&json.to_string());
    let packed = packed.trim_end_matches('=');
    Ok(match site {
        Site::FPuzzles => ["https://f-puzzles.com/?load=", packed].concat(),
        // Two slashes in a path may be made one.
        Site::SudokuPad => {
            ["https://sudokupad.app/fpuzzles", &packed.replace("//", "/%2F")].concat()
        }
    })
}

/// Our own words for the rules, a line for each.
pub fn ruleset(puzzle: &Puzzle) -> String {
    puzzle.rule_lines().into_iter().map(String::from).collect::<Vec<_>>().join("\n")
}

fn document(puzzle: &Puzzle) -> Result<Value, Unwritable> {
    let layout = puzzle.layout();
    let row = |squares| -> Value { Iterator::map(squares, |it| cell(puzzle, it)).collect() };
    let grid: Value = layout.rows().iter().map(|it| row(it.squares.iter())).collect();
    let mut json = json!({"size": layout.size(), "grid": grid, "ruleset": ruleset(puzzle)});
    for rule in puzzle.rules() {
        let Some((key, form, _)) = RULES.into_iter().find(|it| it.2 == rule.kind) else {
            use RuleKind::{Add, Boxes, Divide, Multiply, Region, Sign, Subtract};
            match rule.kind {
                Boxes | Region => continue,
                Sign => return Err(Unwritable::Signs),
                Add | Subtract | Multiply | Divide => return Err(Unwritable::Calculations),
                _ => return Err(Unwritable::Other),
            }
        };
        let names = names(layout, &rule.squares);
        let with_value = |mut item: Value, usual: u32| {
            if rule.value != usual {
                item["value"] = rule.value.to_string().into();
            }
            item
        };
        let (key, item) = match form {
            Form::Switch => {
                json[key] = true.into();
                continue;
            }
            Form::Negative => ("negative", key.into()),
            Form::Square => (key, json!({"cell": names[0]})),
            Form::Cage => (key, with_value(json!({"cells": names}), 0)),
            Form::Dot(usual) => (key, with_value(json!({"cells": names}), usual)),
            Form::Letter => {
                (key, json!({"cells": names, "value": if rule.value == 5 { "V" } else { "X" }}))
            }
            Form::Lines | Form::Whisper(_) => (key, with_value(json!({"lines": [names]}), 0)),
            Form::Arrow => (key, arrow(layout, rule)),
            Form::Diagonal => (key, with_value(little_killer(layout, rule), 0)),
        };
        push(&mut json[key], item);
        if let Some(line) = drawn_copy(rule.kind, names) {
            push(&mut json["line"], line);
        }
    }
    Ok(json)
}

fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}

/// A grid with neither boxes nor regions has its rows as regions.
fn cell(puzzle: &Puzzle, square: Square) -> Value {
    let layout = puzzle.layout();
    let mut cell = match puzzle.givens()[square] {
        Some(digit) => json!({"value": digit.get(), "given": true}),
        None => json!({}),
    };
    let region = layout.boxes().iter().position(|it| it.squares.contains(square));
    let region = region.unwrap_or(layout.row(square));
    if region != keys::usual_region(layout.size(), square.index()) {
        cell["region"] = region.into();
    }
    cell
}

/// The name of the place that is so far down and across from a square.
fn name(layout: &Layout, square: Square, (down, across): (isize, isize)) -> String {
    let [row, column] = [layout.row(square), layout.column(square)].map(|it| it as isize + 1);
    format!("R{}C{}", row + down, column + across)
}

fn names(layout: &Layout, squares: &[Square]) -> Value {
    squares.iter().map(|&square| name(layout, square, (0, 0))).collect()
}

/// Its line leaves from the nearest of the circle's squares.
fn arrow(layout: &Layout, rule: &Rule) -> Value {
    let (circle, shaft) = rule.squares.split_at(rule.value as usize);
    let line = shaft.first().and_then(|&first| {
        let distance = |&&from: &&Square| {
            let (down, across) = layout.way(from, first);
            down * down + across * across
        };
        Some(names(layout, &[&[*circle.iter().min_by_key(distance)?], shaft].concat()))
    });
    json!({"cells": names(layout, circle), "lines": line.as_slice()})
}

fn little_killer(layout: &Layout, rule: &Rule) -> Value {
    let first = rule.squares[0];
    let runs = |&(_, way @ (down, across)): &(&str, (isize, isize))| {
        layout.offset(first, (-down, -across)).is_none()
            && layout.offset(first, way) == rule.squares.get(1).copied()
    };
    let (direction, (down, across)) = DIRECTIONS.into_iter().find(runs).unwrap_or(DIRECTIONS[0]);
    let cell = name(layout, first, (-down, -across));
    json!({"cell": cell, "direction": direction, "cells": names(layout, &rule.squares)})
}

/// f-puzzles and SudokuPad draw these two rules only from a copy.
fn drawn_copy(kind: RuleKind, names: Value) -> Option<Value> {
    let (rule, colour, width) = match kind {
        RuleKind::Renban => ("Renban", "#F067F0", 0.4),
        RuleKind::Whisper => ("Whispers", "#67F067", 0.3),
        _ => return None,
    };
    Some(json!({"lines": [names], "outlineC": colour, "width": width, "fromConstraint": rule}))
}
