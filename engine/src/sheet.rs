//! Packs a worksheet's puzzles into text for its link. `FORMATS.md` gives the layout.
//!
//! Links are printed and bookmarked, so a version's layout never changes once it is published.

use say::{Text, errors};

use crate::{
    Game, Puzzle,
    grid::{Digit, Direction, Grid, Layout, Sign},
};

/// The most puzzles that [`unpack`] gives.
pub const MAX_PUZZLES: usize = 200;

/// A sheet of classic Sudoku and Futoshiki is written in the first version, and any other in the
/// second, which adds [`SPELT_OUT`].
const VERSIONS: [char; 2] = ['1', '2'];
/// Base64 for URLs: each symbol holds six bits.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SYMBOL_BITS: usize = 6;
const KIND_BITS: usize = 4;
const DIGIT_BITS: usize = 4;
const CHECK_BITS: usize = 18;
/// The largest prime that fits in [`CHECK_BITS`].
const CHECK_MODULUS: usize = 262_139;
/// Any other kind is a Futoshiki of that size.
const END: usize = 0;
const SUDOKU: usize = 1;
/// Another kind of Sudoku: the length of its text form, and then that text in ASCII.
const SPELT_OUT: usize = 2;
const LENGTH_BITS: usize = 10;
const ASCII_BITS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum SheetError {
    Newer,
    Damaged,
    TooMany,
}

impl SheetError {
    pub fn text(&self) -> Text {
        match self {
            Self::Newer => errors::newer_worksheet(),
            Self::Damaged => errors::damaged_worksheet(),
            Self::TooMany => errors::long_worksheet(MAX_PUZZLES),
        }
    }
}

/// The text uses only letters, digits, `-` and `_`.
pub fn pack(puzzles: &[Puzzle]) -> String {
    let mut bits = Vec::new();
    for puzzle in puzzles {
        write_puzzle(&mut bits, puzzle);
    }
    write(&mut bits, END, KIND_BITS);
    bits.resize(bits.len().next_multiple_of(SYMBOL_BITS), false);
    let check = check(&bits);
    write(&mut bits, check, CHECK_BITS);

    let mut text = String::from(VERSIONS[usize::from(!puzzles.iter().all(Puzzle::is_standard))]);
    text.extend(bits.chunks(SYMBOL_BITS).map(|symbol| char::from(ALPHABET[number(symbol)])));
    text
}

pub fn unpack(text: &str) -> Result<Vec<Puzzle>, SheetError> {
    let Some(symbols) = text.strip_prefix(VERSIONS) else {
        let is_newer = text.starts_with(|first| ('3'..='9').contains(&first));
        return Err(if is_newer { SheetError::Newer } else { SheetError::Damaged });
    };
    let mut bits = Vec::new();
    for symbol in symbols.bytes() {
        let value = ALPHABET.iter().position(|&known| known == symbol);
        write(&mut bits, value.ok_or(SheetError::Damaged)?, SYMBOL_BITS);
    }
    let (mut unread, stated) = bits.split_at(bits.len().saturating_sub(CHECK_BITS));
    if number(stated) != check(unread) {
        return Err(SheetError::Damaged);
    }

    let mut puzzles = Vec::new();
    loop {
        let layout = match read(&mut unread, KIND_BITS).ok_or(SheetError::Damaged)? {
            END if unread.len() < SYMBOL_BITS => return Ok(puzzles),
            _ if puzzles.len() == MAX_PUZZLES => return Err(SheetError::TooMany),
            SUDOKU => Layout::sudoku(),
            SPELT_OUT if text.starts_with(VERSIONS[1]) => {
                puzzles.push(read_text(&mut unread).ok_or(SheetError::Damaged)?);
                continue;
            }
            size => Layout::latin(size).ok_or(SheetError::Damaged)?,
        };
        puzzles.push(read_puzzle(&mut unread, layout).ok_or(SheetError::Damaged)?);
    }
}

fn write_puzzle(bits: &mut Vec<bool>, puzzle: &Puzzle) {
    if !puzzle.is_standard() {
        let text = puzzle.to_string();
        write(bits, SPELT_OUT, KIND_BITS);
        write(bits, text.len(), LENGTH_BITS);
        return text.bytes().for_each(|byte| write(bits, byte.into(), ASCII_BITS));
    }
    let kind = if puzzle.game() == Game::Sudoku { SUDOKU } else { puzzle.layout().size() };
    write(bits, kind, KIND_BITS);
    for value in puzzle.givens().values() {
        bits.push(value.is_some());
        if let Some(digit) = value {
            write(bits, digit.get().into(), DIGIT_BITS);
        }
    }
    for gap in gaps(puzzle.layout()) {
        let ways = [puzzle.has_sign(gap), puzzle.has_sign(gap.reversed())];
        bits.push(ways.contains(&true));
        if ways.contains(&true) {
            bits.extend(ways);
        }
    }
}

fn read_text(unread: &mut &[bool]) -> Option<Puzzle> {
    let symbols =
        (0..read(unread, LENGTH_BITS)?).map(|_| Some(read(unread, ASCII_BITS)? as u8 as char));
    symbols.collect::<Option<String>>()?.parse().ok()
}

