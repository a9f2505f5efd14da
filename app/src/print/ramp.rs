//! What a booklet is asked to hold: so many pages, from one level to another, of the games chosen.

use engine::{
    Genre, Level,
    generate::{Difficulty, Kind},
    sheet::MAX_PUZZLES,
};
use say::{Text, names, print};

use super::{batch, options};
use crate::address::Query;

const USUAL_PAGES: &str = "10";

/// A game at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub genre: Genre,
    pub size: usize,
}

impl Pick {
    pub fn usual(genre: Genre) -> Self {
        Self { genre, size: batch::usual_size(genre) }
    }

    pub fn of(kind: Kind) -> Self {
        Self { genre: kind.genre(), size: kind.size() }
    }

    pub fn at(self, level: Difficulty) -> Option<Kind> {
        Kind::at(self.genre, self.size, level).ok()
    }

    /// Such as `6×6 Killer Sudoku`.
    pub fn name(self) -> Text {
        names::sized(self.size, self.genre.name())
    }

    /// Such as `killer-sudoku:6`. The size may be left out.
    fn read(text: &str) -> Result<Self, Text> {
        let (game, size) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b.into())));
        let is_sized = size.is_some();
        let kind = options::read_kind(Some(game.into()), size, None)?;
        Ok(if is_sized { Self::of(kind) } else { Self::usual(kind.genre()) })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ramp {
    /// They take turns in this order. Never empty.
    pub picks: Vec<Pick>,
    /// The first level and the last, as wished: see [`Self::ends`].
    pub from: Difficulty,
    pub to: Difficulty,
    /// The pages of puzzles, as typed.
    pub pages: String,
    pub per_page: usize,
}

impl Ramp {
    pub fn read(query: Query, per_page: usize) -> Result<Self, Text> {
        let picks = match query("games") {
            Some(list) => list.split(',').map(Pick::read).collect::<Result<_, _>>()?,
            None => vec![Pick::usual(Genre::Sudoku)],
        };
        let pages = query("pages").unwrap_or_else(|| USUAL_PAGES.into());
        let usual =
            Self { picks, from: Level::Easy.into(), to: Level::Hard.into(), pages, per_page };
        let level = |name, by_default| {
            let Some(text) = query(name) else { return Ok(by_default) };
            match text.parse::<Difficulty>().map_err(|error| error.text())? {
                level if usual.offered().contains(&level) => Ok(level),
                level => Err(print::level_not_offered(level.name())),
            }
        };
        let (from, to) = (level("from", usual.from)?, level("to", usual.to)?);
        Ok(Self { from, to, ..usual })
    }

