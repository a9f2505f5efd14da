//! The least that a cage's other squares can make caps a square, and the most props it up.

use say::patterns;

use super::{
    super::{prelude::*, sign_runs::bounded},
    Rest,
    cages::{each_cage, evidence, opening},
    gone, with_placed,
};
use crate::{grid::Cage, logic::signs::Bound};

pub(in super::super) const METHOD: Method = Method {
    find: |position, findings| each_cage(position, findings, find),
    explain,
    places: false,
    nudge: patterns::cage_bounds_nudge,
};

fn find(cage: &Cage, rest: Rest, findings: &mut Findings) {
    let (position, layout) = (findings.position, findings.position.layout());
    for square in rest.squares {
        let others = rest.squares - SquareSet::of(square);
        let (own, present) = (position.options(square), position.possible.digits_in(others));
        for bound in Bound::BOTH {
            let extreme = bound.outermost(present, others.len());
            let limit = rest.sum - extreme.sum() as i32;
            let up_to =
                |limit: i32| DigitSet::lowest(limit.clamp(0, layout.size() as i32) as usize);
            let forbidden = bound.pick(layout.digits() - up_to(limit), up_to(limit - 1));
            if own.intersects(forbidden) && !extreme.is_empty() {
                let beyond = bound.through(layout, extreme, 0) - extreme;
                findings.remove(
                    CandidateSet::product(SquareSet::of(square), forbidden),
                    with_placed(gone(others, beyond, position), cage.squares, position),
                    Evidence { bound, total: extreme.sum() as i32, ..evidence(cage, others) },
                );
            }
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let &Evidence { squares, bound, total, .. } = telling.evidence;
    let (rest, opening) = opening(telling);
    let others = telling.names(squares, Join::And);
    Text::sentences([
        opening,
        patterns::cage_others_make(others, squares.len(), bounded(bound, total)),
        patterns::so_square_is_bounded(
            telling.names(rest.squares - squares, Join::And),
            bounded(bound.opposite(), rest.sum - total),
            words::digits(telling.removed().digits_in(rest.squares), Join::Or),
        ),
    ])
}
