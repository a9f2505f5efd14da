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
            1 => demands::single_cage_demand(it.at.clone(), it.value),
            _ => demands::adding_cage_demand(it.at.clone(), it.value),
        },
        spoken: |rule, _, _| {
            Some(match rule.squares.len() {
                1 => rules::spoken_single_cage(rule.value),
                count => rules::spoken_adding_cage(count, rule.value),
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
        demand: |it| demands::multiplying_cage_demand(it.at.clone(), it.value),
        spoken: |rule, _, _| Some(rules::spoken_multiplying_cage(rule.squares.len(), rule.value)),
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
        demand: |it| demands::subtracting_cage_demand(it.at.clone(), it.value),
        spoken: |rule, _, _| Some(rules::spoken_subtracting_cage(rule.value)),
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
        demand: |it| demands::dividing_cage_demand(it.at.clone(), it.value),
        spoken: |rule, _, _| Some(rules::spoken_dividing_cage(rule.value)),
        operator: "÷",
        ..CALCULATION.words
    },
    ..OF_TWO
};

const CALCULATION: Definition = Definition {
    form: Form::Area,
    fits,
    fault: ShapeError::Calculation,
    words: Wording { line: |_| rules::calculation(), ..PLAIN.words },
    ..PLAIN
};

const OF_TWO: Definition = Definition {
    fits: |rule, layout| fits(rule, layout) && rule.squares.len() == 2,
    fault: ShapeError::CalculationOfTwo,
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

fn name(it: &Mention, operator: &str) -> Text {
    demands::calculation_name(it.value, operator, it.at.clone())
}
