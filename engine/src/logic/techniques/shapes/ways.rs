//! A note stays only if some way of filling its arrow, cage or line uses it.

use super::{
    super::prelude::*,
    citing::Cited,
    sentence::{Sentence, after},
};
use crate::{logic::grading, rule::Idea};

/// More ways than this are not listed.
const MOST_LISTED: usize = 4;

pub(in super::super) const FEW_SQUARES: Method = Method {
    find: |position, findings| find(true, position, findings),
    explain,
    places: false,
    nudge: "Only one or two squares are empty there. Which of their numbers can still work?",
};

pub(in super::super) const MANY_SQUARES: Method = Method {
    find: |position, findings| find(false, position, findings),
    nudge: "List the ways to fill those squares. Which numbers does none of them use?",
    ..FEW_SQUARES
};

fn find(has_few: bool, position: &Position, findings: &mut Findings) {
    let all = Cited::all(position, &[Idea::Total, Idea::Ways]);
    for cited in all.filter(|it| (it.open().len() <= grading::FEW_SQUARES) == has_few) {
        let narrowed = |options: &[DigitSet]| {
            let mut kept = options.to_vec();
            cited.constraint.narrow(&mut kept);
            kept
        };
        let lost: Vec<_> = cited
            .options
            .iter()
            .zip(narrowed(&cited.options))
            .map(|(&own, kept)| own - kept)
            .collect();
        let mut removals = CandidateSet::EMPTY;
        for (place, square) in cited.squares().filter(|it| position.empty.contains(it.1)) {
            lost[place].iter().for_each(|digit| removals[digit].insert(square));
        }
        if !removals.is_empty() {
            let holds = |options: &[DigitSet]| {
                narrowed(options).iter().zip(&lost).all(|(kept, &lost)| !kept.intersects(lost))
            };
            findings.remove(removals, cited.premises(&holds), cited.evidence(cited.open()));
        }
    }
}

fn explain(telling: &mut Telling) -> String {
    let (cited, removed) = (Cited::of(telling), telling.removed());
    let (ways, operator) = (listed(&cited), cited.rule().kind.operator());
    let sentences: &[Sentence] = match &ways {
        _ if cited.constraint.squares.len() == 1 => &[Sentence::So(&removed)],
        Some(ways) if cited.open().len() == 1 => {
            &[Sentence::OnlyWays { ways, operator }, Sentence::So(&removed)]
        }
        Some(ways) => &[Sentence::OnlyWays { ways, operator }, Sentence::HoweverArranged(&removed)],
        None => &[Sentence::NoWayUses(&removed)],
    };
    after(cited.demand(telling), sentences, telling)
}

/// Its ways, if they are few enough to list. The two squares of a dot or a line have no sign to
/// join them, and go unlisted.
pub(super) fn listed(cited: &Cited) -> Option<Vec<Vec<Digit>>> {
    let ways = cited.constraint.ways_within(&cited.options, MOST_LISTED)?;
    Some(ways).filter(|ways| !ways.is_empty() && cited.constraint.idea != Idea::Partners)
}
