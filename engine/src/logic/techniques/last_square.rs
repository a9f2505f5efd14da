//! A house with one empty square takes the number that it lacks.

use say::coach;

use super::prelude::*;

pub(super) const METHOD: Method =
    Method { find, explain, places: true, nudge: coach::last_square_nudge };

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

fn explain(telling: &mut Telling) -> Text {
    telling.placed(|square, digit| coach::last_square(telling.houses(), square, digit))
}
