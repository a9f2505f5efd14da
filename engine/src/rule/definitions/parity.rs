//! A grey square is even, and a grey circle odd.

use super::prelude::*;

pub(super) static EVEN: Definition = Definition {
    code: "e",
    constrain: |rule, all| all.set(Idea::Ways, rule.area(), &|set| set.sum() % 2 == 0),
    draw: |rule, layout, sketch| {
        let centre = middle(layout, &rule.squares);
        sketch.marks.push(Mark::Block { centre, reach: 46, ink: Ink::Shade });
    },
    words: Wording {
        line: |_| rules::even(),
        name: |it| demands::even_name(it.at.clone()),
        demand: |it| demands::even_demand(it.at.clone()),
        spoken: |_, _, _| Some(rules::spoken_even()),
        ..PLAIN.words
    },
    ..PARITY
};

pub(super) static ODD: Definition = Definition {
    code: "u",
    constrain: |rule, all| all.set(Idea::Ways, rule.area(), &|set| set.sum() % 2 == 1),
    draw: |rule, layout, sketch| sketch.disc(middle(layout, &rule.squares), 48, Ink::Shade),
    words: Wording {
        line: |_| rules::odd(),
        name: |it| demands::odd_name(it.at.clone()),
        demand: |it| demands::odd_demand(it.at.clone()),
        spoken: |_, _, _| Some(rules::spoken_odd()),
        ..PLAIN.words
    },
    ..PARITY
};

const PARITY: Definition = Definition {
    form: Form::Area,
    fits: |rule, _| rule.value == 0 && rule.squares.len() == 1,
    fault: ShapeError::Parity,
    ..PLAIN
};
