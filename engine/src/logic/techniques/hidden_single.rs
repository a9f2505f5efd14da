//! A number with one place left in a house goes there. In a box this is called scanning.

use say::coach;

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
    nudge: coach::hidden_single_nudge,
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

fn explain(telling: &mut Telling) -> Text {
    let position = telling.position;
    let Some(placement) = telling.step.placement else { return Text::EMPTY };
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

    let (words, digit) = (telling.words, placement.digit);
    let mut text = coach::house_needs(telling.houses(), coach::a_digit(digit));
    let blockers = blockers.members(position.layout());
    if !blockers.is_empty() {
        text.push(coach::cannot_go_in(words.houses(&blockers, Join::Or), blockers.len(), digit));
    }
    for cage in position.layout().cages() {
        if cage.squares.intersects(others) && cage.squares.intersects(holders) {
            others -= cage.squares;
            telling.highlights.evidence |= cage.squares & holders;
            text.push(coach::cage_has_one(words.cage(cage), digit));
        }
    }
    text.push(telling.account_for_places(digit, others));
    text.then(telling.placed(coach::one_place_left))
}
