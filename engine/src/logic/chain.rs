//! An alternating chain as data: what it rules out, and how it is walked.

use say::{Join, Text, coach};

use super::{
    CandidateSet, Group, Position,
    step::{Evidence, Findings},
    strong_link::{StrongLink, Within},
    telling::Telling,
    words::{self, Words},
};
use crate::grid::{DigitSet, SquareSet};

impl Evidence {
    pub fn of_links(chain: Vec<StrongLink>) -> Self {
        let squares = chain.iter().fold(SquareSet::EMPTY, |all, link| all | link.squares());
        Self { squares, chain, ..Self::default() }
    }
}

/// The candidates that must be gone for the links to be strong.
pub(super) fn premises(links: &[StrongLink], position: &Position) -> CandidateSet {
    let mut premises = CandidateSet::EMPTY;
    for link in links {
        premises |= &match link.within {
            Within::House(house) => {
                CandidateSet::product(house.squares, DigitSet::of(link.on.digit))
            }
            Within::Set(set) => CandidateSet::product(set, position.layout().digits()),
        };
    }
    premises -= &position.possible;
    premises
}

/// One of the chain's two ends is true, so whatever clashes with both is ruled out.
pub(super) fn report(chain: Vec<StrongLink>, findings: &mut Findings) {
    let (Some(first), Some(last)) = (chain.first(), chain.last()) else { return };
    let position = findings.position;
    let mut removals = position.clashes(first.off);
    removals &= &position.clashes(last.on);
    findings.remove(removals, premises(&chain, position), Evidence::of_links(chain));
}

/// Walks the chain, a link a page.
pub(super) fn explain(telling: &mut Telling) -> Text {
    /// As many as always fit on a page in Eureka notation.
    const RECENT_LINKS: usize = 3;
    /// The characters that a page has left beside a chain's name.
    const LONGEST_EUREKA: usize = 145;
    let (chain, words) = (&telling.evidence.chain, telling.words);
    let possible = &telling.position.possible;
    let (Some(first), Some(last)) = (chain.first(), chain.last()) else { return Text::EMPTY };
    telling.highlights.switch(first.off, false);
    for (index, link) in chain.iter().enumerate() {
        let mut cause = Cause::Supposition;
        if let Some(&StrongLink { on: rival, .. }) = chain[..index].last() {
            cause = if crosses_sign(telling, rival, link.off) { Cause::Sign } else { Cause::Clash };
            telling.highlights.follow(rival, link.off, false);
        }
        telling.highlights.follow(link.off, link.on, true);
        telling.highlights.sets.extend(link.set());
        if !words.is_short() {
            telling.turn_page(sentences(telling, cause, link));
        } else if telling.is_paged {
            let from = (index + 1).saturating_sub(RECENT_LINKS);
            let earlier = if from > 0 { "… - " } else { "" };
            let recent = words.eureka(&chain[from..=index], possible);
            telling.turn_page(coach::eureka_chain(format!("{earlier}{recent}")));
        }
    }

    let (removed, mut uses_sign) = (telling.removed(), false);
    for target in removed.to_vec() {
        for end in [first.off, last.on] {
            uses_sign |= crosses_sign(telling, end, target.into());
        }
    }
    if words.is_short() {
        let (whole, result) = (words.eureka(chain, possible), words.eureka_removals(&removed));
        if !telling.is_paged || say::width(&whole) + say::width(&result) <= LONGEST_EUREKA {
            return coach::eureka_chain(format!("{whole} => {result}"));
        }
        // The pages before have had every link, and the result rests on the two ends.
        let [start, end] = [first, last].map(|&link| words.eureka(&[link], possible));
        return coach::eureka_chain(format!("{start} - … - {end} => {result}"));
    }
    ending(words, [first.off, last.on], uses_sign, &removed)
}

/// One of the two ends is true, and what that rules out.
fn ending(words: Words, ends: [Group; 2], uses_sign: bool, removed: &CandidateSet) -> Text {
    let ([start, end], is_loop) = (ends, ends[0] == ends[1]);
    let [start_place, end_place] = ends.map(|end| words.squares(end.squares, Join::Or));
    let truth = if is_loop {
        coach::contradicts_supposition(start_place, start.digit)
    } else {
        coach::either_end(start_place, start.digit, end_place, end.digit)
    };
    let rules_out = match (is_loop, uses_sign) {
        (true, false) => coach::that_rules_out,
        (true, true) => coach::that_and_signs_rule_out,
        (false, false) => coach::either_rules_out,
        (false, true) => coach::either_and_signs_rule_out,
    };
    truth.then(words.ruled_out(removed, rules_out))
}

/// What turns a link's first end off.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Supposition,
    /// The link before it, across a sign.
    Sign,
    /// The link before it, in the same square or house.
    Clash,
}

/// What turns the link's first end off, and why that turns its other end on.
fn sentences(telling: &Telling, cause: Cause, link: &StrongLink) -> Text {
    let (words, &StrongLink { off, on, within }) = (telling.words, link);
    let (squares, count) = (words.squares(off.squares, Join::And), off.squares.len());
    match within {
        Within::House(house) => {
            let (name, left) = (words.house(&house), on.squares.len());
            let places = words.within(&house, on.squares, Join::Or);
            match cause {
                Cause::Supposition => coach::suppose_not(squares, count, off.digit)
                    .then(coach::then_other_place(name, on.digit, places, left)),
                Cause::Sign => {
                    coach::by_sign_not_so_other_place(squares, count, off.digit, name, places, left)
                }
                Cause::Clash => {
                    coach::then_not_so_other_place(squares, count, off.digit, name, places, left)
                }
            }
        }
        Within::Set(set) if set.len() == 1 => match cause {
            Cause::Supposition => coach::suppose_not(squares, count, off.digit)
                .then(coach::then_other_number(on.digit)),
            Cause::Sign => coach::by_sign_not_so_other_number(squares, off.digit, on.digit),
            Cause::Clash => coach::then_not_so_other_number(squares, off.digit, on.digit),
        },
        // A set's squares need a sentence of their own to fit on a page.
        Within::Set(set) => {
            let opening = match cause {
                Cause::Supposition => coach::suppose_not,
                Cause::Sign => coach::by_sign_not,
                Cause::Clash => coach::then_not,
            };
            let is_first = cause == Cause::Supposition;
            let uses_up = if is_first { coach::then_set_uses_up } else { coach::now_set_uses_up };
            let rest = telling.position.possible.digits_in(set) - DigitSet::of(off.digit);
            Text::sentences([
                opening(squares, count, off.digit),
                uses_up(set.len(), words.squares(set, Join::And), words::digits(rest, Join::And)),
                coach::so_it_is(words.squares(on.squares, Join::Or), on.digit),
            ])
        }
    }
}

/// Whether two rivals clash only because of a sign. If so, the sign is marked.
fn crosses_sign(telling: &mut Telling, one: Group, other: Group) -> bool {
    let crosses = one.squares != other.squares && one.digit != other.digit;
    if crosses {
        telling.mark_signs(one.squares | other.squares);
    }
    crosses
}
