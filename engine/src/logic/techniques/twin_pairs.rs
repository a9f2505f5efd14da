//! Squares that have the same two numbers, and no house in common.
//!
//! In a W-wing a house stops two of them from both being one number. In a remote pair a run of
//! them alternates, so that its ends hold one number each.

use say::{coach, patterns};

use super::prelude::*;
use crate::grid::Square;

pub(super) const W_WING: Method = Method {
    find: find_w_wings,
    explain: explain_w_wing,
    places: false,
    nudge: || patterns::w_wing_nudge().then(patterns::w_wing_nudge_more()),
};

pub(super) const REMOTE_PAIR: Method = Method {
    find: find_remote_pairs,
    explain: explain_remote_pair,
    places: false,
    nudge: || patterns::remote_pair_nudge().then(patterns::remote_pair_nudge_more()),
};

/// Each square with two numbers, with those numbers and all the squares that have just the same.
fn twins(position: &Position) -> impl Iterator<Item = (Square, [Digit; 2], SquareSet)> {
    let pairs = position.with_two_options();
    pairs.iter().filter_map(move |square| {
        let options = position.options(square);
        let (low, high) = (options.first()?, options.last()?);
        Some((square, [low, high], pairs & position.places(low) & position.places(high)))
    })
}

fn find_w_wings(position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    for (one, [low, high], alike) in twins(position) {
        for other in alike - SquareSet::lowest(one.index() + 1) - layout.peers(one) {
            let wings = SquareSet::of(one) | SquareSet::of(other);
            for (shared, digit) in [(low, high), (high, low)] {
                if position.places_seeing(shared, wings).is_empty() {
                    continue;
                }
                for house in layout.houses().iter().filter(|it| !it.squares.intersects(wings)) {
                    let places = position.places(digit) & house.squares;
                    let (near, far) = (places & layout.peers(one), places - layout.peers(one));
                    if near.len() == 1 && far.len() == 1 && far.is_subset(layout.peers(other)) {
                        let wing = |square, off, on| StrongLink {
                            off: Candidate::new(square, off).into(),
                            on: Candidate::new(square, on).into(),
                            within: Within::Set(SquareSet::of(square)),
                        };
                        let [off, on] = [near, far].map(|squares| Group { squares, digit });
                        let bridge = StrongLink { off, on, within: Within::House(*house) };
                        let links =
                            vec![wing(one, shared, digit), bridge, wing(other, digit, shared)];
                        chain::report(links, findings);
                    }
                }
            }
        }
    }
}

fn explain_w_wing(telling: &mut Telling) -> Text {
    let words = telling.words;
    let [one, StrongLink { off, on, within: Within::House(house) }, other] =
        telling.evidence.chain[..]
    else {
        return Text::EMPTY;
    };
    let (wings, shared, digit) = (one.squares() | other.squares(), one.off.digit, on.digit);
    let pair = DigitSet::of(shared) | DigitSet::of(digit);
    telling.circle(&CandidateSet::product(wings, pair));
    telling.circle(&CandidateSet::product(off.squares | on.squares, DigitSet::of(digit)));
    for (from, to, strong) in [(one.on, off, false), (off, on, true), (on, other.off, false)] {
        if let (Some(from), Some(to)) = (from.first(), to.first()) {
            telling.link(from, to, strong);
        }
    }
    telling.mark_signs(wings | telling.removed().squares());
    telling.turn_page(Text::sentences([
        patterns::w_wing(words.squares(wings, Join::And), words::digits(pair, Join::Or)),
        coach::confined(
            words.house(&house),
            coach::a_digit(digit),
            words.within(&house, off.squares | on.squares, Join::Or),
        ),
    ]));
    patterns::places_stop_wings(digit).then(words.removals(
        &telling.removed(),
        |square, lost| patterns::one_wing_cannot_be(shared, square, lost),
        |candidates| patterns::one_wing_rule_out(shared, candidates),
    ))
}

fn find_remote_pairs(position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    for (start, [low, high], alike) in twins(position).filter(|(.., alike)| alike.len() >= 4) {
        let digits = DigitSet::of(low) | DigitSet::of(high);
        // Breadth first, with the run that leads to each square.
        let (mut runs, mut unvisited) = (vec![vec![start]], alike - SquareSet::of(start));
        let mut next = 0;
        while let Some(run) = runs.get(next).cloned() {
            let end = run[run.len() - 1];
            for square in unvisited & layout.peers(end) {
                unvisited.remove(square);
                runs.push([&run[..], &[square]].concat());
            }
            if run.len() >= 4 && run.len() % 2 == 0 && start < end {
                let squares: SquareSet = run.iter().copied().collect();
                let targets = position.seeing(SquareSet::of(start) | SquareSet::of(end)) - squares;
                let path = run.iter().map(|&square| Candidate::new(square, low)).collect();
                findings.remove(
                    CandidateSet::product(targets, digits),
                    CandidateSet::product(squares, layout.digits() - digits),
                    Evidence { squares, digits, path, ..Evidence::default() },
                );
            }
            next += 1;
        }
    }
}

fn explain_remote_pair(telling: &mut Telling) -> Text {
    let Evidence { path, digits, .. } = telling.evidence;
    for hop in path.windows(2) {
        telling.link(hop[0], hop[1], true);
    }
    let stops = Text::list(path.iter().map(|stop| telling.name(stop.square)), Join::And);
    telling.turn_page(Text::sentences([
        patterns::remote_pair(words::digits(*digits, Join::Or)),
        patterns::run_goes_through(stops),
    ]));
    patterns::ends_differ().then(telling.conclusion_by_sight_of(coach::both_ends()))
}
