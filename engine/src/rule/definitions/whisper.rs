//! Neighbours on a whisper line differ by at least its value.

use super::prelude::*;
use crate::rule::definition::onward;

pub(super) static WHISPER: Definition = Definition {
    code: "g",
    form: Form::Line,
    fits: |rule, _| (1..=9).contains(&rule.value),
    fault: ShapeError::Rule("a whisper line must stay in the grid, with a difference of 1 to 9"),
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
        line: |least| format!("Neighbours on a thin green line differ by at least {least}."),
        name: |it| format!("the green line through {}", it.squares),
        demand: |it| {
            format!(
                "The green line through {} makes them differ by at least {}.",
                it.squares, it.value
            )
        },
        spoken: |rule, place, layout| {
            Some(format!(
                "on a whisper line of {} or more, {}",
                rule.value,
                onward(rule, place, layout)
            ))
        },
        ..PLAIN.words
    },
    ..PLAIN
};
