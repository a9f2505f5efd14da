//! Why a try in a killer is not what was asked for. Like [`super::faults`], this only explains.

use super::brief::CageUse;
use crate::{
    Puzzle,
    grid::{Cage, Candidate, DigitSet, SquareSet},
    logic::{
        Position, Technique,
        words::{self, Words},
    },
    sums::{Block, blocks},
};

/// The words, and the squares that they speak of.
type Doubt = (String, SquareSet);

pub(super) fn of_cage(wanted: CageUse, puzzle: &Puzzle, marked: SquareSet) -> Doubt {
    let (layout, givens) = (puzzle.layout(), puzzle.givens());
    let cage = marked.first().and_then(|first| layout.cage_of(first));
    let Some(cage) = cage.filter(|cage| marked.is_subset(cage.squares)) else {
        return ("these squares are not all in one cage.".into(), SquareSet::EMPTY);
    };
    let ways: Vec<_> = cage.combinations(layout, givens).collect();
    let complaint = match (wanted, &ways[..]) {
        _ if cage.squares.is_subset(givens.filled()) => "is full already".into(),
        (CageUse::OneCombination, &[one, other, ..]) => {
            let [one, other] = [one, other].map(words::added);
            format!("can be made in more than one way, such as {one} and {other}")
        }
        (CageUse::OneCombination, _) => "has one combination, but no other note to lose".into(),
        (CageUse::Bounds, _) => "has no note that is too high or too low for its sum".into(),
        (CageUse::Combinations, _) => "has a use for every note in some combination".into(),
        (CageUse::Pointing, _) => {
            "rules out no note elsewhere by a number that must be in just these squares".into()
        }
        (CageUse::Split, _) => {
            "is not split by the rule of 45 into two parts that rule a note out".into()
        }
    };
    (format!("{} {complaint}.", Words::plain(layout).cage(cage)), SquareSet::EMPTY)
}

/// For empty squares that were marked as innies or outies, or as both if `is_difference`.
pub(super) fn of_leftovers(is_difference: bool, puzzle: &Puzzle, marked: SquareSet) -> Doubt {
    let layout = puzzle.layout();
    let empty = layout.squares() - puzzle.givens().filled();
    let leaves_them = |block: &&Block| {
        block.equations(layout.cages(), empty).iter().any(|it| it.squares() & empty == marked)
    };
    let Some(block) = blocks(layout).iter().find(leaves_them) else {
        let text = "no rows, columns or boxes leave just these squares over. Choose some, and \
                    mark one side of every cage that crosses their edge.";
        return (text.into(), SquareSet::EMPTY);
    };
    let has_both = marked.intersects(block.squares) && !marked.is_subset(block.squares);
    let but = match (is_difference, has_both) {
        (true, false) => "they are all on one side. It takes both innies and outies",
        (false, true) => "some are inside and some outside. Mark only innies, or only outies",
        _ if marked.len() > if is_difference { 4 } else { 5 } => "they are too many to try out",
        _ => "the sum rules out none of their notes. Find one that does",
    };
    let houses = Words::plain(layout).houses(&block.houses.iter().collect::<Vec<_>>(), "and");
    (format!("those are left over from {houses}, but {but}."), SquareSet::EMPTY)
}

pub(super) fn of_last_square(cage: &Cage, puzzle: &Puzzle, placement: Candidate) -> Doubt {
    let others = cage.squares - SquareSet::of(placement.square);
    let (name, gaps) =
        (Words::plain(puzzle.layout()).cage(cage), others - puzzle.givens().filled());
    if !gaps.is_empty() {
        return (format!("{name} has more than one empty square"), gaps);
    }
    let total = puzzle.givens().sum(others) + usize::from(placement.digit.get());
    let number = words::a_digit(DigitSet::of(placement.digit));
    (format!("with {number} there, {name} would add up to {total}"), others)
}

pub(super) fn of_rule_of_45(rule: Technique, position: &Position, placement: Candidate) -> Doubt {
    let mut steps = rule.steps(position).into_iter();
    match steps.find(|step| step.pattern().contains(placement.square)) {
        Some(step) => {
            let (house, squares) = step.whereabouts(position);
            let text = "that is the square, but not the number. Add up the cages of";
            (format!("{text} {house} again, and compare them with 45"), squares)
        }
        None => {
            let text = "the cages of no one row, column or box leave just that square over";
            (text.into(), SquareSet::EMPTY)
        }
    }
}
