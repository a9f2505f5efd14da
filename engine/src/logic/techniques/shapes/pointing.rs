//! Where a number must be in one of some squares, a square that sees them all cannot be it.

use say::patterns;

use super::{super::prelude::*, citing::Cited, ways::only_ways};
use crate::{logic::words::Words, rule::Idea};

pub(in super::super) const BY_CHESS_MOVE: Method = Method {
    find: find_by_chess_move,
    explain: |telling| {
        let confinement = telling.confinement(telling.house(), telling.evidence.squares);
        confinement.then(telling.conclusion_by_sight())
    },
    places: false,
    nudge: || patterns::chess_pointing_nudge().then(patterns::chess_pointing_nudge_more()),
};

pub(in super::super) const FROM_A_CLUE: Method = Method {
    find: find_from_a_clue,
    explain: explain_from_a_clue,
    places: false,
    nudge: || patterns::clue_pointing_nudge().then(patterns::clue_pointing_nudge_more()),
};

fn find_by_chess_move(position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    for digit in layout.digits().iter().filter(|_| Words::plain(layout).has_chess_moves()) {
        let places = position.places(digit);
        for house in layout.houses().iter().filter(|it| (it.squares & places).len() > 1) {
            let squares = places & house.squares;
            // What one other house would rule out is ordinary pointing or claiming.
            let shared = layout.houses().iter().filter(|other| squares.is_subset(other.squares));
            let targets =
                shared.fold(position.places_seeing(digit, squares), |rest, it| rest - it.squares);
            if !targets.is_empty() {
                let evidence =
                    Evidence { houses: HouseSet::of(house), squares, ..Evidence::default() };
                findings.remove_digit(digit, targets, house.squares - squares, evidence);
            }
        }
    }
}

fn find_from_a_clue(position: &Position, findings: &mut Findings) {
    for cited in Cited::all(position, &[Idea::Partners, Idea::Total, Idea::Ways]) {
        for digit in position.possible.digits_in(cited.open()) {
            let needs_it_in = |squares: SquareSet, options: &[DigitSet]| {
                let mut without = options.to_vec();
                for (place, _) in cited.squares().filter(|it| squares.contains(it.1)) {
                    without[place].remove(digit);
                }
                !cited.constraint.can_be_met(&without)
            };
            let places = position.places(digit) & cited.constraint.area;
            if places.len() < 2 || !needs_it_in(places, &cited.options) {
                continue;
            }
            let mut rest = position.places(digit) - cited.constraint.area;
            while let Some(target) = rest.first() {
                let squares = places & position.layout().peers(target);
                rest.remove(target);
                if squares.len() > 1 && needs_it_in(squares, &cited.options) {
                    let targets = position.seeing(squares) - cited.constraint.area;
                    let (digits, premises) =
                        (DigitSet::of(digit), cited.premises(&|it| needs_it_in(squares, it)));
                    let evidence = Evidence { digits, ..cited.evidence(squares) };
                    findings.remove(CandidateSet::product(targets, digits), premises, evidence);
                    rest -= targets;
                }
            }
        }
    }
}

fn explain_from_a_clue(telling: &mut Telling) -> Text {
    let (cited, &Evidence { squares, digits, .. }) = (Cited::of(telling), telling.evidence);
    Text::sentences([
        cited.demand(telling),
        only_ways(&cited).unwrap_or_default(),
        patterns::every_way_has(words::a_digit(digits), telling.names(squares, Join::Or)),
        telling.conclusion_by_sight(),
    ])
}
