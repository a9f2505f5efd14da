//! A number in one square of a pair needs a number in the other that goes with it.

use super::{
    super::prelude::*,
    citing::Cited,
    sentence::{Sentence, after},
};
use crate::{grid::Square, logic::signs::Bound, rule::Idea};

pub(in super::super) const RISING: Method = Method {
    find: |position, findings| find(&[Idea::Rising], position, findings),
    explain: explain_rising,
    places: false,
    nudge: "Count along the thermometer. Each square needs room for those before it and after it.",
};

pub(in super::super) const PARTNERS: Method = Method {
    find: |position, findings| find(&[Idea::Partners], position, findings),
    explain: explain_partners,
    places: false,
    nudge: "Go through one square’s numbers. Does each have a partner in the other square?",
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

fn explain_rising(telling: &mut Telling) -> String {
    let cited = Cited::of(telling);
    let (square, lost, other) = sides(&cited, telling);
    let place_of = |square| cited.rule().squares.iter().position(|&it| it == square).unwrap_or(0);
    let (place, source) = (place_of(square), place_of(other));
    let bound = if source < place { Bound::Floor } else { Bound::Ceiling };
    let Some(digit) = bound.outermost(cited.position.options(other), 1).first() else {
        return String::new();
    };
    telling.highlights.region |= cited.rule().area();
    telling.circle(&CandidateSet::of(Candidate::new(other, digit)));
    let premise = match cited.position.empty.contains(other) {
        true => Sentence::IsBounded { place: source, square: other, bound, digit },
        false => Sentence::Holds { place: source, square: other, digit },
    };
    let limit = i32::from(digit.get()) + place as i32 - source as i32;
    let conclusion = Sentence::SoIsBounded { place, square, bound, limit, lost };
    after(cited.demand(telling), &[premise, conclusion], telling)
}

fn explain_partners(telling: &mut Telling) -> String {
    let cited = Cited::of(telling);
    let (square, lost, other) = sides(&cited, telling);
    let (digits, is_filled) =
        (cited.position.options(other), !cited.position.empty.contains(other));
    let sentences: &[Sentence] = match cited.constraint.allowed_beside(square, lost).is_empty() {
        true => &[Sentence::NeverHolds { square, lost }],
        false => &[
            Sentence::OtherIs { other, digits, is_filled },
            Sentence::HasNoPartner { square, lost },
        ],
    };
    after(cited.demand(telling), sentences, telling)
}
