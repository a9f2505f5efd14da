//! So many numbers with only that many places in a house fill those places.

use say::patterns;

use super::{groups::Groups, prelude::*};

pub(super) const fn method<const SIZE: usize>() -> Method {
    Method {
        find: |position, findings| find(SIZE, position, findings),
        explain,
        places: false,
        nudge: patterns::hidden_subset_nudge,
    }
}

fn find(size: usize, position: &Position, findings: &mut Findings) {
    let mut groups = Groups::of_size(size);
    for house in position.layout().houses() {
        let empty = house.squares & position.empty;
        // Otherwise the other squares are a naked subset that is no larger, which comes first.
        if empty.len() <= 2 * size {
            continue;
        }
        groups.clear();
        for digit in position.layout().digits() {
            groups
                .add(DigitSet::of(digit).bits().into(), (position.possible[digit] & empty).bits());
        }
        groups.search(&mut |digits, squares| {
            let (squares, digits) =
                (SquareSet::from_bits(squares), DigitSet::from_bits(digits as u16));
            if position.possible.digits_in(squares) != digits {
                findings.remove(
                    CandidateSet::product(squares, position.layout().digits() - digits),
                    CandidateSet::product(house.squares - squares, digits),
                    Evidence {
                        houses: HouseSet::of(house),
                        squares,
                        digits,
                        ..Evidence::default()
                    },
                );
            }
        });
    }
}

fn explain(telling: &mut Telling) -> Text {
    let &Evidence { squares, digits, .. } = telling.evidence;
    let places = telling.words.within(telling.house(), squares, Join::And);
    Text::sentences([
        patterns::hidden_subset(telling.houses(), words::digits(digits, Join::And), places),
        patterns::hidden_subset_fills(squares.len()),
        telling.conclusion(),
    ])
}
