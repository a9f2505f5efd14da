//! A worksheet's puzzles, how they fall on pages, and the words that go with them.

use engine::{Genre, Level, Puzzle, generate::Kind, grid::Grid, play::Choice};
use say::{Text, print, t};

use super::{options::Format, rules};
use crate::words;

/// The most genres whose rules fit on a page in large print.
const RULES_PER_PAGE: usize = 7;

pub struct Item {
    pub puzzle: Puzzle,
    pub solution: Grid,
    pub kind: Kind,
}

impl Item {
    /// The level comes from the puzzle, so a link need not say it. One that is beyond the levels
    /// of its size gets the highest.
    pub fn graded(puzzle: Puzzle, solution: Grid, level: Option<Level>) -> Option<Self> {
        let highest = *puzzle.genre().levels(puzzle.layout().size()).last()?;
        let kind = Kind::of(&puzzle, level.map_or(highest, |level| level.min(highest)))?;
        Some(Self { puzzle, solution, kind })
    }

    /// Such as `No. 3 · 6×6 Hard`, or `No. 3 · Killer Sudoku · 6×6 Hard`.
    pub fn caption(&self, number: usize, names_genre: bool) -> String {
        let genre = names_genre.then(|| self.kind.genre().name());
        let parts = [print::puzzle_number(number)]
            .into_iter()
            .chain(genre)
            .chain([words::choice(Choice::Generated(self.kind))]);
        parts.map(String::from).collect::<Vec<_>>().join(" · ")
    }
}

pub struct Worksheet {
    pub items: Vec<Item>,
}

/// The puzzles come first, then their answers on pages of their own.
pub struct SheetPage<'a> {
    pub items: &'a [Item],
    /// The puzzles whose rules it gives.
    ruled: Vec<&'a Puzzle>,
    pub first_number: usize,
    /// How many a full page holds.
    pub room: usize,
    pub is_answers: bool,
}

impl Worksheet {
    pub fn kinds(&self) -> Vec<Kind> {
        self.items.iter().map(|item| item.kind).collect()
    }

    pub fn genres(&self) -> Vec<Genre> {
        rules::distinct(self.items.iter().map(|item| item.kind.genre()))
    }

    pub fn puzzles_of(&self, genres: &[Genre]) -> Vec<&Puzzle> {
        let puzzles = self.items.iter().map(|item| &item.puzzle);
        puzzles.filter(|puzzle| genres.contains(&puzzle.genre())).collect()
    }

    /// Nothing for a sheet that mixes them.
    pub fn genre(&self) -> Option<Genre> {
        let first = self.items.first()?.kind.genre();
        self.items.iter().all(|item| item.kind.genre() == first).then_some(first)
    }

    pub fn pages(&self, format: Format) -> impl Iterator<Item = SheetPage<'_>> {
        // In large print the rules of several genres would crowd the grids, so they go first, alone.
        let are_rules_apart = format.rules && format.large_print && self.genre().is_none();
        let run = move |room: usize, is_answers: bool| {
            let has_rules = format.rules && !are_rules_apart && !is_answers;
            let numbered = self.items.chunks(room).zip((1..).step_by(room));
            numbered.map(move |(items, first_number)| SheetPage {
                items,
                ruled: items.iter().filter(|_| has_rules).map(|item| &item.puzzle).collect(),
                first_number,
                room,
                is_answers,
            })
        };
        let apart = if are_rules_apart { self.genres() } else { Vec::new() };
        let rules = apart.chunks(RULES_PER_PAGE).map(|genres| SheetPage {
            items: &[],
            ruled: self.puzzles_of(genres),
            first_number: 1,
            room: 1,
            is_answers: false,
        });
        let answers = run(format.answers_per_page(), true);
        let puzzles = rules.collect::<Vec<_>>().into_iter().chain(run(format.per_page, false));
        puzzles.chain(answers.filter(move |_| format.answers))
    }
}

