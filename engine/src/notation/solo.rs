//! The game ids of Simon Tatham's Solo, which are the text form of the other kinds of Sudoku.
//! `docs/variants.md` describes them.

use std::fmt::{self, Write};

use super::{
    IdPart,
    NotationError::{self, SoloPart},
};
use crate::{
    Puzzle, ShapeError, Variant,
    grid::{Cage, Digit, Grid, Layout, MAX_SQUARES, Square, SquareSet},
};

/// What stands before the colon. Greater-than Sudoku's are our own, as Solo lacks it.
const KINDS: [(&str, Variant, u8); 10] = [
    ("2x2", Variant::Classic, 4),
    ("2x3", Variant::Classic, 6),
    ("3x3", Variant::Classic, 9),
    ("3x3x", Variant::X, 9),
    ("6j", Variant::Jigsaw, 6),
    ("9j", Variant::Jigsaw, 9),
    ("2x3k", Variant::Killer, 6),
    ("3x3k", Variant::Killer, 9),
    ("2x3g", Variant::GreaterThan, 6),
    ("3x3g", Variant::GreaterThan, 9),
];
/// In walls, `z` stands for this many open edges with no wall after them.
const LONGEST_OPENING: u8 = 25;

/// Solo's cages are in one piece. A square apart from its cage's first has this and the index of
/// that square in place of a sum.
const DETACHED: u8 = 100;

/// A number for each square, with 0 for none.
type Numbers = [u8; MAX_SQUARES];

pub fn layout_named(parameters: &str) -> Option<&'static Layout> {
    let &(_, variant, size) = KINDS.iter().find(|kind| kind.0 == parameters)?;
    Layout::of(variant, size.into())
}

pub fn parameters(layout: &Layout) -> &'static str {
    let own = (layout.variant(), layout.size() as u8);
    KINDS.iter().find(|kind| (kind.1, kind.2) == own).map_or("", |kind| kind.0)
}

pub fn read(layout: &'static Layout, description: &str) -> Result<Puzzle, NotationError> {
    let mut parts = description.split(',');
    let mut next = || parts.next().unwrap_or_default();
    let givens = read_givens(layout, next())?;
    let puzzle = match layout.variant() {
        Variant::Jigsaw => {
            Puzzle::jigsaw(layout.size(), givens, &distinct(read_walls(layout, next())?))
        }
        Variant::Killer => {
            let cages = read_cages(layout, next(), next())?;
            Puzzle::killer(layout.size(), givens, &cages)
        }
        _ => Puzzle::new(layout, givens, Vec::new()),
    };
    // More parts would be rules that this kind does not have.
    if parts.any(|part| !part.is_empty()) { Err(SoloPart(IdPart::Parts)) } else { Ok(puzzle?) }
}

pub fn read_cages(layout: &Layout, walls: &str, sums: &str) -> Result<Vec<Cage>, NotationError> {
    let mut shapes = read_walls(layout, walls)?;
    let mut sums = read_numbers(layout, sums).ok_or(SoloPart(IdPart::Sums))?;
    for (index, sum) in sums.iter_mut().enumerate().filter(|(_, sum)| **sum >= DETACHED) {
        let head = shapes.get(usize::from(*sum - DETACHED)).ok_or(SoloPart(IdPart::Sums))?;
        let both = *head | shapes[index];
        join(&mut shapes, both);
        *sum = 0;
    }
    let mut cages = Vec::new();
    for squares in distinct(shapes) {
        let mut stated = squares.iter().map(|it| sums[it.index()]).filter(|&sum| sum > 0);
        let sum = stated.next().ok_or(ShapeError::Gap)?;
        if stated.next().is_some() {
            return Err(SoloPart(IdPart::Sums));
        }
        cages.push(Cage { squares, sum });
    }
    Ok(cages)
}

pub fn read_givens(layout: &Layout, text: &str) -> Result<Grid, NotationError> {
    let numbers = read_numbers(layout, text).ok_or(SoloPart(IdPart::Givens))?;
    let mut givens = Grid::empty(layout);
    for square in layout.squares().iter().filter(|square| numbers[square.index()] > 0) {
        givens[square] = Some(Digit::new(numbers[square.index()]).ok_or(ShapeError::Givens)?);
    }
    Ok(givens)
}

fn read_numbers(layout: &Layout, text: &str) -> Option<Numbers> {
    let (mut numbers, mut next, mut in_number) = ([0_u8; MAX_SQUARES], 0, false);
    for byte in text.bytes() {
        match byte {
            b'0'..=b'9' => {
                next += usize::from(!in_number);
                let number = numbers.get_mut(next - 1)?;
                *number = number.checked_mul(10)?.checked_add(byte - b'0')?;
            }
            b'a'..=b'z' => next += usize::from(byte - b'a' + 1),
            b'_' => {}
            _ => return None,
        }
        in_number = byte.is_ascii_digit();
    }
    (next == layout.area()).then_some(numbers)
}

