//! A square with one number left takes it.

use super::prelude::*;

pub(super) const METHOD: Method = Method {
    find,
    explain,
    places: true,
    nudge: "Go through the numbers that the square could be. All but one are already taken.",
};

fn find(position: &Position, findings: &mut Findings) {
    for square in position.with_at_most(1) {
        if let Some(digit) = position.options(square).only() {
            let others = position.layout.digits() - DigitSet::of(digit);
            let premises = CandidateSet::product(SquareSet::of(square), others);
            findings.place(Candidate::new(square, digit), premises, Evidence::default());
        }
    }
}

fn explain(scene: &mut Scene) -> String {
    let position = scene.position;
    let Some(Candidate { square, digit }) = scene.step.placement else { return String::new() };
    let mut others = position.layout.digits() - DigitSet::of(digit);
    let mut reasons = Vec::new();
    for house in position.layout.houses().iter().rev() {
        let filled = house.squares - position.empty;
        let taken = position.possible.digits_in(filled) & others;
        if house.squares.contains(square) && !taken.is_empty() {
            others -= taken;
            for digit in taken {
                scene.picture.evidence |= position.possible[digit] & filled;
            }
            reasons.push(format!("{} has {}. ", words::house(house), words::digits(taken, "and")));
        }
    }
    if !others.is_empty() {
        reasons.push(format!("We ruled out {}. ", words::digits(others, "and")));
    }
    let mut text = format!("What can {} be? ", scene.name(square));
    for reason in &reasons {
        text += reason;
    }
    text + &format!("Only {digit} is left, so it must be {digit}.")
}
