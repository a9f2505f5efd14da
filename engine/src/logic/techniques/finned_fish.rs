//! A fish with extra places, its fins, all in one box. Either a fin holds the number or the fish
//! does, so the squares that both would rule out lose it.
//!
//! It is sashimi if, without the fins, one of its lines would have a single place.

use say::patterns;

use super::{fish::meeting, groups::Groups, prelude::*};

#[derive(Clone, Copy, PartialEq)]
enum Body {
    Whole,
    Sashimi,
    Either,
}

pub(super) const X_WING: Method = Method {
    find: |position, findings| find(2, Body::Whole, position, findings),
    explain,
    places: false,
    nudge: patterns::finned_fish_nudge,
};
pub(super) const SASHIMI_X_WING: Method =
    Method { find: |position, findings| find(2, Body::Sashimi, position, findings), ..X_WING };
pub(super) const SWORDFISH: Method =
    Method { find: |position, findings| find(3, Body::Whole, position, findings), ..X_WING };
pub(super) const SASHIMI_SWORDFISH: Method =
    Method { find: |position, findings| find(3, Body::Sashimi, position, findings), ..X_WING };
pub(super) const JELLYFISH: Method =
    Method { find: |position, findings| find(4, Body::Either, position, findings), ..X_WING };

fn find(size: usize, body: Body, position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    let (rows, columns) = (layout.rows(), layout.columns());
    let mut groups = Groups::of_size(size);
    for digit in layout.digits() {
        let places = position.places(digit);
        // With fewer lines left, the others hold a smaller fish.
        if layout.size() < 2 * size + (position.possible[digit] - places).len() {
            continue;
        }
        for (lines, crossers, stride) in [(rows, columns, layout.size()), (columns, rows, 1)] {
            for fin_box in layout.boxes() {
                let inside = places & fin_box.squares;
                // The crossing line that is to lose the number is part of the fish in any case.
                for loser in crossers.iter().filter(|it| it.squares.intersects(inside)) {
                    groups.clear();
                    for line in lines {
                        let outside = (places - inside) & line.squares;
                        if !outside.is_empty() {
                            let choices = outside | (loser.squares & line.squares);
                            groups
                                .add(line.squares.bits(), choices.bits() >> (line.index * stride));
                        }
                    }
                    groups.search(&mut |base, slid| {
                        let [base, slid] = [base, slid].map(SquareSet::from_bits);
                        if slid.len() < size || !(inside - base).intersects(loser.squares) {
                            return;
                        }
                        let ((houses, _), (crossing, cover)) =
                            (meeting(lines, base), meeting(crossers, slid));
                        let squares = places & base;
                        let mut bodies = lines.iter().filter(|line| line.squares.is_subset(base));
                        let is_sashimi =
                            bodies.any(|line| (line.squares & squares & cover).len() < 2);
                        let found = if is_sashimi { Body::Sashimi } else { Body::Whole };
                        if !squares.is_subset(cover) && (body == found || body == Body::Either) {
                            let targets = (cover & fin_box.squares) - base;
                            let evidence =
                                Evidence { houses, crossing, squares, ..Evidence::default() };
                            findings.remove_digit(digit, targets, base - squares, evidence);
                        }
                    });
                }
            }
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let (layout, words) = (telling.position.layout(), telling.words);
    let &Evidence { crossing, squares, digits, .. } = telling.evidence;
    let Some(digit) = digits.first() else { return Text::EMPTY };
    let fins = squares - crossing.squares(layout);
    telling.highlights.sets.push(fins);
    let fin_box: Vec<_> = layout.boxes().iter().filter(|it| fins.is_subset(it.squares)).collect();
    telling.turn_page(patterns::finned_fish(
        telling.houses(),
        words::a_digit(digits),
        words.houses(&crossing.members(layout), Join::Or),
        telling.names(fins, Join::Or),
    ));
    Text::sentences([
        patterns::fin_or_fish(digit, words.houses(&fin_box, Join::And), telling.crossing()),
        words.removals(
            &telling.removed(),
            patterns::both_ways_cannot_be,
            patterns::both_ways_rule_out,
        ),
    ])
}
