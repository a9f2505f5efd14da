//! A note stays only if some way of filling its arrow, cage or line uses it.

use say::patterns;

use super::{super::prelude::*, citing::Cited};
use crate::{logic::grading, rule::Idea};

/// More ways than this are not listed.
const MOST_LISTED: usize = 4;

pub(in super::super) const FEW_SQUARES: Method = Method {
    find: |position, findings| find(true, position, findings),
    explain,
    places: false,
    nudge: || patterns::what_fits_nudge().then(patterns::what_fits_nudge_more()),
};

pub(in super::super) const MANY_SQUARES: Method = Method {
    find: |position, findings| find(false, position, findings),
    nudge: || patterns::ways_nudge().then(patterns::ways_nudge_more()),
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

fn explain(telling: &mut Telling) -> Text {
    let (cited, words, removed) = (Cited::of(telling), telling.words, telling.removed());
    let reason = match only_ways(&cited) {
        _ if cited.constraint.squares.len() == 1 => telling.conclusion(),
        Some(ways) if cited.open().len() == 1 => ways.then(telling.conclusion()),
        Some(ways) => ways.then(words.removals(
            &removed,
            patterns::however_arranged_cannot_be,
            patterns::however_arranged_rule_out,
        )),
        None => patterns::try_every_way().then(words.ruled_out(&removed, patterns::no_way_has)),
    };
    cited.demand(telling).then(reason)
}

/// A sentence with its ways, if they are few enough to list. The two squares of a dot or a line
/// have no sign to join them, and go unlisted.
pub(super) fn only_ways(cited: &Cited) -> Option<Text> {
    let ways = cited.constraint.ways_within(&cited.options, MOST_LISTED)?;
    let spelt = ways.iter().map(|way| spelt(way, cited.rule().kind.operator()));
    (!ways.is_empty() && cited.constraint.idea != Idea::Partners)
        .then(|| patterns::only_ways(Text::list(spelt, Join::Or)))
}

/// Such as `1×2×6`, `6÷2` or `345`.
fn spelt(way: &[Digit], operator: &str) -> Text {
    let mut numbers: Vec<_> = way.iter().map(Digit::to_string).collect();
    if matches!(operator, "−" | "÷") {
        numbers.reverse();
    }
    Text::verbatim(numbers.join(operator))
}
