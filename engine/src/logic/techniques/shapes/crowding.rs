//! A number is false if, across the lines and dots at its square, it would take every place that a
//! house has for some number.

use say::patterns;

use super::super::prelude::*;
use crate::{grid::Square, rule::Constraint};

pub(in super::super) const METHOD: Method = Method {
    find,
    explain,
    places: false,
    nudge: || patterns::crowding_nudge().then(patterns::crowding_nudge_more()),
};

/// Each pair that the square is in, with its other square.
fn pairs_at(square: Square, position: &Position) -> Vec<(&Constraint, Square)> {
    let all = position.rules().general_constraints().map(|(_, constraint)| constraint);
    let own = all.filter(|pair| pair.is_pair() && pair.area.contains(square));
    own.filter_map(|pair| {
        Some((pair, ((pair.area & position.empty) - SquareSet::of(square)).first()?))
    })
    .collect()
}

fn find(position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    for square in position.empty {
        let (pairs, own) = (pairs_at(square, position), SquareSet::of(square));
        for tried in position.options(square).iter().filter(|_| !pairs.is_empty()) {
            let mut taken = CandidateSet::EMPTY;
            for &(pair, other) in &pairs {
                let allowed = pair.allowed_beside(square, DigitSet::of(tried));
                (layout.digits() - allowed).iter().for_each(|digit| taken[digit].insert(other));
            }
            for digit in layout.digits() - DigitSet::of(tried) {
                let (places, taken) = (position.places(digit), taken[digit]);
                for house in
                    layout.houses().iter().filter(|it| it.squares.intersects(places & taken))
                {
                    let squares = places & house.squares;
                    if squares.is_subset(taken | own) {
                        let (houses, digits) = (HouseSet::of(house), DigitSet::of(digit));
                        findings.remove(
                            CandidateSet::of(Candidate::new(square, tried)),
                            CandidateSet::product(house.squares - squares, digits),
                            Evidence { houses, squares, digits, ..Evidence::default() },
                        );
                    }
                }
            }
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let (position, &Evidence { squares, digits, .. }) = (telling.position, telling.evidence);
    let (Some(&Candidate { square, digit: tried }), Some(digit)) =
        (telling.removed().to_vec().first(), digits.first())
    else {
        return Text::EMPTY;
    };
    let mut names = Vec::new();
    for (pair, other) in pairs_at(square, position) {
        let name = telling.words.constraint(position.rules(), pair);
        let takes = !pair.allowed_beside(square, DigitSet::of(tried)).contains(digit);
        if takes && squares.contains(other) && !names.contains(&name) {
            names.push(name);
        }
    }
    let rule = if let [one] = &names[..] { one.clone() } else { patterns::rules_between_squares() };
    Text::sentences([
        telling.confinement(telling.house(), squares),
        patterns::would_leave_none(telling.name(square), tried, rule, digit),
        telling.conclusion(),
    ])
}
