//! The address of one game in a frame on another site.

use engine::{Date, Genre, Level};
use say::t;

use super::{Address, LinkedPuzzle, Query, choices, link_text, read_daily_level, read_date};

const THEMES: [&str; 3] = ["light", "dark", "system"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embed {
    pub game: EmbeddedGame,
    /// `head.js` applies it.
    pub theme: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EmbeddedGame {
    Puzzle(LinkedPuzzle),
    /// With no date, it is each reader's today.
    Daily {
        genre: Genre,
        date: Option<Date>,
        level: Option<Level>,
    },
}

impl Embed {
    pub const PATH: &str = "/embed";

    pub fn read(query: Query, today: Date) -> Result<Self, String> {
        let theme = query("theme");
        if let Some(theme) = theme.as_deref().filter(|theme| !THEMES.contains(theme)) {
            return Err(t!(page_faults::no_such_theme(theme, choices(&THEMES))));
        }
        let game = match (query("p"), query("daily")) {
            (Some(text), None) => EmbeddedGame::Puzzle(LinkedPuzzle::read(&text)?),
            (None, Some(page)) => {
                let genre = page.parse::<Genre>().map_err(|error| error.to_string())?;
                let date = read_date(query, today)?;
                EmbeddedGame::Daily { genre, date, level: read_daily_level(genre, date, query)? }
            }
            _ => return Err(t!(page_faults::embed_needs_one_game())),
        };
        Ok(Self { game, theme })
    }

    pub fn genre(&self) -> Genre {
        match &self.game {
            EmbeddedGame::Puzzle(linked) => linked.puzzle.genre(),
            EmbeddedGame::Daily { genre, .. } => *genre,
        }
    }

    pub fn address(&self) -> Address {
        Address(Self::PATH.into()) + &self.query()
    }

    /// A static host cannot choose a page by its query, so an export has one for each genre.
    pub fn page_of(genre: Genre) -> Address {
        Address([Self::PATH, "/", genre.slug()].concat())
    }

    pub fn query(&self) -> String {
        let mut query = String::new();
        let mut add = |lead: &str, value: Option<String>| {
            query.extend(value.map(|value| [lead, &value].concat()));
        };
        match &self.game {
            EmbeddedGame::Puzzle(linked) => add("?p=", Some(link_text(&linked.puzzle))),
            EmbeddedGame::Daily { genre, date, level } => {
                add("?daily=", Some(genre.slug().into()));
                add("&date=", date.map(|date| date.to_string()));
                add("&level=", level.map(|level| level.slug().into()));
            }
        }
        add("&theme=", self.theme.clone());
        query
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Embed, String> {
        let look_up = |name: &str| {
            Some(form_urlencoded::parse(query.as_bytes()).find(|it| it.0 == name)?.1.into())
        };
        Embed::read(&look_up, "2026-06-01".parse().unwrap())
    }

    #[test]
    fn an_embed_reads_back_from_its_address() {
        for (query, genre) in [
            ("p=2x2:b3_1h4_1b&theme=dark", Genre::Mini),
            ("daily=killer-sudoku", Genre::Killer),
            ("daily=sudoku&date=2026-02-03&level=hard&theme=system", Genre::Sudoku),
        ] {
            let embed = read(query).unwrap();
            assert_eq!((embed.address().0, embed.genre()), (format!("/embed?{query}"), genre));
        }
    }

    #[test]
    fn a_faulty_embed_names_its_cause() {
        for (query, cause) in [
            ("", "one game"),
            ("p=2x2:b3_1h4_1b&daily=sudoku", "one game"),
            ("daily=chess", "no game called “chess”"),
            ("daily=sudoku&date=2030-01-01", "not out yet"),
            ("daily=sudoku&theme=pink", "no theme called “pink”"),
        ] {
            assert!(read(query).unwrap_err().contains(cause), "{query}");
        }
    }
}
