//! A worksheet's first kind of puzzle, and how its pages are set.

use engine::{Genre, Level, generate::Kind, play::Choice, sheet::MAX_PUZZLES};

use crate::address::{self, Query};

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
pub const PAPERS: [(&str, &str); 2] = [("a4", "A4"), ("letter", "Letter")];

/// How puzzles are set on the page. Changing it keeps the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub per_page: usize,
    pub paper: &'static str,
    pub large_print: bool,
    pub name_line: bool,
    pub rules: bool,
    pub answers: bool,
}

impl Format {
    pub fn answers_per_page(self) -> usize {
        if self.large_print { 4 } else { 6 }
    }
}

/// Which of a booklet's pages are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    Puzzles,
    Answers,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Puzzles, Self::Answers];

    pub fn slug(self) -> &'static str {
        ["whole", "puzzles", "answers"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["The whole booklet", "Without the answers", "Only the answers"][self as usize]
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|part| part.slug() == text);
        known.ok_or_else(|| format!("the part must be whole, puzzles or answers, not “{text}”"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub kind: Kind,
    pub count: usize,
    pub format: Format,
}

pub fn read_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_PUZZLES).contains(count));
    count.ok_or_else(|| {
        format!("the number of puzzles must be from 1 to {MAX_PUZZLES}, not “{text}”")
    })
}

pub fn read_paper(text: &str) -> Result<&'static str, String> {
    let known = PAPERS.iter().map(|(slug, _)| *slug).find(|slug| *slug == text);
    known.ok_or_else(|| format!("the paper must be a4 or letter, not “{text}”"))
}

pub fn read_kind(
    game: Option<String>,
    size: Option<String>,
    level: Option<String>,
) -> Result<Kind, String> {
    let genre = game.map_or(Ok(Genre::Sudoku), |text| text.parse::<Genre>());
    let level = level.unwrap_or_else(|| Level::Easy.slug().into());
    match address::read_choice(genre.map_err(|error| error.to_string())?, Some(level), size)? {
        Choice::Generated(kind) => Ok(kind),
        Choice::Original { .. } => Err("a worksheet needs a level".into()),
    }
}

pub fn read_switch(query: Query, name: &str, by_default: bool) -> Result<bool, String> {
    match query(name).as_deref() {
        None => Ok(by_default),
        Some(text @ ("0" | "1")) => Ok(text == "1"),
        Some(text) => Err(format!("{name} must be 0 or 1, not “{text}”")),
    }
}

impl Options {
    pub fn read(query: Query) -> Result<Self, String> {
        let kind = read_kind(query("game"), query("size"), query("level"))?;
        let per_page = query("per").map_or(Ok(4), |text| {
            let known = text.parse().ok().filter(|count| PER_PAGE.contains(count));
            known.ok_or_else(|| format!("a page holds 1, 2, 4 or 6 puzzles, not “{text}”"))
        })?;
        let switch = |name, by_default| read_switch(query, name, by_default);
        let format = Format {
            per_page,
            paper: query("paper").map_or(Ok(PAPERS[0].0), |text| read_paper(&text))?,
            large_print: switch("large", false)?,
            name_line: switch("name", true)?,
            rules: switch("rules", true)?,
            answers: switch("answers", true)?,
        };
        Ok(Self { kind, count: query("count").map_or(Ok(4), |text| read_count(&text))?, format })
    }
}
