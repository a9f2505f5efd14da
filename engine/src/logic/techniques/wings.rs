//! A pivot square sees two squares of two numbers each. Whatever the pivot is, one of the three
//! holds the number that those two share. In an XYZ-wing the pivot itself may be the one.

use say::patterns;

use super::prelude::*;

pub(super) const XY: Method = Method {
    find: |position, findings| find(2, position, findings),
    explain,
    places: false,
    nudge: || patterns::wing_nudge().then(patterns::wing_nudge_more()),
};
pub(super) const XYZ: Method =
    Method { find: |position, findings| find(3, position, findings), ..XY };

fn find(pivot_options: usize, position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    let pairs = position.with_two_options();
    for pivot in position.with_at_most(pivot_options) - position.with_at_most(pivot_options - 1) {
        let (options, wings) = (position.options(pivot), pairs & layout.peers(pivot));
        for one in wings {
            let of_one = position.options(one);
            for other in wings - SquareSet::lowest(one.index() + 1) {
                let of_other = position.options(other);
                let digits = of_one & of_other;
                let (Some(shared), Some(first), Some(second)) =
                    (digits.only(), (of_one - digits).only(), (of_other - digits).only())
                else {
                    continue;
                };
                if options | digits != of_one | of_other || (options - digits).len() != 2 {
                    continue;
                }
                let squares = SquareSet::of(pivot) | SquareSet::of(one) | SquareSet::of(other);
                let targets = position.seeing(squares & position.places(shared));
                if targets.intersects(position.places(shared)) {
                    let mut premises = CandidateSet::product(squares, layout.digits());
                    premises -= &position.possible;
                    let path = [(pivot, first), (one, first), (pivot, second), (other, second)];
                    let path = path.map(|(square, digit)| Candidate::new(square, digit)).into();
                    let evidence = Evidence { squares, digits, path, ..Evidence::default() };
                    findings.remove(CandidateSet::product(targets, digits), premises, evidence);
                }
            }
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let Evidence { path, digits, .. } = telling.evidence;
    let Some(shared) = digits.first() else { return Text::EMPTY };
    let pivot = path[0].square;
    let options = telling.position.options(pivot);
    let mut text = patterns::can_only_be(telling.name(pivot), words::digits(options, Join::Or));
    for branch in path.chunks(2) {
        let (digit, wing) = (branch[0].digit, telling.name(branch[1].square));
        telling.link(branch[0], branch[1], false);
        text.push(patterns::pivot_forces_wing(digit, wing, shared));
    }
    let holders = if options.contains(shared) { 3 } else { 2 };
    text.then(patterns::one_of_wing_is(holders, shared)).then(telling.conclusion_by_sight())
}
