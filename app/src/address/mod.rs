//! The address of every page: reading them, on the server and offline alike, and writing them.

mod embed;
mod mount;

pub use embed::{Embed, EmbeddedGame};
use engine::{
    Date, Genre, Level, NotationError, Puzzle, Variant,
    course::{self, Stop, Topic},
    generate::{Difficulty, Kind, daily},
    play::{Choice, Conduct, Daily, Handoff, Source},
    store::GameId,
};
pub use mount::{Address, Mount};
use say::{Join, Text, t};
use serde::{Deserialize, Serialize};

/// Looks up a query parameter, already decoded.
pub type Query<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What a game page's query asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Wanted {
    #[default]
    Anything,
    Dealt(Choice),
    Linked(LinkedPuzzle),
}

/// Well formed, but not yet known to be playable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkedPuzzle {
    pub puzzle: Puzzle,
    /// What was wrong with a text that has been mended. It stands unless the result is playable.
    pub fault: Option<String>,
}

impl LinkedPuzzle {
    /// Link detectors drop a Sudoku's last dots, so a short one is tried with them put back.
    pub fn read(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(puzzle) => Ok(Self { puzzle, fault: None }),
            Err(error @ NotationError::SudokuLength(_)) => match format!("{text:.<81}").parse() {
                Ok(puzzle) => Ok(Self { puzzle, fault: Some(error.to_string()) }),
                Err(_) => Err(error.to_string()),
            },
            Err(error) => Err(error.to_string()),
        }
    }
}

impl Wanted {
    pub fn read(genre: Genre, query: Query) -> Result<Self, String> {
        let (level, size) = (query("level"), query("size"));
        let choice = (level.is_some() || size.is_some())
            .then(|| read_choice(genre, level, size))
            .transpose()?;
        let Some(text) = query("p") else { return Ok(choice.map_or(Self::Anything, Self::Dealt)) };
        let linked = LinkedPuzzle::read(&text)?;
        if (linked.puzzle.genre() == Genre::Futoshiki) != (genre == Genre::Futoshiki) {
            let own = match linked.puzzle.variant() {
                Variant::Mixed => Variant::Mixed.with_article(),
                _ => linked.puzzle.genre().with_article(),
            };
            let other = t!(page_faults::other_game(own, genre.with_article()));
            return Err(linked.fault.unwrap_or(other));
        }
        Ok(Self::Linked(linked))
    }
}

pub fn read_choice(
    genre: Genre,
    level: Option<String>,
    size: Option<String>,
) -> Result<Choice, String> {
    let (usual_size, usual_level) = match Choice::first_of(genre) {
        Choice::Generated(kind) => (kind.size(), kind.difficulty()),
        Choice::Original { size } => (size, Level::Easy.into()),
    };
    let level = level.map(|text| text.parse::<Difficulty>()).transpose();
    let level = level.map_err(|error| error.to_string())?;
    let has_level = |&size: &usize| level.is_none_or(|it| Kind::at(genre, size, it).is_ok());
    let size = match size {
        Some(text) => text.parse().map_err(|_| t!(page_faults::size_is_no_number(&text)))?,
        None => {
            [usual_size].iter().chain(genre.sizes()).copied().find(has_level).unwrap_or(usual_size)
        }
    };
    let level = match level {
        Some(level) => level,
        None if Conduct::of(genre.game()).has_collection
            && Choice::ORIGINAL_SIZES.contains(&size) =>
        {
            return Ok(Choice::Original { size });
        }
        None => usual_level,
    };
    Kind::at(genre, size, level).map(Choice::Generated).map_err(|error| error.to_string())
}

/// The day that a daily page asks for, if it names one. Further east it may already be tomorrow.
pub fn read_date(query: Query, today: Date) -> Result<Option<Date>, String> {
    let Some(text) = query("date") else { return Ok(None) };
    let date = text.parse::<Date>().map_err(|error| error.to_string())?;
    if date < daily::FIRST {
        return Err(t!(page_faults::before_first_daily(daily::FIRST)));
    }
    if date.day_number() > today.day_number() + 1 {
        return Err(t!(page_faults::daily_not_out(date)));
    }
    Ok(Some(date))
}

