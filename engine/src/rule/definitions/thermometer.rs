//! Numbers rise along a thermometer from its bulb.

use super::prelude::*;
use crate::rule::definition::{Constraining, onward};

pub(super) static THERMOMETER: Definition = Definition {
    code: "t",
    form: Form::Line,
    fits: |rule, _| rule.value == 0 && rule.area().len() == rule.squares.len(),
    fault: ShapeError::Thermometer,
    constrain,
    draw: |rule, layout, sketch| {
        sketch.line(layout, &rule.squares, 32, Ink::Shade);
        sketch.disc(middle(layout, &rule.squares[..1]), 45, Ink::Shade);
    },
    words: Wording {
        line: |_| rules::thermometer(),
        name: |it| demands::thermometer_name(it.at.clone()),
        demand: |it| demands::thermometer_demand(it.at.clone()),
        spoken: |rule, place, layout| {
            let (count, way) = (rule.squares.len(), onward(rule, place, layout));
            Some(match place {
                0 => rules::spoken_bulb(count, way),
                _ => rules::spoken_thermometer(place + 1, count, way),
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
