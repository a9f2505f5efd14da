//! A house adds up to 45. Set against the cages that cover it, that gives the sum of the squares
//! that they leave inside (innies), or of those by which they stick out (outies).

use say::patterns;

use super::{
    super::prelude::*, Rest, all_but, candidate, gone, options, spelt, trial, with_placed,
};
use crate::{
    grid::{Cage, MAX_SIZE},
    sums::{Block, Equation, blocks},
};

/// Longer sums are more than a reader can try out.
const MOST_SQUARES: usize = 5;
const MOST_IN_A_DIFFERENCE: usize = 4;

pub(in super::super) const ONE_SQUARE: Method = Method {
    find: |position, findings| each_sum(1, 1, position, findings, find_one_square),
    explain: |telling| account(telling).then(telling.conclusion()),
    places: true,
    nudge: patterns::rule_of_45_nudge,
};

pub(in super::super) const SEVERAL: Method = Method {
    find: |position, findings| each_sum(MAX_SIZE, MOST_SQUARES, position, findings, find_several),
    explain: explain_sum,
    places: false,
    nudge: || patterns::innies_and_outies_nudge().then(patterns::innies_and_outies_nudge_more()),
};

pub(in super::super) const SPLIT_CAGE: Method = Method {
    find: |position, findings| each_sum(MAX_SIZE, MOST_SQUARES, position, findings, find_split),
    explain: explain_split,
    places: false,
    nudge: || patterns::split_cage_nudge().then(patterns::split_cage_nudge_more()),
};

pub(in super::super) const DIFFERENCE: Method = Method {
    find: |position, findings| {
        each_sum(MAX_SIZE, MOST_IN_A_DIFFERENCE, position, findings, find_difference)
    },
    explain: explain_sum,
    places: false,
    nudge: || patterns::difference_nudge().then(patterns::difference_nudge_more()),
};

/// What a block says of empty squares.
struct Sum<'a> {
    block: &'a Block,
    /// Upright.
    equation: Equation,
    /// The filled squares whose numbers it has taken in.
    placed: SquareSet,
}

impl Sum<'_> {
    fn evidence(&self) -> Evidence {
        let houses = self.block.houses.iter().fold(HouseSet::default(), HouseSet::with);
        let Equation { plus, minus, total } = self.equation;
        // As innies less outies, whichever of them there are.
        let total = if plus.is_subset(self.block.squares) { total } else { -total };
        Evidence { houses, squares: plus | minus, total, ..Evidence::default() }
    }

    /// The cage that it splits into two parts of several empty squares each.
    fn split_cage<'a>(&self, position: &'a Position) -> Option<&'a Cage> {
        let Equation { plus, minus, .. } = self.equation;
        let cage = position.layout().cage_of(plus.first()?)?;
        let other_part = (cage.squares & position.empty) - plus;
        (minus.is_empty() && plus.is_subset(cage.squares) && plus.len() > 1 && other_part.len() > 1)
            .then_some(cage)
    }
}

/// Hands over each short sum once, from the fewest houses that give it.
fn each_sum(
    most_houses: usize,
    longest: usize,
    position: &Position,
    findings: &mut Findings,
    find: fn(&Sum, &mut Findings),
) {
    let (layout, empty) = (position.layout(), position.empty);
    let value_of = |squares: SquareSet| -> i32 {
        let holding = |digit: Digit| {
            (position.possible[digit] & (squares - empty)).iter().count() * (digit.index() + 1)
        };
        if squares.is_subset(empty) {
            0
        } else {
            layout.digits().iter().map(holding).sum::<usize>() as i32
        }
    };
    let mut rests: Vec<_> = layout.cages().iter().map(|cage| cage.squares & empty).collect();
    rests.retain(|rest| !rest.is_empty() && rest.only().is_none());
    let caged = layout.cages().iter().fold(SquareSet::EMPTY, |all, cage| all | cage.squares);
    let mut seen = Vec::new();
    for block in blocks(layout).iter().take_while(|block| block.houses.len() <= most_houses) {
        let uncaged = ((block.squares & empty) - caged).len();
        if !block.squares.intersects(caged) || !has_short_sum(block, &rests, uncaged, longest) {
            continue;
        }
        for whole in block.equations(layout.cages(), empty) {
            let (plus, minus) = (whole.plus & empty, whole.minus & empty);
            if (1..=longest).contains(&(plus | minus).len()) {
                let total = whole.total - value_of(whole.plus) + value_of(whole.minus);
                let equation = Equation { plus, minus, total }.upright();
                if !seen.contains(&equation) {
                    seen.push(equation);
                    find(&Sum { block, equation, placed: whole.squares() - empty }, findings);
                }
            }
        }
    }
}

/// Whether any of a block's sums can be that short, given each cage's empty squares. Few are.
fn has_short_sum(block: &Block, rests: &[SquareSet], uncaged: usize, longest: usize) -> bool {
    let mut shortest = uncaged;
    for &rest in rests {
        let (inside, outside) = (rest & block.squares, rest - block.squares);
        if !inside.is_empty() && !outside.is_empty() {
            shortest += inside.iter().zip(outside).count();
            if shortest > longest {
                return false;
            }
        }
    }
    (1..=longest).contains(&shortest)
}

