//! The URLs of game pages: reading them, on the server and offline alike, and writing them.

use engine::{
    Date, Game, Puzzle,
    generate::{Kind, daily},
    play::{Choice, Conduct, Handoff},
    search::{self, Solutions},
};

/// Precedes a [`Handoff`] in a link.
pub const HANDOFF_FRAGMENT: &str = "#continue=";

/// Looks up a query parameter, already decoded.
pub type Query<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What a game page's query asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Anything,
    Dealt(Choice),
    /// Well formed, but not yet known to be playable: see [`check_playable`].
    Linked(Puzzle),
}

impl Wanted {
    pub fn read(game: Game, query: Query) -> Result<Self, String> {
        let (level, size) = (query("level"), query("size"));
        let choice = (level.is_some() || size.is_some())
            .then(|| read_choice(game, level, size))
            .transpose()?;
        let Some(text) = query("p") else { return Ok(choice.map_or(Self::Anything, Self::Dealt)) };
        let puzzle = text.parse::<Puzzle>().map_err(|error| error.to_string())?;
        if puzzle.game() != game {
            return Err(format!("this is a {}, not a {}", puzzle.game().name(), game.name()));
        }
        Ok(Self::Linked(puzzle))
    }
}

pub fn read_choice(
    game: Game,
    level: Option<String>,
    size: Option<String>,
) -> Result<Choice, String> {
    let (usual_size, usual_level) = match Choice::first(game) {
        Choice::Generated(kind) => (kind.size(), kind.level()),
        Choice::Original { size } => (size, engine::Level::Easy),
    };
    let size = match size {
        Some(text) => {
            text.parse().map_err(|_| format!("the size must be a number, not “{text}”"))?
        }
        None => usual_size,
    };
    let level = match level {
        Some(text) => text.parse().map_err(|error: engine::UnknownName| error.to_string())?,
        None if Conduct::of(game).has_collection && Choice::ORIGINAL_SIZES.contains(&size) => {
            return Ok(Choice::Original { size });
        }
        None => usual_level,
    };
    Kind::new(game, size, level).map(Choice::Generated).map_err(|error| error.to_string())
}

/// The day that a daily page asks for, if it names one.
pub fn read_date(query: Query, latest: Date) -> Result<Option<Date>, String> {
    let Some(text) = query("date") else { return Ok(None) };
    let date = text.parse::<Date>().map_err(|error| error.to_string())?;
    if date < daily::FIRST {
        return Err(format!("the first daily puzzle was on {}", daily::FIRST));
    }
    if date > latest {
        return Err(format!("the puzzle for {date} is not out yet"));
    }
    Ok(Some(date))
}

/// Only a puzzle with one solution, and something left to fill in, can be played.
pub fn check_playable(puzzle: &Puzzle) -> Result<(), String> {
    Err(match search::solve(puzzle) {
        Ok(Solutions::One(_)) if puzzle.givens().is_full() => "this puzzle has no empty square",
        Ok(Solutions::One(_)) => return Ok(()),
        Ok(Solutions::None) => "this puzzle has no solution",
        Ok(Solutions::Several(..)) => "this puzzle has more than one solution",
        Err(_) => "this puzzle is too open for its solutions to be counted",
    }
    .into())
}

pub fn game(game: Game) -> String {
    format!("/{game}")
}

/// Puzzle text holds only characters that a query allows. Its last comma is left off, because
/// chat apps take it for punctuation.
pub fn puzzle(puzzle: &Puzzle) -> String {
    format!("/{}?p={}", puzzle.game(), puzzle.to_string().trim_end_matches(','))
}

pub fn today(game: Game) -> String {
    format!("/{game}/daily")
}

pub fn daily(game: Game, date: Date) -> String {
    format!("/{game}/daily?date={date}")
}

pub fn lesson(technique: engine::logic::Technique) -> String {
    ["/learn/", technique.slug()].concat()
}

pub fn with_handoff(page: &str, handoff: &Handoff) -> String {
    format!("{page}{HANDOFF_FRAGMENT}{handoff}")
}
