//! A number in one square of a pair needs a number in the other that goes with it.

use say::patterns;

use super::{
    super::{
        prelude::*,
        sign_runs::{bounded, value_of},
    },
    citing::Cited,
};
use crate::{grid::Square, logic::signs::Bound, rule::Idea};

pub(in super::super) const RISING: Method = Method {
    find: |position, findings| find(&[Idea::Rising], position, findings),
    explain: explain_rising,
    places: false,
    nudge: || patterns::thermometer_nudge().then(patterns::thermometer_nudge_more()),
};

pub(in super::super) const PARTNERS: Method = Method {
    find: |position, findings| find(&[Idea::Partners], position, findings),
    explain: explain_partners,
    places: false,
    nudge: || patterns::partners_nudge().then(patterns::partners_nudge_more()),
};

fn find(ideas: &[Idea], position: &Position, findings: &mut Findings) {
    for cited in Cited::all(position, ideas) {
        for (place, square) in cited.squares().filter(|it| position.empty.contains(it.1)) {
            let (pair, other) = (cited.constraint, cited.constraint.squares[1 - place]);
            let lost = cited.options[place] - pair.allowed_beside(other, cited.options[1 - place]);
            if !lost.is_empty() {
                let premises =
                    CandidateSet::product(SquareSet::of(other), pair.allowed_beside(square, lost));
                let removals = CandidateSet::product(SquareSet::of(square), lost);
                findings.remove(removals, premises, cited.evidence(pair.area));
            }
        }
    }
}

/// The square that loses numbers, those numbers, and the pair's other square.
fn sides(cited: &Cited, telling: &Telling) -> (Square, DigitSet, Square) {
    let (squares, removed) = (&cited.constraint.squares, telling.removed());
    let place = usize::from(!removed.squares().contains(squares[0]));
    (squares[place], removed.digits_at(squares[place]), squares[1 - place])
}

fn explain_rising(telling: &mut Telling) -> Text {
    let cited = Cited::of(telling);
    let (square, lost, other) = sides(&cited, telling);
    let place_of = |square| cited.rule().squares.iter().position(|&it| it == square).unwrap_or(0);
    let (place, source) = (place_of(square), place_of(other));
    let bound = if source < place { Bound::Floor } else { Bound::Ceiling };
    let Some(digit) = bound.outermost(cited.position.options(other), 1).first() else {
        return Text::EMPTY;
    };
    telling.highlights.region |= cited.rule().area();
    let outermost = Candidate::new(other, digit);
    telling.circle(&CandidateSet::of(outermost));
    let limit = i32::from(digit.get()) + place as i32 - source as i32;
    Text::sentences([
        cited.demand(telling),
        patterns::thermometer_square_is(
            patterns::thermometer_place(source + 1),
            telling.name(other),
            value_of(outermost, bound, cited.position),
        ),
        patterns::so_thermometer_square_is(
            patterns::thermometer_place(place + 1),
            telling.name(square),
            bounded(bound, limit),
            words::digits(lost, Join::Or),
        ),
    ])
}

fn explain_partners(telling: &mut Telling) -> Text {
    let cited = Cited::of(telling);
    let (square, lost, other) = sides(&cited, telling);
    let (name, either) = (telling.name(square), words::digits(lost, Join::Or));
    if cited.constraint.allowed_beside(square, lost).is_empty() {
        return cited.demand(telling).then(patterns::pair_never_holds(either, name));
    }
    let options = cited.position.options(other);
    let premise = match options.first().filter(|_| !cited.position.empty.contains(other)) {
        Some(digit) => patterns::other_square_is(telling.name(other), digit),
        None => patterns::can_only_be(telling.name(other), words::digits(options, Join::Or)),
    };
    Text::sentences([cited.demand(telling), premise, patterns::is_no_partner(either, name)])
}
