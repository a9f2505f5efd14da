//! The forms in which killers are passed around. Each reader takes text that may start with its
//! form, and gives the puzzle and its length there.

use std::ops::RangeInclusive;

use crate::{
    Puzzle, ShapeError, Variant,
    grid::{
        Cage,
        Direction::{self, Down, Left, Right, Up},
        Grid, Layout, MAX_SQUARES, Square, SquareSet,
    },
    import::{
        Cause, Damaged,
        error::excerpt,
        saved::{self, Rules},
    },
    notation::solo,
};

/// What may stand before and after a short killer.
pub const BREAKS: [char; 9] = ['`', ' ', '\t', ',', ';', ':', '=', '"', '\''];
const ARROWS: &[u8] = b"^>v<`";
/// Where each arrow leads.
const WAYS: [&[Direction]; 5] = [&[Up], &[Right], &[Down], &[Left], &[Up, Left]];
/// A word of this length with many arrows and sums is meant as a short killer.
const NEARLY_81: RangeInclusive<usize> = 70..=90;
const FEWEST_ARROWS: usize = 20;
const FEWEST_SUMS: usize = 9;

type Read = Result<Option<(Puzzle, usize)>, Cause>;

/// A killer whose cages are the squares that have the same mark and touch one another.
pub fn assemble(
    layout: &Layout,
    marks: &[usize],
    sums: &[u8],
    form: Damaged,
) -> Result<Puzzle, Cause> {
    let (mut cages, mut rest) = (Vec::new(), layout.squares());
    while let Some(first) = rest.first() {
        let alike = rest.iter().filter(|square| marks[square.index()] == marks[first.index()]);
        let squares = layout.first_piece(alike.collect());
        let mut stated = squares.iter().map(|square| sums[square.index()]).filter(|&sum| sum > 0);
        cages.push(Cage { squares, sum: stated.next().ok_or(ShapeError::Gap)? });
        if stated.next().is_some() {
            return Err(Cause::Damaged(form));
        }
        rest -= squares;
    }
    Ok(Puzzle::killer(layout.size(), Grid::empty(layout), &cages)?)
}

/// A killer whose cages are the squares that have the same mark. `sum_of` takes a mark, and gives
/// nothing for one that is no cage's.
fn assemble_marked(
    layout: &Layout,
    marks: &[usize],
    sum_of: &dyn Fn(usize) -> Option<u8>,
    has_diagonals: bool,
) -> Result<Puzzle, Cause> {
    let cage =
        |squares: SquareSet| Some(Cage { squares, sum: sum_of(marks[squares.first()?.index()])? });
    let cages = saved::shapes(marks).into_iter().filter_map(cage).collect();
    let rules = Rules { diagonals: [has_diagonals; 2], regions: Vec::new(), cages };
    saved::puzzle(layout, Grid::empty(layout), rules)
}

pub fn nine_by_nine() -> Result<&'static Layout, ShapeError> {
    Layout::of(Variant::Killer, 9).ok_or(ShapeError::Givens)
}

/// `3x3::k:`, then for each square its cage's sum × 256 + the cage's id, and a colon. A 0 is in no
/// cage, and `3x3:d:k:` has diagonals.
pub fn read_jsudoku(size: &str, after: &str) -> Read {
    let flags = &after[..after.bytes().take_while(u8::is_ascii_lowercase).count()];
    let Some(codes) = after[flags.len()..].strip_prefix(":k:") else { return Ok(None) };
    let Some(layout) =
        solo::layout_named(&format!("{size}k")).filter(|_| matches!(flags, "" | "d"))
    else {
        let is_a_size = matches!(size.as_bytes(), [b'1'..=b'9', b'x', ..]);
        return if is_a_size {
            Err(Cause::variant(excerpt(&format!("{size}:{flags}:k"))))
        } else {
            Ok(None)
        };
    };
    let length = codes.bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b':').count();
    let fields = codes[..length].split_terminator(':');
    let marks: Option<Vec<usize>> =
        fields.map(|code| code.parse::<u16>().ok().map(usize::from)).collect();
    let marks = marks.filter(|marks| marks.len() == layout.area());
    let marks = marks.ok_or(Cause::Damaged(Damaged::JSudokuKiller))?;
    let sum_of = |code| (code > 0).then_some((code >> 8) as u8);
    let puzzle = assemble_marked(layout, &marks, &sum_of, flags == "d")?;
    Ok(Some((puzzle, after.len() - codes.len() + length)))
}

/// 81 characters. One square of a cage has its sum, and the others point towards that one.
pub fn read_short(text: &str) -> Read {
    const DAMAGED: Cause = Cause::Damaged(Damaged::ShortKiller);
    let is_inside = |byte: &u8| byte.is_ascii_alphanumeric() || ARROWS.contains(byte);
    let word = &text.as_bytes()[..text.bytes().take_while(is_inside).count()];
    // A backtick at either end may be Markdown's.
    let word = word.strip_suffix(b"`").filter(|it| it.len() == MAX_SQUARES).unwrap_or(word);
    if word.starts_with(b"`") {
        return Ok(None);
    }
    let arrows = word.iter().filter(|byte| ARROWS.contains(byte)).count();
    let sums =
        word.iter().filter(|byte| matches!(byte, b'1'..=b'9' | b'A'..=b'Z' | b'a'..=b'j')).count();
    if !NEARLY_81.contains(&word.len()) || arrows < FEWEST_ARROWS || sums < FEWEST_SUMS {
        return Ok(None);
    }
    let is_known = |byte: &u8| !matches!(byte, b'k'..=b'u' | b'w'..=b'z');
    if word.len() != MAX_SQUARES || !word.iter().all(is_known) {
        return Err(DAMAGED);
    }
    let layout = nine_by_nine()?;
    let head_of = |mut square: Square| {
        // Arrows that go round in a ring never reach a sum.
        for _ in 0..MAX_SQUARES {
            match ARROWS.iter().position(|&arrow| arrow == word[square.index()]) {
                Some(side) => {
                    square =
                        WAYS[side].iter().try_fold(square, |at, &way| layout.neighbour(at, way))?
                }
                None => return Some(square.index()),
            }
        }
        None
    };
    let heads: Vec<_> =
        layout.squares().iter().map(head_of).collect::<Option<_>>().ok_or(DAMAGED)?;
    let sum_of = |head: usize| match word[head] {
        letter @ b'a'..=b'j' => Some(letter - b'a' + 36),
        other => char::from(other).to_digit(36).map(|sum| sum as u8),
    };
    Ok(Some((assemble_marked(layout, &heads, &sum_of, false)?, word.len())))
}
