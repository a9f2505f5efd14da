//! A worksheet's settings, as its address holds them.

use engine::{Game, Level, generate::Kind, play::Choice, sheet::MAX_PUZZLES};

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
        let paper = query("paper").map_or(Ok(PAPERS[0].0), |text| {
            let known = PAPERS.iter().map(|(slug, _)| *slug).find(|slug| *slug == text);
            known.ok_or_else(|| format!("the paper must be a4 or letter, not “{text}”"))
        })?;
        let switch = |name: &str, by_default: bool| match query(name).as_deref() {
            None => Ok(by_default),
            Some(text @ ("0" | "1")) => Ok(text == "1"),
            Some(text) => Err(format!("{name} must be 0 or 1, not “{text}”")),
        };
        let format = Format {
            per_page,
            paper,
            large_print: switch("large", false)?,
            name_line: switch("name", true)?,
            rules: switch("rules", true)?,
            answers: switch("answers", true)?,
        };
        Ok(Self { kind, count: query("count").map_or(Ok(4), |text| read_count(&text))?, format })
    }

    pub fn address(self) -> String {
        let Self {
            kind,
            count,
            format: Format { per_page, paper, large_print, name_line, rules, answers },
        } = self;
        let [large, name, rules, answers] =
            [large_print, name_line, rules, answers].map(usize::from);
        let (game, size, level) = (kind.game(), kind.size(), kind.level());
        format!(
            "/print?game={game}&size={size}&level={level}&count={count}&per={per_page}&paper={paper}&large={large}&name={name}&rules={rules}&answers={answers}"
        )
    }
}
