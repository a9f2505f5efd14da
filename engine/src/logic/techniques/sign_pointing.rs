//! Where a line's places for a number are all a square or across a sign from it, that number
//! bounds the square.

use say::patterns;

use super::prelude::*;
use crate::logic::signs::Bound;

pub(super) const METHOD: Method =
    Method { find, explain, places: false, nudge: patterns::sign_pointing_nudge };

fn find(position: &Position, findings: &mut Findings) {
    let (layout, signs) = (position.layout(), &position.signs);
    for digit in layout.digits() {
        let (places, digits) = (position.places(digit), DigitSet::of(digit));
        for bound in Bound::BOTH {
            let forbidden = bound.through(layout, digits, 0) - digits;
            for target in signs.pushed_by(places, bound) & position.empty {
                let own = SquareSet::of(target);
                let pushing = signs.pushed_by(own, bound.opposite());
                for line in position.lines_through(target) {
                    let squares = places & line.squares;
                    if squares.intersects(pushing) && squares.is_subset(pushing | own) {
                        let houses = HouseSet::of(line);
                        findings.remove(
                            CandidateSet::product(own, forbidden),
                            CandidateSet::product(line.squares - squares, digits),
                            Evidence { houses, squares, digits, bound, ..Evidence::default() },
                        );
                    }
                }
            }
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let &Evidence { squares, digits, bound, .. } = telling.evidence;
    let Some(digit) = digits.first() else { return Text::EMPTY };
    let target = telling.removed().squares();
    telling.mark_signs(squares | target);
    let name = telling.names(target, Join::And);
    let claim = match (squares.intersects(target), bound) {
        (true, Bound::Floor) => patterns::is_it_or_greater(name, digit),
        (true, Bound::Ceiling) => patterns::is_it_or_less(name, digit),
        (false, Bound::Floor) => patterns::greater_than_both(name),
        (false, Bound::Ceiling) => patterns::less_than_both(name),
    };
    let lost = words::digits(telling.removed().digits_in(target), Join::Or);
    Text::sentences([
        telling.confinement(telling.house(), squares),
        claim,
        patterns::so_it_cannot_be(lost),
    ])
}
