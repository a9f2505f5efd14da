//! Simple colouring. Where a number has two places in a house, they get opposite colours, and so
//! on for as far as such pairs join up. One colour is all true and the other all false.

use say::{coach, patterns};

use super::prelude::*;

pub(super) const METHOD: Method =
    Method { find, explain, places: false, nudge: patterns::colouring_nudge };

fn find(position: &Position, findings: &mut Findings) {
    for digit in position.layout().digits() {
        let mut uncoloured = position.places(digit);
        while let Some(start) = uncoloured.first() {
            let (colours, links) = colour(Candidate::new(start, digit), position);
            uncoloured -= colours[0] | colours[1];
            if links.len() > 2 {
                report(digit, colours, links, findings);
            }
        }
    }
}

/// The squares of each colour, and the pairs that join them, each with the first colour off.
fn colour(start: Candidate, position: &Position) -> ([SquareSet; 2], Vec<StrongLink>) {
    let digit = start.digit;
    let (mut colours, mut links) = ([SquareSet::of(start.square), SquareSet::EMPTY], Vec::new());
    loop {
        let before = links.len();
        for house in position.layout().houses() {
            let pair = position.places(digit) & house.squares;
            let fresh = pair - colours[0] - colours[1];
            if fresh.only().is_some() && pair.len() == 2 {
                colours[usize::from(pair.intersects(colours[0]))] |= fresh;
                let [off, on] = colours.map(|colour| Group { squares: colour & pair, digit });
                links.push(StrongLink { off, on, within: Within::House(*house) });
            }
        }
        if links.len() == before {
            return (colours, links);
        }
    }
}

/// A colour that meets itself in a house is false. Failing that, so is whatever sees both colours.
fn report(
    digit: Digit,
    colours: [SquareSet; 2],
    mut links: Vec<StrongLink>,
    findings: &mut Findings,
) {
    let position = findings.position;
    let layout = position.layout();
    let clash =
        |colour: SquareSet| layout.houses().iter().find(|it| (it.squares & colour).len() > 1);
    let seen_by =
        |colour: SquareSet| colour.iter().fold(SquareSet::EMPTY, |all, it| all | layout.peers(it));
    let (targets, crossing) = match colours.map(clash) {
        [Some(house), _] => (colours[0], HouseSet::of(house)),
        [None, Some(house)] => {
            links.iter_mut().for_each(|link| std::mem::swap(&mut link.off, &mut link.on));
            (colours[1], HouseSet::of(house))
        }
        [None, None] => {
            let seeing_both = seen_by(colours[0]) & seen_by(colours[1]) & position.empty;
            (seeing_both - colours[0] - colours[1], HouseSet::default())
        }
    };
    let digits = DigitSet::of(digit);
    findings.remove(
        CandidateSet::product(targets, digits),
        chain::premises(&links, position),
        Evidence { crossing, digits, ..Evidence::of_links(links) },
    );
}

fn explain(telling: &mut Telling) -> Text {
    let Evidence { chain, crossing, digits, .. } = telling.evidence;
    let Some(digit) = digits.first() else { return Text::EMPTY };
    for link in chain {
        telling.highlights.switch(link.off, false);
        telling.highlights.switch(link.on, true);
        if let (Some(from), Some(to)) = (link.off.first(), link.on.first()) {
            telling.link(from, to, true);
        }
    }
    let on = chain.iter().fold(SquareSet::EMPTY, |all, link| all | link.on.squares);
    telling.turn_page(Text::sentences([
        patterns::colouring(coach::a_digit(digit), telling.words.any_house()),
        patterns::mark_by_turns(),
    ]));
    telling.turn_page(Text::sentences([
        patterns::marked_on(digit, telling.names(on, Join::And)),
        patterns::marked_off(telling.names(telling.evidence.squares - on, Join::And)),
    ]));
    if *crossing == HouseSet::default() {
        telling.conclusion_by_sight_of(coach::one_of_each_kind())
    } else {
        patterns::off_meets_itself(telling.crossing()).then(telling.conclusion())
    }
}