/// The level that a daily page asks for, if it names one. A named day must have it.
pub fn read_daily_level(
    genre: Genre,
    date: Option<Date>,
    query: Query,
) -> Result<Option<Level>, String> {
    let Some(text) = query("level") else { return Ok(None) };
    let level = text.parse::<Level>().map_err(|error| error.to_string())?;
    let Some(date) = date.filter(|&date| daily::kind_at(genre, date, level).is_none()) else {
        return Ok(Some(level));
    };
    let choices = match genre.is_standard() {
        true => choices(&[Level::Easy, Level::Medium, Level::Hard].map(Level::slug)),
        false => Text::verbatim(daily::usual_kind(genre, date).level()),
    };
    Err(t!(page_faults::no_such_daily(date, level, choices)))
}

/// The words that an address may have in some place.
fn choices(words: &[&str]) -> Text {
    Text::list(words.iter().map(Text::verbatim), Join::Or)
}

/// Which draft of the solver's an address stems from, if any.
pub fn read_source(query: Query) -> Option<Source> {
    Source::read(&query("from")?, query("draft_id").and_then(|id| id.parse().ok()))
}

/// The end of a query that [`read_source`] reads.
pub fn source(source: Source) -> String {
    let draft_id = source.draft_id.map(|id| format!("&draft_id={id}"));
    format!("&from={}{}", source.slug(), draft_id.unwrap_or_default())
}

pub fn home() -> Address {
    Address("/".into())
}

pub fn learn() -> Address {
    Address("/learn".into())
}

pub fn blank_solver() -> Address {
    Address("/solver".into())
}

pub fn print() -> Address {
    Address("/print".into())
}

pub fn stats() -> Address {
    Address("/stats".into())
}

pub fn privacy() -> Address {
    Address("/privacy".into())
}

pub fn credits() -> Address {
    Address("/credits".into())
}

pub fn game(genre: Genre) -> Address {
    Address(["/", genre.slug()].concat())
}

/// A puzzle's or a grid's text as a link holds it: with zeros for dots, and no comma or underscore
/// at its end, which link detectors take for punctuation. It has only what a query allows.
pub fn link_text(text: &impl std::fmt::Display) -> String {
    let text = text.to_string().trim_end_matches(',').replace('.', "0");
    text.strip_suffix('_').map(|most| [most, "%5F"].concat()).unwrap_or(text)
}

pub fn puzzle(puzzle: &Puzzle) -> Address {
    game(puzzle.genre()) + "?p=" + &link_text(puzzle)
}

/// The file that a link to the puzzle shows in a chat or a post.
pub fn preview(puzzle: &Puzzle) -> String {
    ["/preview.png?p=", &link_text(puzzle)].concat()
}

pub fn solver(puzzle: &Puzzle) -> Address {
    blank_solver() + "?p=" + &link_text(puzzle)
}

/// The game's page, with a new puzzle in place of a solved one.
pub fn unsolved(genre: Genre) -> Address {
    game(genre) + "#new"
}

pub fn today(genre: Genre) -> Address {
    game(genre) + "/daily"
}

pub fn today_at(genre: Genre, level: Level) -> Address {
    today(genre) + "?level=" + level.slug()
}

pub fn daily(daily: Daily) -> Address {
    let level = daily.chosen_level().map(|level| ["&level=", level.slug()].concat());
    today(daily.genre) + "?date=" + &daily.date.to_string() + &level.unwrap_or_default()
}

pub fn how_to_play(genre: Genre) -> Address {
    match genre.is_standard() {
        true => learn() + "/how-to-play-" + genre.slug(),
        false => game(genre) + "#rules",
    }
}

/// A lesson's page, which courses may share.
pub fn lesson_page(stop: Stop) -> Address {
    learn() + "/" + &stop.slug()
}

/// The page, opened at this genre. By itself it opens at the first course that has it.
pub fn lesson(stop: Stop) -> Address {
    let is_first = Stop::all_at(&stop.slug()).next() == Some(stop);
    if stop.topic == Topic::Rules || is_first && !stop.genre.variant().has_signs() {
        lesson_page(stop)
    } else {
        lesson_page(stop) + "?game=" + stop.genre.slug()
    }
}

pub fn course(genre: Genre) -> Address {
    learn() + "#" + course::taken_by(genre).slug()
}

