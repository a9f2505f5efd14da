//! A number in the margin is the sum of the diagonal that its small arrow points along.

use super::prelude::*;

/// From the grid's edge to the far side of a clue.
const MARGIN: i32 = 80;

pub(super) static LITTLE_KILLER: Definition = Definition {
    code: "l",
    form: Form::Line,
    fits,
    fault: ShapeError::Rule(
        "a little killer needs a sum below 100, and a diagonal that runs from edge to edge",
    ),
    constrain: |rule, all| all.sum(Idea::Total, rule.squares.iter().map(|&it| (it, 1)), rule.value),
    draw,
    words: Wording {
        line: |_| {
            "A number outside the grid is the sum of the diagonal that it points along. Numbers \
             may repeat there, where no other rule forbids it."
                .into()
        },
        name: |it| format!("the {} diagonal from {}", it.value, it.at),
        demand: |it| format!("The diagonal from {} adds up to {}.", it.at, it.value),
        spoken: |rule, place, _| {
            let (count, sum) = (rule.squares.len(), rule.value);
            Some(format!("square {} of {count} on a diagonal that adds up to {sum}", place + 1))
        },
        operator: "+",
        ..PLAIN.words
    },
    ..PLAIN
};

/// Down and across. A corner square by itself is crossed from above or below.
fn direction(rule: &Rule, layout: &Layout) -> (isize, isize) {
    let first = rule.squares[0];
    let inwards = |place| if place == 0 { 1 } else { -1 };
    let corner = (inwards(layout.row(first)), -inwards(layout.column(first)));
    rule.squares.get(1).map_or(corner, |&second| layout.way(first, second))
}

fn fits(rule: &Rule, layout: &Layout) -> bool {
    let (first, way @ (down, across)) = (rule.squares[0], direction(rule, layout));
    let diagonal = std::iter::successors(Some(first), |&square| layout.offset(square, way));
    (1..100).contains(&rule.value)
        && (down.abs(), across.abs()) == (1, 1)
        && layout.offset(first, (-down, -across)).is_none()
        && diagonal.eq(rule.squares.iter().copied())
}

fn draw(rule: &Rule, layout: &Layout, sketch: &mut Sketch) {
    let ((x, y), (down, across)) = (middle(layout, &rule.squares[..1]), direction(rule, layout));
    let back = |distance: i32| (x - across as i32 * distance, y - down as i32 * distance);
    sketch.marks.push(Mark::Text { centre: back(112), size: 44, text: rule.value.to_string() });
    sketch.arrow(vec![back(86), back(67)], 11, 5, Ink::Print);
    sketch.margin = MARGIN;
}
