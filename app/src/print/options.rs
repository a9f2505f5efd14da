//! A worksheet's first kind of puzzle, and how its pages are set.

use engine::{Genre, Level, generate::Kind, play::Choice, sheet::MAX_PUZZLES};
use say::{Text, print};

use crate::address::{self, Query};

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
pub const PAPERS: [(&str, Text); 2] =
    [("a4", print::paper_a4()), ("letter", print::paper_letter())];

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

    pub fn name(self) -> Text {
        match self {
            Self::Whole => print::part_whole(),
            Self::Puzzles => print::part_puzzles(),
            Self::Answers => print::part_answers(),
        }
    }

    pub fn read(text: &str) -> Result<Self, Text> {
        let known = Self::ALL.into_iter().find(|part| part.slug() == text);
        known.ok_or_else(|| print::bad_part(text))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub kind: Kind,
    pub count: usize,
    pub format: Format,
}

pub fn read_count(text: &str) -> Result<usize, Text> {
    let count = text.parse().ok().filter(|count| (1..=MAX_PUZZLES).contains(count));
    count.ok_or_else(|| print::bad_count(MAX_PUZZLES, text))
}

pub fn read_paper(text: &str) -> Result<&'static str, Text> {
    let known = PAPERS.into_iter().map(|(slug, _)| slug).find(|slug| *slug == text);
    known.ok_or_else(|| print::bad_paper(text))
}

pub fn read_kind(
    game: Option<String>,
    size: Option<String>,
    level: Option<String>,
) -> Result<Kind, Text> {
    let genre = game.map_or(Ok(Genre::Sudoku), |text| text.parse::<Genre>());
    let level = level.unwrap_or_else(|| Level::Easy.slug().into());
    let choice = address::read_choice(genre.map_err(|error| error.text())?, Some(level), size);
    match choice.map_err(Text::worded)? {
        Choice::Generated(kind) => Ok(kind),
        Choice::Original { .. } => Err(print::no_level()),
    }
}

pub fn read_switch(query: Query, name: &str, by_default: bool) -> Result<bool, Text> {
    match query(name).as_deref() {
        None => Ok(by_default),
        Some(text @ ("0" | "1")) => Ok(text == "1"),
        Some(text) => Err(print::bad_switch(name, text)),
    }
}

impl Options {
    pub fn read(query: Query) -> Result<Self, Text> {
        let kind = read_kind(query("game"), query("size"), query("level"))?;
        let per_page = query("per").map_or(Ok(4), |text| {
            let known = text.parse().ok().filter(|count| PER_PAGE.contains(count));
            known.ok_or_else(|| print::bad_per_page(text))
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
