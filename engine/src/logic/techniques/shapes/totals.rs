//! The least and the most that the other squares of a sum can make put limits on each square.

use say::patterns;

use super::{
    super::{prelude::*, sign_runs::bounded},
    citing::Cited,
};
use crate::{
    grid::Square,
    logic::signs::Bound,
    rule::{Demand, Idea},
};

pub(in super::super) const METHOD: Method =
    Method { find, explain, places: false, nudge: patterns::least_and_most_nudge };

/// Squares that add up to a circle, or to a stated total.
struct Total {
    added: SquareSet,
    circle: Option<Square>,
    stated: i32,
}

impl Total {
    /// None for a pill, or for a line that passes a square twice.
    fn of(cited: &Cited) -> Option<Self> {
        let Demand::Sum { weights, total } = &cited.constraint.demand else { return None };
        let with = |weight| -> SquareSet {
            cited.squares().filter(|it| weights[it.0] == weight).map(|it| it.1).collect()
        };
        let (added, circle) = (with(1), with(-1).only());
        let is_plain = added.len() + usize::from(circle.is_some()) == weights.len();
        is_plain.then_some(Self { added, circle, stated: *total })
    }

    /// What the squares make, at the bound.
    fn goal(&self, bound: Bound, position: &Position) -> i32 {
        self.circle.map_or(self.stated, |circle| extreme(SquareSet::of(circle), bound, position))
    }

    /// How far the others let a square go towards the bound.
    fn limit(&self, square: Square, bound: Bound, position: &Position) -> i32 {
        match self.circle == Some(square) {
            true => extreme(self.added, bound, position),
            false => {
                let others = self.added - SquareSet::of(square);
                self.goal(bound, position) - extreme(others, bound.opposite(), position)
            }
        }
    }
}

/// The least, or the most, that the squares can add up to. Those that see one another all differ.
fn extreme(mut squares: SquareSet, bound: Bound, position: &Position) -> i32 {
    let outermost = |squares: SquareSet| {
        bound.outermost(position.possible.digits_in(squares), squares.len()).sum() as i32
    };
    let mut total = 0;
    while !squares.is_empty() {
        let (mut group, mut fitting) = (SquareSet::EMPTY, squares);
        while let Some(next) = fitting.first() {
            group.insert(next);
            fitting = if position.empty.contains(next) {
                fitting & position.seeing(group)
            } else {
                SquareSet::EMPTY
            };
        }
        let apiece: i32 = group.iter().map(|square| outermost(SquareSet::of(square))).sum();
        total += bound.pick(apiece.max(outermost(group)), apiece.min(outermost(group)));
        squares -= group;
    }
    total
}

fn find(position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    let up_to = |limit: i32| DigitSet::lowest(limit.clamp(0, layout.size() as i32) as usize);
    for cited in Cited::all(position, &[Idea::Total]) {
        let Some(total) = Total::of(&cited) else { continue };
        for (square, bound) in
            cited.open().iter().flat_map(|it| Bound::BOTH.map(|bound| (it, bound)))
        {
            let (own, limit) = (SquareSet::of(square), total.limit(square, bound, position));
            let forbidden = bound.pick(up_to(limit - 1), layout.digits() - up_to(limit));
            if position.options(square).intersects(forbidden) {
                let others = cited.constraint.area - own;
                let holds = |options: &[DigitSet]| {
                    let mut wider = position.clone();
                    for (place, other) in cited.squares() {
                        wider.possible |=
                            &CandidateSet::product(SquareSet::of(other), options[place]);
                    }
                    total.limit(square, bound, &wider) == limit
                };
                let evidence = Evidence { bound, total: limit, ..cited.evidence(others) };
                findings.remove(
                    CandidateSet::product(own, forbidden),
                    cited.premises(&holds),
                    evidence,
                );
            }
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let (cited, &Evidence { bound, total: limit, squares, .. }) =
        (Cited::of(telling), telling.evidence);
    let (Some(total), Some(square)) =
        (Total::of(&cited), (cited.constraint.area - squares).first())
    else {
        return Text::EMPTY;
    };
    let goal = total.goal(bound, telling.position);
    let others = bounded(bound.opposite(), goal - limit);
    let premise = match total.circle {
        Some(circle) if circle == square => patterns::shaft_makes(bounded(bound, limit)),
        Some(_) if total.added.len() == 1 => patterns::circle_is(bounded(bound, goal)),
        Some(_) => patterns::circle_and_others(bounded(bound, goal), others),
        None => patterns::other_squares_make(others),
    };
    let lost = words::digits(telling.removed().digits_at(square), Join::Or);
    let conclusion =
        patterns::so_square_is_bounded(telling.name(square), bounded(bound, limit), lost);
    Text::sentences([cited.demand(telling), premise, conclusion])
}
