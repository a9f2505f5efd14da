//! Finds the lessons' example positions, the same ones on every run:
//!
//! `cargo run --release -p pencilmark-engine --example lesson_examples -- engine/src/lessons/examples.tsv`
//!
//! Examples in the file that still work are kept. Delete it to find them all again. Slugs after
//! the file name limit the search to those techniques.
//!
//! An example is a position whose hint is one step of the technique and then a placement, after as
//! few bounds from signs as can be managed. Most turn up while playing generated puzzles by their
//! hints, and while playing the same puzzles with every spare clue taken away. For rare techniques, it changes a generated puzzle a few clues at a time.

mod clues;
mod family_examples;

use std::{cell::LazyCell, collections::BTreeMap, env, error::Error, fs};

use clues::{change, only_solution, stripped};
use engine::{
    Game, Genre, Level, Puzzle,
    course::Stop,
    generate::{Kind, generate},
    grid::Grid,
    logic::{Position, Step, Technique},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const PLAYED_SEEDS: u64 = 40;
const STRIPPED_SEEDS: u64 = 8_000;
/// A Futoshiki this size is small enough to take in, and large enough for most patterns.
const BEST_SIZE: usize = 5;
const STEERED_SEEDS: u64 = 2_000;
const CHANGES_FOR_A_SEED: u32 = 20_000;

const CHANGES_TO_SHORTEN: u32 = 5_000;
/// The positions kept for each example, in case the clearest cannot be shortened.
const RESERVES: usize = 12;

type Examples = BTreeMap<(Technique, Game), Vec<(Clutter, Puzzle)>>;

/// The steps in a hint besides the technique's and the placement. Fewer is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LeadIn {
    /// An example has none of these.
    others: usize,
    /// Bounds from signs, before the technique.
    bounds: usize,
    /// In a Sudoku, the easier steps that lead nowhere. A hint from full notes would give them first.
    distractions: usize,
}

/// Lower is clearer. The fields are in order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Clutter {
    lead_in: LeadIn,
    from_best_size: usize,
    /// A chain just long enough to raise its rating shows the idea in full and no more.
    from_best_length: u8,
    /// Nearly full grids are no practice.
    beyond_half_full: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name the file to write")?;
    let existing = fs::read_to_string(&path).unwrap_or_default();
    let played = LazyCell::new(play_generated_puzzles);
    let mut family = BTreeMap::new();
    let (mut lines, mut missing) = (String::new(), Vec::new());
    let only: Vec<_> = env::args().skip(2).collect();
    for technique in Technique::ALL {
        if !only.is_empty() && !only.iter().any(|slug| slug == technique.slug()) {
            let is_own = |line: &&str| line.split('\t').next() == Some(technique.slug());
            lines.extend(existing.split_inclusive('\n').filter(is_own));
            continue;
        }
        for Stop { genre, .. } in Stop::all_at(technique.slug()) {
            let puzzle = still_good(&existing, technique, genre).or_else(|| {
                eprintln!("looking for a {} with {}", genre.name(), technique.slug());
                if !genre.is_standard() {
                    let found =
                        family.entry(genre).or_insert_with(|| family_examples::clearest(genre));
                    return found.get(&technique).cloned();
                }
                let game = genre.game();
                let mut best = played.get(&(technique, game)).into_iter().flatten();
                let shortened = best.find_map(|(_, puzzle)| shorten(technique, puzzle.clone()));
                shortened.or_else(|| steer_to(technique, game))
            });
            match puzzle {
                Some(puzzle) => lines += &format!("{}\t{puzzle}\n", technique.slug()),
                None => missing.push(technique.slug()),
            }
            // So that a run which is stopped keeps what it has found.
            fs::write(&path, format!("{lines}{existing}"))?;
        }
    }
    fs::write(path, lines)?;
    if missing.is_empty() { Ok(()) } else { Err(format!("found none for {missing:?}").into()) }
}

fn still_good(lines: &str, technique: Technique, genre: Genre) -> Option<Puzzle> {
    let own = lines
        .lines()
        .filter_map(|line| line.strip_prefix(technique.slug())?.strip_prefix('\t')?.parse().ok());
    own.filter(|puzzle: &Puzzle| puzzle.genre() == genre).find_map(|puzzle| {
        if !genre.is_standard() {
            let (key, _) = family_examples::key_of(&puzzle, &start(&puzzle).derive()?)?;
            (key == technique).then_some(puzzle)
        } else if lead_in(technique, &puzzle)?.is_clear() {
            Some(puzzle)
        } else {
            shorten(technique, puzzle)
        }
    })
}

