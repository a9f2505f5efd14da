//! A worksheet's settings, and the link that holds them with its puzzles.

use engine::{
    Game, Level, Puzzle,
    generate::Kind,
    play::Choice,
    sheet::{self, MAX_PUZZLES, SheetError},
};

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

impl Options {
    pub fn read(query: Query) -> Result<Self, String> {
        let game = query("game").map_or(Ok(Game::Sudoku), |text| {
            text.parse::<Game>().map_err(|error| error.to_string())
        })?;
        let level = query("level").unwrap_or_else(|| Level::Easy.slug().into());
        let Choice::Generated(kind) = address::read_choice(game, Some(level), query("size"))?
        else {
            return Err("a worksheet needs a level".into());
        };
        let per_page = query("per").map_or(Ok(4), |text| {
            let known = text.parse().ok().filter(|count| PER_PAGE.contains(count));
            known.ok_or_else(|| format!("a page holds 1, 2, 4 or 6 puzzles, not “{text}”"))
        })?;
        let switch = |name: &str, by_default: bool| match query(name).as_deref() {
            None => Ok(by_default),
            Some(text @ ("0" | "1")) => Ok(text == "1"),
            Some(text) => Err(format!("{name} must be 0 or 1, not “{text}”")),
        };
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

/// All of it is in the fragment, which is all that a phone's own Share is sure to keep. The count
/// comes last, so that a link which is cut short can be told.
pub fn link(puzzles: &[Puzzle], format: Format) -> String {
    let Format { per_page, paper, large_print, name_line, rules, answers } = format;
    let [large, name, rules, answers] = [large_print, name_line, rules, answers].map(usize::from);
    format!(
        "/print#sheet={}&per={per_page}&paper={paper}&large={large}&name={name}&rules={rules}&answers={answers}&count={}",
        sheet::pack(puzzles),
        puzzles.len()
    )
}

/// The puzzles in a link's fragment. A link may also have its settings in its query.
pub fn linked_puzzles(fragment: Query) -> Result<Vec<Puzzle>, String> {
    let Some(packed) = fragment("sheet") else { return Ok(Vec::new()) };
    let puzzles = sheet::unpack(&packed).map_err(|error| error.to_string())?;
    if fragment("per").is_some() && fragment("count") != Some(puzzles.len().to_string()) {
        return Err(SheetError::Damaged.to_string());
    }
    if puzzles.iter().any(|puzzle| puzzle.layout() != puzzles[0].layout()) {
        return Err("the puzzles in this link are not all of one game and size".into());
    }
    Ok(puzzles)
}
