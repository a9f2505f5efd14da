//! A player who takes every hint.

use std::time::{Duration, Instant};

use engine::{
    Puzzle,
    coach::{self, PAGE_LENGTH, Proposal, Question},
    grid::{Candidate, DigitSet, Grid},
    logic::Position,
};

/// Whether every hint was sound, new and short, with full notes and with none.
pub fn is_well_advised(puzzle: &Puzzle, solution: &Grid) -> bool {
    [true, false].into_iter().all(|with_notes| play(puzzle, solution, with_notes, &mut |_| {}))
}

/// How long each hint takes. The least of three tries leaves out the machine's other work.
pub fn time_hints(puzzle: &Puzzle, solution: &Grid, with_notes: bool) -> Vec<Duration> {
    let mut times = Vec::new();
    play(puzzle, solution, with_notes, &mut |question| {
        let time = |_| {
            let start = Instant::now();
            std::hint::black_box(coach::advise(question, solution));
            start.elapsed()
        };
        times.extend((0..3).map(time).min());
    });
    times
}

fn play(
    puzzle: &Puzzle,
    solution: &Grid,
    with_notes: bool,
    watch: &mut dyn FnMut(&Question),
) -> bool {
    let layout = puzzle.layout();
    let is_true = |it: Candidate| solution[it.square] == Some(it.digit);
    let mut question = Question::new(puzzle.clone(), *puzzle.givens());
    question.taught = vec![DigitSet::EMPTY; layout.area()];
    question.notes_are_full = with_notes;
    while !question.values.is_full() {
        if with_notes {
            let position = Position::new(puzzle.frame(), &question.values, &[]);
            let left = layout
                .squares()
                .iter()
                .map(|it| position.options(it) - question.taught[it.index()]);
            question.notes = left.collect();
        }
        watch(&question);
        let advice = coach::advise(&question, solution);
        for page in &advice.pages {
            if page.text.chars().count() > PAGE_LENGTH && page.text.contains(". ") {
                return false;
            }
            let is_known = |it: &Candidate| question.taught[it.square.index()].contains(it.digit);
            if !page.teaches.is_empty() && page.teaches.iter().all(is_known) {
                return false;
            }
            for &removal in &page.teaches {
                if is_true(removal) {
                    return false;
                }
                question.taught[removal.square.index()].insert(removal.digit);
            }
        }
        match advice.proposal {
            Proposal::Fill(it) if is_true(it) => question.values[it.square] = Some(it.digit),
            Proposal::Remove(_) if advice.pages.iter().any(|page| !page.teaches.is_empty()) => {}
            _ => return false,
        }
    }
    true
}
