//! Examples for the other kinds of Sudoku: the clearest hints met while playing generated puzzles.

use std::collections::{BTreeMap, BTreeSet};

use engine::{
    Genre, Level, Puzzle, course, exercise,
    generate::generate,
    logic::{Position, Step, Technique},
};

/// Lower is clearer. The fields are in order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clutter {
    /// A pattern of one square hides the idea.
    is_slight: bool,
    steps: usize,
    /// In a sum, each is one more thing to add up.
    placed_in_the_sum: usize,
    /// An empty grid is all notes, and a full one is no practice. In rows.
    from_half_full: usize,
    words: usize,
}

/// For each technique that turned up.
pub fn clearest(genre: Genre) -> BTreeMap<Technique, Puzzle> {
    let mut best = BTreeMap::new();
    for kind in course::stops(genre).filter_map(exercise::source_kind).collect::<BTreeSet<_>>() {
        // A short hint by the Hard techniques is rare, and an Expert killer is slow to make.
        let seeds = match (kind.size(), kind.level()) {
            (6, Level::Hard) => 4_000,
            (_, Level::Expert) => 100,
            _ => 300,
        };
        for puzzle in (0..seeds).filter_map(|seed| generate(kind, seed).ok()) {
            play(puzzle, &mut best);
        }
    }
    best.into_iter().map(|(technique, (_, puzzle))| (technique, puzzle)).collect()
}

/// Until two thirds of the grid are full.
fn play(mut puzzle: Puzzle, best: &mut BTreeMap<Technique, (Clutter, Puzzle)>) -> Option<()> {
    while puzzle.givens().filled().len() * 3 < puzzle.layout().area() * 2 {
        let steps = Position::start(&puzzle).derive()?;
        let (technique, clutter) = key_of(&puzzle, &steps)?;
        if best.get(&technique).is_none_or(|(least, _)| clutter < *least) {
            best.insert(technique, (clutter, puzzle.clone()));
        }
        let (placement, mut givens) = (steps.last()?.placement?, *puzzle.givens());
        givens[placement.square] = Some(placement.digit);
        puzzle = puzzle.with_givens(givens).ok()?;
    }
    Some(())
}

/// The hardest technique of a hint, and how clearly the hint shows it.
pub fn key_of(puzzle: &Puzzle, steps: &[Step]) -> Option<(Technique, Clutter)> {
    let (place, key) = steps.iter().enumerate().max_by_key(|(_, step)| step.technique)?;
    let (mut position, layout) = (Position::start(puzzle), puzzle.layout());
    steps[..place].iter().for_each(|step| position.apply(step));
    let ((text, picture), filled) = (key.explain(&position), puzzle.givens().filled());
    let summed = if puzzle.genre() == Genre::Killer { (picture.region & filled).len() } else { 0 };
    let clutter = Clutter {
        is_slight: key.pattern().len() < 2,
        steps: steps.len(),
        placed_in_the_sum: summed,
        from_half_full: filled.len().abs_diff(layout.area() / 2) / layout.size(),
        words: text.to_string().len(),
    };
    Some((key.technique, clutter))
}
