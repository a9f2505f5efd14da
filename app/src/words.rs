//! Phrases that several pages share.

use engine::{
    Date, Genre, Puzzle, Variant,
    play::{Choice, Origin, Session},
};

pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

pub fn month(date: Date) -> String {
    format!("{} {}", MONTHS[usize::from(date.month()) - 1], date.year())
}

/// Such as `25 December 2026`.
pub fn date(date: Date) -> String {
    format!("{} {}", date.day(), month(date))
}

/// Such as `25 Dec`.
pub fn short_date(date: Date) -> String {
    format!("{} {}", date.day(), &MONTHS[usize::from(date.month()) - 1][..3])
}

pub fn size(size: usize) -> String {
    format!("{size}×{size}")
}

/// Such as `1 day` or `3 days`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn streak(days: u32) -> String {
    if days == 0 { "A daily starts a streak".into() } else { format!("{days}-day streak") }
}

/// Such as `1, 4 and 7`.
pub fn list(items: &[String]) -> String {
    match items {
        [before @ .., last] if !before.is_empty() => [&before.join(", "), " and ", last].concat(),
        _ => items.concat(),
    }
}

/// Such as `Hard`, `7×7 Hard` or `4×4`.
pub fn choice(choice: Choice) -> String {
    match choice {
        Choice::Generated(kind) if kind.genre().sizes().len() == 1 => {
            kind.difficulty().name().into()
        }
        Choice::Generated(kind) => [&size(kind.size()), " ", kind.difficulty().name()].concat(),
        Choice::Original { size: side } => size(side),
    }
}

/// The same, for a button among others: `4×4 Originals`.
pub fn offer(offered: Choice) -> String {
    choice(offered) + if matches!(offered, Choice::Original { .. }) { " Originals" } else { "" }
}

/// Where there is no room to say Sudoku each time.
pub fn short_name(genre: Genre) -> &'static str {
    genre.name().strip_suffix(" Sudoku").unwrap_or(genre.name())
}

/// Its page's name, unless it is a mix of rules, which has no page of its own.
pub fn kind_name(puzzle: &Puzzle) -> &'static str {
    match puzzle.variant() {
        Variant::Mixed => Variant::Mixed.name(),
        _ => puzzle.genre().name(),
    }
}

/// Such as `a Futoshiki` or `an Arrow Sudoku`.
pub fn with_article(name: &str) -> String {
    [if name.starts_with(['A', 'E', 'I', 'O']) { "an " } else { "a " }, name].concat()
}

/// Which puzzle this is, such as `Puzzle 17 · 4×4`.
pub fn title(session: &Session) -> String {
    let brought = match session.source {
        Some(source) if source.is_photo => "From a photo",
        Some(_) => "From the solver",
        None => "Shared puzzle",
    };
    let dealt = session.choice().map_or_else(|| brought.into(), choice);
    match session.origin() {
        Origin::Original(id) => format!("Puzzle {id} · {dealt}"),
        Origin::Daily(day) => format!("{} · {dealt}", date(day)),
        Origin::Generated(_) | Origin::Shared => dealt,
    }
}

/// Whether a hint's words name a square, so that its row and column have to be found.
pub fn names_a_square(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_numbered = |word: &str| {
        let mut rests = text.match_indices(word).map(|(at, _)| &text[at + word.len()..]);
        rests.any(|rest| {
            rest.trim_start_matches(['s', ' ']).starts_with(|it: char| it.is_ascii_digit())
        })
    };
    let is_short = |it: &[u8]| matches!(it, [b'0'..=b'9', b'c', b'0'..=b'9']);
    is_numbered("row") && is_numbered("column") || text.as_bytes().windows(3).any(is_short)
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A cause, as errors give it, made into a sentence.
pub fn sentence(cause: &str) -> String {
    capitalised([cause, "."].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_named_by_its_row_and_its_column() {
        let naming =
            ["Row 3, column 8 must be 1.", "In rows 2 and 7, columns 3 and 8.", "So r5c5 is 2."];
        let others = ["Look at row 3.", "Each row and column needs a 4.", "Technique: Scanning."];
        assert_eq!(
            [naming.map(names_a_square), others.map(names_a_square)],
            [[true; 3], [false; 3]]
        );
    }
}
