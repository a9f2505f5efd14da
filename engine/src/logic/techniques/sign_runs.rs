//! A square that is greater than another is above the least that one can be, and the other way
//! round. Along a run of signs, the bound moves by one for each sign.

use say::patterns;

use super::prelude::*;
use crate::{
    grid::{MAX_SIZE, Square},
    logic::signs::Bound,
};

pub(super) const ONE_SIGN: Method = Method {
    find: |position, findings| find(1, 1, position, findings),
    explain,
    places: false,
    nudge: || patterns::sign_nudge().then(patterns::sign_nudge_more()),
};

pub(super) const RUN: Method = Method {
    find: |position, findings| find(2, position.layout().size() - 1, position, findings),
    nudge: || patterns::sign_run_nudge().then(patterns::sign_run_nudge_more()),
    ..ONE_SIGN
};

/// Shorter runs come first, so that a hint uses no more signs than it needs.
fn find(fewest_signs: usize, most_signs: usize, position: &Position, findings: &mut Findings) {
    for signs in fewest_signs..=most_signs {
        for bound in Bound::BOTH {
            let pushing = bound.opposite();
            let mut starts = position.empty;
            for _ in 1..signs {
                starts = position.signs.pushed_by(starts, pushing) & position.empty;
            }
            for start in position.signs.pushed_by(starts, pushing) {
                extend(&mut [start; MAX_SIZE][..=signs], 1, bound, findings);
            }
        }
    }
}

/// Tries every way to fill `run` from index `next` on, each square pushed by the one before.
fn extend(run: &mut [Square], next: usize, bound: Bound, findings: &mut Findings) {
    let position = findings.position;
    let last = run[next - 1];
    if next < run.len() {
        for square in position.signs.pushed_by(SquareSet::of(last), bound) & position.empty {
            run[next] = square;
            extend(run, next + 1, bound, findings);
        }
        return;
    }
    let limit = bound.outermost(position.options(run[0]), 1);
    let forbidden = bound.through(position.layout(), limit, run.len() - 2);
    if let Some(digit) = limit.first()
        && position.options(last).intersects(forbidden)
    {
        let beyond = bound.through(position.layout(), limit, 0) - limit;
        let mut evidence = Evidence { bound, ..Evidence::default() };
        for &square in run.iter().rev() {
            evidence.squares.insert(square);
            evidence.path.push(Candidate::new(square, digit));
        }
        let removals = CandidateSet::product(SquareSet::of(last), forbidden);
        findings.remove(removals, CandidateSet::product(SquareSet::of(run[0]), beyond), evidence);
    }
}

fn explain(telling: &mut Telling) -> Text {
    let (path, bound) = (&telling.evidence.path, telling.evidence.bound);
    let [target, .., end] = path[..] else { return Text::EMPTY };
    telling.highlights.keys.retain(|&key| key == end);
    for pair in path.windows(2) {
        telling.mark_signs(SquareSet::of(pair[0].square) | SquareSet::of(pair[1].square));
    }
    let (signs, digit) = (path.len() as u8 - 1, end.digit.get());
    let comparison = comparison(target.square, end, telling);
    if signs == 1 {
        return comparison.then(telling.conclusion());
    }
    let square = telling.name(target.square);
    let lost = words::digits(telling.removed().digits_at(target.square), Join::Or);
    comparison.then(match bound {
        Bound::Floor => patterns::counting_up(square, digit + signs, lost),
        Bound::Ceiling => patterns::counting_down(square, digit.saturating_sub(signs), lost),
    })
}

/// How the signs set the target against the run's far end. A long run's other squares go unnamed.
fn comparison(target: Square, end: Candidate, telling: &Telling) -> Text {
    let Evidence { path, bound, .. } = telling.evidence;
    let value = value_of(end, *bound, telling.position);
    let [target, next, end] = [target, path[1].square, end.square].map(|it| telling.name(it));
    match (path.len() - 1, bound) {
        (1, Bound::Floor) => patterns::greater_by_one_sign(target, end, value),
        (1, Bound::Ceiling) => patterns::less_by_one_sign(target, end, value),
        (2, Bound::Floor) => patterns::greater_by_two_signs(target, next, end, value),
        (2, Bound::Ceiling) => patterns::less_by_two_signs(target, next, end, value),
        (signs, Bound::Floor) => patterns::greater_by_run(signs, target, end, value),
        (signs, Bound::Ceiling) => patterns::less_by_run(signs, target, end, value),
    }
}

/// Such as `at least 3`.
pub(super) fn bounded(bound: Bound, limit: impl Into<say::Number>) -> Text {
    match bound {
        Bound::Floor => patterns::at_least(limit),
        Bound::Ceiling => patterns::at_most(limit),
    }
}

/// A square's outermost candidate as a bound, or just its number if it is filled.
pub(super) fn value_of(outermost: Candidate, bound: Bound, position: &Position) -> Text {
    let Candidate { square, digit } = outermost;
    if position.empty.contains(square) { bounded(bound, digit) } else { Text::number(digit) }
}
