//! Finds the puzzles from which exercises in rare techniques are varied, the same ones on every run:
//!
//! `cargo run --release -p pencilmark-engine --example exercise_stock -- engine/src/exercise/stock.tsv`
//!
//! It solves generated puzzles, as they are and with every spare clue taken away, and keeps those
//! that need a technique and least that is harder. It then changes their clues to need less still.
//! Where too few turn up, it wanders away from the lesson's own example.

mod clues;

use std::{collections::BTreeMap, env, error::Error, fs};

use clues::{change, only_solution, stripped};
use engine::{
    Game, Level, Puzzle, coach, exercise,
    generate::{Kind, generate},
    lessons,
    logic::Technique,
};
use rand::SeedableRng;
use rand_pcg::Pcg32;

const CHANGES: u32 = 600;

/// Puzzles, each with the number of its steps that are harder than the technique.
type Finds = BTreeMap<Technique, Vec<(usize, Puzzle)>>;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the file to write")?;
    let mut lines = String::new();
    // A Futoshiki has few symmetries, so more are kept.
    let plans = [(Game::Sudoku, 9..=9, 1_500, 5), (Game::Futoshiki, 5..=6, 400, 8)];
    for (game, sizes, seeds, kept) in plans {
        let is_rare =
            |it: &Technique| it.applies_to(game) && !it.places() && !exercise::is_common(*it, game);
        let mut finds: Finds =
            Technique::ALL.into_iter().filter(is_rare).map(|it| (it, Vec::new())).collect();
        let is_wanted = |kind: &Kind| {
            kind.game() == game && sizes.contains(&kind.size()) && kind.level() > Level::Easy
        };
        for kind in Kind::all().filter(is_wanted) {
            for puzzle in (0..seeds).filter_map(|seed| generate(kind, seed).ok()) {
                let is_plain = kind.level() == Level::Medium;
                offer(if is_plain { stripped(puzzle) } else { puzzle }, kept, &mut finds);
            }
        }
        for (technique, found) in finds {
            let example = lessons::find(technique.slug()).and_then(|lesson| lesson.example(game));
            let example = &example.ok_or("a technique has no example")?.position;
            let mut costs = Vec::new();
            for place in 0..kept {
                let (cost, puzzle) = match found.get(place) {
                    Some((0, puzzle)) => Some((0, puzzle.clone())),
                    other => wander(technique, other.map_or(example, |(_, it)| it), place as u64),
                }
                .ok_or(format!("found no {game} for {technique:?}"))?;
                lines += &format!("{}\t{puzzle}\n", technique.slug());
                costs.push(cost);
            }
            eprintln!("{game} {technique:?}: {} turned up; harder steps {costs:?}", found.len());
        }
    }
    Ok(fs::write(path, lines)?)
}

fn offer(puzzle: Puzzle, kept: usize, finds: &mut Finds) -> Option<()> {
    for technique in coach::explain(&puzzle, &only_solution(&puzzle)?).techniques() {
        if let Some(best) = finds.get_mut(&technique)
            && best.get(kept - 1).is_none_or(|&(cost, _)| cost > 0)
            && let Some(cost) = exercise::harder_steps(technique, &puzzle)
        {
            best.insert(best.partition_point(|&(other, _)| other <= cost), (cost, puzzle.clone()));
            best.truncate(kept);
        }
    }
    Some(())
}

/// Keeps each change that leaves one solution, an exercise, and no more harder steps.
fn wander(technique: Technique, start: &Puzzle, seed: u64) -> Option<(usize, Puzzle)> {
    let (solution, mut random) = (only_solution(start)?, Pcg32::seed_from_u64(seed));
    let mut best = (exercise::harder_steps(technique, start).unwrap_or(usize::MAX), start.clone());
    for _ in 0..CHANGES {
        if let Some(changed) = change(&best.1, &solution, &mut random)
            && only_solution(&changed).is_some()
            && let Some(cost) =
                exercise::harder_steps(technique, &changed).filter(|&it| it <= best.0)
        {
            best = (cost, changed);
        }
    }
    (best.0 < usize::MAX).then_some(best)
}