/// Every puzzle here has one solution.
fn start(puzzle: &Puzzle) -> Position {
    Position::start(puzzle).with_one_solution()
}

fn play_generated_puzzles() -> Examples {
    let mut examples = Examples::new();
    for seed in 0..PLAYED_SEEDS {
        let kinds = Game::STANDARD.into_iter().flat_map(|game| Kind::graded(game.into()));
        for puzzle in kinds.filter_map(|kind| generate(kind, seed).ok()) {
            play(puzzle, &mut examples);
        }
    }
    for (game, size) in [(Game::Sudoku, 9), (Game::Futoshiki, BEST_SIZE)] {
        let kind = Kind::new(game, size, Level::Medium).ok();
        for puzzle in (0..STRIPPED_SEEDS).filter_map(|seed| generate(kind?, seed).ok()) {
            play(stripped(puzzle), &mut examples);
        }
    }
    examples
}

fn is_bound(technique: Technique) -> bool {
    matches!(technique.slug(), "sign-bound" | "sign-run")
}

impl LeadIn {
    /// For the step at `index`.
    fn of(position: &Position, steps: &[Step], index: usize) -> Self {
        let bounds = steps[..index].iter().filter(|step| is_bound(step.technique)).count();
        let own = if steps[index].placement.is_some() { 1 } else { 2 };
        let mut distractions = 0;
        if position.game() == Game::Sudoku && own == 2 {
            for easier in Technique::ALL.into_iter().filter(|&it| it < steps[index].technique) {
                easier.find(position, &mut |_| distractions += 1);
            }
        }
        // A hidden rectangle that gave a single at once would be a hidden pair, so a step may follow.
        let sequel =
            steps[index].technique.slug() == "hidden-rectangle" && index + own < steps.len();
        Self { others: steps.len() - own - bounds - usize::from(sequel), bounds, distractions }
    }

    fn is_clear(self) -> bool {
        self.others + self.distractions == 0
    }
}

/// None if the hint does not use the technique.
fn lead_in(technique: Technique, puzzle: &Puzzle) -> Option<LeadIn> {
    let position = start(puzzle);
    if !technique.places()
        && !is_bound(technique)
        && !is_the_hardest_needed(technique, position.clone())
    {
        return None;
    }
    let steps = position.derive()?;
    Some(LeadIn::of(&position, &steps, steps.iter().rposition(|step| step.technique == technique)?))
}

/// Whether a single takes this technique and no harder one. It spares most of the slow hints.
fn is_the_hardest_needed(technique: Technique, mut position: Position) -> bool {
    let mut is_used = false;
    loop {
        let (before, mut found) = (position.clone(), None);
        for next in Technique::ALL.into_iter().filter(|&next| next <= technique) {
            if found.is_none() {
                next.find(&before, &mut |step| {
                    position.apply(&step);
                    found = Some(next);
                });
            }
        }
        match found {
            Some(next) if !next.places() => is_used |= next == technique,
            _ => return is_used && found.is_some(),
        }
    }
}

/// Keeps each change that leaves one solution and no longer a lead-in. None if other steps remain.
fn shorten(technique: Technique, mut puzzle: Puzzle) -> Option<Puzzle> {
    let mut random = Pcg32::seed_from_u64(0);
    let (solution, mut least) = (only_solution(&puzzle)?, lead_in(technique, &puzzle)?);
    let mut best = puzzle.clone();
    for _ in 0..CHANGES_TO_SHORTEN {
        if least > LeadIn::default()
            && let Some(changed) = change(&puzzle, &solution, &mut random)
            && only_solution(&changed).is_some()
            && let Some(lead_in) = lead_in(technique, &changed).filter(|&found| found <= least)
        {
            if lead_in < least {
                best = changed.clone();
            }
            (puzzle, least) = (changed, lead_in);
        }
    }
    (least.others == 0).then_some(best)
}

