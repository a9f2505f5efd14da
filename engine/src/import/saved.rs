//! A Sudoku under way, put together square by square.

use super::{Cause, Imported};
use crate::{
    NotationError, Puzzle, Variant,
    grid::{Cage, Digit, DigitSet, Grid, Layout, MAX_SQUARES, Square, SquareSet},
    search::{self, Budget},
};

pub const CANDIDATES_NOTICE: &str = "In a grid of candidates, a square with one candidate left \
    looks like a given. Each was read as one.";
/// Enough for the hardest known Sudoku, and little enough for a file full of them.
const STEPS: u64 = 8_000;

#[derive(Clone, Copy)]
pub enum Content {
    Given(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

impl Content {
    pub const EMPTY: Self = Self::Notes(DigitSet::EMPTY);

    /// 0 is an empty square. Nothing for a number above 9.
    pub fn of_number(number: usize, is_given: bool) -> Option<Self> {
        let digit = Digit::new(u8::try_from(number).ok().filter(|&number| number <= 9)?);
        Some(digit.map_or(Self::EMPTY, if is_given { Self::Given } else { Self::Entry }))
    }
}

/// What a file states beyond rows and columns.
#[derive(Default)]
pub struct Rules {
    pub has_diagonals: bool,
    /// In place of boxes, if there are any.
    pub regions: Vec<SquareSet>,
    pub cages: Vec<Cage>,
}

/// The classic grid of this size, for finding squares before the kind is known.
pub fn grid_of(size: usize) -> Result<&'static Layout, Cause> {
    Layout::of(Variant::Classic, size)
        .ok_or_else(|| Cause::Variant(format!("{size}×{size} Sudoku")))
}

/// The squares that have the same mark, for each mark. It takes one for each square.
pub fn shapes<Mark: PartialEq>(marks: &[Mark]) -> Vec<SquareSet> {
    let mut rest = SquareSet::lowest(marks.len().min(MAX_SQUARES));
    let mut shapes = Vec::new();
    while let Some(first) = rest.first() {
        let alike = rest.iter().filter(|square| marks[square.index()] == marks[first.index()]);
        shapes.push(alike.collect());
        rest -= shapes[shapes.len() - 1];
    }
    shapes
}

/// A classic 9×9. It takes the squares in reading order.
pub fn assemble(squares: &[Content]) -> Result<Imported, Cause> {
    assemble_with(Layout::sudoku(), squares, Rules::default())
}

pub fn assemble_with(grid: &Layout, squares: &[Content], rules: Rules) -> Result<Imported, Cause> {
    if squares.len() != grid.area() {
        return Err(NotationError::SudokuLength(squares.len()).into());
    }
    let mut givens = Grid::empty(grid);
    let mut entries = givens;
    let mut notes = [DigitSet::EMPTY; MAX_SQUARES];
    for (index, &content) in squares.iter().enumerate() {
        match content {
            Content::Given(digit) => givens[Square::new(index)] = Some(digit),
            Content::Entry(digit) => entries[Square::new(index)] = Some(digit),
            Content::Notes(digits) => notes[index] = digits,
        }
    }
    let game = Imported::new(puzzle(grid, givens, rules)?).with_entries(&entries)?;
    // Some programs write every number in each square that the player has not worked on.
    let is_marked = notes.iter().any(|&notes| !notes.is_empty() && notes != grid.digits());
    Ok(if is_marked { game.with_notes(&notes) } else { game })
}

fn puzzle(grid: &Layout, givens: Grid, rules: Rules) -> Result<Puzzle, Cause> {
    let Rules { has_diagonals, regions, cages } = rules;
    let is_box = |region: &SquareSet| grid.boxes().iter().any(|it| it.squares == *region);
    let has_boxes =
        regions.is_empty() || (regions.len() == grid.size() && regions.iter().all(is_box));
    let kinds = [
        (Variant::Killer, !cages.is_empty()),
        (Variant::Jigsaw, !has_boxes),
        (Variant::X, has_diagonals),
    ];
    let kinds: Vec<Variant> = kinds.into_iter().filter(|kind| kind.1).map(|kind| kind.0).collect();
    let variant = kinds.first().copied().unwrap_or(Variant::Classic);
    let Some(layout) = Layout::of(variant, grid.size()).filter(|_| kinds.len() <= 1) else {
        let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
        return Err(Cause::Variant(format!("{0}×{0} {1}", grid.size(), names.join(" with "))));
    };
    Ok(match variant {
        Variant::Killer => Puzzle::killer(grid.size(), givens, &cages),
        Variant::Jigsaw => Puzzle::jigsaw(grid.size(), givens, &regions),
        _ => Puzzle::new(layout, givens, Vec::new()),
    }?)
}

/// 0, 1, or 2 for several. Nothing if a short search cannot tell.
pub fn solution_count(puzzle: &Puzzle) -> Option<usize> {
    Some(search::solve_within(puzzle, &mut Budget::new(STEPS)).ok()?.count())
}

/// Whether the fuller grid has every number of the other.
pub fn agrees(fuller: &Grid, other: &Grid) -> bool {
    fuller.values().len() == other.values().len()
        && other.values().iter().zip(fuller.values()).all(|(one, it)| one.is_none() || one == it)
}

/// Whether this could be that puzzle with some of the player's numbers among its givens.
pub fn goes_on_from(fuller: &Puzzle, puzzle: &Puzzle) -> bool {
    agrees(fuller.givens(), puzzle.givens())
        && !puzzle.givens().filled().is_empty()
        && (fuller.variant() == Variant::Classic
            || (fuller.layout(), fuller.signs()) == (puzzle.layout(), puzzle.signs()))
}

/// The numbers in a mask whose lowest bit stands for 1, unless it has a bit above 9.
pub fn digits_of_mask(mask: u16) -> Option<DigitSet> {
    (mask <= Layout::sudoku().digits().bits()).then(|| DigitSet::from_bits(mask))
}

/// The numbers in a word such as `147`, unless it has anything else, or any of them twice.
pub fn digits_of_word(word: &str) -> Option<DigitSet> {
    let digits: DigitSet = word.chars().filter_map(Digit::from_char).collect();
    (digits.len() == word.len()).then_some(digits)
}

/// Takes the two long diagonals out of a file's groups of squares, and says whether they were there.
pub fn take_diagonals(grid: &Layout, groups: &mut Vec<SquareSet>) -> Result<bool, Cause> {
    let last = grid.size() - 1;
    let falling: SquareSet = (0..=last).map(|row| grid.square(row, row)).collect();
    let rising: SquareSet = (0..=last).map(|row| grid.square(row, last - row)).collect();
    let found = [falling, rising].map(|diagonal| groups.contains(&diagonal));
    groups.retain(|&group| group != falling && group != rising);
    if found[0] == found[1] {
        Ok(found[0])
    } else {
        Err(Cause::Variant("Sudoku with one diagonal".into()))
    }
}
