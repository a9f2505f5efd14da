//! Recognises clues in forms that have no reader here, so that they are never taken for prose.

use super::{Cause, ImportError, Unread, error::excerpt, symbol};
use crate::{
    Variant,
    grid::{Layout, MAX_SQUARES, SquareSet},
};

/// What programs call the rules beyond the classic ones.
const RULES: [&str; 24] = [
    "antiking",
    "antiknight",
    "arrows",
    "cage",
    "cages",
    "constraint",
    "constraints",
    "diagonal",
    "diagonals",
    "inequalities",
    "killer",
    "king",
    "knight",
    "kropki",
    "nonconsecutive",
    "regions",
    "relations",
    "renban",
    "signs",
    "thermo",
    "thermometers",
    "thermos",
    "whispers",
    "zones",
];
/// This many lines of one kind are no accident.
const FEWEST_LINES: usize = 3;

/// Follows the lines that hold no whole puzzle.
#[derive(Debug, Default)]
pub struct Watch {
    /// The first line of the list of squares that is under way, and how many it has.
    list: Option<(usize, usize)>,
    /// Likewise for rows of letters, with their width.
    letters: Option<(usize, usize, usize)>,
}

impl Watch {
    pub fn see(&mut self, number: usize, line: &str) -> Option<ImportError> {
        if !line.contains(|symbol: char| symbol.is_alphanumeric() || "<>^".contains(symbol)) {
            return None;
        }
        let (group, width) = (group_of_squares(line), lettered_width(line));
        self.list = group.map(|_| self.list.map_or((number, 1), |(first, n)| (first, n + 1)));
        self.letters = width.map(|width| match self.letters {
            Some((first, count, last_width)) if last_width == width => (first, count + 1, width),
            _ => (number, 1, width),
        });
        match (group.zip(self.list), self.letters) {
            (Some((what, (first, FEWEST_LINES..))), _) => Some(Cause::Unread(what).at(first)),
            (_, Some((first, FEWEST_LINES.., _))) => {
                Some(Cause::Unread(Unread::LetterGrid).at(first))
            }
            _ if line.split([' ', '\t', ',', ':', '=', '"']).any(is_lettered_map) => {
                Some(Cause::Unread(Unread::LetterGrid).at(number))
            }
            _ if is_row_of_signs(line) => Some(Cause::Unread(Unread::SignTable).at(number)),
            _ => rule_in(line).map(|cause| cause.at(number)),
        }
    }
}

pub fn is_rule(name: &str) -> bool {
    let words = symbol::lower_words(name);
    let is_listed = |word: &String| RULES.contains(&word.as_str());
    let is_setting =
        words.iter().any(|it| ["show", "highlight", "symmetry"].contains(&it.as_str()));
    !is_setting && (words.last().is_some_and(is_listed) || is_listed(&words.concat()))
}

/// A key, a tag or a heading that names a rule and has data for it, or a string of signs.
pub fn rule_in(line: &str) -> Option<Cause> {
    if line.split(['"', '\'', ' ', '\t', ',']).any(is_string_of_signs) {
        return Some(Cause::Unread(Unread::SignTable));
    }
    let is_in_name = |symbol: char| symbol.is_ascii_alphabetic() || symbol == '_';
    let mut start = 0;
    for piece in line.split_inclusive(|symbol| !is_in_name(symbol)) {
        let name = piece.trim_end_matches(|symbol| !is_in_name(symbol));
        let (before, after) =
            (&line[..start], line[start + name.len()..].trim_matches(['"', '\'', ' ']));
        start += piece.len();
        let is_alone = before.trim_start_matches([' ', '\t', '"', '\'', '-']).is_empty();
        let has_data = match after.strip_prefix([':', '=']) {
            Some(value) => is_data(value.trim_matches([' ', '\t', '"', '\'']), is_alone),
            None if before.ends_with('<') => !after.starts_with("/>"),
            None => before == "[" && after == "]",
        };
        if name.len() > 3 && has_data && is_rule(name) {
            return Some(Cause::Rule(excerpt(name)));
        }
    }
    None
}

/// Not `none`, an empty list, a count, a whole puzzle, or the rest of a sentence.
fn is_data(value: &str, is_key_alone: bool) -> bool {
    let word = value.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next().unwrap_or(value);
    let first_field = value.split([' ', '\t', '&', '"']).next().unwrap_or(value);
    match value.strip_prefix(['[', '{', '(']) {
        Some(inside) => !inside.trim_start().starts_with([']', '}', ')']),
        None if value.is_empty() => is_key_alone,
        None if ["true", "yes", "on", "1"].contains(&word.to_lowercase().as_str()) => true,
        None if first_field.len() == 81
            && symbol::count(first_field, symbol::is_empty_square) > 9 =>
        {
            false
        }
        None => {
            symbol::count_digits(word) > 0
                && symbol::count_digits(value.split('&').next().unwrap_or(value)) > 3
        }
    }
}