/// A sheet of one genre is headed with its name, unless it has a title.
pub fn heading(genre: Option<Genre>, title: &str, is_answers: bool) -> String {
    match (title, genre, is_answers) {
        ("", None, false) => t!(print::puzzles_heading()),
        ("", None, true) => t!(print::answers_heading()),
        ("", Some(genre), false) => genre.name().into(),
        ("", Some(genre), true) => t!(print::answers_of_game(genre.name())),
        (_, _, false) => title.into(),
        (_, _, true) => t!(print::answers_of_title(title)),
    }
}

impl SheetPage<'_> {
    pub fn rules(&self) -> Vec<Text> {
        rules::paragraphs(&self.ruled)
    }
}

#[cfg(test)]
pub mod tests {
    use engine::{generate::generate, logic};

    use super::{super::Options, *};

    pub fn item(kind: Kind) -> Item {
        let puzzle = generate(kind, 1).unwrap();
        Item::graded(puzzle.clone(), *puzzle.givens(), logic::grade(&puzzle)).unwrap()
    }

    fn sheet(kinds: &[(Genre, usize)]) -> Worksheet {
        let easy = |&(genre, size)| item(Kind::at(genre, size, Level::Easy.into()).unwrap());
        Worksheet { items: kinds.iter().map(easy).collect() }
    }

    fn usual() -> Format {
        Options::read(&|_| None).unwrap().format
    }

    #[test]
    fn a_linked_puzzle_is_labelled_with_the_kind_that_it_was_made_as() {
        let kinds = Genre::ALL.into_iter().flat_map(Kind::offered);
        for kind in kinds.filter(|kind| kind.size() <= 6 || kind.level() <= Level::Medium) {
            assert_eq!(item(kind).kind, kind);
        }
    }

    #[test]
    fn numbers_run_on_over_the_pages_and_start_again_for_the_answers() {
        let sheet = sheet(&[(Genre::Mini, 4); 7]);
        let pages = sheet.pages(usual()).map(|it| (it.first_number, it.items.len(), it.is_answers));
        let expected = [(1, 4, false), (5, 3, false), (1, 6, true), (7, 1, true)];
        assert_eq!(pages.collect::<Vec<_>>(), expected);
        assert_eq!(sheet.pages(Format { answers: false, ..usual() }).count(), 2);
    }

    #[test]
    fn in_large_print_a_mixed_sheet_has_its_rules_on_a_page_of_their_own() {
        let large = Format { large_print: true, answers: false, ..usual() };
        let shape = |sheet: Worksheet| -> Vec<_> {
            sheet.pages(large).map(|page| (page.rules().len(), page.items.len())).collect()
        };
        assert_eq!(shape(sheet(&[(Genre::Mini, 4), (Genre::Killer, 6)])), [(3, 0), (0, 2)]);
        assert_eq!(shape(sheet(&[(Genre::Mini, 4); 2])), [(1, 2)]);
        let every = Genre::ALL.map(|genre| (genre, genre.sizes()[0]));
        assert_eq!(shape(sheet(&every))[..3], [(8, 0), (6, 0), (0, 4)]);
    }

    #[test]
    fn a_page_has_the_rules_of_its_own_puzzles_once_each() {
        let (small, larger) = ((Genre::Mini, 4), (Genre::Mini, 6));
        let sheet = sheet(&[small, small, larger, (Genre::Killer, 6), (Genre::Jigsaw, 6)]);
        let worded = |page: SheetPage| page.rules().into_iter().map(String::from).collect();
        let rules: Vec<Vec<_>> = sheet.pages(usual()).map(worded).collect();
        let [shared, mini, killer] = &rules[0][..] else { panic!("{rules:?}") };
        assert!(shared.ends_with("once: 1 to 4 at 4×4 and 1 to 6 at 6×6."));
        assert_eq!(mini, "Mini Sudoku: Each box holds every number once.");
        assert!(killer.starts_with("Killer Sudoku: ") && killer.contains("cage"));
        assert!(matches!(&rules[1][..], [it] if it.starts_with("Fill") && it.contains("region")));
        assert_eq!(
            [heading(sheet.genre(), "", false), heading(sheet.genre(), "4B", true)],
            ["Puzzles", "4B: answers"]
        );
    }
}
