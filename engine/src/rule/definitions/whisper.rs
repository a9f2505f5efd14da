//! Neighbours on a whisper line differ by at least its value.

use super::prelude::*;
use crate::rule::definition::onward;

pub(super) static WHISPER: Definition = Definition {
    code: "g",
    form: Form::Line,
    fits: |rule, _| (1..=9).contains(&rule.value),
    fault: ShapeError::Whisper,
    constrain: |rule, all| {
        for ends in rule.squares.windows(2).filter(|ends| ends[0] != ends[1]) {
            all.pair(Idea::Partners, [ends[0], ends[1]], &|one, other| {
                one.abs_diff(other) >= rule.value
            });
        }
    },
    draw: |rule, layout, sketch| {
        sketch.line(layout, &rule.squares, 13, Ink::Green);
        // Lines may ask for different gaps, so any but the usual one is written at the start.
        if rule.value as usize != layout.size().div_ceil(2) && rule.squares.len() > 1 {
            let centre = middle(layout, &rule.squares[..2]);
            sketch.disc(centre, 16, Ink::Paper);
            sketch.marks.push(Mark::Text { centre, size: 32, text: rule.value.to_string() });
        }
    },
    words: Wording {
        line: rules::whisper,
        name: |it| demands::whisper_name(it.squares.clone()),
        demand: |it| demands::whisper_demand(it.squares.clone(), it.value),
        spoken: |rule, place, layout| {
            Some(rules::spoken_whisper(rule.value, onward(rule, place, layout)))
        },
        ..PLAIN.words
    },
    ..PLAIN
};
