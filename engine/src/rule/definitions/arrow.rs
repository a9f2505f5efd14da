//! The numbers along an arrow add up to its circle. A pill of several squares is read as one number.

use super::prelude::*;
use crate::{
    grid::Square,
    rule::definition::{Constraining, onward},
    sketch::towards,
};

const RADIUS: i32 = 48;
const WIDTH: i32 = 5;

pub(super) static ARROW: Definition = Definition {
    code: "a",
    usual_value: 1,
    form: Form::Line,
    fits,
    fault: ShapeError::Arrow,
    constrain,
    draw,
    words: Wording {
        line: |circle_length| match circle_length {
            1 => rules::arrow(),
            _ => rules::arrow_with_pill(),
        },
        name: |it| demands::arrow_name(it.at.clone()),
        demand: |it| match it.value {
            1 => demands::arrow_demand(it.at.clone()),
            _ => demands::arrow_with_pill_demand(it.at.clone()),
        },
        spoken,
        operator: "+",
        ..PLAIN.words
    },
    ..PLAIN
};

/// The circle's squares, and the shaft's.
fn parts(rule: &Rule) -> (&[Square], &[Square]) {
    rule.squares.split_at(rule.value as usize)
}

fn fits(rule: &Rule, layout: &Layout) -> bool {
    let runs = |way| parts(rule).0.windows(2).all(|pair| layout.way(pair[0], pair[1]) == way);
    (1..=rule.squares.len().min(3)).contains(&(rule.value as usize))
        && (runs((0, 1)) || runs((1, 0)))
}

/// A circle with no shaft asks nothing.
fn constrain(rule: &Rule, all: &mut Constraining) {
    let (circle, shaft) = parts(rule);
    if !shaft.is_empty() {
        let place_values = [-100, -10, -1][3 - circle.len()..].iter().copied();
        let circle = circle.iter().copied().zip(place_values);
        all.sum(Idea::Total, circle.chain(shaft.iter().map(|&square| (square, 1))), 0);
    }
}

fn draw(rule: &Rule, layout: &Layout, sketch: &mut Sketch) {
    let (circle, shaft) = parts(rule);
    let centre = |&square: &Square| middle(layout, &[square]);
    let ends = [&circle[0], &circle[circle.len() - 1]].map(centre);
    sketch.marks.push(Mark::Ring { ends, radius: RADIUS, width: WIDTH, ink: Ink::Shaft });

    let mut points: Vec<_> = shaft.iter().map(centre).collect();
    let Some(&first) = points.first() else { return };
    let distance = |&(x, y): &(i32, i32)| (x - first.0).pow(2) + (y - first.1).pow(2);
    let start = circle.iter().map(centre).min_by_key(distance).unwrap_or(first);
    points.insert(0, towards(start, first, RADIUS));
    // The head stands beyond the middle, where a number would cover it.
    if let [.., before, last] = &mut points[..] {
        *last = towards(*last, *before, -42);
    }
    sketch.arrow(points, 17, WIDTH, Ink::Shaft);
}

fn spoken(rule: &Rule, place: usize, layout: &Layout) -> Option<Text> {
    let ((circle, shaft), way) = (parts(rule), onward(rule, place, layout));
    let (length, count) = (circle.len(), shaft.len());
    Some(match place.checked_sub(length) {
        Some(along) => rules::spoken_arrow(along + 1, count, way),
        None if length == 1 => rules::spoken_circle(count, way),
        None => rules::spoken_pill(place + 1, length, way),
    })
}
