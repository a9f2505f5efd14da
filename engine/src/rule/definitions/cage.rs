//! A cage's numbers differ, and make its sum if it has one.

use super::prelude::*;
use crate::grid::Cage;

pub(super) static CAGE: Definition = Definition {
    code: "k",
    form: Form::Area,
    usual_value: 0,
    fits: |rule, layout| rule.value < 100 && rule.squares.len() <= layout.size(),
    fault: ShapeError::Cage,
    part: |rule, _, parting| {
        let cage = Cage { squares: rule.area(), sum: rule.value as u8 };
        parting.groups.push(cage.squares);
        parting.cages.extend(Some(cage).filter(|cage| cage.sum > 0));
    },
    constrain: |rule, all| {
        if rule.value > 0 {
            all.set(Idea::Cage, rule.area(), &|set| set.sum() == rule.value as usize);
        }
    },
    draw: |rule, layout, sketch| {
        let label = if rule.value > 0 { rule.value.to_string() } else { String::new() };
        sketch.cage(layout, rule.area(), label);
    },
    words: Wording {
        line: |sum| match sum {
            0 => "No number repeats in a dashed cage.".into(),
            _ => "A cage’s numbers all differ, and add up to the sum in its corner.".into(),
        },
        name: |it| match it.value {
            0 => format!("the cage at {}", it.at),
            sum => format!("the {sum} cage at {}", it.at),
        },
        demand: |it| match it.value {
            0 => format!("No number repeats in the cage at {}.", it.at),
            sum => format!("The numbers in the cage at {} all differ, and add up to {sum}.", it.at),
        },
        // A square says its own cage's sum, which in a draft is not yet a rule.
        spoken: |rule, _, _| {
            (rule.value == 0).then(|| format!("cage of {} squares with no sum", rule.squares.len()))
        },
        shared: "cage",
        operator: "+",
        ..PLAIN.words
    },
};
