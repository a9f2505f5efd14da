//! So many rows whose places for a number lie in only that many columns use it up in those
//! columns, and the same with rows and columns swapped: the X-wing, swordfish and jellyfish.

use super::{groups::Groups, prelude::*};

pub(super) const fn method<const SIZE: usize>() -> Method {
    Method {
        find: |position, findings| find(SIZE, position, findings),
        explain,
        places: false,
        nudge: "Find a number whose places in those lines line up with each other.",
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

fn explain(telling: &mut Telling) -> String {
    let digit = telling.evidence.digits;
    let crossing =
        telling.words.houses(&telling.evidence.crossing.members(telling.position.layout()), "or");
    format!(
        "{} each need {}, and can only have it in {crossing}. Between them, they take the {digit}s of \
         {}. So {}.",
        telling.houses(),
        words::a_digit(digit),
        telling.crossing(),
        telling.conclusion(),
    )
}
