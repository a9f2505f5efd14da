//! A Calcudoku's cage makes its target by its operation. A number may repeat in it.

use super::prelude::*;
use crate::rule::{Demand, Mention, definition::Constraining};

const LARGEST_TARGET: u32 = 999_999_999;

pub(super) static ADD: Definition = Definition {
    code: "ca",
    draw: |rule, layout, sketch| draw(rule, "+", layout, sketch),
    constrain: |rule, all| match rule.squares.len() {
        2 => pair(rule, all, |low, high, target| low + high == target),
        _ => all.sum(Idea::Ways, rule.squares.iter().map(|&it| (it, 1)), rule.value),
    },
    words: Wording {
        name: |it| name(it, "+"),
        demand: |it| match it.count {
            1 => format!("The cage at {} has one square, and its target is {}.", it.at, it.value),
            _ => format!("The numbers in the cage at {} add up to {}.", it.at, it.value),
        },
        spoken: |rule, _, _| {
            Some(match (rule.squares.len(), rule.value) {
                (1, number) => format!("cage of one square, which is {number}"),
                (count, sum) => format!("cage of {count} squares that add up to {sum}"),
            })
        },
        operator: "+",
        ..CALCULATION.words
    },
    ..CALCULATION
};

pub(super) static MULTIPLY: Definition = Definition {
    code: "cm",
    draw: |rule, layout, sketch| draw(rule, "×", layout, sketch),
    constrain: |rule, all| match rule.squares.len() {
        2 => pair(rule, all, |low, high, target| low * high == target),
        _ => all.add(Idea::Ways, rule.squares.clone(), Demand::Product(rule.value)),
    },
    words: Wording {
        name: |it| name(it, "×"),
        demand: |it| format!("The numbers in the cage at {} multiply to {}.", it.at, it.value),
        spoken: |rule, _, _| {
            Some(format!("cage of {} squares that multiply to {}", rule.squares.len(), rule.value))
        },
        operator: "×",
        ..CALCULATION.words
    },
    ..CALCULATION
};

pub(super) static SUBTRACT: Definition = Definition {
    code: "cs",
    draw: |rule, layout, sketch| draw(rule, "−", layout, sketch),
    constrain: |rule, all| pair(rule, all, |low, high, target| high - low == target),
    words: Wording {
        name: |it| name(it, "−"),
        demand: |it| format!("The two numbers in the cage at {} differ by {}.", it.at, it.value),
        spoken: |rule, _, _| Some(format!("cage of 2 squares that differ by {}", rule.value)),
        operator: "−",
        ..CALCULATION.words
    },
    ..OF_TWO
};

pub(super) static DIVIDE: Definition = Definition {
    code: "cd",
    draw: |rule, layout, sketch| draw(rule, "÷", layout, sketch),
    constrain: |rule, all| pair(rule, all, |low, high, target| low.saturating_mul(target) == high),
    words: Wording {
        name: |it| name(it, "÷"),
        demand: |it| {
            format!("One number in the cage at {} is {} times the other.", it.at, it.value)
        },
        spoken: |rule, _, _| Some(format!("cage of 2 squares, one {} times the other", rule.value)),
        operator: "÷",
        ..CALCULATION.words
    },
    ..OF_TWO
};

const CALCULATION: Definition = Definition {
    form: Form::Area,
    fits,
    fault: ShapeError::Rule(
        "a Calcudoku’s cage must be in one piece, with a target from 1 to 999,999,999",
    ),
    words: Wording {
        line: |_| {
            "The numbers in an outlined cage make its target by its sign. For − and ÷, start from the \
             larger. A number may repeat in a cage, but not in a row or column."
                .into()
        },
        ..PLAIN.words
    },
    ..PLAIN
};

const OF_TWO: Definition = Definition {
    fits: |rule, layout| fits(rule, layout) && rule.squares.len() == 2,
    fault: ShapeError::Rule(
        "a cage that subtracts or divides needs a target and two neighbouring squares",
    ),
    ..CALCULATION
};

fn fits(rule: &Rule, layout: &Layout) -> bool {
    (1..=LARGEST_TARGET).contains(&rule.value) && layout.is_joined(rule.area())
}

/// `makes` takes the lower number, the higher and the target.
fn pair(rule: &Rule, all: &mut Constraining, makes: fn(u32, u32, u32) -> bool) {
    let squares = [rule.squares[0], rule.squares[1]];
    all.pair(Idea::Ways, squares, &|one, other| makes(one.min(other), one.max(other), rule.value));
}

/// A cage of one square shows its number alone. Boxes or regions have the thick lines, if there are any.
fn draw(rule: &Rule, operator: &str, layout: &Layout, sketch: &mut Sketch) {
    let operator = if rule.squares.len() > 1 { operator } else { "" };
    let label = format!("{}{operator}", rule.value);
    if layout.boxes().is_empty() {
        sketch.region(layout, rule.area());
        sketch.label(layout, rule.area(), label);
    } else {
        sketch.cage(layout, rule.area(), label);
    }
}

fn name(it: &Mention, operator: &str) -> String {
    format!("the {}{operator} cage at {}", it.value, it.at)
}
