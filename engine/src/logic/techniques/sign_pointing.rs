//! Where a line's places for a number are all a square or across a sign from it, that number
//! bounds the square.

use super::prelude::*;
use crate::logic::signs::Bound;

pub(super) const METHOD: Method = Method {
    find,
    explain,
    places: false,
    nudge: "Find a number whose only places in that line are next to the same signs.",
};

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

fn explain(telling: &mut Telling) -> String {
    let &Evidence { squares, digits, bound, .. } = telling.evidence;
    let target = telling.removed().squares();
    telling.mark_signs(squares | target);
    let relation = bound.pick("greater", "less");
    let claim = if squares.intersects(target) {
        format!("either is that {digits} or, by a sign, is {relation} than it")
    } else {
        format!("is {relation} than both those squares, by its signs")
    };
    format!(
        "{}. {} {claim}. So it cannot be {}.",
        telling.confinement(telling.house(), squares),
        telling.names(target, "and"),
        words::digits(telling.removed().digits_in(target), "or"),
    )
}
