//! Exercises in which the player writes one square's notes.

use say::{Join, Text, exercise};

use super::{Exercise, Problem, Task, Verdict, rounds::stages};
use crate::{
    Puzzle,
    coach::{AdvicePage, Highlights, Stage},
    course::{Stop, clash},
    generate::Dice,
    grid::{Candidate, DigitSet, Square, SquareSet},
    logic::{
        Position,
        words::{self, Words},
    },
};

/// A square with a few notes and no sign, as signs have a lesson of their own.
pub(super) fn pose(stop: Stop, puzzle: &Puzzle, dice: &mut Dice) -> Option<Exercise> {
    let puzzle = stages(puzzle, dice).pop()?;
    let (position, layout) = (Position::start(&puzzle), puzzle.layout());
    let signed = puzzle.signs().iter().flat_map(|sign| [sign.greater, sign.lesser]).collect();
    let mut squares = dice.shuffled(position.empty_squares() - signed).into_iter();
    let square = squares.find(|&it| (2..=3).contains(&position.options(it).len()))?;
    let instruction =
        exercise::write_notes(layout.name(square), Words::plain(layout).any_house()).into();
    let pages = pages(&puzzle, square);
    let problem = Problem { stop, puzzle, notes: Vec::new(), task: Task::Note(square) };
    Some(Exercise { problem, instruction, pages })
}

/// Starts from every number, and strikes out those of each house in turn.
fn pages(puzzle: &Puzzle, square: Square) -> Vec<AdvicePage> {
    let (layout, givens) = (puzzle.layout(), puzzle.givens());
    let (name, own, mut left) = (layout.name(square), SquareSet::of(square), layout.digits());
    let text = exercise::what_could_it_be(name);
    let region = layout.peers(square);
    let mut pages = vec![AdvicePage::new(
        Stage::Where,
        text,
        Highlights { region, evidence: own, ..Highlights::default() },
    )];
    for house in layout.lines().iter().chain(layout.boxes()) {
        let is_news = |&it: &Square| givens[it].is_some_and(|digit| left.contains(digit));
        let holders: SquareSet = house.squares.iter().filter(is_news).collect();
        if house.squares.contains(square) && !holders.is_empty() {
            let taken: DigitSet = holders.iter().filter_map(|it| givens[it]).collect();
            let highlights = Highlights {
                region: house.squares,
                evidence: holders,
                candidates: vec![(square, left)],
                removals: taken.iter().map(|digit| Candidate::new(square, digit)).collect(),
                ..Highlights::default()
            };
            let (house, lost) =
                (Words::plain(layout).house(house), words::digits(taken, Join::And));
            pages.push(AdvicePage::new(
                Stage::Reason,
                exercise::house_rules_out(house, lost),
                highlights,
            ));
            left -= taken;
        }
    }
    let Verdict { text, highlights, .. } = conclusion(square, left);
    pages.push(AdvicePage::new(Stage::Reason, Text::worded(text), highlights));
    pages
}

fn conclusion(square: Square, notes: DigitSet) -> Verdict {
    let highlights = Highlights {
        evidence: SquareSet::of(square),
        candidates: vec![(square, notes)],
        keys: notes.iter().map(|digit| Candidate::new(square, digit)).collect(),
        ..Highlights::default()
    };
    let text = exercise::notes_left(words::digits(notes, Join::And)).into();
    Verdict { is_right: true, text, highlights }
}

pub(super) fn judge(problem: &Problem, square: Square, written: DigitSet) -> Verdict {
    let (puzzle, options) = (&problem.puzzle, problem.position().options(square));
    let clashing = |digit| clash(puzzle, puzzle.givens(), Candidate::new(square, digit));
    if let Some((text, squares)) = written.iter().find_map(clashing) {
        return Verdict::wrong(text, squares);
    }
    let Some(missing) = (options - written).first() else { return conclusion(square, options) };
    let houses = Words::plain(puzzle.layout()).any_house();
    Verdict::wrong(exercise::note_missing(missing, houses), SquareSet::EMPTY)
}
