//! Puzzles that need a technique: generated if it is common, and varied from a stock if it is rare.

use super::patterns;
use crate::{
    Genre, Level, Puzzle, coach,
    course::{Stop, Topic},
    generate::{self, Dice, GaveUp, Kind, bank},
    grid::{Digit, Grid},
    logic::Technique,
    search,
};

/// A slug, a tab and a puzzle on each line. The `exercise_stock` example writes it.
const STOCK: &str = include_str!("stock.tsv");
/// A technique is common if one generated puzzle in this many needs it and nothing harder.
const RARITY: usize = 25;
/// So a search for a common technique fails less than once in 10¹⁷.
const MOST_TRIES: usize = 40 * RARITY;

/// A whole puzzle whose solve takes the technique. It is never one of the originals.
pub fn deal(technique: Technique, genre: Genre, seed: u64) -> Result<Puzzle, GaveUp> {
    let stop = Stop { genre, topic: Topic::Technique(technique) };
    // The stock is as gentle as could be found, which for the rarest is not wholly so.
    let most_harder = if stock(stop).is_empty() { 0 } else { usize::MAX };
    search(stop, &mut Dice::new(seed, 1), &mut |puzzle, _| {
        let suits = harder_steps(technique, puzzle)? <= most_harder;
        (suits && bank::recognise(puzzle).is_none()).then(|| puzzle.clone())
    })
}

/// The steps of the coach's solve that a student of this technique cannot be expected to know.
/// None unless the solve takes the technique, with no reveal, and the puzzle makes an exercise.
pub fn harder_steps(technique: Technique, puzzle: &Puzzle) -> Option<usize> {
    if !technique.places() {
        patterns::pose(technique, puzzle)?;
    }
    let solve = coach::explain(puzzle, &solution(puzzle)?);
    let takes = |wanted| solve.steps.iter().any(|step| step.technique == wanted);
    let is_harder = |other: Technique| {
        other.rating() > technique.rating() && !other.defines(Level::Easy, puzzle.variant())
    };
    let harder = solve.steps.iter().filter(|step| is_harder(step.technique)).count();
    (takes(technique) && !takes(Technique::REVEAL)).then_some(harder)
}

/// Whether the generator supplies the technique often enough to do without a stock.
pub fn is_common(technique: Technique, genre: Genre) -> bool {
    const SAMPLE: usize = 400;
    let (stop, dice) = (Stop { genre, topic: Topic::Technique(technique) }, &mut Dice::new(0, 0));
    let sample = (0..SAMPLE).filter_map(|_| generated(stop, dice));
    sample.filter(|it| harder_steps(technique, it) == Some(0)).nth(SAMPLE / RARITY - 1).is_some()
}

/// Offers fresh puzzles until one is taken.
pub(super) fn search<T>(
    stop: Stop,
    dice: &mut Dice,
    take: &mut dyn FnMut(&Puzzle, &mut Dice) -> Option<T>,
) -> Result<T, GaveUp> {
    let stock = stock(stop);
    let attempt = |_| {
        let puzzle = match stock.get(dice.below(stock.len())) {
            Some(kept) => varied(kept, dice),
            None => generated(stop, dice),
        };
        take(&puzzle?, dice)
    };
    (0..MOST_TRIES).find_map(attempt).ok_or(GaveUp)
}

pub(super) fn stock(stop: Stop) -> Vec<Puzzle> {
    let slug = stop.slug();
    let own = STOCK.lines().filter_map(|line| line.strip_prefix(&slug)?.strip_prefix('\t'));
    let puzzles = own.filter_map(|text| text.parse::<Puzzle>().ok());
    puzzles.filter(|puzzle| puzzle.genre() == stop.genre).collect()
}

/// The kind of puzzle that is generated for a lesson. A grid with signs, lines, dots or targets is small enough to take
/// in, and large enough for most patterns.
pub fn source_kind(Stop { genre, topic }: Stop) -> Option<Kind> {
    let level =
        if let Topic::Technique(it) = topic { it.level_in(genre.variant()) } else { Level::Easy };
    let size = match genre {
        Genre::Futoshiki => 5,
        Genre::GreaterThan | Genre::Thermo | Genre::Arrow | Genre::Kropki | Genre::Calcudoku => 6,
        _ => 9,
    };
    Kind::at(genre, size, level.into()).ok()
}

fn generated(stop: Stop, dice: &mut Dice) -> Option<Puzzle> {
    generate::generate(source_kind(stop)?, seed(dice)).ok()
}

fn seed(dice: &mut Dice) -> u64 {
    dice.below(u32::MAX as usize) as u64
}

/// The same reasoning in other squares, and in a classic Sudoku with other numbers.
fn varied(puzzle: &Puzzle, dice: &mut Dice) -> Option<Puzzle> {
    let turned = bank::vary(puzzle, seed(dice));
    if puzzle.genre() != Genre::Sudoku {
        return Some(turned);
    }
    let (rows, columns) = (shuffled_lines(dice), shuffled_lines(dice));
    let mut numbers: [Digit; 9] = std::array::from_fn(Digit::from_index);
    dice.shuffle(&mut numbers);
    let (layout, mut givens) = (puzzle.layout(), Grid::empty(puzzle.layout()));
    for (square, digit) in turned.givens().numbers() {
        let moved = layout.square(rows[layout.row(square)], columns[layout.column(square)]);
        givens[moved] = Some(numbers[digit.index()]);
    }
    puzzle.with_givens(givens).ok()
}

/// A new place for each line, which keeps those of a box together.
fn shuffled_lines(dice: &mut Dice) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    dice.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| dice.shuffle(band));
    bands.concat()
}

/// Up to two more squares filled in. Most kinds have only 16 symmetries, and this multiplies them.
pub(super) fn with_more_givens(puzzle: &Puzzle, dice: &mut Dice) -> Option<Puzzle> {
    let (solution, mut givens) = (solution(puzzle)?, *puzzle.givens());
    let empty = dice.shuffled(puzzle.layout().squares() - givens.filled());
    for square in empty.into_iter().take(dice.below(3)) {
        givens[square] = solution[square];
    }
    puzzle.with_givens(givens).ok()
}

pub(super) fn solution(puzzle: &Puzzle) -> Option<Grid> {
    search::solve(puzzle).ok()?.unique()
}
