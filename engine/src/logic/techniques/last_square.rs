//! A house with one empty square takes the number that it lacks.

use super::prelude::*;

pub(super) const METHOD: Method = Method {
    find,
    explain,
    places: true,
    nudge: "Only one square there is empty. Work out which number is missing.",
};

fn find(position: &Position, findings: &mut Findings) {
    for house in position.layout().houses() {
        if let Some(square) = (house.squares & position.empty).only()
            && let Some(digit) = position.options(square).only()
        {
            let digits = position.layout().digits() - DigitSet::of(digit);
            let premises = CandidateSet::product(SquareSet::of(square), digits);
            let evidence = Evidence { houses: HouseSet::of(house), ..Evidence::default() };
            findings.place(Candidate::new(square, digit), premises, evidence);
        }
    }
}

fn explain(telling: &mut Telling) -> String {
    let (house, placed) = (telling.houses(), telling.placed("must be"));
    format!("{house} has just one empty square and one missing number, so {placed}.")
}
