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
            0 => rules::cage_without_sum(),
            _ => rules::cage(),
        },
        name: |it| match it.value {
            0 => demands::cage_without_sum_name(it.at.clone()),
            sum => demands::cage_name(sum, it.at.clone()),
        },
        demand: |it| match it.value {
            0 => demands::cage_without_sum_demand(it.at.clone()),
            sum => demands::cage_demand(it.at.clone(), sum),
        },
        // A square says its own cage's sum, which in a draft is not yet a rule.
        spoken: |rule, _, _| {
            (rule.value == 0).then(|| rules::spoken_cage_without_sum(rule.squares.len()))
        },
        shared: demands::shared_cage,
        operator: "+",
        ..PLAIN.words
    },
};