fn read_puzzle(unread: &mut &[bool], layout: &'static Layout) -> Option<Puzzle> {
    let mut givens = Grid::empty(layout);
    for square in layout.squares() {
        if read(unread, 1)? == 1 {
            givens[square] = Some(Digit::new(read(unread, DIGIT_BITS)? as u8)?);
        }
    }
    let mut signs = Vec::new();
    for gap in gaps(layout) {
        if read(unread, 1)? == 1 {
            for sign in [gap, gap.reversed()] {
                signs.extend((read(unread, 1)? == 1).then_some(sign));
            }
        }
    }
    Puzzle::new(layout, givens, signs).ok()
}

/// Each place for a sign, as the sign that falls to the right or downwards. A Sudoku has none.
fn gaps(layout: &Layout) -> Vec<Sign> {
    let mut gaps = Vec::new();
    for greater in layout.squares().iter().filter(|_| layout.variant().has_signs()) {
        for direction in [Direction::Right, Direction::Down] {
            gaps.extend(
                layout.neighbour(greater, direction).map(|lesser| Sign { greater, lesser }),
            );
        }
    }
    gaps
}

fn write(bits: &mut Vec<bool>, value: usize, width: usize) {
    bits.extend((0..width).rev().map(|place| value >> place & 1 == 1));
}

fn read(unread: &mut &[bool], width: usize) -> Option<usize> {
    unread.split_off(..width).map(number)
}

fn number(bits: &[bool]) -> usize {
    bits.iter().fold(0, |value, &bit| 2 * value + usize::from(bit))
}

/// The bits as one number, after a leading 1, modulo a prime. Any one wrong symbol changes it.
fn check(bits: &[bool]) -> usize {
    bits.iter().fold(1, |rest, &bit| (2 * rest + usize::from(bit)) % CHECK_MODULUS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Kind, generate};

    const SAMPLE: [&str; 2] = [
        "..546.3.1....7....9.1.2...8....37...3.8....4......26..1....329....29..1.5..6.....",
        "5:0R,0D,0,0L,0,2D,0,0,0,0,0,0,0,0,0U,0D,0,0,0U,0DL,0,0,0L,0,0,",
    ];
    const SAMPLE_LINK: &str = "1ErSyaIXDKKQwE7ibAUAlYiE5ZCWSKpYCgkAAAxqDAUBTBWUAMTr";
    const MIXED: [&str; 3] = [
        "2x2:b3_1h4_1b",
        SAMPLE[1],
        "2x3k:zj,a_c_c_a_a_ab_baa_aa___aa____a____a_aa,13a8_9e12b9a7_9a10_7b12f9_8_13e",
    ];
    const MIXED_LINK: &str = "2IDWXhk6xM77HQ0vscSgkAAAxqDAUBTBWUITWXhnrdetSzDfx38d_Dfw38OK_iw4b-HDfv38OG_fv38N-\
                              _fv4b-HCsYs8Li-5ysWWJzhb33OFiwvt8TFlmc33F9izygaNJ";

    #[test]
    fn a_published_link_always_gives_the_same_puzzles() {
        for (texts, link) in [(&SAMPLE[..], SAMPLE_LINK), (&MIXED, MIXED_LINK)] {
            let puzzles: Vec<Puzzle> = texts.iter().map(|text| text.parse().unwrap()).collect();
            assert_eq!(pack(&puzzles), link);
            assert_eq!(unpack(link).unwrap(), puzzles);
        }
    }

    #[test]
    fn puzzles_of_every_size_come_back_as_they_were() {
        let easy = crate::Genre::ALL
            .into_iter()
            .flat_map(Kind::graded)
            .filter(|kind| kind.level() == crate::Level::Easy);
        let mut puzzles: Vec<_> = easy.map(|kind| generate(kind, 1).unwrap()).collect();
        let opposed_signs = format!("4:0R,0L{}", ",0".repeat(14));
        puzzles.push(opposed_signs.parse().unwrap());
        for count in 0..=puzzles.len() {
            assert_eq!(unpack(&pack(&puzzles[..count])).unwrap(), puzzles[..count]);
        }
    }

    #[test]
    fn a_link_cut_short_or_with_one_wrong_symbol_is_refused() {
        for index in 1..SAMPLE_LINK.len() {
            let (start, end) = (&SAMPLE_LINK[..index], &SAMPLE_LINK[index + 1..]);
            assert_eq!(unpack(start), Err(SheetError::Damaged));
            for symbol in ALPHABET.iter().map(|&byte| char::from(byte)).chain(['é']) {
                let link = format!("{start}{symbol}{end}");
                assert!(link == SAMPLE_LINK || unpack(&link) == Err(SheetError::Damaged));
            }
        }
    }

    #[test]
    fn a_newer_or_overfull_link_is_refused_as_such() {
        assert_eq!(unpack("3AAAA"), Err(SheetError::Newer));
        let sheet = |count| unpack(&pack(&vec![Puzzle::blank(Layout::sudoku()); count]));
        assert_eq!(sheet(MAX_PUZZLES).unwrap().len(), MAX_PUZZLES);
        assert_eq!(sheet(MAX_PUZZLES + 1), Err(SheetError::TooMany));
    }
}
