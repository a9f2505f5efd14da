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
        line: |_| rules::sign(),
        name: |it| demands::sign_name(it.squares.clone()),
        demand: |it| demands::sign_demand(it.squares.clone()),
        ..PLAIN.words
    },
    ..PLAIN
};
