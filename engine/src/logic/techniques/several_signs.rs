//! A square that is greater than squares on both sides of it in one line is greater than that
//! many different numbers, and the other way round.

use say::patterns;

use super::prelude::*;
use crate::{
    grid::{Direction, HouseKind, Square},
    logic::signs::Bound,
};

pub(super) const METHOD: Method =
    Method { find, explain, places: false, nudge: patterns::several_signs_nudge };

fn find(position: &Position, findings: &mut Findings) {
    use Direction::{Down, Left, Right, Up};
    let (layout, signs) = (position.layout(), &position.signs);
    for bound in Bound::BOTH {
        for (axis, back, forth, stride) in [(0, Left, Right, 1), (1, Up, Down, layout.size())] {
            let (back, forth) = (signs.pushed_from(back, bound), signs.pushed_from(forth, bound));
            for peak in back & forth & position.empty {
                let line = position.lines_through(peak)[axis];
                // Take in one more square at a time, for as far as the signs keep leading away.
                let (mut first, mut one_side) = (peak, SquareSet::EMPTY);
                while back.contains(first) {
                    first = Square::new(first.index() - stride);
                    one_side.insert(first);
                    let (mut last, mut slopes) = (peak, one_side);
                    while forth.contains(last) {
                        last = Square::new(last.index() + stride);
                        slopes.insert(last);
                        report(peak, slopes, line, bound, findings);
                    }
                }
            }
        }
    }
}

fn report(peak: Square, slopes: SquareSet, line: &House, bound: Bound, findings: &mut Findings) {
    let position = findings.position;
    let digits = bound.outermost(position.possible.digits_in(slopes), slopes.len());
    let forbidden = bound.through(position.layout(), digits, 0);
    if position.options(peak).intersects(forbidden) {
        let houses = HouseSet::of(line);
        findings.remove(
            CandidateSet::product(SquareSet::of(peak), forbidden),
            CandidateSet::product(slopes, forbidden - digits),
            Evidence { houses, squares: slopes, digits, bound, ..Evidence::default() },
        );
    }
}

fn explain(telling: &mut Telling) -> Text {
    let &Evidence { squares, digits, bound, .. } = telling.evidence;
    let peak = telling.removed().squares();
    telling.mark_signs(squares | peak);
    let (house, peak) = (telling.house(), telling.names(peak, Join::And));
    let line =
        if house.kind == HouseKind::Row { patterns::its_row() } else { patterns::its_column() };
    let (places, digits) =
        (telling.words.within(house, squares, Join::And), words::digits(digits, Join::And));
    let reason = match bound {
        Bound::Floor => patterns::greater_than_several(peak, places, line)
            .then(patterns::smallest_that_differ(digits)),
        Bound::Ceiling => patterns::less_than_several(peak, places, line)
            .then(patterns::largest_that_differ(digits)),
    };
    reason.then(telling.conclusion())
}
