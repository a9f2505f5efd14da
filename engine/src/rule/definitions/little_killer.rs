//! A number in the margin is the sum of the diagonal that its small arrow points along.

use super::prelude::*;

/// From the grid's edge to the far side of a clue.
const MARGIN: i32 = 80;

pub(super) static LITTLE_KILLER: Definition = Definition {
    code: "l",
    form: Form::Line,
    fits,
    fault: ShapeError::LittleKiller,
    constrain: |rule, all| all.sum(Idea::Total, rule.squares.iter().map(|&it| (it, 1)), rule.value),
    draw,
    words: Wording {
        line: |_| rules::little_killer(),
        name: |it| demands::little_killer_name(it.value, it.at.clone()),
        demand: |it| demands::little_killer_demand(it.at.clone(), it.value),
        spoken: |rule, place, _| {
            Some(rules::spoken_little_killer(place + 1, rule.squares.len(), rule.value))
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
