//! Exercises in which the player places a number, with no notes.

use super::{Exercise, Problem, Task, Verdict, rounds::stages, source, sums};
use crate::{
    Level, Puzzle,
    course::{Stop, Topic, clash},
    generate::Dice,
    grid::{Candidate, DigitSet, House, HouseKind, SquareSet},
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

fn instruction(technique: Technique, words: Words) -> String {
    let sought = match technique.slug() {
        "last-square" => &format!("a {} with just one empty square", words.any_house()),
        "cage-last-square" => "a cage with just one empty square",
        "rule-of-45" => {
            "a row, column or box whose cages leave one square inside, or stick out by one"
        }
        "scanning" => "a number that has only one place left in a box",
        "hidden-single" => "a number that has only one place left in a row or column",
        _ => "a square that only one number can fill",
    };
    format!("Find {sought}. Select the square and enter its number.")
}

pub(super) fn judge(technique: Technique, problem: &Problem, placement: Candidate) -> Verdict {
    let (puzzle, own) = (&problem.puzzle, SquareSet::of(placement.square));
    let (bare, bounded) = (problem.position(), within_signs(problem.position()));
    if !bare.empty_squares().contains(placement.square) {
        return Verdict::wrong("choose an empty square.", SquareSet::EMPTY);
    }
    for position in [&bare, &bounded] {
        let steps = technique.steps(position);
        if let Some(step) = steps.iter().find(|step| step.placement == Some(placement)) {
            return Verdict::right(step, position);
        }
    }
    if let Some((text, squares)) = clash(puzzle, puzzle.givens(), placement) {
        return Verdict::wrong(&text, squares | own);
    }
    if !bounded.options(placement.square).contains(placement.digit) {
        let text = format!("the signs leave no room for {} there.", a_number(placement));
        return Verdict::wrong(&text, own);
    }
    let (doubt, rivals) = doubt(technique, puzzle, &bounded, placement);
    let is_true =
        source::solution(puzzle).is_some_and(|it| it[placement.square] == Some(placement.digit));
    let lead =
        if is_true { "that number is right, but this technique does not show it: " } else { "" };
    let mut verdict = Verdict::wrong(&format!("{lead}{doubt}."), SquareSet::EMPTY);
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

fn a_number(placement: Candidate) -> String {
    words::a_digit(DigitSet::of(placement.digit))
}

/// What else is still open, and where.
fn doubt(
    technique: Technique,
    puzzle: &Puzzle,
    position: &Position,
    placement @ Candidate { square, digit }: Candidate,
) -> (String, SquareSet) {
    let (words, own) = (Words::plain(puzzle.layout()), SquareSet::of(square));
    let houses = || puzzle.layout().houses_of(square);
    match technique.slug() {
        "last-square" => {
            let text = format!("no {} has that as its only empty square", words.any_house());
            let gaps = houses().map(|house| (house.squares & position.empty_squares()) - own);
            (text, gaps.min_by_key(|gaps| gaps.len()).unwrap_or_default())
        }
        "cage-last-square" if let Some(cage) = puzzle.layout().cage_of(square) => {
            sums::of_last_square(cage, puzzle, placement)
        }
        "rule-of-45" => sums::of_rule_of_45(technique, position, placement),
        "naked-single" => {
            let others = position.options(square) - DigitSet::of(digit);
            (format!("that square could also be {}", words::digits(others, "or")), SquareSet::EMPTY)
        }
        slug => {
            let is_searched =
                |house: &&House| (house.kind == HouseKind::Box) == (slug == "scanning");
            let (mut parts, mut rivals) = (Vec::new(), SquareSet::EMPTY);
            for house in houses().filter(is_searched) {
                let others = (house.squares & position.places(digit)) - own;
                let (name, places) = (words.house(house), words.within(house, others, "or"));
                parts.push(format!("{name} could also have {} in {places}", a_number(placement)));
                rivals |= others;
            }
            (parts.join(", and "), rivals)
        }
    }
}
