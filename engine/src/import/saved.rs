//! A Sudoku under way, put together square by square.

use super::{Cause, Imported, Unplayed};
use crate::{
    NotationError, Puzzle, Variant,
    grid::{Cage, Digit, DigitSet, Grid, House, Layout, MAX_SQUARES, Square, SquareSet},
    rule::{Rule, RuleKind},
    search::{self, Budget},
};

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
    /// Falling, then rising.
    pub diagonals: [bool; 2],
    /// In place of boxes, if there are any.
    pub regions: Vec<SquareSet>,
    /// They may leave gaps. A sum of 0 is none.
    pub cages: Vec<Cage>,
}

/// A bare grid of this size, for finding squares before the kind is known.
pub fn grid_of(size: usize) -> Result<&'static Layout, Cause> {
    let classic = Layout::of(Variant::Classic, size);
    classic.or(Layout::of(Variant::Mixed, size)).ok_or_else(|| other_size(size))
}

pub fn other_size(size: usize) -> Cause {
    Cause::Variant(Unplayed::Size(size))
}

/// The rules for these regions: boxes if they are the usual ones, and none if they are lines.
pub fn houses(grid: &Layout, regions: &[SquareSet]) -> Vec<Rule> {
    let are_all = |houses: &[House]| {
        regions.len() == grid.size() && houses.iter().all(|it| regions.contains(&it.squares))
    };
    if Layout::of(Variant::Classic, grid.size()).is_some_and(|it| are_all(it.boxes())) {
        vec![RuleKind::Boxes.into()]
    } else if are_all(grid.rows()) || are_all(grid.columns()) {
        Vec::new()
    } else {
        regions.iter().map(|&squares| Rule::new(RuleKind::Region, squares, 0)).collect()
    }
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

pub fn puzzle(grid: &Layout, givens: Grid, rules: Rules) -> Result<Puzzle, Cause> {
    let Rules { diagonals, regions, cages } = rules;
    let mut all = match grid.size() {
        _ if !regions.is_empty() => houses(grid, &regions),
        4 | 6 | 9 => vec![RuleKind::Boxes.into()],
        8 => {
            let box_of = |square| (grid.row(square) / 2, grid.column(square) / 4);
            houses(grid, &shapes(&grid.squares().iter().map(box_of).collect::<Vec<_>>()))
        }
        size => return Err(Cause::NoRegions(size)),
    };
    let kinds = [RuleKind::FallingDiagonal, RuleKind::RisingDiagonal].into_iter().zip(diagonals);
    all.extend(kinds.filter(|it| it.1).map(|it| Rule::from(it.0)));
    // Formats that cage every square leave a gap as a cage of one, with no sum.
    all.extend(cages.into_iter().filter(|it| it.sum > 0 || it.squares.len() > 1).map(Rule::from));
    Ok(Puzzle::with_rules(grid.size(), givens, all)?)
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
        && (fuller.variant() == Variant::Classic || fuller.rules() == puzzle.rules())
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

/// Takes the two long diagonals out of a file's groups of squares, and says which were there.
pub fn take_diagonals(grid: &Layout, groups: &mut Vec<SquareSet>) -> [bool; 2] {
    let last = grid.size() - 1;
    let falling: SquareSet = (0..=last).map(|row| grid.square(row, row)).collect();
    let rising: SquareSet = (0..=last).map(|row| grid.square(row, last - row)).collect();
    let found = [falling, rising].map(|diagonal| groups.contains(&diagonal));
    groups.retain(|&group| group != falling && group != rising);
    found
}
