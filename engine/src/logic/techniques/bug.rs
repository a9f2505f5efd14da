//! BUG+1. If every empty square had two numbers, and each number two places in each house, then
//! any solution would have a twin that takes the other number everywhere. Where just one candidate
//! stands in the way of that, it is true.

use say::patterns;

use super::prelude::*;

pub(super) const METHOD: Method =
    Method { find, explain, places: false, nudge: patterns::bug_nudge };

fn find(position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    let odd_one = (position.empty - position.with_two_options()).only();
    let Some(square) = odd_one.filter(|_| position.has_one_solution) else { return };
    let (squares, options) = (SquareSet::of(square), position.options(square));
    for extra in options.iter().filter(|_| options.len() == 3) {
        let is_paired = |digit: Digit| {
            let places =
                position.places(digit) - if digit == extra { squares } else { SquareSet::EMPTY };
            layout.houses().iter().all(|house| matches!((house.squares & places).len(), 0 | 2))
        };
        if layout.digits().iter().all(is_paired) {
            let digits = DigitSet::of(extra);
            let mut premises = CandidateSet::product(position.empty, layout.digits());
            premises -= &position.possible;
            let evidence = Evidence { squares, digits, ..Evidence::default() };
            findings.remove(CandidateSet::product(squares, options - digits), premises, evidence);
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let (position, &Evidence { squares, digits, .. }) = (telling.position, telling.evidence);
    let Some(digit) = digits.first() else { return Text::EMPTY };
    let others = (position.empty - squares).iter().map(|square| (square, position.options(square)));
    telling.highlights.candidates.extend(others);
    let square = telling.names(squares, Join::And);
    telling.turn_page(patterns::bug(digit, square.clone()));
    let lost = words::digits(telling.removed().digits_in(squares), Join::Or);
    patterns::two_solutions_or_none().then(patterns::extra_is_true(digit, square, lost))
}
