//! So many squares of a house with only that many numbers between them use those numbers up.

use say::patterns;

use super::{groups::Groups, prelude::*};

pub(super) const fn method<const SIZE: usize>() -> Method {
    Method {
        find: |position, findings| find(SIZE, position, findings),
        explain,
        places: false,
        nudge: patterns::naked_subset_nudge,
    }
}

fn find(size: usize, position: &Position, findings: &mut Findings) {
    let narrow = position.with_at_most(size);
    let mut groups = Groups::of_size(size);
    for house in position.layout().houses() {
        if (house.squares & narrow).len() < size {
            continue;
        }
        groups.clear();
        for square in house.squares & narrow {
            groups.add(SquareSet::of(square).bits(), position.options(square).bits().into());
        }
        groups.search(&mut |squares, digits| {
            let (squares, digits) =
                (SquareSet::from_bits(squares), DigitSet::from_bits(digits as u16));
            let rest = house.squares - squares;
            if position.possible.digits_in(rest).intersects(digits) {
                findings.remove(
                    CandidateSet::product(rest, digits),
                    CandidateSet::product(squares, position.layout().digits() - digits),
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
        patterns::naked_subset(telling.houses(), places, words::digits(digits, Join::Or)),
        patterns::naked_subset_uses_up(squares.len()),
        telling.conclusion(),
    ])
}