fn play(mut puzzle: Puzzle, examples: &mut Examples) -> Option<()> {
    loop {
        let (layout, position) = (puzzle.layout(), start(&puzzle));
        let steps = position.derive()?;
        for (index, step) in steps.iter().enumerate() {
            let clutter = Clutter {
                lead_in: LeadIn::of(&position, &steps, index),
                from_best_size: layout.size().abs_diff(BEST_SIZE),
                from_best_length: step.rating().abs_diff(step.technique.rating() + 1),
                beyond_half_full: puzzle.givens().filled().len().saturating_sub(layout.area() / 2),
            };
            let best = examples.entry((step.technique, puzzle.game())).or_default();
            let place = best.partition_point(|&(other, _)| other <= clutter);
            best.insert(place, (clutter, puzzle.clone()));
            best.truncate(RESERVES);
        }
        let (placement, mut givens) = (steps.last()?.placement?, *puzzle.givens());
        givens[placement.square] = Some(placement.digit);
        puzzle = puzzle.with_givens(givens).ok()?;
    }
}

/// Small grids first, with a few seeds each, as they may have no room for the pattern at all.
fn steer_to(technique: Technique, game: Game) -> Option<Puzzle> {
    let is_wanted = |kind: &Kind| kind.level() == technique.level_in(game.into());
    Kind::graded(game.into()).filter(is_wanted).filter(|kind| kind.size() >= BEST_SIZE).find_map(
        |kind| {
            let seeds = if kind.size() < 9 { 3 } else { STEERED_SEEDS };
            (0..seeds).find_map(|seed| steer(technique, generate(kind, seed).ok()?, seed))
        },
    )
}

/// Simulated annealing at one temperature: a change for the worse is kept now and then.
fn steer(technique: Technique, mut puzzle: Puzzle, seed: u64) -> Option<Puzzle> {
    let mut random = Pcg32::seed_from_u64(seed);
    let solution = only_solution(&puzzle)?;
    if (technique.slug(), puzzle.game()) == ("hidden-quad", Game::Sudoku) {
        puzzle = with_a_hidden_quad(&puzzle, &solution)?;
    }
    let mut cost = distance(technique, &puzzle, u32::MAX)?;
    for _ in 0..CHANGES_FOR_A_SEED {
        let slack = random.random::<u32>().leading_zeros() / 2;
        if let Some(changed) = change(&puzzle, &solution, &mut random)
            && let Some(new_cost) = distance(technique, &changed, cost + slack)
            && only_solution(&changed).is_some()
        {
            (puzzle, cost) = (changed, new_cost);
            if lead_in(technique, &puzzle).is_some() {
                return shorten(technique, puzzle);
            }
        }
    }
    None
}

/// Empties the first box of a Sudoku and crosses it with four numbers, which a hidden quad needs
/// and random changes all but never bring about.
fn with_a_hidden_quad(puzzle: &Puzzle, solution: &Grid) -> Option<Puzzle> {
    let layout = puzzle.layout();
    let (first_box, cross) =
        (layout.boxes()[0].squares, layout.rows()[0].squares | layout.columns()[0].squares);
    let quad: Vec<_> = (first_box - cross).iter().map(|square| solution[square]).collect();
    let mut givens = *solution;
    for square in first_box {
        givens[square] = None;
    }
    for square in layout.squares() - first_box {
        let mut fewer = givens;
        fewer[square] = None;
        let is_needed = cross.contains(square) && quad.contains(&solution[square]);
        if !is_needed && only_solution(&puzzle.with_givens(fewer).ok()?).is_some() {
            givens = fewer;
        }
    }
    puzzle.with_givens(givens).ok()
}

/// Counts the easier steps on offer, and adds a good deal if the technique has none. Gives up
/// beyond `limit`.
fn distance(technique: Technique, puzzle: &Puzzle, limit: u32) -> Option<u32> {
    let mut position = start(puzzle);
    for bounds in Technique::ALL.into_iter().filter(|&other| is_bound(other)) {
        bounds.find(&position.clone(), &mut |step| position.apply(&step));
    }
    let count = |technique: Technique| {
        let mut count = 0;
        technique.find(&position, &mut |_| count += if technique.places() { 3 } else { 1 });
        count
    };
    // There is nearly always a forcing chain, and it is slow to look for.
    let is_missing = technique != Technique::FORCING_CHAIN && count(technique) == 0;
    let mut easier = Technique::ALL.into_iter().filter(|&other| other < technique);
    easier.try_fold(30 * u32::from(is_missing), |sum, other| {
        Some(sum + count(other)).filter(|&sum| sum <= limit)
    })
}
