//! A renban line holds a run of consecutive numbers, in any order.

use super::prelude::*;
use crate::{grid::DigitSet, rule::definition::onward};

pub(super) static RENBAN: Definition = Definition {
    code: "p",
    form: Form::Line,
    fault: ShapeError::Rule("a renban line must stay in the grid"),
    part: |rule, _, parting| parting.groups.push(rule.area()),
    constrain: |rule, all| all.set(Idea::Ways, rule.area(), &is_a_run),
    draw: |rule, layout, sketch| sketch.line(layout, &rule.squares, 40, Ink::Purple),
    words: Wording {
        line: |_| "A wide purple line holds a run of consecutive numbers, in any order.".into(),
        name: |it| format!("the purple line at {}", it.at),
        demand: |it| format!("The purple line at {} holds a run of consecutive numbers.", it.at),
        spoken: |rule, place, layout| {
            Some(format!(
                "on a renban line of {} squares, {}",
                rule.area().len(),
                onward(rule, place, layout)
            ))
        },
        shared: "purple line",
        ..PLAIN.words
    },
    ..PLAIN
};

fn is_a_run(set: DigitSet) -> bool {
    let ends = set.first().zip(set.last());
    ends.is_some_and(|(low, high)| high.index() - low.index() + 1 == set.len())
}
