//! So many squares of a house with only that many numbers between them use those numbers up.

use super::{groups::Groups, prelude::*};

pub(super) const fn method<const SIZE: usize>() -> Method {
    Method {
        find: |position, findings| find(SIZE, position, findings),
        explain,
        places: false,
        nudge: "Look for a few squares there that have only as many numbers between them.",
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

fn explain(telling: &mut Telling) -> String {
    let &Evidence { squares, digits, .. } = telling.evidence;
    let count = words::count(squares.len());
    format!(
        "In {}, the squares in {} can only be {}. These {count} squares use up those {count} \
         numbers, leaving none for the others. So {}.",
        telling.houses(),
        telling.words.within(telling.house(), squares, "and"),
        words::digits(digits, "or"),
        telling.conclusion(),
    )
}
