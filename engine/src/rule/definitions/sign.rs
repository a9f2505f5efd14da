//! A sign points at the smaller number. Squares draw and speak their own, as a player can edit them.

use super::prelude::*;
use crate::grid::Sign;

pub(super) static SIGN: Definition = Definition {
    code: "s",
    form: Form::Line,
    fits: |rule, layout| rule.value == 0 && rule.is_on_an_edge(layout),
    fault: ShapeError::Sign,
    part: |rule, _, parting| {
        parting.signs.push(Sign { greater: rule.squares[0], lesser: rule.squares[1] });
    },
    constrain: |rule, all| {
        all.pair(Idea::Sign, [rule.squares[0], rule.squares[1]], &|greater, lesser| {
            greater > lesser
        });
    },
    words: Wording {
        line: |_| "A sign points at the smaller number.".into(),
        name: |it| format!("the sign between {}", it.squares),
        demand: |it| format!("The sign between {} points at the smaller number.", it.squares),
        ..PLAIN.words
    },
    ..PLAIN
};
