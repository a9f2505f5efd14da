//! A number with one place left in a house goes there. In a box this is called scanning.

use super::prelude::*;

pub(super) const IN_BOX: Method =
    Method { find: |position, out| find(position.layout().boxes(), position, out), ..IN_LINE };

pub(super) const IN_LINE: Method = Method {
    find: |position, out| {
        find(position.layout().lines(), position, out);
        find(position.layout().diagonals(), position, out);
    },
    explain,
    places: true,
    nudge: "Try each number that is missing there. One of them fits in only one square.",
};

fn find(houses: &[House], position: &Position, findings: &mut Findings) {
    for digit in position.layout().digits() {
        let places = position.places(digit);
        for house in houses {
            if let Some(square) = (places & house.squares).only() {
                let digits = DigitSet::of(digit);
                let premises = CandidateSet::product(house.squares - places, digits);
                let evidence =
                    Evidence { houses: HouseSet::of(house), digits, ..Evidence::default() };
                findings.place(Candidate::new(square, digit), premises, evidence);
            }
        }
    }
}

fn explain(telling: &mut Telling) -> String {
    let position = telling.position;
    let Some(placement) = telling.step.placement else { return String::new() };
    let holders = position.possible[placement.digit] - position.empty;
    let mut others = (telling.highlights.region & position.empty) - SquareSet::of(placement.square);

    // Name as few houses as will do, by always taking the one that blocks the most.
    let mut blockers = HouseSet::default();
    loop {
        let (mut best, mut most) = (None, 0);
        for house in position.layout().houses() {
            let blocked = (house.squares & others).len();
            if blocked >= most.max(1) && house.squares.intersects(holders) {
                (best, most) = (Some(house), blocked);
            }
        }
        let Some(house) = best else { break };
        blockers = blockers.with(house);
        others -= house.squares;
        telling.highlights.evidence |= house.squares & holders;
    }

    let number = words::a_digit(telling.evidence.digits);
    let mut text = format!("{} needs {number}. ", telling.houses());
    let blockers = blockers.members(position.layout());
    if !blockers.is_empty() {
        let has = if blockers.len() == 1 { "already has" } else { "already have" };
        text += &format!(
            "It cannot go in {}, which {has} one. ",
            telling.words.houses(&blockers, "or")
        );
    }
    for cage in position.layout().cages() {
        if cage.squares.intersects(others) && cage.squares.intersects(holders) {
            others -= cage.squares;
            telling.highlights.evidence |= cage.squares & holders;
            text += &format!("{} already has one. ", telling.words.cage(cage));
        }
    }
    let (words, digit) = (telling.words, placement.digit);
    text += &telling.account_for(&CandidateSet::product(others, DigitSet::of(digit)), &|lost| {
        format!("{digit} out of {}", words.squares(lost.squares(), "and"))
    });
    text + &format!("That leaves one place: {}.", telling.placed("must be"))
}
