//! Assume a candidate, and follow singles and signs to a contradiction.
//!
//! The work is bounded: one pass for each candidate, and never an assumption within another.

use super::prelude::*;
use crate::logic::{Step, Technique, grading::basic_level, trail::Trail};

pub(super) const METHOD: Method = Method {
    find,
    explain,
    places: false,
    nudge: "Try a number in the square, and follow what it forces until something breaks.",
};

fn find(position: &Position, findings: &mut Findings) {
    let (mut shortest, mut least) = (Vec::new(), u8::MAX);
    for assumption in position.open(&position.possible).to_vec() {
        // Most assumptions lead nowhere, and it is far cheaper to learn that without a trail.
        let mut trial = position.clone();
        trial.place(assumption);
        if trial.propagate().is_err()
            && let Some(refutation) = refute(assumption, position, findings.technique)
        {
            if refutation.rating() < least {
                least = refutation.rating();
                shortest.clear();
            }
            if refutation.rating() == least {
                shortest.push(refutation);
            }
        }
    }
    for step in shortest {
        (findings.take)(step);
    }
}

fn refute(assumption: Candidate, position: &Position, technique: Technique) -> Option<Step> {
    let mut trail = Trail::new(position);
    let mut steps = vec![Step::asserting(technique, assumption)];
    let (mut premises, mut evidence) = loop {
        for mut step in steps {
            if let Some(placement) = step.placement {
                if !trail.now.places(placement.digit).contains(placement.square) {
                    continue;
                }
                step.removals = position.rivals(placement);
            }
            trail.take(step);
        }
        if let Some(contradiction) = contradiction(&trail) {
            break contradiction;
        }
        steps = trail.now.easiest_steps_within(basic_level(position.game()));
        steps.first()?;
    };
    for (step, used) in trail.support(&premises).into_iter().rev() {
        premises |= &step.premises;
        evidence.consequences.push(Step { removals: used, ..step.clone() });
        for part in step.placement.iter().chain(&step.evidence.path) {
            evidence.squares.insert(part.square);
        }
    }
    premises -= &position.possible;
    evidence.path.push(assumption);
    Some(Step {
        technique,
        placement: None,
        removals: CandidateSet::of(assumption),
        premises,
        evidence,
    })
}

/// A square with no number or a number with no place, with the candidates whose loss shows it.
///
/// The evidence has that number as its digits and its house as the crossing. For a square it has
/// no digits, and the square's row and column as the crossing.
fn contradiction(trail: &Trail) -> Option<(CandidateSet, Evidence)> {
    let Position { layout, possible, .. } = &trail.now;
    if let Some(square) = (layout.squares() - possible.squares()).first() {
        let [row, column] = trail.now.lines_through(square);
        let crossing = HouseSet::of(row).with(column);
        let squares = SquareSet::of(square);
        let evidence = Evidence { crossing, squares, ..Evidence::default() };
        return Some((CandidateSet::product(squares, layout.digits()), evidence));
    }
    for digit in layout.digits() {
        if let Some(house) = layout.houses().iter().find(|h| !possible[digit].intersects(h.squares))
        {
            let (crossing, digits) = (HouseSet::of(house), DigitSet::of(digit));
            let evidence = Evidence { crossing, digits, ..Evidence::default() };
            return Some((CandidateSet::product(house.squares, digits), evidence));
        }
    }
    None
}

fn explain(telling: &mut Telling) -> String {
    let layout = telling.position.layout;
    let Evidence { consequences, crossing, digits, .. } = telling.evidence;
    let mut text = String::new();
    telling.picture.keys.clear();
    for (index, step) in consequences.iter().enumerate() {
        text += &consequence(telling, step);
        if let Some(placement) = step.placement.filter(|_| index > 0) {
            telling.picture.keys.push(placement);
            let causes =
                consequences[..index].iter().filter(|c| c.removals.intersects(&step.premises));
            if let Some(cause) = causes.filter_map(|cause| cause.placement).next_back() {
                telling.link(cause, placement, false);
            }
        }
    }
    let mut dead_end = layout.squares();
    for house in crossing.members(layout) {
        dead_end &= house.squares & telling.position.empty;
    }
    telling.picture.faults = dead_end;
    telling.mark_signs(telling.evidence.squares | dead_end);
    text += &if digits.is_empty() {
        format!("That leaves no number for {}. ", telling.names(dead_end, "and"))
    } else {
        format!("That leaves no place for {} in {}. ", words::a_digit(*digits), telling.crossing())
    };
    text + &format!("So {}.", telling.conclusion())
}

/// One link of the chain, more briefly than the step's own technique would put it.
fn consequence(telling: &Telling, step: &Step) -> String {
    let (layout, evidence) = (telling.position.layout, &step.evidence);
    let mut across_signs = step.removals;
    let mut text = String::new();
    if let Some(placement) = step.placement {
        across_signs -= &CandidateSet::product(SquareSet::of(placement.square), layout.digits());
        across_signs[placement.digit] = SquareSet::EMPTY;
        text = match evidence.houses.members(layout)[..] {
            _ if step.technique == telling.step.technique => {
                format!("Suppose {}. ", telling.state(placement, "is"))
            }
            [house] => format!("Then {}. ", telling.only_place(house, placement)),
            _ => format!("Then {}. ", telling.state(placement, "can only be")),
        };
    }
    if !across_signs.is_empty() {
        let source = match evidence.path.last() {
            Some(&end) => {
                telling.state(end, evidence.bound.pick("is now at least", "is now at most")) + ". "
            }
            None => String::new(),
        };
        text += &format!(
            "{source}By the signs from there, {}. ",
            words::removals(layout, &across_signs)
        );
    }
    text
}
