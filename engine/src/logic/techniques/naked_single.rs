//! A square with one number left takes it.

use say::coach;

use super::prelude::*;

pub(super) const METHOD: Method =
    Method { find, explain, places: true, nudge: coach::naked_single_nudge };

fn find(position: &Position, findings: &mut Findings) {
    for square in position.with_at_most(1) {
        if let Some(digit) = position.options(square).only() {
            let others = position.layout().digits() - DigitSet::of(digit);
            let premises = CandidateSet::product(SquareSet::of(square), others);
            findings.place(Candidate::new(square, digit), premises, Evidence::default());
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let position = telling.position;
    let Some(Candidate { square, digit }) = telling.step.placement else { return Text::EMPTY };
    let mut others = position.layout().digits() - DigitSet::of(digit);
    let mut text = coach::what_can_it_be(telling.name(square));
    let (layout, words) = (position.layout(), telling.words);
    let houses = layout.lines().iter().chain(layout.boxes()).chain(layout.diagonals());
    let own = houses.filter(|house| house.squares.contains(square));
    let cage = layout.cage_of(square).map(|cage| (cage.squares, coach::its_cage()));
    for (squares, name) in own.map(|house| (house.squares, words.house(house))).chain(cage) {
        let filled = squares - position.empty;
        let taken = position.possible.digits_in(filled) & others;
        if !taken.is_empty() {
            others -= taken;
            for digit in taken {
                telling.highlights.evidence |= position.possible[digit] & filled;
            }
            text.push(coach::already_has(name, words::digits(taken, Join::And)));
        }
    }
    text.push(telling.account_for_numbers(square, others));
    text.then(telling.placed(coach::one_number_left))
}
