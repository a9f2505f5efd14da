//! Where a house's places for a number all lie in a second house, the rest of the second loses it.
//! From a box to a line this is pointing; from a line to a box it is claiming.

use say::patterns;

use super::prelude::*;

pub(super) const POINTING: Method = Method {
    find: |position, out| find(position.layout().boxes(), position.layout().lines(), position, out),
    explain,
    places: false,
    nudge: patterns::pointing_nudge,
};

pub(super) const CLAIMING: Method = Method {
    find: |position, out| find(position.layout().lines(), position.layout().boxes(), position, out),
    nudge: patterns::claiming_nudge,
    ..POINTING
};

pub(super) const DIAGONAL: Method = Method {
    find: |position, out| {
        find(position.layout().boxes(), position.layout().diagonals(), position, out);
        find_from_diagonals(position, out);
    },
    explain: |telling| {
        if telling.evidence.crossing != HouseSet::default() {
            return explain(telling);
        }
        let confinement = telling.confinement(telling.house(), telling.evidence.squares);
        confinement.then(telling.conclusion_by_sight())
    },
    nudge: || patterns::diagonal_pointing_nudge().then(patterns::diagonal_pointing_nudge_more()),
    ..POINTING
};

/// A square may see all a diagonal's places through its box, or through different houses.
fn find_from_diagonals(position: &Position, findings: &mut Findings) {
    for digit in position.layout().digits() {
        for diagonal in position.layout().diagonals() {
            let squares = position.places(digit) & diagonal.squares;
            let targets = position.seeing(squares) - diagonal.squares;
            if squares.len() > 1 && targets.intersects(position.places(digit)) {
                let houses = HouseSet::of(diagonal);
                let evidence = Evidence { houses, squares, ..Evidence::default() };
                findings.remove_digit(digit, targets, diagonal.squares - squares, evidence);
            }
        }
    }
}

fn find(homes: &[House], crossers: &[House], position: &Position, findings: &mut Findings) {
    for digit in position.layout().digits() {
        let places = position.places(digit);
        for home in homes {
            let squares = places & home.squares;
            let (Some(first), Some(last)) = (squares.first(), squares.last()) else { continue };
            let seen = position.layout().peers(first) & position.layout().peers(last);
            if !seen.intersects(places - home.squares) {
                continue;
            }
            for crosser in crossers {
                let targets = crosser.squares - home.squares;
                if squares.is_subset(crosser.squares) && targets.intersects(places) {
                    let (houses, crossing) = (HouseSet::of(home), HouseSet::of(crosser));
                    let evidence = Evidence { houses, crossing, squares, ..Evidence::default() };
                    findings.remove_digit(digit, targets, home.squares - squares, evidence);
                }
            }
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let &Evidence { squares, digits, .. } = telling.evidence;
    let Some(digit) = digits.first() else { return Text::EMPTY };
    Text::sentences([
        telling.confinement(telling.house(), squares),
        patterns::also_digit_of_house(digit, telling.crossing()),
        telling.conclusion(),
    ])
}
