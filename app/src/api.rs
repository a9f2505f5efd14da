//! The server functions: GET requests at fixed endpoints under `/api/v1/`, answered in JSON.
//!
//! Arguments arrive as text, so that the engine's own words name what is wrong with one. The
//! functions keep a core busy and never yield: the server runs each call on a worker thread.

use engine::{Date, Game, Level, Puzzle, generate::Difficulty};
use leptos::{
    prelude::{FromServerFnError, ServerFnErrorErr, server},
    server_fn::codec::{GetUrl, JsonEncoding},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub game: Game,
    pub puzzle: Puzzle,
    pub level: Difficulty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub game: Game,
    pub puzzle: Puzzle,
    pub level: Level,
    pub date: Date,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BankEntry {
    pub game: Game,
    pub puzzle: Puzzle,
    pub id: u8,
}

/// The body of every answer but a 200.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ApiError {
    pub error: String,
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(cause: ServerFnErrorErr) -> Self {
        #[cfg(feature = "ssr")]
        if let ServerFnErrorErr::Args(cause) = &cause {
            return answer::bad_request(format!("cannot read the query: {cause}"));
        }
        Self { error: cause.to_string() }
    }
}

/// A new Sudoku: classic, 9×9 and medium unless a variant, size or level is given.
#[server(prefix = "/api/v1", endpoint = "sudoku", input = GetUrl)]
pub async fn sudoku(
    level: Option<String>,
    size: Option<String>,
    variant: Option<String>,
) -> Result<Dealt, ApiError> {
    let variant = answer::variant(variant.as_deref().unwrap_or("classic"))?;
    answer::deal(variant, size.as_deref().unwrap_or("9"), level.as_deref())
}

/// A new Futoshiki, 5×5 and medium unless a size or level is given.
#[server(prefix = "/api/v1", endpoint = "futoshiki", input = GetUrl)]
pub async fn futoshiki(size: Option<String>, level: Option<String>) -> Result<Dealt, ApiError> {
    answer::deal(engine::Variant::Futoshiki, size.as_deref().unwrap_or("5"), level.as_deref())
}

/// A new Calcudoku, 5×5 and medium unless a size or level is given.
#[server(prefix = "/api/v1", endpoint = "calcudoku", input = GetUrl)]
pub async fn calcudoku(size: Option<String>, level: Option<String>) -> Result<Dealt, ApiError> {
    answer::deal(engine::Variant::Calcudoku, size.as_deref().unwrap_or("5"), level.as_deref())
}

/// A day's puzzle. The date has no default, since only the player knows theirs. With no level
/// it is the day's usual one.
#[server(name = GetDaily, prefix = "/api/v1", endpoint = "daily", input = GetUrl)]
pub async fn daily(
    game: Option<String>,
    date: Option<String>,
    level: Option<String>,
) -> Result<Daily, ApiError> {
    answer::daily(game.as_deref(), date.as_deref(), level)
}

/// The Futoshiki originals.
#[server(prefix = "/api/v1", endpoint = "bank", input = GetUrl)]
pub async fn bank() -> Result<Vec<BankEntry>, ApiError> {
    let entry = |original: &engine::generate::bank::Original| BankEntry {
        game: Game::Futoshiki,
        puzzle: original.puzzle.clone(),
        id: original.id,
    };
    Ok(engine::generate::bank::originals().iter().map(entry).collect())
}

/// The path of every server function.
#[cfg(feature = "ssr")]
pub fn paths() -> impl Iterator<Item = &'static str> {
    use leptos::server_fn::ServerFn;

    [Sudoku::PATH, Futoshiki::PATH, Calcudoku::PATH, GetDaily::PATH, Bank::PATH].into_iter()
}

#[cfg(feature = "ssr")]
mod answer {
    use std::{fmt::Display, str::FromStr};

    use axum::http::StatusCode;
    use engine::{
        Date, Game, Genre, Variant,
        generate::{self, Kind, daily},
        play,
    };
    use leptos::prelude::use_context;
    use leptos_axum::ResponseOptions;

    use super::{ApiError, Daily, Dealt};
    use crate::{address, daily_cache::DAILIES};

    pub fn variant(name: &str) -> Result<Variant, ApiError> {
        let is_dealt = |it: &Variant| it.game() == Game::Sudoku && *it != Variant::Mixed;
        let variants = || Variant::ALL.into_iter().filter(is_dealt);
        variants().find(|it| it.slug() == name).ok_or_else(|| {
            let choices = Vec::from_iter(variants().map(Variant::slug)).join(", ");
            bad_request(format!("there is no variant called “{name}”: choose one of {choices}"))
        })
    }

    pub fn deal(variant: Variant, size: &str, level: Option<&str>) -> Result<Dealt, ApiError> {
        let not_a_size = |_| bad_request(format!("“{size}” is not a size: write a whole number"));
        let size = size.parse().map_err(not_a_size)?;
        let (game, usual) = (variant.game(), Genre::of(variant, size).usual_level(size));
        let level = level.map_or(Ok(usual.into()), str::parse).map_err(bad_request)?;
        let kind = Kind::in_variant(variant, size, level).map_err(bad_request)?;
        let puzzle = generate::generate(kind, rand::random()).map_err(unavailable)?;
        Ok(Dealt { game, puzzle, level })
    }

    pub fn daily(
        game: Option<&str>,
        date: Option<&str>,
        level: Option<String>,
    ) -> Result<Daily, ApiError> {
        let genre: Genre =
            required(game, "the game is missing: add game=sudoku or game=futoshiki")?;
        let date: Date = required(date, "the date is missing: add date=YYYY-MM-DD")?;
        if date < daily::FIRST {
            return Err(bad_request(format!("the first daily puzzle is of {}", daily::FIRST)));
        }
        let level = address::read_daily_level(genre, Some(date), &|_| level.clone());
        let wanted = play::Daily::new(genre, date, level.map_err(bad_request)?);
        let puzzle = DAILIES.get_or_make(wanted, || daily::puzzle_of(wanted.kind(), date));
        Ok(Daily {
            game: genre.game(),
            puzzle: puzzle.map_err(unavailable)?,
            level: wanted.level,
            date,
        })
    }

    fn required<T: FromStr<Err: Display>>(text: Option<&str>, absent: &str) -> Result<T, ApiError> {
        text.ok_or_else(|| bad_request(absent))?.parse().map_err(bad_request)
    }

    pub fn bad_request(cause: impl Display) -> ApiError {
        refuse(StatusCode::BAD_REQUEST, cause)
    }

    fn unavailable(cause: impl Display) -> ApiError {
        refuse(StatusCode::SERVICE_UNAVAILABLE, cause)
    }

    /// Leptos answers 500 for every error unless it is told the status.
    fn refuse(status: StatusCode, cause: impl Display) -> ApiError {
        if let Some(response) = use_context::<ResponseOptions>() {
            response.set_status(status);
        }
        ApiError { error: cause.to_string() }
    }
}
