//! Kropki dots, and what it means that a dot is missing.

use super::prelude::*;
use crate::{
    grid::{Digit, DigitSet, Square},
    rule::definition::{Constraining, other_side},
};

pub(super) static WHITE: Definition = Definition {
    code: "w",
    usual_value: 1,
    constrain: |rule, all| {
        all.pair(Idea::Partners, ends(rule), &|one, other| one.abs_diff(other) == rule.value);
    },
    draw: |rule, layout, sketch| draw(rule, 1, Ink::White, layout, sketch),
    words: Wording {
        line: |difference| match difference {
            1 => rules::white_dot(),
            _ => rules::numbered_white_dot(),
        },
        name: |it| demands::white_dot_name(it.squares.clone()),
        demand: |it| match it.value {
            1 => demands::white_dot_demand(it.squares.clone()),
            by => demands::numbered_white_dot_demand(it.squares.clone(), by),
        },
        spoken: |rule, place, layout| {
            let side = other_side(rule, place, layout);
            Some(match rule.value {
                1 => rules::spoken_white_dot(side),
                by => rules::spoken_numbered_white_dot(side, by),
            })
        },
        ..PLAIN.words
    },
    ..DOT
};

pub(super) static BLACK: Definition = Definition {
    code: "o",
    usual_value: 2,
    constrain: |rule, all| {
        all.pair(Idea::Partners, ends(rule), &|one, other| are_in_ratio(one, other, rule.value));
    },
    draw: |rule, layout, sketch| draw(rule, 2, Ink::Black, layout, sketch),
    words: Wording {
        line: |ratio| match ratio {
            2 => rules::black_dot(),
            _ => rules::numbered_black_dot(),
        },
        name: |it| demands::black_dot_name(it.squares.clone()),
        demand: |it| match it.value {
            2 => demands::black_dot_demand(it.squares.clone()),
            by => demands::numbered_black_dot_demand(it.squares.clone(), by),
        },
        spoken: |rule, place, layout| {
            let side = other_side(rule, place, layout);
            Some(match rule.value {
                2 => rules::spoken_black_dot(side),
                by => rules::spoken_numbered_black_dot(side, by),
            })
        },
        ..PLAIN.words
    },
    ..DOT
};

pub(super) static NON_CONSECUTIVE: Definition = Definition {
    code: "nw",
    constrain: |_, all| all.unmarked(&DOTS, &|one, other| one.abs_diff(other) != 1),
    words: Wording {
        line: |_| rules::non_consecutive(),
        name: |it| demands::no_dot_name(it.squares.clone()),
        demand: |it| demands::non_consecutive_demand(it.squares.clone()),
        reminder: Some(rules::non_consecutive_reminder),
        ..PLAIN.words
    },
    ..PLAIN
};

pub(super) static ALL_BLACK: Definition = Definition {
    code: "no",
    constrain: forbid_ratios,
    words: Wording {
        line: |_| rules::all_black_dots(),
        name: |it| demands::no_dot_name(it.squares.clone()),
        demand: |it| demands::all_black_dots_demand(it.squares.clone()),
        reminder: Some(rules::all_black_dots_reminder),
        ..PLAIN.words
    },
    ..PLAIN
};

/// A dot of either colour frees its squares from both rules about missing ones.
const DOTS: [RuleKind; 2] = [RuleKind::WhiteDot, RuleKind::BlackDot];

const DOT: Definition = Definition {
    form: Form::Edge,
    fits: |rule, _| (1..=99).contains(&rule.value),
    fault: ShapeError::Dot,
    ..PLAIN
};

fn ends(rule: &Rule) -> [Square; 2] {
    [rule.squares[0], rule.squares[1]]
}

fn are_in_ratio(one: u32, other: u32, ratio: u32) -> bool {
    one.min(other) * ratio == one.max(other)
}

/// Those of the puzzle's black dots, or 2 if it has none.
fn forbid_ratios(_: &Rule, all: &mut Constraining) {
    let black = all.rules.iter().filter(|rule| rule.kind == RuleKind::BlackDot);
    let used: DigitSet = black.filter_map(|dot| Digit::new(dot.value as u8)).collect();
    let mut ratios: Vec<_> = used.iter().map(|ratio| u32::from(ratio.get())).collect();
    if ratios.is_empty() {
        ratios.push(2);
    }
    all.unmarked(&DOTS, &|one, other| !ratios.iter().any(|&it| are_in_ratio(one, other, it)));
}

/// A value other than the usual one stands beside the dot, on the same line of the grid.
fn draw(rule: &Rule, usual: u32, ink: Ink, layout: &Layout, sketch: &mut Sketch) {
    let centre @ (x, y) = middle(layout, &rule.squares);
    sketch.disc(centre, 13, Ink::Print);
    sketch.disc(centre, 10, ink);
    if rule.value != usual {
        let is_upright = layout.row(rule.squares[0]) == layout.row(rule.squares[1]);
        let centre = if is_upright { (x, y - 32) } else { (x + 30, y) };
        sketch.disc(centre, 15, Ink::Paper);
        sketch.marks.push(Mark::Text { centre, size: 32, text: rule.value.to_string() });
    }
}
