//! An X joins numbers that make 10, and a V numbers that make 5.

use super::prelude::*;
use crate::rule::definition::other_side;

pub(super) static XV: Definition = Definition {
    code: "x",
    form: Form::Edge,
    fits: |rule, _| matches!(rule.value, 5 | 10),
    fault: ShapeError::Xv,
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
        line: |_| rules::xv(),
        name: |it| demands::xv_name(letter(it.value), it.squares.clone()),
        demand: |it| demands::xv_demand(letter(it.value), it.squares.clone(), it.value),
        spoken: |rule, place, layout| {
            Some(rules::spoken_xv(letter(rule.value), other_side(rule, place, layout), rule.value))
        },
        ..PLAIN.words
    },
    ..PLAIN
};

pub(super) static ALL: Definition = Definition {
    code: "nx",
    constrain: |_, all| all.unmarked(&[RuleKind::Xv], &|one, other| !matches!(one + other, 5 | 10)),
    words: Wording {
        line: |_| rules::all_xv(),
        name: |it| demands::no_xv_name(it.squares.clone()),
        demand: |it| demands::all_xv_demand(it.squares.clone()),
        reminder: Some(rules::all_xv_reminder),
        ..PLAIN.words
    },
    ..PLAIN
};

fn letter(sum: u32) -> &'static str {
    if sum == 5 { "V" } else { "X" }
}
