//! Some rows or columns hold the same numbers as that many regions. So the squares that are only
//! in the lines hold the same numbers as those that are only in the regions.

use say::patterns;

use super::prelude::*;

pub(super) const METHOD: Method = Method {
    find,
    explain,
    places: false,
    nudge: || patterns::leftovers_nudge().then(patterns::leftovers_nudge_more()),
};

/// More squares than this on each side are too many to compare by eye.
const MOST_LEFTOVERS: usize = 6;

fn find(position: &Position, findings: &mut Findings) {
    let layout = position.layout();
    if layout.box_shape().is_some() {
        return;
    }
    for lines in [layout.rows(), layout.columns()] {
        for (first, count) in (0..lines.len())
            .flat_map(|first| (1..lines.len() - first).map(move |count| (first, count)))
        {
            compare(&lines[first..first + count], findings);
        }
    }
}

fn compare(lines: &[House], findings: &mut Findings) {
    let (position, layout) = (findings.position, findings.position.layout());
    let band = lines.iter().fold(SquareSet::EMPTY, |all, line| all | line.squares);
    let (mut covered, mut crossing) = (SquareSet::EMPTY, HouseSet::default());
    for region in layout.boxes().iter().filter(|it| 2 * (it.squares & band).len() > layout.size()) {
        (covered, crossing) = (covered | region.squares, crossing.with(region));
    }
    let (inside, outside) = (band - covered, covered - band);
    if inside.len() != outside.len() || inside.len() > MOST_LEFTOVERS {
        return;
    }
    for (source, target) in [(inside, outside), (outside, inside)] {
        let digits = position.possible.digits_in(target & position.empty)
            - position.possible.digits_in(source);
        if !digits.is_empty() {
            let houses = lines.iter().fold(HouseSet::default(), HouseSet::with);
            findings.remove(
                CandidateSet::product(target, digits),
                CandidateSet::product(source, digits),
                Evidence { houses, crossing, squares: source, digits, ..Evidence::default() },
            );
        }
    }
}

fn explain(telling: &mut Telling) -> Text {
    let &Evidence { houses, crossing, squares, .. } = telling.evidence;
    let layout = telling.position.layout();
    let (band, covered) = (houses.squares(layout), crossing.squares(layout));
    let (inside, outside) = (band - covered, covered - band);
    telling.highlights.sets = vec![inside, outside];
    Text::sentences([
        patterns::lines_match_regions(telling.houses(), crossing.members(layout).len()),
        patterns::left_over_inside(telling.names(inside, Join::And)),
        patterns::sticking_out(telling.names(outside, Join::And)),
        patterns::groups_match(),
        conclusion(squares == inside, telling),
    ])
}

/// The numbers that one group lacks are ruled out of the other.
fn conclusion(inside_lacks_them: bool, telling: &Telling) -> Text {
    let (words, removed) = (telling.words, telling.removed());
    let lost = words::digits(removed.digits_in(removed.squares()), Join::Or);
    if inside_lacks_them {
        words.removals(&removed, patterns::none_left_over_cannot_be, |candidates| {
            patterns::none_left_over_rule_out(lost, candidates)
        })
    } else {
        words.removals(&removed, patterns::none_sticking_out_cannot_be, |candidates| {
            patterns::none_sticking_out_rule_out(lost, candidates)
        })
    }
}
