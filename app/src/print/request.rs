//! All that an address asks of a worksheet or a booklet, and the link that holds it with its puzzles.

use engine::{
    Puzzle,
    sheet::{self, SheetError},
};
use say::{Text, print};

use super::{
    batch::{self, Batch},
    options::{self, Format, Options, Part},
    ramp::Ramp,
};
use crate::address::{self, Address, Query};

/// In characters. It takes two lines of a sheet's heading.
pub const LONGEST_TITLE: usize = 80;
/// The value of `booklet`, which makes a link a booklet's.
const BOOKLET_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub(super) is_booklet: bool,
    /// For a worksheet.
    pub(super) batches: Vec<Batch>,
    /// For a booklet.
    pub(super) ramp: Ramp,
    pub(super) look: Look,
}

/// What can change while the puzzles stay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub format: Format,
    pub has_codes: bool,
    /// Of a booklet only, as `part` is.
    pub has_cover: bool,
    pub part: Part,
    /// The teacher's own words, or empty. It is only ever written as text.
    pub title: String,
}

impl Request {
    pub fn read(query: Query) -> Result<Self, Text> {
        let Options { kind, count, format } = Options::read(query)?;
        let mut batches = vec![Batch { kind, count: count.to_string() }];
        for text in query("also").iter().flat_map(|list| list.split(',')) {
            batches.push(read_batch(text)?);
        }
        batch::plan(&batches)?;
        let title = tidy_title(&query("title").unwrap_or_default());
        if title.chars().count() > LONGEST_TITLE {
            return Err(print::long_title(LONGEST_TITLE));
        }
        let has_codes = options::read_switch(query, "qr", true)?;
        let is_booklet = is_booklet(query)?;
        // A worksheet's address may have a `from` of someone else's.
        let booklet = |name: &str| query(name).filter(|_| is_booklet);
        let has_cover = options::read_switch(&booklet, "cover", true)?;
        let part = booklet("part").map_or(Ok(Part::Whole), |text| Part::read(&text))?;
        let ramp = Ramp::read(&booklet, format.per_page)?;
        if is_booklet {
            ramp.plan()?;
        }
        let look = Look { format, has_codes, has_cover, part, title };
        Ok(Self { is_booklet, batches, ramp, look })
    }
}

fn is_booklet(query: Query) -> Result<bool, Text> {
    let Some(text) = query("booklet") else { return Ok(false) };
    match text.parse() {
        Ok(BOOKLET_VERSION) => Ok(true),
        Ok(version) if version > BOOKLET_VERSION => Err(SheetError::Newer.text()),
        _ => Err(print::bad_version("booklet", BOOKLET_VERSION, text)),
    }
}

/// Such as `mini-sudoku:6:easy:4`.
fn read_batch(text: &str) -> Result<Batch, Text> {
    let [game, size, level, count] = text.split(':').collect::<Vec<_>>()[..] else {
        return Err(print::bad_set(text));
    };
    let kind = options::read_kind(Some(game.into()), Some(size.into()), Some(level.into()))?;
    Ok(Batch { kind, count: count.into() })
}