/// A lesson that links back to a page of this site. In a fragment, that never reaches the server.
pub fn with_way_back(stop: Stop, back: Option<&Address>) -> Address {
    let Some(Address(back)) = back else { return lesson(stop) };
    let escapes = [('%', "%25"), ('&', "%26"), ('+', "%2B"), ('#', "%23")];
    let back = escapes.iter().fold(back.clone(), |text, &(from, to)| text.replace(from, to));
    lesson(stop) + "#back=" + &back
}

/// The fragment that names one of the player's own games.
pub fn pin(id: GameId) -> String {
    format!("#game={id}")
}

pub fn with_handoff(page: Address, handoff: &Handoff) -> Address {
    page + "#continue=" + &handoff.to_string()
}

#[cfg(test)]
mod tests {
    use engine::generate;

    use super::*;

    fn read(genre: Genre, text: &str) -> LinkedPuzzle {
        match Wanted::read(genre, &|name| (name == "p").then(|| text.into())) {
            Ok(Wanted::Linked(linked)) => linked,
            other => panic!("{text}: {other:?}"),
        }
    }

    #[test]
    fn a_level_or_a_size_alone_opens_a_puzzle_if_any_kind_has_it() {
        for kind in Genre::ALL.into_iter().flat_map(Kind::offered) {
            let by_level = read_choice(kind.genre(), Some(kind.difficulty().to_string()), None);
            assert!(
                matches!(by_level, Ok(Choice::Generated(it)) if it.difficulty() == kind.difficulty()),
                "{kind:?}: {by_level:?}"
            );
            let by_size = read_choice(kind.genre(), None, Some(kind.size().to_string()));
            assert_eq!(by_size.map(Choice::size), Ok(kind.size()));
        }
    }

    #[test]
    fn a_daily_opens_one_day_ahead_and_no_more() {
        let today = "2026-06-01".parse().unwrap();
        let read = |date: &str| read_date(&|_| Some(date.into()), today);
        assert_eq!(read("2026-06-02"), Ok(today.plus_days(1)));
        assert!(read("2026-06-03").unwrap_err().contains("not out yet"));
    }

    #[test]
    fn a_way_back_keeps_its_query_and_fragment() {
        let stop = Stop::all_at("x-wing").last().unwrap();
        let back = Address::read("/futoshiki?size=5&level=hard#game=7");
        assert_eq!(
            with_way_back(stop, back.as_ref()).as_str(),
            "/learn/x-wing?game=futoshiki#back=/futoshiki?size=5%26level=hard%23game=7"
        );
    }

    #[test]
    fn a_lesson_names_its_game_where_its_page_could_open_at_another() {
        for (slug, genre, address) in [
            ("split-cage", Genre::Killer, "/learn/split-cage"),
            ("sign-run", Genre::GreaterThan, "/learn/sign-run?game=greater-than-sudoku"),
            ("x-wing", Genre::Futoshiki, "/learn/x-wing?game=futoshiki"),
            ("x-wing", Genre::Sudoku, "/learn/x-wing"),
            ("how-to-play-futoshiki", Genre::Futoshiki, "/learn/how-to-play-futoshiki"),
        ] {
            let stop = Stop::all_at(slug).find(|stop| stop.genre == genre).unwrap();
            assert_eq!(lesson(stop).as_str(), address);
        }
    }

    #[test]
    fn every_link_ends_in_a_letter_or_digit_and_old_ones_open_without_their_last_dots() {
        let kinds = Genre::ALL
            .into_iter()
            .flat_map(Kind::offered)
            .filter(|kind| kind.level() == Level::Easy);
        for (kind, seed) in kinds.flat_map(|kind| (0..10).map(move |seed| (kind, seed))) {
            let dealt = generate::generate(kind, seed).unwrap();
            let Address(link) = puzzle(&dealt);
            assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()), "{link}");
            let text = link.split_once('=').unwrap().1.replace("%5F", "_");
            assert_eq!(read(kind.genre(), &text).puzzle, dealt);
            assert_eq!(
                engine::import::read(format!("https://a.example{link}").as_bytes()).unwrap()[0]
                    .puzzle,
                dealt
            );
            let detected = dealt.to_string();
            assert_eq!(read(kind.genre(), detected.trim_end_matches(['.', ','])).puzzle, dealt);
        }
    }
}
