//! A pivot square sees two squares of two numbers each. Whatever the pivot is, one of the three
//! holds the number that those two share. In an XYZ-wing the pivot itself may be the one.

use super::prelude::*;

pub(super) const XY: Method = Method {
    find: |position, findings| find(2, position, findings),
    explain,
    places: false,
    nudge: "Try each number of the square. What does it force in squares with two numbers left?",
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

fn explain(telling: &mut Telling) -> String {
    let Evidence { path, digits: shared, .. } = telling.evidence;
    let pivot = path[0].square;
    let options = telling.position.options(pivot);
    let mut text =
        format!("{} can only be {}. ", telling.name(pivot), words::digits(options, "or"));
    for branch in path.chunks(2) {
        let (digit, wing) = (branch[0].digit, telling.name(branch[1].square));
        telling.link(branch[0], branch[1], false);
        text += &format!("If it is {digit}, then {wing} must be {shared}, its only other number. ");
    }
    let holders = if options.intersects(*shared) { "three" } else { "two" };
    text + &format!(
        "So one of those {holders} squares is {shared}. {}.",
        telling.conclusion_by_sight()
    )
}
