//! So many rows whose places for a number lie in only that many columns use it up in those
//! columns, and the same with rows and columns swapped: the X-wing, swordfish and jellyfish.

use say::patterns;

use super::{groups::Groups, prelude::*};

pub(super) const fn method<const SIZE: usize>() -> Method {
    Method {
        find: |position, findings| find(SIZE, position, findings),
        explain,
        places: false,
        nudge: patterns::fish_nudge,
    }
}

fn find(size: usize, position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    let (rows, columns) = (layout.rows(), layout.columns());
    let mut groups = Groups::of_size(size);
    for digit in layout.digits() {
        let places = position.places(digit);
        // With fewer lines left, the others hold a smaller fish, which comes first.
        if layout.size() < 2 * size + (position.possible[digit] - places).len() {
            continue;
        }
        for (lines, crossers, stride) in [(rows, columns, layout.size()), (columns, rows, 1)] {
            groups.clear();
            for line in lines {
                // Slide each line's places on to the first line, where they can be compared.
                groups.add(
                    line.squares.bits(),
                    (places & line.squares).bits() >> (line.index * stride),
                );
            }
            groups.search(&mut |base, slid| {
                let base = SquareSet::from_bits(base);
                let (houses, _) = meeting(lines, base);
                let (crossing, cover) = meeting(crossers, SquareSet::from_bits(slid));
                let squares = places & base;
                let evidence = Evidence { houses, crossing, squares, ..Evidence::default() };
                findings.remove_digit(digit, cover - base, base - squares, evidence);
            });
        }
    }
}

/// The lines that hold any of the squares, and all the squares of those lines.
pub(super) fn meeting(lines: &[House], squares: SquareSet) -> (HouseSet, SquareSet) {
    let met = lines.iter().filter(|line| line.squares.intersects(squares));
    met.fold(Default::default(), |(houses, all), line| (houses.with(line), all | line.squares))
}

fn explain(telling: &mut Telling) -> Text {
    let &Evidence { crossing, digits, .. } = telling.evidence;
    let Some(digit) = digits.first() else { return Text::EMPTY };
    let any_crossing = telling.words.houses(&crossing.members(telling.position.layout()), Join::Or);
    Text::sentences([
        patterns::fish(telling.houses(), words::a_digit(digits), any_crossing),
        patterns::fish_takes(digit, telling.crossing()),
        telling.conclusion(),
    ])
}