/// The squares on both sides of an inner edge: the upright edges by rows, then the level ones by
/// columns.
pub(super) fn edge(layout: &Layout, index: usize) -> Option<SquareSet> {
    let size = layout.size();
    let (line, place) = (index / (size - 1), index % (size - 1));
    let (first, stride) =
        if line < size { (line * size + place, 1) } else { (place * size + line - size, size) };
    (line < 2 * size).then(|| SquareSet::from_bits((1 | 1 << stride) << first))
}

/// For each square, the shape that the walls enclose it in.
pub fn read_walls(layout: &Layout, text: &str) -> Result<Vec<SquareSet>, NotationError> {
    let mut shapes: Vec<_> = layout.squares().iter().map(SquareSet::of).collect();
    let mut next = 0;
    for byte in text.bytes() {
        let open = match byte {
            b'_' => 0,
            b'a'..=b'z' => (byte - b'a' + 1).min(LONGEST_OPENING),
            _ => return Err(SoloPart(IdPart::Walls)),
        };
        for _ in 0..open {
            join(&mut shapes, edge(layout, next).ok_or(SoloPart(IdPart::Walls))?);
            next += 1;
        }
        next += usize::from(byte != b'z');
    }
    // One more wall ends the list. If that is a bare `_`, a link detector may have dropped it.
    let edges = 2 * layout.size() * (layout.size() - 1);
    if next != edges && next != edges + 1 {
        return Err(SoloPart(IdPart::Walls));
    }
    Ok(shapes)
}

/// Makes one shape of all those that hold any of the squares.
pub(super) fn join(shapes: &mut [SquareSet], squares: SquareSet) {
    let joined = squares.iter().fold(squares, |all, square| all | shapes[square.index()]);
    joined.iter().for_each(|square| shapes[square.index()] = joined);
}

pub fn distinct(mut shapes: Vec<SquareSet>) -> Vec<SquareSet> {
    let mut seen = SquareSet::EMPTY;
    shapes.retain(|&shape| {
        let is_new = !seen.intersects(shape);
        seen |= shape;
        is_new
    });
    shapes
}

pub fn write(puzzle: &Puzzle, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let layout = puzzle.layout();
    write_givens(puzzle, out)?;
    if matches!(layout.variant(), Variant::Jigsaw | Variant::Killer) {
        out.write_char(',')?;
        write_walls(layout, out)?;
    }
    if layout.variant() == Variant::Killer {
        out.write_char(',')?;
        write_numbers(layout, &|square| stated_sum(layout, square).unwrap_or(0), out)?;
    }
    Ok(())
}

pub(super) fn write_givens(puzzle: &Puzzle, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    write_numbers(puzzle.layout(), &|square| puzzle.givens()[square].map_or(0, Digit::get), out)
}

fn stated_sum(layout: &Layout, square: Square) -> Option<u8> {
    let cage = layout.cage_of(square)?;
    let head = cage.squares.first()?;
    if square == head {
        return Some(cage.sum);
    }
    (!layout.first_piece(cage.squares).contains(square)).then_some(DETACHED + head.index() as u8)
}

fn write_numbers(
    layout: &Layout,
    number_in: &dyn Fn(Square) -> u8,
    out: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let mut empty = 0;
    for square in layout.squares() {
        let number = number_in(square);
        if number == 0 {
            empty += 1;
            continue;
        }
        if square.index() > 0 {
            write_run(empty, 26, out)?;
        }
        write!(out, "{}", usize::from(number))?;
        empty = 0;
    }
    if empty > 0 { write_run(empty, 26, out) } else { Ok(()) }
}

/// The walls of the cages, or failing those of the regions.
fn write_walls(layout: &Layout, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (mut open, mut index) = (0, 0);
    while let Some(pair) = edge(layout, index) {
        let is_open = match layout.cages() {
            [] => layout.boxes().iter().any(|region| pair.is_subset(region.squares)),
            cages => cages.iter().any(|cage| pair.is_subset(cage.squares)),
        };
        if !is_open {
            write_run(open, LONGEST_OPENING, out)?;
        }
        (open, index) = (if is_open { open + 1 } else { 0 }, index + 1);
    }
    write_run(open, LONGEST_OPENING, out)
}

fn write_run(mut length: u8, longest: u8, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    while length > longest {
        out.write_char('z')?;
        length -= longest;
    }
    out.write_char(if length == 0 { '_' } else { char::from(b'a' - 1 + length) })
}
