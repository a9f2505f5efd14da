//! Exercises in which the player places a number, with no notes.

use say::{Join, Text, exercise, grammar};

use super::{Exercise, Problem, Task, Verdict, rounds::stages, source, sums};
use crate::{
    Level, Puzzle,
    course::{Stop, Topic, clash},
    generate::Dice,
    grid::{Candidate, Digit, DigitSet, House, HouseKind, SquareSet},
    logic::{
        Position, Step, Technique,
        words::{self, Words},
    },
};

/// A stage with a single that no easier technique gives, so that there is something to learn.
pub(super) fn pose(technique: Technique, puzzle: &Puzzle, dice: &mut Dice) -> Option<Exercise> {
    stages(puzzle, dice).into_iter().find_map(|puzzle| {
        let position = Position::start(&puzzle);
        let easier = Technique::ALL.into_iter().take_while(|&it| it < technique);
        let known: Vec<_> = easier.flat_map(|it| it.steps(&position)).collect();
        let is_new = |step: &Step| known.iter().all(|it| it.placement != step.placement);
        let step = technique.steps(&position).into_iter().find(is_new)?;
        let stop = Stop { genre: puzzle.genre(), topic: Topic::Technique(technique) };
        let instruction = instruction(technique, Words::plain(puzzle.layout()));
        let problem = Problem { stop, puzzle, notes: Vec::new(), task: Task::Place };
        let is_accepted = judge(technique, &problem, step.placement?).is_right;
        is_accepted.then(|| Exercise::showing(problem, instruction, &step))
    })
}

fn instruction(technique: Technique, words: Words) -> Text {
    let sought = match technique.slug() {
        "last-square" => exercise::find_last_square(words.any_house()),
        "cage-last-square" => exercise::find_cage_last_square(),
        "rule-of-45" => exercise::find_rule_of_45(),
        "scanning" => exercise::find_scanning(),
        "hidden-single" => exercise::find_hidden_single(),
        _ => exercise::find_naked_single(),
    };
    sought.then(exercise::select_and_enter())
}

pub(super) fn judge(technique: Technique, problem: &Problem, placement: Candidate) -> Verdict {
    let (puzzle, own) = (&problem.puzzle, SquareSet::of(placement.square));
    let (bare, bounded) = (problem.position(), within_signs(problem.position()));
    if !bare.empty_squares().contains(placement.square) {
        return Verdict::wrong(exercise::choose_empty_square(), SquareSet::EMPTY);
    }
    for position in [&bare, &bounded] {
        let steps = technique.steps(position);
        if let Some(step) = steps.iter().find(|step| step.placement == Some(placement)) {
            return Verdict::right(step, position);
        }
    }
    if let Some((text, squares)) = clash(puzzle, puzzle.givens(), placement) {
        return Verdict::wrong(text, squares | own);
    }
    if !bounded.options(placement.square).contains(placement.digit) {
        return Verdict::wrong(exercise::signs_leave_no_room(placement.digit), own);
    }
    let (doubt, rivals) = doubt(technique, puzzle, &bounded, placement);
    let is_true =
        source::solution(puzzle).is_some_and(|it| it[placement.square] == Some(placement.digit));
    let text =
        if is_true { exercise::right_but_not_shown(doubt) } else { grammar::sentence(doubt) };
    let mut verdict = Verdict::wrong(text, SquareSet::EMPTY);
    verdict.highlights.evidence = rivals;
    verdict
}

/// Less what the signs forbid, which a player of Futoshiki may fairly count on.
fn within_signs(mut position: Position) -> Position {
    let game = position.game();
    let bounds = Technique::ALL
        .map(|it| (!it.places() && it.defines(Level::Easy, game.into())).then_some(it));
    while let Some(step) = bounds.iter().flatten().find_map(|it| it.steps(&position).pop()) {
        position.apply(&step);
    }
    position
}

/// What else is still open, and where.
fn doubt(
    technique: Technique,
    puzzle: &Puzzle,
    position: &Position,
    placement @ Candidate { square, digit }: Candidate,
) -> (Text, SquareSet) {
    let (words, own) = (Words::plain(puzzle.layout()), SquareSet::of(square));
    let houses = || puzzle.layout().houses_of(square);
    match technique.slug() {
        "last-square" => {
            let text = exercise::doubt_not_last_square(words.any_house());
            let gaps = houses().map(|house| (house.squares & position.empty_squares()) - own);
            (text, gaps.min_by_key(|gaps| gaps.len()).unwrap_or_default())
        }
        "cage-last-square" if let Some(cage) = puzzle.layout().cage_of(square) => {
            sums::of_last_square(cage, puzzle, placement)
        }
        "rule-of-45" => sums::of_rule_of_45(technique, position, placement),
        "naked-single" => {
            let others = position.options(square) - DigitSet::of(digit);
            (exercise::doubt_other_digits(words::digits(others, Join::Or)), SquareSet::EMPTY)
        }
        slug => {
            let is_searched =
                |house: &&House| (house.kind == HouseKind::Box) == (slug == "scanning");
            let searched: Vec<_> = houses().filter(is_searched).collect();
            other_places(words, &searched, position.places(digit) - own, digit)
        }
    }
}

/// Where else the number could go in a square's box, or in its row and its column.
fn other_places(
    words: Words,
    houses: &[&House],
    open: SquareSet,
    digit: Digit,
) -> (Text, SquareSet) {
    let places = |house: &House| words.within(house, house.squares & open, Join::Or);
    let text = match *houses {
        [] => Text::EMPTY,
        [house] => exercise::doubt_other_places(words.house(house), digit, places(house)),
        [row, column, ..] => exercise::doubt_other_places_in_lines(
            words.house(row),
            digit,
            places(row),
            words.house(column),
            places(column),
        ),
    };
    (text, houses.iter().flat_map(|house| house.squares & open).collect())
}
