//! Why a try in a killer is not what was asked for. Like [`super::faults`], this only explains.

use say::{Join, Text, exercise};

use super::brief::CageUse;
use crate::{
    Puzzle,
    grid::{Cage, Candidate, SquareSet},
    logic::{
        Position, Technique,
        words::{self, Words},
    },
    sums::{Block, blocks},
};

/// The words, and the squares that they speak of.
type Doubt = (Text, SquareSet);

pub(super) fn of_cage(wanted: CageUse, puzzle: &Puzzle, marked: SquareSet) -> Doubt {
    let (layout, givens) = (puzzle.layout(), puzzle.givens());
    let cage = marked.first().and_then(|first| layout.cage_of(first));
    let Some(cage) = cage.filter(|cage| marked.is_subset(cage.squares)) else {
        return (exercise::not_in_one_cage(), SquareSet::EMPTY);
    };
    let ways: Vec<_> = cage.combinations(layout, givens).collect();
    let name = Words::plain(layout).cage(cage);
    let text = match (wanted, &ways[..]) {
        _ if cage.squares.is_subset(givens.filled()) => exercise::cage_is_full(name),
        (CageUse::OneCombination, &[one, other, ..]) => {
            exercise::cage_has_several_ways(name, words::added(one), words::added(other))
        }
        (CageUse::OneCombination, _) => exercise::cage_has_no_spare_note(name),
        (CageUse::Bounds, _) => exercise::cage_is_within_bounds(name),
        (CageUse::Combinations, _) => exercise::cage_uses_every_note(name),
        (CageUse::Pointing, _) => exercise::clue_does_not_point(name),
        (CageUse::Split, _) => exercise::cage_is_not_split(name),
    };
    (text, SquareSet::EMPTY)
}

/// For empty squares that were marked as innies or outies, or as both if `is_difference`.
pub(super) fn of_leftovers(is_difference: bool, puzzle: &Puzzle, marked: SquareSet) -> Doubt {
    let layout = puzzle.layout();
    let empty = layout.squares() - puzzle.givens().filled();
    let leaves_them = |block: &&Block| {
        block.equations(layout.cages(), empty).iter().any(|it| it.squares() & empty == marked)
    };
    let Some(block) = blocks(layout).iter().find(leaves_them) else {
        return (exercise::not_left_over(), SquareSet::EMPTY);
    };
    let has_both = marked.intersects(block.squares) && !marked.is_subset(block.squares);
    let complaint = match (is_difference, has_both) {
        (true, false) => exercise::left_over_on_one_side,
        (false, true) => exercise::left_over_on_both_sides,
        _ if marked.len() > if is_difference { 4 } else { 5 } => exercise::too_many_left_over,
        _ => exercise::left_over_in_vain,
    };
    let houses = Words::plain(layout).houses(&block.houses.iter().collect::<Vec<_>>(), Join::And);
    (complaint(houses), SquareSet::EMPTY)
}

pub(super) fn of_last_square(cage: &Cage, puzzle: &Puzzle, placement: Candidate) -> Doubt {
    let others = cage.squares - SquareSet::of(placement.square);
    let (name, gaps) =
        (Words::plain(puzzle.layout()).cage(cage), others - puzzle.givens().filled());
    if !gaps.is_empty() {
        return (exercise::doubt_cage_has_gaps(name), gaps);
    }
    let total = puzzle.givens().sum(others) + usize::from(placement.digit.get());
    (exercise::doubt_wrong_sum(placement.digit, name, total), others)
}

pub(super) fn of_rule_of_45(rule: Technique, position: &Position, placement: Candidate) -> Doubt {
    let mut steps = rule.steps(position).into_iter();
    match steps.find(|step| step.pattern().contains(placement.square)) {
        Some(step) => {
            let (house, squares) = step.whereabouts(position);
            (exercise::doubt_wrong_leftover(house), squares)
        }
        None => (exercise::doubt_not_left_over(), SquareSet::EMPTY),
    }
}
