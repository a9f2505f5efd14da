//! Two houses each have a near and a far end for a number. The near ends share a third house, so
//! at most one is right, and one of the far ends holds the number.
//!
//! Parallel lines make a skyscraper, a row and a column joined by a box a two-string kite, and
//! anything else a turbot fish. In the grouped form of each, an end may be several squares.

use say::patterns;

use super::prelude::*;
use crate::grid::HouseKind;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Skyscraper,
    Kite,
    Turbot,
    Grouped,
    /// The grouped form that has a box for one house and a two-place line for the other.
    EmptyRectangle,
}

impl Shape {
    fn allows(self, bridge: &House) -> bool {
        match self {
            Self::Kite => bridge.kind.is_box(),
            Self::Skyscraper | Self::EmptyRectangle => bridge.kind.is_line(),
            Self::Turbot | Self::Grouped => true,
        }
    }
}

pub(super) const SKYSCRAPER: Method = Method {
    find: |position, findings| find(Shape::Skyscraper, position, findings),
    explain,
    places: false,
    nudge: || patterns::turbot_fish_nudge().then(patterns::turbot_fish_nudge_more()),
};
pub(super) const KITE: Method =
    Method { find: |position, findings| find(Shape::Kite, position, findings), ..SKYSCRAPER };
pub(super) const TURBOT: Method =
    Method { find: |position, findings| find(Shape::Turbot, position, findings), ..SKYSCRAPER };
pub(super) const GROUPED: Method = Method {
    find: |position, findings| find(Shape::Grouped, position, findings),
    nudge: || {
        patterns::grouped_turbot_fish_nudge().then(patterns::grouped_turbot_fish_nudge_more())
    },
    ..SKYSCRAPER
};
pub(super) const EMPTY_RECTANGLE: Method = Method {
    find: |position, findings| find(Shape::EmptyRectangle, position, findings),
    nudge: patterns::empty_rectangle_nudge,
    ..SKYSCRAPER
};

fn find(shape: Shape, position: &Position, findings: &mut Findings) {
    let houses = position.layout().houses();
    let most_places = if matches!(shape, Shape::Grouped | Shape::EmptyRectangle) { 6 } else { 2 };
    let (mut sparse, mut arms) = (Vec::new(), Vec::new());
    for digit in position.layout().digits() {
        let places = position.places(digit);
        sparse.clear();
        for house in houses {
            let own = places & house.squares;
            if (2..=most_places).contains(&own.len()) {
                sparse.push((house, own));
            }
        }
        for bridge in houses {
            let near_ends = places & bridge.squares;
            if near_ends.is_empty() || near_ends.only().is_some() || !shape.allows(bridge) {
                continue;
            }
            // Each house that the bridge splits, with the places that see the whole of its far end.
            arms.clear();
            for &(house, own) in &sparse {
                if !own.intersects(near_ends) || own.is_subset(near_ends) {
                    continue;
                }
                let (mut seen, mut far) = (places - house.squares, (own - near_ends).iter());
                while !seen.is_empty()
                    && let Some(square) = far.next()
                {
                    seen &= position.layout().peers(square);
                }
                if seen.is_empty() {
                    continue;
                }
                for &(other, seen_by_other) in &arms {
                    if seen.intersects(seen_by_other) {
                        report(shape, digit, [other, house, bridge], findings);
                    }
                }
                arms.push((house, seen));
            }
        }
    }
}

fn report(wanted: Shape, digit: Digit, [one, other, bridge]: [&House; 3], findings: &mut Findings) {
    let (places, both) = (findings.position.places(digit), one.squares | other.squares);
    let squares = places & both;
    let shape = match (one.kind, other.kind, bridge.kind) {
        _ if squares.len() > 4 => Shape::Grouped,
        (HouseKind::Row, HouseKind::Column, kind) if kind.is_box() => Shape::Kite,
        _ if [one, other, bridge].iter().all(|house| house.kind.is_line()) => Shape::Skyscraper,
        _ => Shape::Turbot,
    };
    let is_wanted = if (wanted, shape) == (Shape::EmptyRectangle, Shape::Grouped) {
        (places & other.squares).len() == 2
            && other.kind.is_line()
            && other.kind != bridge.kind
            && cross(one, bridge, places, findings.position).is_some()
    } else {
        shape == wanted
    };
    if is_wanted && !places.intersects(one.squares & other.squares) {
        let targets = findings.position.seeing(squares - bridge.squares) - both;
        let (houses, crossing) = (HouseSet::of(one).with(other), HouseSet::of(bridge));
        let evidence = Evidence { houses, crossing, squares, ..Evidence::default() };
        findings.remove_digit(digit, targets, both - squares, evidence);
    }
}

/// For a box with several places that all lie on the bridge or on one line across it, that line.
fn cross<'a>(
    house: &House,
    bridge: &House,
    places: SquareSet,
    position: &'a Position,
) -> Option<&'a House> {
    let inside = places & house.squares;
    let mut lines = position.layout().lines().iter().filter(|line| line.kind != bridge.kind);
    let line = lines.find(|line| (inside - bridge.squares).is_subset(line.squares));
    line.filter(|_| house.kind.is_box() && inside.len() > 2)
}

fn explain(telling: &mut Telling) -> Text {
    let layout = telling.position.layout();
    let &Evidence { houses, crossing, squares, digits, .. } = telling.evidence;
    let Some(digit) = digits.first() else { return Text::EMPTY };
    let bridge = crossing.squares(layout);
    let (mut text, mut near_ends) = (Text::EMPTY, Vec::new());
    for house in houses.members(layout) {
        let places = squares & house.squares;
        let bridge_house = crossing.members(layout)[0];
        text.push(match cross(house, bridge_house, places, telling.position) {
            Some(line) => patterns::places_on_two_lines(
                telling.words.house(house),
                words::a_digit(digits),
                telling.words.house(bridge_house),
                line.name(),
            ),
            None => telling.confinement(house, places),
        });
        if let (Some(near), Some(far)) = ((places & bridge).first(), (places - bridge).first()) {
            near_ends.push(Candidate::new(near, digit));
            telling.link(Candidate::new(far, digit), Candidate::new(near, digit), true);
        }
    }
    if let [one, other] = near_ends[..] {
        telling.link(one, other, false);
    }
    telling.turn_page(text);
    let far_ends = telling.names(squares - bridge, Join::Or);
    patterns::not_both_in_house(digit, telling.crossing(), far_ends)
        .then(telling.conclusion_by_sight())
}