/// One line, with single spaces between its words.
pub fn tidy_title(typed: &str) -> String {
    let words = typed.split(|it: char| it.is_ascii_whitespace() || it.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// All of it is in the fragment, which is all that a phone's own Share is sure to keep. The count
/// comes last, so that a link which is cut short can be told. A booklet has a ramp.
pub fn link(puzzles: &[Puzzle], look: &Look, ramp: Option<&Ramp>) -> Address {
    let Format { per_page, paper, large_print, name_line, rules, answers } = look.format;
    let mut link = form_urlencoded::Serializer::new(String::new());
    if let Some(ramp) = ramp {
        link.append_pair("booklet", &BOOKLET_VERSION.to_string());
        link.extend_pairs(ramp.parameters()).append_pair("part", look.part.slug());
    }
    link.append_pair("sheet", &sheet::pack(puzzles));
    let per_page = ramp.map_or(per_page, |ramp| ramp.per_page);
    link.append_pair("per", &per_page.to_string()).append_pair("paper", paper);
    let own = if ramp.is_some() { ("cover", look.has_cover) } else { ("answers", answers) };
    let switches = [
        ("large", large_print),
        ("name", name_line),
        ("rules", rules),
        own,
        ("qr", look.has_codes),
    ];
    for (name, is_on) in switches {
        link.append_pair(name, if is_on { "1" } else { "0" });
    }
    if !look.title.is_empty() {
        link.append_pair("title", &look.title);
    }
    address::print() + "#" + &link.append_pair("count", &puzzles.len().to_string()).finish()
}

/// The puzzles in a link's fragment. A link may also have its settings in its query.
pub fn linked_puzzles(fragment: Query) -> Result<Vec<Puzzle>, Text> {
    let is_booklet = is_booklet(fragment)?;
    let puzzles = match fragment("sheet") {
        Some(packed) => sheet::unpack(&packed).map_err(|error| error.text())?,
        None if is_booklet => Vec::new(),
        None => return Ok(Vec::new()),
    };
    let is_counted = is_booklet || fragment("per").is_some();
    if is_counted && fragment("count") != Some(puzzles.len().to_string()) {
        return Err(SheetError::Damaged.text());
    }
    Ok(puzzles)
}

#[cfg(test)]
pub mod tests {
    use engine::{Genre, generate::Kind, logic};

    use super::*;

    const MINI: &str = "2x2:b3_1h4_1b";
    const BOOKLET: &str = "booklet=1&games=futoshiki%3A4%2Cmini-sudoku%3A6&from=easy&to=medium&pages=2\
        &part=puzzles&sheet=2QAABsDANQIJWXhm6ZX2eNrfa4W19nlZYml9lfZ3219rka4W2Ftfa4maAABWUBRhQQNMvDN1mb\
        YWeVpfY4mOJpha32uNjka4WYApbx&per=2&paper=letter&large=0&name=1&rules=1&cover=1&qr=1\
        &title=Class+4B&count=4";

    pub fn query(text: &str) -> impl Fn(&str) -> Option<String> {
        move |name| Some(form_urlencoded::parse(text.as_bytes()).find(|it| it.0 == name)?.1.into())
    }

    fn read(text: &str) -> Result<Request, Text> {
        Request::read(&query(text))
    }

    #[test]
    fn a_link_keeps_any_title_as_text_and_the_choice_of_codes() {
        let title = "<b>5 & 6</b> #1 100% a+b=c&count=9 “день” 🙂".to_owned();
        let look = Look { title, has_codes: false, ..read("per=6").unwrap().look };
        let puzzles = [MINI.parse().unwrap()];
        let link = link(&puzzles, &look, None);
        let fragment = link.as_str().strip_prefix("/print#").unwrap();
        assert!(!fragment.contains(['<', '#', ' ']) && fragment.ends_with("&count=1"), "{link:?}");
        assert_eq!(read(fragment).unwrap().look, look);
        assert_eq!(linked_puzzles(&query(fragment)).unwrap(), puzzles);
        let cut = &fragment[..fragment.find("title=").unwrap() + 9];
        assert_eq!(linked_puzzles(&query(cut)), Err(SheetError::Damaged.text()));
    }

    #[test]
    fn a_link_with_no_word_on_codes_or_a_title_has_codes_and_no_title() {
        let fragment = "sheet=1ErSyaIXDKKQwE7ibAUAlYiE5ZCWSKpYCgkAAAxqDAUBTBWUAMTr\
                        &per=2&paper=letter&large=1&name=1&rules=0&answers=1&count=2";
        let Look { format, has_codes, title, .. } = read(fragment).unwrap().look;
        assert_eq!((format.per_page, format.paper, has_codes, &*title), (2, "letter", true, ""));
        assert_eq!(linked_puzzles(&query(fragment)).unwrap().len(), 2);
    }

    #[test]
    fn a_published_booklet_link_is_read_and_written_alike_and_refused_if_cut_short() {
        let Request { is_booklet, ramp, look, .. } = read(BOOKLET).unwrap();
        let puzzles = linked_puzzles(&query(BOOKLET)).unwrap();
        let graded = puzzles.iter().map(|it| Kind::of(it, logic::grade(it).unwrap()).unwrap());
        assert_eq!(graded.collect::<Vec<_>>(), ramp.plan().unwrap());
        assert_eq!((is_booklet, look.part, &*look.title), (true, Part::Puzzles, "Class 4B"));
        assert_eq!(link(&puzzles, &look, Some(&ramp)).as_str().split_once('#').unwrap().1, BOOKLET);
        for end in "booklet".len()..BOOKLET.len() {
            assert!(linked_puzzles(&query(&BOOKLET[..end])).is_err(), "{}", &BOOKLET[..end]);
        }
    }

    #[test]
    fn a_worksheet_takes_no_notice_of_a_booklets_parameters() {
        assert_eq!(read("from=newsletter&part=2"), read(""));
    }

    #[test]
    fn a_query_can_ask_for_several_kinds() {
        let text = "game=mini-sudoku&size=4&count=6&also=killer-sudoku:6:hard:2,sudoku-x:9:easy:1";
        let batches = read(text).unwrap().batches;
        let found = batches.iter().map(|it| (it.kind.genre(), it.kind.size(), &*it.count));
        let asked = [(Genre::Mini, 4, "6"), (Genre::Killer, 6, "2"), (Genre::X, 9, "1")];
        assert_eq!(found.collect::<Vec<_>>(), asked);
    }

    #[test]
    fn a_faulty_query_is_refused_with_its_cause() {
        for (text, cause) in [
            ("also=sudoku:9", "game:size:level:count, not “sudoku:9”"),
            ("also=kakuro:9:easy:1", "no game called “kakuro”"),
            ("also=mini-sudoku:4:hard:1", "no hard 4×4 Mini Sudoku"),
            ("also=sudoku:9:easy:x", "from 1 to 200, not “x”"),
            ("count=200&also=sudoku:9:easy:1", "these make 201"),
            ("booklet=2", "newer version"),
            ("booklet=yes", "booklet must be 1, not “yes”"),
            ("booklet=1&pages=51", "from 1 to 50, not “51”"),
            ("booklet=1&part=cover", "whole, puzzles or answers, not “cover”"),
            ("qr=no", "qr must be 0 or 1"),
            (&format!("title={}", "é".repeat(81)), "up to 80 characters"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
        }
        assert_eq!(read("title=+Year%0A%004+").unwrap().look.title, "Year 4");
    }
}