fn find_one_square(sum: &Sum, findings: &mut Findings) {
    let (position, Equation { plus, total, .. }) = (findings.position, sum.equation);
    if let Some(placement) = plus.only().and_then(|square| candidate(square, total, position)) {
        let premises = with_placed(CandidateSet::EMPTY, sum.placed, position);
        findings.place(placement, premises, sum.evidence());
    }
}

fn find_several(sum: &Sum, findings: &mut Findings) {
    if sum.equation.minus.is_empty() && sum.split_cage(findings.position).is_none() {
        try_out(sum, findings);
    }
}

fn find_difference(sum: &Sum, findings: &mut Findings) {
    if !sum.equation.minus.is_empty() {
        try_out(sum, findings);
    }
}

/// Rules out the candidates that no way of making the sum uses.
fn try_out(sum: &Sum, findings: &mut Findings) {
    let (position, squares) = (findings.position, sum.equation.squares());
    let (layout, own) = (position.layout(), options(squares, position));
    let usable = trial::usable(sum.equation, own, layout);
    if usable != own {
        // A candidate that could never make the sum need not have been ruled out before.
        let ever = trial::usable(sum.equation, own.map(|_| layout.digits()), layout);
        let mut premises = gone(squares, layout.digits(), position);
        premises -= &all_but(squares, &ever, position);
        let premises = with_placed(premises, sum.placed, position);
        findings.remove(all_but(squares, &usable, position), premises, sum.evidence());
    }
}

/// The part of a cage that a sum is of, and the other part.
fn parts(whole: Rest, squares: SquareSet, sum: i32) -> [Rest; 2] {
    [
        Rest { squares, sum, ..whole },
        Rest { squares: whole.squares - squares, sum: whole.sum - sum, ..whole },
    ]
}

/// The fitting sets of one part that leave some fitting set to the other.
fn compatible(own: Rest, other: Rest, position: &Position) -> Vec<DigitSet> {
    let theirs: Vec<_> = other.fitting(position).map(|(set, _)| set).collect();
    let sets = own.fitting(position).map(|(set, _)| set);
    sets.filter(|&set| theirs.iter().any(|it| !it.intersects(set))).collect()
}

fn find_split(sum: &Sum, findings: &mut Findings) {
    let position = findings.position;
    let Some(cage) =
        sum.split_cage(position).filter(|_| sum.equation.plus.is_subset(sum.block.squares))
    else {
        return;
    };
    let [inner, outer] = parts(Rest::of(cage, position), sum.equation.plus, sum.equation.total);
    let (mut removals, mut premises) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for (own, other) in [(inner, outer), (outer, inner)] {
        let sets = compatible(own, other, position);
        removals |= &own.unusable(position, &|set| sets.contains(&set));
        premises |= &own.premises(position);
    }
    let premises = with_placed(premises, sum.placed | cage.squares, position);
    let squares = inner.squares | outer.squares;
    findings.remove(removals, premises, Evidence { cage: Some(*cage), squares, ..sum.evidence() });
}

/// The sentences that arrive at the step's sum. A split cage's is that of its inner part.
fn account(telling: &Telling) -> Text {
    let (layout, &Evidence { houses, squares, total, cage, .. }) =
        (telling.position.layout(), telling.evidence);
    let block = houses.squares(layout);
    let whole = (block.len() / layout.size() * layout.digits().sum()) as i32;
    let (inside, outside) =
        (squares & block, if cage.is_some() { SquareSet::EMPTY } else { squares - block });
    let (innies, outies, known) =
        (telling.names(inside, Join::And), telling.names(outside, Join::And), whole - total);
    let comparison = match (inside.is_empty(), outside.is_empty()) {
        (_, true) => patterns::cages_leave(known, total, innies),
        (true, _) => patterns::cages_cover(known).then(patterns::extra_sticks_out(-total, outies)),
        _ => Text::sentences([
            patterns::cages_stick_out(known, outies),
            patterns::cages_miss(innies),
            match total {
                0 => patterns::missed_equals(),
                1.. => patterns::missed_is_more(total),
                _ => patterns::missed_is_less(-total),
            },
        ]),
    };
    patterns::houses_add_up(telling.houses(), whole).then(comparison)
}

fn explain_sum(telling: &mut Telling) -> Text {
    let conclusion = match telling.evidence.squares.len() {
        1 => telling.conclusion(),
        _ => telling.words.removals(
            &telling.removed(),
            patterns::whichever_numbers_cannot_be,
            patterns::whichever_numbers_rule_out,
        ),
    };
    account(telling).then(conclusion)
}

fn explain_split(telling: &mut Telling) -> Text {
    let (position, &Evidence { houses, squares, total, cage, .. }) =
        (telling.position, telling.evidence);
    let Some(cage) = cage else { return Text::EMPTY };
    let inside = squares & houses.squares(position.layout());
    let [inner, outer] = parts(Rest::of(&cage, position), inside, total);
    telling.highlights.sets = vec![inner.squares, outer.squares];
    Text::sentences([
        account(telling),
        patterns::other_part_makes(telling.words.cage(&cage), outer.sum),
        patterns::parts_share_nothing(
            spelt(&compatible(inner, outer, position)),
            spelt(&compatible(outer, inner, position)),
        ),
        telling.conclusion(),
    ])
}
