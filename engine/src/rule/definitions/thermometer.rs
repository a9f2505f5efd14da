//! Numbers rise along a thermometer from its bulb.

use super::prelude::*;
use crate::rule::definition::{Constraining, onward};

pub(super) static THERMOMETER: Definition = Definition {
    code: "t",
    form: Form::Line,
    fits: |rule, _| rule.value == 0 && rule.area().len() == rule.squares.len(),
    fault: ShapeError::Rule("a thermometer must stay in the grid, and pass no square twice"),
    constrain,
    draw: |rule, layout, sketch| {
        sketch.line(layout, &rule.squares, 32, Ink::Shade);
        sketch.disc(middle(layout, &rule.squares[..1]), 45, Ink::Shade);
    },
    words: Wording {
        line: |_| "Numbers rise along a thermometer, from its round bulb.".into(),
        name: |it| format!("the thermometer at {}", it.at),
        demand: |it| format!("Numbers rise along the thermometer from {}.", it.at),
        spoken: |rule, place, layout| {
            let (count, way) = (rule.squares.len(), onward(rule, place, layout));
            Some(match place {
                0 => format!("bulb of a thermometer of {count} squares, {way}"),
                _ => format!("square {} of {count} on a thermometer, {way}", place + 1),
            })
        },
        ..PLAIN.words
    },
    ..PLAIN
};

/// Any two squares leave room for those between. The furthest come first, as they say the most.
fn constrain(rule: &Rule, all: &mut Constraining) {
    for steps in (1..=all.layout.size()).rev() {
        for run in rule.squares.windows(steps + 1) {
            all.pair(Idea::Rising, [run[0], run[steps]], &|low, high| high >= low + steps as u32);
        }
    }
}