/// Whether each mark covers a row's worth of squares, in one piece.
pub fn is_region_map<Mark: PartialEq>(marks: &[Mark]) -> bool {
    let Some(layout) = Layout::of(Variant::Jigsaw, marks.len().isqrt()) else { return false };
    let mut rest = layout.squares();
    while let Some(first) = rest.first().filter(|_| marks.len() == layout.area()) {
        let region: SquareSet =
            rest.iter().filter(|square| marks[square.index()] == marks[first.index()]).collect();
        if region.len() != layout.size() || !layout.is_joined(region) {
            return false;
        }
        rest -= region;
    }
    rest.is_empty()
}

/// Whether a word has a mark for each square, and the marks come in patches, as a solution's never do.
pub fn is_map(word: &str) -> bool {
    let is_patch =
        |pair: &&[u8]| pair[0] == pair[1] && pair[0].is_ascii_alphanumeric() && pair[0] != b'0';
    word.len() == MAX_SQUARES
        && symbol::count(word, symbol::is_empty_square) < 9
        && word.as_bytes().windows(2).filter(is_patch).count() >= 9
}

fn is_lettered_map(word: &str) -> bool {
    is_map(word) && symbol::has_word(word)
}

/// Such as `^..v.` or `0 0 v 0 ^`. In a drawing, only spaces stand between those signs.
fn is_row_of_signs(line: &str) -> bool {
    let symbols = line.replace([' ', '\t', ',', ';', '|'], "");
    let others = symbols.replace(['^', 'v'], "");
    (4..=9).contains(&symbols.len())
        && others.len() < symbols.len()
        && ["0", "."].iter().any(|mark| !others.is_empty() && others.replace(mark, "").is_empty())
}

/// One symbol for each gap across a grid, or for each gap across and down.
fn is_string_of_signs(word: &str) -> bool {
    let is_sign = |symbol| matches!(symbol, '<' | '>');
    (4..=9).any(|size| [1, 2].map(|ways| ways * size * (size - 1)).contains(&word.len()))
        && word.chars().all(|symbol| is_sign(symbol) || "-.0^v".contains(symbol))
        // Not an arrow, with its signs only at the ends.
        && word.trim_matches(is_sign).contains(is_sign)
        && word.contains(['-', '.', '0'])
        && word.matches(is_sign).count() * 2 < word.len()
        && (word.contains("--") || word.contains("...") || word.contains("000"))
}

/// What a line holds that lists neighbouring squares, such as `11 r1c1 r1c2` or `A2>A1`.
fn group_of_squares(line: &str) -> Option<Unread> {
    let tokens = symbol::words(line, |symbol| !symbol.is_ascii_alphanumeric());
    // These write a solver's steps.
    if tokens.len() > 24 || line.contains("<>") || line.contains("=>") {
        return None;
    }
    let (mut squares, mut numbers) = (Vec::new(), Vec::new());
    for token in tokens {
        match token.to_ascii_lowercase().as_bytes() {
            &[b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9']
            | &[row @ b'a'..=b'j', column @ b'1'..=b'9'] => squares.push([row, column]),
            digits if digits.iter().all(u8::is_ascii_digit) => numbers.push(token),
            b"sum" | b"cells" | b"arrow" => {}
            _ if is_rule(token) => {}
            _ => return None,
        }
    }
    if squares.is_empty() {
        let is_bracketed = 2 * line.matches(['(', '[']).count() + 1 >= numbers.len();
        let sums = if is_bracketed { numbers.len() % 2 } else { 1 };
        let places = numbers.split_off(sums.min(numbers.len()));
        // Nine numbers are a row of candidates.
        if places.len() == 8 && !is_bracketed
            || places.iter().any(|place| place.len() != if is_bracketed { 1 } else { 2 })
        {
            return None;
        }
        squares.extend(places.concat().as_bytes().as_chunks::<2>().0);
    }
    let touches = |one: &[u8; 2]| {
        let distances = squares.iter().map(|it| it[0].abs_diff(one[0]).max(it[1].abs_diff(one[1])));
        distances.clone().any(|it| it == 1) && distances.filter(|&it| it == 0).count() == 1
    };
    match (numbers.as_slice(), squares.len()) {
        _ if !(2..=9).contains(&squares.len()) || !squares.iter().all(touches) => None,
        ([sum], _) => (sum.len() <= 2).then_some(Unread::CageList),
        ([], 2) => Some(Unread::PairList),
        ([], _) => Some(Unread::SquareList),
        _ => None,
    }
}

/// The width of a row of single symbols that has letters of more than one kind. A word is no
/// such row.
fn lettered_width(line: &str) -> Option<usize> {
    let words = symbol::words(line, |symbol| " \t,;|\"'[]".contains(symbol));
    let symbols = words.concat().to_ascii_lowercase().into_bytes();
    let is_letter = |byte: &&u8| matches!(byte, b'a'..=b'w' | b'y' | b'z');
    let mut letters = symbols.iter().filter(is_letter);
    let first = letters.next()?;
    let repeats = symbols.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_row = matches!(symbols.len(), 6 | 9 | 12 | 16 | 25)
        && symbols.iter().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(byte))
        && (words.len() == symbols.len() || (words.len() == 1 && repeats >= 2))
        && letters.any(|letter| letter != first);
    is_row.then_some(symbols.len())
}
