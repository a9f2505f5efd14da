//! A renban line holds a run of consecutive numbers, in any order.

use super::prelude::*;
use crate::{grid::DigitSet, rule::definition::onward};

pub(super) static RENBAN: Definition = Definition {
    code: "p",
    form: Form::Line,
    fault: ShapeError::Renban,
    part: |rule, _, parting| parting.groups.push(rule.area()),
    constrain: |rule, all| all.set(Idea::Ways, rule.area(), &is_a_run),
    draw: |rule, layout, sketch| sketch.line(layout, &rule.squares, 40, Ink::Purple),
    words: Wording {
        line: |_| rules::renban(),
        name: |it| demands::renban_name(it.at.clone()),
        demand: |it| demands::renban_demand(it.at.clone()),
        spoken: |rule, place, layout| {
            Some(rules::spoken_renban(rule.area().len(), onward(rule, place, layout)))
        },
        shared: demands::shared_renban,
        ..PLAIN.words
    },
    ..PLAIN
};

fn is_a_run(set: DigitSet) -> bool {
    let ends = set.first().zip(set.last());
    ends.is_some_and(|(low, high)| high.index() - low.index() + 1 == set.len())
}
