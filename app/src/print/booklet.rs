//! A booklet's pages: a cover, how to play, the puzzles, and their answers.

use std::ops::Range;

use engine::{Genre, generate::Difficulty};
use say::{Text, print};

use super::{example::Example, options::Part, ramp::Ramp, request::Look, worksheet::Worksheet};

pub struct Booklet {
    pub sheet: Worksheet,
    /// What it was made from.
    pub ramp: Ramp,
    /// One for each genre, in the order that they first appear.
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Cover,
    /// These examples, each under its rules.
    Guide(Range<usize>),
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaf {
    /// Its place in the whole booklet, from 1, whichever part is printed.
    pub number: usize,
    pub content: Content,
}

impl Booklet {
    /// The pages to print.
    pub fn leaves(&self, look: &Look) -> Vec<Leaf> {
        let is_wanted = |leaf: &Leaf| match look.part {
            Part::Whole => true,
            part => matches!(leaf.content, Content::Answers(_)) == (part == Part::Answers),
        };
        self.all_leaves(look).filter(is_wanted).collect()
    }

    fn all_leaves(&self, look: &Look) -> impl Iterator<Item = Leaf> {
        let (format, puzzles) = (look.format, self.sheet.items.len());
        let examples = if format.rules { self.examples.len() } else { 0 };
        let contents = (look.has_cover.then_some(Content::Cover).into_iter())
            .chain(shares(examples, if format.large_print { 1 } else { 3 }).map(Content::Guide))
            .chain(chunks(puzzles, self.ramp.per_page).map(Content::Puzzles))
            .chain(chunks(puzzles, format.answers_per_page()).map(Content::Answers));
        contents.zip(1..).map(|(content, number)| Leaf { number, content })
    }

    /// The number of the page that has the puzzle at this index.
    pub fn page_of(&self, index: usize, look: &Look) -> Option<usize> {
        let has_it = |it: &Leaf| matches!(&it.content, Content::Puzzles(at) if at.contains(&index));
        self.all_leaves(look).find(has_it).map(|leaf| leaf.number)
    }

    /// Each section that is printed, with the page that it starts on.
    pub fn contents(&self, look: &Look) -> Vec<(Text, usize)> {
        let mut sections = Vec::new();
        for Leaf { number, content } in self.leaves(look) {
            sections.extend(self.headings(&content).into_iter().map(|name| (name, number)));
        }
        sections.dedup_by(|(name, _), (before, _)| name == before);
        sections
    }

    /// The sections that a page belongs to.
    pub fn headings(&self, content: &Content) -> Vec<Text> {
        match content {
            Content::Cover => Vec::new(),
            Content::Guide(_) => vec![print::guide_heading()],
            Content::Puzzles(at) => self.levels(at.clone()).map(Difficulty::name).collect(),
            Content::Answers(_) => vec![print::answers_heading()],
        }
    }

    fn levels(&self, at: Range<usize>) -> impl Iterator<Item = Difficulty> {
        let runs = self.sheet.items[at].chunk_by(|a, b| a.kind.difficulty() == b.kind.difficulty());
        runs.map(|run| run[0].kind.difficulty())
    }

    pub fn usual_title(&self) -> Text {
        self.sheet.genre().map_or(print::mixed_booklet_title(), Genre::name)
    }

    /// Such as `80 puzzles, from Easy to Hard`.
    pub fn subtitle(&self) -> Text {
        let count = self.sheet.items.len();
        match self.levels(0..count).collect::<Vec<_>>()[..] {
            [first, .., last] => print::subtitle_levels(count, first.name(), last.name()),
            [level] if count > 1 => print::subtitle_one_level(count, level.name()),
            _ => print::subtitle_one_puzzle(),
        }
    }
}

/// Full pages, and then the rest.
fn chunks(count: usize, room: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(room).map(move |start| start..count.min(start + room))
}

/// As few pages, filled evenly.
fn shares(count: usize, room: usize) -> impl Iterator<Item = Range<usize>> {
    let pages = count.div_ceil(room);
    let start = move |page: usize| (page * count).div_ceil(pages);
    (0..pages).map(move |page| start(page)..start(page + 1))
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Request, example::tests::example, request::tests::query, worksheet::tests::item},
        Content::*,
        *,
    };

    const ASKED: &str = "booklet=1&games=futoshiki:4,mini-sudoku:6&to=medium&pages=4&per=2";

    fn booklet() -> Booklet {
        let ramp = Request::read(&query(ASKED)).unwrap().ramp;
        let sheet = Worksheet { items: ramp.plan().unwrap().into_iter().map(item).collect() };
        Booklet { examples: sheet.genres().into_iter().map(example).collect(), sheet, ramp }
    }

    fn look(text: &str) -> Look {
        Request::read(&query(&format!("{ASKED}&{text}"))).unwrap().look
    }

    /// Each section's name and page.
    fn listed(booklet: &Booklet, look: &Look) -> Vec<String> {
        booklet.contents(look).iter().map(|(name, page)| format!("{name} {page}")).collect()
    }

    #[test]
    fn a_cover_and_the_rules_come_first_and_the_contents_give_their_pages() {
        let (booklet, look) = (booklet(), look(""));
        let puzzles = [0..2, 2..4, 4..6, 6..8].map(Puzzles);
        let expected =
            [&[Cover, Guide(0..2)][..], &puzzles, &[Answers(0..6), Answers(6..8)]].concat();
        let leaves = booklet.leaves(&look).into_iter().map(|leaf| (leaf.content, leaf.number));
        assert!(leaves.eq(expected.into_iter().zip(1..)));
        let contents = ["How to play 2", "Easy 3", "Medium 5", "Answers 7"];
        assert_eq!(listed(&booklet, &look), contents);
        assert_eq!(booklet.subtitle().to_string(), "8 puzzles, from Easy to Medium");
    }

    #[test]
    fn the_parts_that_are_printed_apart_make_up_the_whole() {
        let booklet = booklet();
        let [whole, puzzles, answers] = ["", "part=puzzles", "part=answers"].map(look);
        let apart = [booklet.leaves(&puzzles), booklet.leaves(&answers)];
        assert_eq!((apart.concat(), apart[1].len()), (booklet.leaves(&whole), 2));
        assert_eq!(listed(&booklet, &puzzles).last().unwrap(), "Medium 5");
        assert_eq!(booklet.page_of(7, &answers), Some(6));
    }

    #[test]
    fn with_no_cover_or_rules_the_puzzles_start_on_the_first_page() {
        assert_eq!(listed(&booklet(), &look("cover=0&rules=0"))[0], "Easy 1");
    }

    #[test]
    fn no_example_is_left_alone_after_a_full_page() {
        assert_eq!(shares(7, 3).collect::<Vec<_>>(), [0..3, 3..5, 5..7]);
    }
}
