//! A square with one number left takes it.

use super::prelude::*;

pub(super) const METHOD: Method = Method {
    find,
    explain,
    places: true,
    nudge: "Go through the numbers that the square could be. Only one of them fits.",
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

fn explain(telling: &mut Telling) -> String {
    let position = telling.position;
    let Some(Candidate { square, digit }) = telling.step.placement else { return String::new() };
    let mut others = position.layout.digits() - DigitSet::of(digit);
    let mut text = format!("What can {} be? ", telling.name(square));
    for house in position.layout.lines().iter().chain(position.layout.boxes()) {
        let filled = house.squares - position.empty;
        let taken = position.possible.digits_in(filled) & others;
        if house.squares.contains(square) && !taken.is_empty() {
            others -= taken;
            for digit in taken {
                telling.drawing.picture.evidence |= position.possible[digit] & filled;
            }
            text += &format!(
                "{} already has {}. ",
                telling.words.house(house),
                words::digits(taken, "and")
            );
        }
    }
    if !others.is_empty() {
        text += &format!("{} out {}. ", telling.earlier_ruled(), words::digits(others, "and"));
    }
    text + &format!("That leaves one number: it must be {digit}.")
}
