//! Chains whose links may be groups of squares and almost locked sets.
//!
//! There are several times as many of these links as of plain ones, so the search supposes every
//! candidate at once, and only then traces a chain for each that turns out to contradict itself.

use say::patterns;

use super::{
    link_graph::{Graph, Kinds},
    prelude::*,
};
use crate::logic::{Step, Technique};

const GROUPS: Kinds = Kinds { houses: true, groups: true, largest_set: 1 };
const SETS: Kinds = Kinds { houses: false, groups: false, largest_set: 4 };
const ANY: Kinds = Kinds { houses: true, groups: true, largest_set: 4 };
/// In strong links.
const LONGEST: usize = 10;

pub(super) const GROUPED: Method = Method {
    find: |position, findings| find(GROUPS, LONGEST, position, findings),
    explain: chain::explain,
    places: false,
    nudge: patterns::grouped_chain_nudge,
};
pub(super) const XZ: Method = Method {
    find: |position, findings| find(SETS, 2, position, findings),
    nudge: || patterns::als_xz_nudge().then(patterns::als_xz_nudge_more()),
    ..GROUPED
};
pub(super) const XY_WING: Method = Method {
    find: |position, findings| find(SETS, 3, position, findings),
    nudge: || patterns::als_xy_wing_nudge().then(patterns::als_xy_wing_nudge_more()),
    ..GROUPED
};
pub(super) const ALMOST_LOCKED: Method = Method {
    find: |position, findings| find(ANY, LONGEST, position, findings),
    nudge: || patterns::als_chain_nudge().then(patterns::als_chain_nudge_more()),
    ..GROUPED
};

fn find(kinds: Kinds, limit: usize, position: &Position, findings: &mut Findings) {
    let graph = Graph::new(kinds, position);
    let mut targets = graph.nearest_targets(limit);
    while let Some(&target) = targets.to_vec().first() {
        targets -= &CandidateSet::of(target);
        if let Some(links) = graph.chain_against(target, limit)
            && let (Some(first), Some(last)) = (links.first(), links.last())
        {
            let mut settled = position.clashes(first.off);
            settled &= &position.clashes(last.on);
            targets -= &settled;
            chain::report(links, findings);
        }
    }
}

/// The shortest chain of plain links that rules out the target, and the shortest of any links.
pub(in crate::logic) fn chains_against(target: Candidate, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    for kinds in [Kinds { groups: false, ..GROUPS }, ANY] {
        if let Some(links) = Graph::new(kinds, position).chain_against(target, LONGEST)
            && let Some(technique) = name_for(&links, position)
        {
            let take = &mut |step| steps.push(step);
            chain::report(links, &mut Findings { position, technique, take });
        }
    }
    steps
}

/// The easiest kind of chain that has such links.
fn name_for(links: &[StrongLink], position: &Position) -> Option<Technique> {
    let all = |holds: &dyn Fn(&StrongLink) -> bool| links.iter().all(holds);
    let is_in_a_square = |link: &StrongLink| link.squares().len() == 1;
    let digit = links.first()?.off.digit;
    let kinds = [
        (
            "x-chain",
            all(&|link| link.squares().len() == 2 && [link.off.digit, link.on.digit] == [digit; 2]),
        ),
        ("xy-chain", all(&is_in_a_square)),
        ("alternating-chain", all(&|link| link.set().is_none() && link.squares().len() <= 2)),
        ("grouped-chain", all(&|link| link.set().is_none())),
        ("als-chain", true),
    ];
    let fitting = kinds.into_iter().filter(|&(_, fits)| fits);
    let mut techniques = fitting.filter_map(|(slug, _)| Technique::from_slug(slug));
    techniques.find(|technique| technique.applies_in(position.variant()))
}
