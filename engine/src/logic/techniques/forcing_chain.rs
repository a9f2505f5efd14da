//! Assume a candidate, and follow singles and signs to a contradiction.
//!
//! The work is bounded: one pass for each candidate, and never an assumption within another.

use super::prelude::*;
use crate::logic::{Step, Technique, grading::basic_level, trail::Trail};

pub(super) const METHOD: Method = Method {
    find,
    explain,
    places: false,
    nudge: "Suppose that the square is one of its numbers, and follow that until something breaks.",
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
    let mut steps = vec![Step::reveal(assumption)];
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
    for (step, _) in trail.support(&premises).into_iter().rev() {
        premises |= &step.premises;
        if step.placement != Some(assumption) {
            evidence.consequences.push(step.clone());
        }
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
        let crossing = HouseSet::of(&layout.rows()[layout.row(square)])
            .with(&layout.columns()[layout.column(square)]);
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

fn explain(scene: &mut Scene) -> String {
    let layout = scene.position.layout;
    let Evidence { path, consequences, crossing, digits, .. } = scene.evidence;
    let mut text = format!("Suppose {}. ", scene.state(path[0], "is"));
    let mut placed = vec![path[0]];
    scene.picture.keys.clear();
    for step in consequences {
        let evidence = &step.evidence;
        text += &if let Some(placement) = step.placement {
            let is_cause =
                |&&earlier: &&Candidate| scene.position.rivals(earlier).intersects(&step.premises);
            if let Some(&cause) = placed.iter().rev().find(is_cause) {
                scene.link(cause, placement, false);
            }
            placed.push(placement);
            scene.picture.keys.push(placement);
            let (digit, square) = (placement.digit, scene.name(placement.square));
            if evidence.digits.is_empty() {
                format!("Then {square} can only be {digit}. ")
            } else {
                let house = words::houses(&evidence.houses.members(layout));
                format!("Then the {digit} of {house} must go in {square}. ")
            }
        } else {
            let lost = words::removals(layout, &scene.position.open(&step.removals));
            format!("Then by the signs, {lost}. ")
        };
    }
    let mut dead_end = layout.squares();
    for house in crossing.members(layout) {
        dead_end &= house.squares & scene.position.empty;
    }
    scene.picture.faults = dead_end;
    scene.mark_signs(scene.evidence.squares | dead_end);
    text += &if digits.is_empty() {
        format!("That leaves no number for {}. ", scene.names(dead_end, "and"))
    } else {
        format!("That leaves no place for {} in {}. ", words::a_digit(*digits), scene.crossing())
    };
    text + &format!("So {}.", scene.conclusion())
}
