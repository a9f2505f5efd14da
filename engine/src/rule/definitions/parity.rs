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
        line: |_| "A grey square holds an even number.".into(),
        name: |it| format!("the grey square in {}", it.at),
        demand: |it| format!("The grey square in {} holds an even number.", it.at),
        spoken: |_, _, _| Some("even".into()),
        ..PLAIN.words
    },
    ..PARITY
};

pub(super) static ODD: Definition = Definition {
    code: "u",
    constrain: |rule, all| all.set(Idea::Ways, rule.area(), &|set| set.sum() % 2 == 1),
    draw: |rule, layout, sketch| sketch.disc(middle(layout, &rule.squares), 48, Ink::Shade),
    words: Wording {
        line: |_| "A grey circle with no line from it holds an odd number.".into(),
        name: |it| format!("the grey circle in {}", it.at),
        demand: |it| format!("The grey circle in {} holds an odd number.", it.at),
        spoken: |_, _, _| Some("odd".into()),
        ..PLAIN.words
    },
    ..PARITY
};

const PARITY: Definition = Definition {
    form: Form::Area,
    fits: |rule, _| rule.value == 0 && rule.squares.len() == 1,
    fault: ShapeError::Rule("an even or odd mark must stand in one square of the grid"),
    ..PLAIN
};