    /// What [`Self::read`] reads. Two ramps that ask for the same have the same.
    pub fn parameters(&self) -> [(&'static str, String); 4] {
        let games: Vec<_> =
            self.picks.iter().map(|it| format!("{}:{}", it.genre, it.size)).collect();
        let [from, to] = self.ends().map(|level| level.to_string());
        [("games", games.join(",")), ("from", from), ("to", to), ("pages", self.pages.clone())]
    }

    /// The levels that any of its games has, easiest first.
    pub fn offered(&self) -> Vec<Difficulty> {
        let is_offered = |&level: &_| self.picks.iter().any(|pick| pick.at(level).is_some());
        Difficulty::all().filter(is_offered).collect()
    }

    /// As near to the wishes as the games go. The wishes stay, for when the games change again.
    pub fn ends(&self) -> [Difficulty; 2] {
        let offered = self.offered();
        [self.from, self.to].map(|level| level.clamp(offered[0], offered[offered.len() - 1]))
    }

    /// In the booklet's order, which may be downwards.
    pub fn levels(&self) -> Vec<Difficulty> {
        let ([from, to], mut levels) = (self.ends(), self.offered());
        levels.retain(|level| (from.min(to)..=from.max(to)).contains(level));
        if from > to {
            levels.reverse();
        }
        levels
    }

    pub fn most_pages(&self) -> usize {
        MAX_PUZZLES / self.per_page
    }

    /// The games that it lacks, at their usual sizes.
    pub fn others(&self) -> impl Iterator<Item = Pick> + use<> {
        let chosen: Vec<_> = self.picks.iter().map(|pick| pick.genre).collect();
        Genre::ALL.into_iter().filter(move |genre| !chosen.contains(genre)).map(Pick::usual)
    }

    /// The kind of each puzzle. The levels share the pages evenly, and a game sits out any that it lacks.
    pub fn plan(&self) -> Result<Vec<Kind>, Text> {
        let (pages, levels) = (self.page_count()?, self.levels());
        let total = pages * self.per_page;
        if let Some(pick) =
            self.picks.iter().find(|it| levels.iter().all(|&at| it.at(at).is_none()))
        {
            return Err(print::game_lacks_levels(pick.name()));
        }
        if total < levels.len() {
            return Err(print::too_few_pages(levels.len()));
        }
        // A level starts a page, unless the pages are too few for that.
        let block = if pages < levels.len() { 1 } else { self.per_page };
        let level_of = |index: usize| levels[index / block * levels.len() / (total / block)];
        let mut turns = self.picks.iter().cycle();
        let next = |index| turns.find_map(|pick| pick.at(level_of(index)));
        let kinds: Vec<Kind> = (0..total).filter_map(next).collect();
        match self.picks.iter().find(|&&pick| kinds.iter().all(|&kind| Pick::of(kind) != pick)) {
            Some(pick) => Err(print::no_room_for_game(pick.name())),
            None => Ok(kinds),
        }
    }

    fn page_count(&self) -> Result<usize, Text> {
        let (most, Self { pages, per_page, .. }) = (self.most_pages(), self);
        pages
            .parse()
            .ok()
            .filter(|count| (1..=most).contains(count))
            .ok_or_else(|| print::bad_page_count(*per_page, most, pages))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::request::tests::query, *};

    fn ramp(text: &str, per_page: usize) -> Ramp {
        Ramp::read(&query(text), per_page).unwrap()
    }

    /// A word for each page, and in it the first letter of each puzzle's name for something.
    fn initials(ramp: &Ramp, name: fn(&Kind) -> Text) -> String {
        let initial = |kind: &Kind| name(kind).to_string().remove(0);
        let page = |kinds: &[Kind]| kinds.iter().map(initial).collect::<String>();
        ramp.plan().unwrap().chunks(ramp.per_page).map(page).collect::<Vec<_>>().join(" ")
    }

    fn levels(ramp: &Ramp) -> String {
        initials(ramp, |kind| kind.difficulty().name())
    }

    fn games(ramp: &Ramp) -> String {
        initials(ramp, |kind| kind.genre().name())
    }

    #[test]
    fn the_levels_share_whole_pages_in_the_direction_asked_for() {
        assert_eq!(levels(&ramp("pages=7", 2)), "EE EE EE MM MM HH HH");
        assert_eq!(levels(&ramp("pages=4&from=hard&to=medium", 1)), "H H M M");
        assert_eq!(levels(&ramp("pages=2&games=futoshiki:4&from=starter&to=easy", 2)), "SS EE");
    }

    #[test]
    fn with_fewer_pages_than_levels_a_page_has_several() {
        assert_eq!(levels(&ramp("pages=1", 6)), "EEMMHH");
    }

    #[test]
    fn games_take_turns_as_listed_and_sit_out_the_levels_that_they_lack() {
        let ramp = ramp("pages=3&games=killer-sudoku,mini-sudoku:6,futoshiki:4", 6);
        assert_eq!([games(&ramp), levels(&ramp)], ["KMFKMF KMFKMF KFKFKF", "EEEEEE MMMMMM HHHHHH"]);
    }

    #[test]
    fn every_game_at_once_rises_through_every_level_at_any_length() {
        let mut ramp = ramp("to=master", 4);
        ramp.picks.extend(ramp.others());
        assert_eq!(ramp.picks.iter().map(|it| it.genre).collect::<Vec<_>>(), Genre::ALL);
        for pages in 10..=ramp.most_pages() {
            let kinds = Ramp { pages: pages.to_string(), ..ramp.clone() }.plan().unwrap();
            let runs = kinds.chunk_by(|a, b| a.difficulty() == b.difficulty());
            let (found, lengths): (Vec<_>, Vec<_>) =
                runs.map(|it| (it[0].level(), it.len())).unzip();
            assert_eq!((&found[..], kinds.len()), (&Level::ALL[..], pages * 4));
            assert!(lengths.iter().all(|it| [pages / 5 * 4, pages.div_ceil(5) * 4].contains(it)));
        }
    }

    #[test]
    fn a_wished_level_comes_back_with_a_game_that_has_it() {
        let mut ramp = ramp("pages=3&games=mini-sudoku:4", 1);
        assert_eq!(levels(&ramp), "E E E");
        ramp.picks.push(Pick::usual(Genre::Sudoku));
        assert_eq!(levels(&ramp), "E M H");
    }

    #[test]
    fn what_cannot_be_made_is_refused_with_its_cause() {
        for (text, cause) in [
            ("pages=101", "from 1 to 100, not “101”"),
            ("pages=0", "from 1 to 100, not “0”"),
            ("pages=1", "3 levels need at least 3 puzzles"),
            ("pages=1&to=easy&games=sudoku,sudoku-x,futoshiki", "no room for 5×5 Futoshiki"),
            ("from=hard&games=sudoku,mini-sudoku:6", "6×6 Mini Sudoku has none of these levels"),
            ("to=master&games=killer-sudoku", "none of these games has the level Master"),
            ("games=sudoku:6", "no 6×6 Sudoku"),
            ("games=", "no game called “”"),
            ("from=gentle", "“gentle”"),
        ] {
            let refusal = Ramp::read(&query(text), 2).and_then(|it| it.plan()).unwrap_err();
            assert!(refusal.to_string().contains(cause), "{text}: {refusal}");
        }
    }
}
