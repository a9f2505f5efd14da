//! A Sudoku as its 81 squares in a row: .sdm files, most lists, and qqwing's one-line and CSV styles.

use crate::{
    Conflicts, NotationError, Puzzle, Variant,
    grid::{Digit, Grid, Layout, MAX_SQUARES, Square},
    import::{Cause, Unplayed, Unread, error::excerpt, symbol, unread},
};

/// A run of squares as long as this is meant for a puzzle, not for a date or a serial number.
const MIN_DAMAGED_LENGTH: usize = 25;
/// No Sudoku with one solution has fewer.
pub const FEWEST_GIVENS: usize = 17;
/// A word with fewer is a solution, though a spreadsheet may have added `.0` or `E+80` to it.
const FEWEST_EMPTY_SQUARES: usize = 9;
/// Room for the likes of `**` or `”?` on one side of a puzzle, in bytes.
const MAX_ADORNMENT: usize = 4;
/// The most words of a label beside a puzzle in groups. More may hide another puzzle.
const MAX_LABEL_WORDS: usize = 8;

pub fn parse(word: &str) -> Result<Puzzle, Cause> {
    // Givens fall at random, so a branch on each character would cost more than the rest of reading.
    let is_plain = word.bytes().fold(true, |all, byte| all & matches!(byte, b'.' | b'0'..=b'9'));
    if !is_plain
        && let Some((index, symbol)) = word.char_indices().find(|&(_, c)| !symbol::is_square(c))
    {
        return Err(NotationError::SudokuSymbol { position: index + 1, symbol }.into());
    }
    if word.len() != MAX_SQUARES || (!is_plain && is_rule(word)) {
        return Err(NotationError::SudokuLength(word.len()).into());
    }
    let mut givens = Grid::empty(Layout::sudoku());
    for (index, byte) in (0..MAX_SQUARES).zip(word.bytes()) {
        givens[Square::new(index)] = Digit::new(byte.wrapping_sub(b'0'));
    }
    Ok(Puzzle::new(Layout::sudoku(), givens, Vec::new())?)
}

/// A 4×4 or a 6×6. A number such as a date and time has the same length, but seldom keeps the rules.
pub fn parse_small(word: &str) -> Option<Puzzle> {
    let size = [4, 6].into_iter().find(|size| size * size == word.len())?;
    let dotted = word.replace(symbol::is_empty_square, ".");
    let givens = Grid::from_text(&dotted).filter(|givens| givens.filled().len() >= size - 1)?;
    let puzzle = Puzzle::new(Layout::of(Variant::Classic, size)?, givens, Vec::new()).ok()?;
    let is_number = size == 4 && symbol::count_digits(word) == word.len();
    (!is_number || Conflicts::find(&puzzle, &givens).is_empty()).then_some(puzzle)
}

/// What a word is that has the squares of a larger grid, or a grid's and then its regions.
pub fn other_kind(word: &str) -> Option<Cause> {
    let bytes = word.as_bytes();
    if bytes.len() == 2 * MAX_SQUARES && bytes.chunks(MAX_SQUARES).any(unread::is_region_map) {
        return Some(Cause::Unread(Unread::RegionMap));
    }
    let size = [12, 16, 25].into_iter().find(|size| size * size == bytes.len())?;
    let is_grid = word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '.')
        && word.matches(['.', '0']).count() * 3 >= bytes.len();
    is_grid.then_some(Cause::Variant(Unplayed::Size(size)))
}

/// A word of 81 squares with a symbol of its own for the empty ones, rewritten with dots.
pub fn dotted(word: &str) -> Option<String> {
    let mark = symbol::own_mark(word).filter(|&mark| !symbol::is_square(mark))?;
    let givens = symbol::count_digits(word);
    let is_puzzle = word.chars().count() == MAX_SQUARES
        && (FEWEST_GIVENS..=MAX_SQUARES - FEWEST_EMPTY_SQUARES).contains(&givens)
        // Ten bars and nine lists of candidates may come to 81 characters too.
        && mark != '|';
    is_puzzle.then(|| word.replace(mark, "."))
}

/// The 81 squares in a word that has emphasis or a sentence's punctuation around them.
pub fn unadorned(word: &str) -> Option<&str> {
    if !(MAX_SQUARES + 1..=MAX_SQUARES + 2 * MAX_ADORNMENT).contains(&word.len()) {
        return None;
    }
    (0..=word.len() - MAX_SQUARES).find_map(|start| {
        let core = word.get(start..start + MAX_SQUARES)?;
        let mut around = word[..start].chars().chain(word[start + MAX_SQUARES..].chars());
        // A mark that the squares use too may be one square too many.
        let is_adornment = |symbol: char| !symbol.is_alphanumeric() && !core.contains(symbol);
        (around.all(is_adornment) && parse(core).is_ok()).then_some(core)
    })
}

/// Squares one by one, or by box, row or band. Uneven groups may be a short puzzle and its rating.
pub fn parse_groups(words: &[&str]) -> Option<Puzzle> {
    let is_squares = |word: &str| word.chars().all(symbol::is_square);
    let runs =
        words.chunk_by(|one, next| one.len() == next.len() && is_squares(one) && is_squares(next));
    let groups = runs.max_by_key(|run| run.len() * run[0].len())?;
    let length = groups[0].len();
    // Nine numbers like `5.0000000`, or nine full lists of candidates, are one row of a grid.
    let is_one_row = length > 1 && groups.iter().all(|word| word.get(1..) == groups[0].get(1..));
    let is_alone = words.len() <= groups.len() + MAX_LABEL_WORDS;
    (is_alone && !is_one_row && length * groups.len() == MAX_SQUARES)
        .then(|| parse(&groups.concat()).ok())?
}

/// Whether the only dot, among zeros for empty squares, is the end of a sentence.
pub fn ends_in_full_stop(word: &str) -> bool {
    word.strip_suffix('.').is_some_and(|squares| {
        squares.bytes().all(|byte| byte.is_ascii_digit())
            && squares.matches('0').count() >= FEWEST_EMPTY_SQUARES
    })
}

pub fn is_about_right_length(word: &str) -> bool {
    word.len().abs_diff(MAX_SQUARES) <= 9
}

/// Whether a word that did not parse has both givens and empty squares, and little else.
pub fn is_damaged_puzzle(word: &str) -> bool {
    symbol::count(word, symbol::is_empty_square) >= FEWEST_EMPTY_SQUARES
        && is_mostly_squares(word)
        && !is_rule(word)
}

fn is_mostly_squares(word: &str) -> bool {
    let length = word.chars().count();
    length >= MIN_DAMAGED_LENGTH && symbol::count(word, symbol::is_square) * 5 >= length * 4
}

/// What is wrong with a word that was meant for a puzzle.
pub fn damage(word: &str) -> Option<Cause> {
    if is_rounded(word) {
        return Some(Cause::Rounded(excerpt(word)));
    }
    let has_other_marks =
        is_about_right_length(word) && symbol::count_digits(word) >= FEWEST_GIVENS;
    if (is_mostly_squares(word) || has_other_marks) && !is_rule(word) {
        parse(word).err()
    } else {
        None
    }
}

/// Such as a row of dashes under a title.
fn is_rule(word: &str) -> bool {
    word.contains(symbol::is_stroke) && symbol::count_digits(word) == 0
}

/// Such as `5.07031E+79`.
fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['E', 'e']) else { return false };
    let is_huge = exponent.starts_with('+') && matches!(exponent.parse(), Ok(50..=80_usize));
    is_huge && !mantissa.is_empty() && mantissa.chars().all(symbol::is_square)
}
