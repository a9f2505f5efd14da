use super::{AdvicePage, Highlights};
use crate::{
    Conflicts, Puzzle,
    grid::{Grid, Square, SquareSet},
    logic::words::{self, Words},
    rule::{Rule, RuleKind},
};

/// Tests `values`, the givens and entries, against the visible rules alone.
pub fn check(puzzle: &Puzzle, values: &Grid) -> AdvicePage {
    let clean =
        "No number breaks a visible rule. That does not promise that the grid can be finished.";
    conflict(puzzle, values, Words::plain(puzzle.layout()))
        .unwrap_or_else(|| AdvicePage::remark(clean.into(), Highlights::default()))
}

/// Describes the first conflict and marks them all.
pub(super) fn conflict(puzzle: &Puzzle, values: &Grid, words: Words) -> Option<AdvicePage> {
    let layout = puzzle.layout();
    let conflicts = Conflicts::find(puzzle, values);
    let mut highlights = Highlights { faults: conflicts.squares(), ..Highlights::default() };
    let mut text = if let Some(square) = conflicts.repeats.first() {
        let digit = values[square]?;
        let holding = values.holding(digit);
        let repeats_in =
            |squares: SquareSet| squares.contains(square) && (squares & holding).len() > 1;
        if let Some(house) = layout.houses().iter().rev().find(|house| repeats_in(house.squares)) {
            (highlights.region, highlights.evidence) = (house.squares, house.squares & holding);
            let squares = words.within(house, highlights.evidence, "and");
            format!("{} has more than one {digit}: in {squares}.", words.house(house))
        } else if let Some((rule, squares)) = broken_rule(puzzle, values, square) {
            (highlights.region, highlights.evidence) =
                (squares | rule.area(), squares & values.filled());
            format!(
                "{} The marked numbers leave no way to keep to that.",
                words.demand(rule, squares)
            )
        } else {
            let cage = layout.cage_of(square)?;
            (highlights.region, highlights.evidence) =
                (cage.squares, cage.squares & values.filled());
            let (name, sum) = (words.cage(cage), values.sum(cage.squares));
            if repeats_in(cage.squares) {
                format!("{name} has more than one {digit}.")
            } else if highlights.evidence == cage.squares {
                format!("The numbers in {name} add up to {sum}.")
            } else if sum >= usize::from(cage.sum) {
                format!("The numbers in {name} already add up to {sum}, and it is not full.")
            } else {
                let lacking = usize::from(cage.sum) - sum;
                format!("{name} needs {lacking} more, which the numbers that it lacks cannot make.")
            }
        }
    } else {
        let sign = conflicts.signs.first()?;
        highlights.evidence.insert(sign.greater);
        highlights.evidence.insert(sign.lesser);
        let fault = match (values[sign.greater], values[sign.lesser]) {
            (Some(greater), Some(lesser)) => format!("{greater} is less than {lesser}"),
            (Some(greater), None) => format!("no number is less than {greater}"),
            (None, lesser) => format!("no number is greater than {}", lesser?),
        };
        let [greater, lesser] = [sign.greater, sign.lesser].map(|end| words.square(end));
        format!("A sign is broken: {greater} must be greater than {lesser}, but {fault}.")
    };
    let others = highlights.faults - highlights.evidence;
    if let Some(next) = others.first() {
        text += &format!(" There is another conflict at {}.", words.square(next));
    }
    highlights.signs = conflicts.signs;
    Some(AdvicePage::remark(words::sentences(&text), highlights))
}

/// A rule that the square's number breaks, with the squares in question. A cage with a sum has
/// words of its own.
fn broken_rule<'a>(
    puzzle: &'a Puzzle,
    values: &Grid,
    square: Square,
) -> Option<(&'a Rule, SquareSet)> {
    let (layout, holding) = (puzzle.layout(), values.holding(values[square]?));
    let repeats = |&(rule, squares): &(&Rule, SquareSet)| {
        let has_a_sum = rule.kind == RuleKind::Cage && rule.value > 0;
        !has_a_sum && squares.contains(square) && (squares & holding).len() > 1
    };
    let near =
        puzzle.rules.general_constraints().map(|it| it.1).filter(|it| it.area.contains(square));
    let broken = near.filter(|it| !it.can_be_met(&it.placed(layout, values)));
    let broken = broken.map(|constraint| (&puzzle.rules()[constraint.rule], constraint.area));
    puzzle.rules.groups().filter(repeats).chain(broken).next()
}

/// Names the first entry that differs from the solution, and the others too if they fit in `room`
/// characters. It marks them all.
pub(super) fn wrong_entries(
    values: &Grid,
    solution: &Grid,
    words: Words,
    room: usize,
) -> Option<AdvicePage> {
    let faults = values.disagreeing_with(solution);
    let first = faults.first()?;
    let mut text = format!(
        "The {} in {} is wrong. It breaks no visible rule, but the grid cannot be finished with it.",
        values[first]?,
        words.square(first),
    );
    let others = faults - SquareSet::of(first);
    if !others.is_empty() {
        let named = format!(" Also wrong: {}.", words.squares(others, "and"));
        let counted = format!(" {} more entries are wrong too.", others.len());
        text += if text.len() + named.len() <= room { &named } else { &counted };
    }
    Some(AdvicePage::remark(text, Highlights { faults, ..Highlights::default() }))
}
