//! An X joins numbers that make 10, and a V numbers that make 5.

use super::prelude::*;
use crate::rule::definition::other_side;

pub(super) static XV: Definition = Definition {
    code: "x",
    form: Form::Edge,
    fits: |rule, _| matches!(rule.value, 5 | 10),
    fault: ShapeError::Rule("an X or a V must stand between two neighbouring squares"),
    constrain: |rule, all| {
        let ends = [rule.squares[0], rule.squares[1]];
        all.pair(Idea::Partners, ends, &|one, other| one + other == rule.value);
    },
    draw: |rule, layout, sketch| {
        let centre = middle(layout, &rule.squares);
        sketch.disc(centre, 17, Ink::Paper);
        sketch.marks.push(Mark::Text { centre, size: 38, text: letter(rule.value).into() });
    },
    words: Wording {
        line: |_| "An X joins numbers that add up to 10, and a V numbers that add up to 5.".into(),
        name: |it| format!("the {} between {}", letter(it.value), it.squares),
        demand: |it| {
            format!(
                "The {} between {} joins numbers that add up to {}.",
                letter(it.value),
                it.squares,
                it.value
            )
        },
        spoken: |rule, place, layout| {
            Some(format!(
                "{} {}, sum {}",
                letter(rule.value),
                other_side(rule, place, layout),
                rule.value
            ))
        },
        ..PLAIN.words
    },
    ..PLAIN
};

pub(super) static ALL: Definition = Definition {
    code: "nx",
    constrain: |_, all| all.unmarked(&[RuleKind::Xv], &|one, other| !matches!(one + other, 5 | 10)),
    words: Wording {
        line: |_| "Neighbours with no X or V between them add up to neither 10 nor 5.".into(),
        name: |it| format!("the lack of an X or V between {}", it.squares),
        demand: |it| {
            format!("No X or V stands between {}, so they make neither 10 nor 5.", it.squares)
        },
        ..PLAIN.words
    },
    ..PLAIN
};

fn letter(sum: u32) -> &'static str {
    if sum == 5 { "V" } else { "X" }
}
