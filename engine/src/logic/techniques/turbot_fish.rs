//! Two houses each have a near and a far end for a number. The near ends share a third house, so
//! at most one is right, and one of the far ends holds the number.
//!
//! Parallel lines make a skyscraper, a row and a column joined by a box a two-string kite, and
//! anything else a turbot fish. In the grouped form of each, an end may be several squares.

use super::prelude::*;
use crate::grid::HouseKind;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Skyscraper,
    Kite,
    Turbot,
    Grouped,
}

pub(super) const SKYSCRAPER: Method = Method {
    find: |position, findings| find(Shape::Skyscraper, position, findings),
    explain,
    places: false,
    nudge: "Find a number with just two places in each. Two of those places clash.",
};
pub(super) const KITE: Method =
    Method { find: |position, findings| find(Shape::Kite, position, findings), ..SKYSCRAPER };
pub(super) const TURBOT: Method =
    Method { find: |position, findings| find(Shape::Turbot, position, findings), ..SKYSCRAPER };
pub(super) const GROUPED: Method = Method {
    find: |position, findings| find(Shape::Grouped, position, findings),
    nudge: "Find a number whose places in each fall into two groups. Two of those groups clash.",
    ..SKYSCRAPER
};

fn find(shape: Shape, position: &Position, findings: &mut Findings) {
    let houses = position.layout.houses();
    let most_places = if shape == Shape::Grouped { 6 } else { 2 };
    let (mut sparse, mut arms) = (Vec::new(), Vec::new());
    for digit in position.layout.digits() {
        let places = position.places(digit);
        sparse.clear();
        for house in houses {
            if (2..=most_places).contains(&(places & house.squares).len()) {
                sparse.push(house);
            }
        }
        for bridge in houses {
            // Each house that the bridge splits, with the places that see the whole of its far end.
            arms.clear();
            for &house in &sparse {
                let far = (places & house.squares) - bridge.squares;
                if far.is_empty() || far == places & house.squares {
                    continue;
                }
                let seen = position.places_seeing(digit, far) - house.squares;
                for &(other, seen_by_other) in &arms {
                    if seen.intersects(seen_by_other) {
                        report(
                            shape,
                            digit,
                            [other, house, bridge],
                            seen & seen_by_other,
                            findings,
                        );
                    }
                }
                arms.push((house, seen));
            }
        }
    }
}

fn report(
    wanted: Shape,
    digit: Digit,
    [one, other, bridge]: [&House; 3],
    targets: SquareSet,
    findings: &mut Findings,
) {
    let (places, both) = (findings.position.places(digit), one.squares | other.squares);
    let squares = places & both;
    let shape = match (one.kind, other.kind, bridge.kind) {
        _ if squares.len() > 4 => Shape::Grouped,
        (HouseKind::Row, HouseKind::Column, HouseKind::Box) => Shape::Kite,
        (HouseKind::Box, ..) | (.., HouseKind::Box) => Shape::Turbot,
        _ => Shape::Skyscraper,
    };
    if shape == wanted && !places.intersects(one.squares & other.squares) {
        let (houses, crossing) = (HouseSet::of(one).with(other), HouseSet::of(bridge));
        let evidence = Evidence { houses, crossing, squares, ..Evidence::default() };
        findings.remove_digit(digit, targets, both - squares, evidence);
    }
}

fn explain(telling: &mut Telling) -> String {
    let layout = telling.position.layout;
    let &Evidence { houses, crossing, squares, digits, .. } = telling.evidence;
    let bridge = crossing.squares(layout);
    let (mut text, mut near_ends) = (String::new(), Vec::new());
    for house in houses.members(layout) {
        let places = squares & house.squares;
        text += &format!("{}. ", telling.confinement(house, places));
        if let (Some(near), Some(far), Some(digit)) =
            ((places & bridge).first(), (places - bridge).first(), digits.first())
        {
            near_ends.push(Candidate::new(near, digit));
            telling.link(Candidate::new(far, digit), Candidate::new(near, digit), true);
        }
    }
    if let [one, other] = near_ends[..] {
        telling.link(one, other, false);
    }
    text + &format!(
        "Those two {digits}s cannot both be in {}, so at least one is in {}. {}.",
        telling.crossing(),
        telling.names(squares - bridge, "or"),
        telling.conclusion_by_sight(),
    )
}
