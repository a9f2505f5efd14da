use say::{Join, coach};

use super::{Advice, AdvicePage, Highlights, Proposal, Stage};
use crate::{
    Conflicts, Puzzle,
    grid::{Grid, Square, SquareSet},
    logic::{
        Passage,
        words::{Words, width},
    },
    rule::{Rule, RuleKind},
};

/// Tests `values`, the givens and entries, against the visible rules alone.
pub fn check(puzzle: &Puzzle, values: &Grid) -> AdvicePage {
    let Passage { text, highlights } = verdict(puzzle, values);
    AdvicePage::new(Stage::Remark, text, highlights)
}

/// The same on as many pages as it takes, with nothing proposed.
pub fn check_in_pages(puzzle: &Puzzle, values: &Grid) -> Advice {
    Advice::remark(verdict(puzzle, values), Proposal::Nothing)
}

fn verdict(puzzle: &Puzzle, values: &Grid) -> Passage {
    conflict(puzzle, values, Words::plain(puzzle.layout())).unwrap_or_else(|| Passage {
        text: coach::no_conflict().then(coach::no_conflict_is_no_promise()),
        highlights: Highlights::default(),
    })
}

/// Describes the first conflict and marks them all.
pub(super) fn conflict(puzzle: &Puzzle, values: &Grid, words: Words) -> Option<Passage> {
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
            let squares = words.within(house, highlights.evidence, Join::And);
            coach::repeat_in_house(words.house(house), digit, squares)
        } else if let Some((rule, squares)) = broken_rule(puzzle, values, square) {
            (highlights.region, highlights.evidence) =
                (squares | rule.area(), squares & values.filled());
            words.demand(rule, squares).then(coach::rule_is_broken())
        } else {
            let cage = layout.cage_of(square)?;
            (highlights.region, highlights.evidence) =
                (cage.squares, cage.squares & values.filled());
            let (name, sum) = (words.cage(cage), values.sum(cage.squares));
            if repeats_in(cage.squares) {
                coach::repeat_in_cage(name, digit)
            } else if highlights.evidence == cage.squares {
                coach::cage_has_wrong_sum(name, sum)
            } else if sum >= usize::from(cage.sum) {
                coach::cage_is_over(name, sum)
            } else {
                coach::cage_cannot_make(name, usize::from(cage.sum) - sum)
            }
        }
    } else {
        let sign = conflicts.signs.first()?;
        highlights.evidence.insert(sign.greater);
        highlights.evidence.insert(sign.lesser);
        let [greater, lesser] = [sign.greater, sign.lesser].map(|end| words.square(end));
        match (values[sign.greater], values[sign.lesser]) {
            (Some(first), Some(second)) => coach::sign_is_reversed(greater, lesser, first, second),
            (Some(digit), None) => coach::sign_has_nothing_less(greater, lesser, digit),
            (None, digit) => coach::sign_has_nothing_greater(greater, lesser, digit?),
        }
    };
    let others = highlights.faults - highlights.evidence;
    if let Some(next) = others.first() {
        text.push(coach::another_conflict(words.square(next)));
    }
    highlights.signs = conflicts.signs;
    Some(Passage { text, highlights })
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

/// Names the first entry that differs from the solution, and the others too if they fit in a width
/// of `room`. It marks them all.
pub(super) fn wrong_entries(
    values: &Grid,
    solution: &Grid,
    words: Words,
    room: usize,
) -> Option<Passage> {
    let faults = values.disagreeing_with(solution);
    let first = faults.first()?;
    let mut text = coach::entry_is_wrong(values[first]?, words.square(first))
        .then(coach::entry_breaks_no_rule());
    let others = faults - SquareSet::of(first);
    if !others.is_empty() {
        let named = text.clone().then(coach::also_wrong(words.squares(others, Join::And)));
        let fits = width(&named) <= room;
        text = if fits { named } else { text.then(coach::more_are_wrong(others.len())) };
    }
    Some(Passage { text, highlights: Highlights { faults, ..Highlights::default() } })
}
