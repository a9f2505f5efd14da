//! A worksheet's puzzles, how they fall on pages, and the words that go with them.

use engine::{Genre, Level, Puzzle, generate::Kind, grid::Grid, play::Choice};

use super::options::Format;
use crate::words;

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
        let genre =
            if names_genre { [self.kind.genre().name(), " · "].concat() } else { "".into() };
        format!("No. {number} · {genre}{}", words::choice(Choice::Generated(self.kind)))
    }
}

pub struct Worksheet {
    pub items: Vec<Item>,
}

/// The puzzles come first, then their answers on pages of their own.
pub struct SheetPage<'a> {
    pub items: &'a [Item],
    /// The puzzles whose rules it gives.
    ruled: &'a [Item],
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
        genres(&self.items)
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
                ruled: if has_rules { items } else { &[] },
                first_number,
                room,
                is_answers,
            })
        };
        let rules = are_rules_apart.then(|| SheetPage {
            items: &[],
            ruled: &self.items,
            first_number: 1,
            room: 1,
            is_answers: false,
        });
        let answers = run(format.answers_per_page(), true);
        let puzzles = rules.into_iter().chain(run(format.per_page, false));
        puzzles.chain(answers.filter(move |_| format.answers))
    }
}

/// A sheet of one genre is headed with its name, unless it has a title.
pub fn heading(genre: Option<Genre>, title: &str, is_answers: bool) -> String {
    match (title, genre, is_answers) {
        ("", None, false) => "Puzzles".into(),
        ("", None, true) => "Answers".into(),
        ("", Some(genre), false) => genre.name().into(),
        ("", Some(genre), true) => format!("{} answers", genre.name()),
        (_, _, false) => title.into(),
        (_, _, true) => format!("{title}: answers"),
    }
}

impl SheetPage<'_> {
    /// The rules of each genre, after its name if there are several.
    pub fn rules(&self) -> Vec<String> {
        let genres = genres(self.ruled);
        let line = |&genre: &Genre| match genres.len() {
            1 => rules(genre, self.ruled),
            _ => format!("{}: {}", genre.name(), rules(genre, self.ruled)),
        };
        genres.iter().map(line).collect()
    }
}

fn genres(items: &[Item]) -> Vec<Genre> {
    distinct(items.iter().map(|item| item.kind.genre()))
}

/// Each once, in the order that they first appear.
fn distinct<T: PartialEq>(all: impl Iterator<Item = T>) -> Vec<T> {
    all.fold(Vec::new(), |mut seen, one| {
        if !seen.contains(&one) {
            seen.push(one);
        }
        seen
    })
}

/// For the sizes that the genre has among these puzzles.
pub fn rules(genre: Genre, items: &[Item]) -> String {
    let own = items.iter().filter(|item| item.kind.genre() == genre);
    let sizes = distinct(own.map(|item| item.kind.size()));
    const SIGNS: &str = ", and every sign points at the smaller number";
    const CAGES: &str =
        ". The numbers in a dashed cage all differ, and add up to the sum in its corner";
    let (houses, more) = match genre {
        Genre::Sudoku => ("row, column and 3×3 box", ""),
        Genre::Futoshiki => ("row and column", SIGNS),
        Genre::Killer => ("row, column and box", CAGES),
        Genre::Jigsaw => ("row, column and outlined region", ""),
        Genre::X => ("row, column, 3×3 box and marked diagonal", ""),
        Genre::GreaterThan => ("row, column and box", SIGNS),
        Genre::Mini => ("row, column and box", ""),
        Genre::Thermo => {
            ("row, column and box", ", and numbers rise along each thermometer from its bulb")
        }
        Genre::Arrow => {
            ("row, column and box", ", and the numbers along each arrow add up to its circle")
        }
        Genre::Kropki => (
            "row, column and box",
            ". A white dot joins consecutive numbers, and a black dot a number and its double. Every possible dot is shown",
        ),
        Genre::AntiKnight => {
            ("row, column and box", ", and no number repeats a chess knight’s move away")
        }
        Genre::Calcudoku => (
            "row and column",
            ", and the numbers in each outlined cage make its target by its sign",
        ),
    };
    let others = sizes[1..].iter().map(|&size| format!("to {size} in a {}", words::size(size)));
    let others = others.collect::<Vec<_>>().join(", ");
    let others = if others.is_empty() { others } else { format!(" ({others})") };
    let first = sizes[0];
    format!(
        "Fill the grid so that every {houses} holds each number from 1 to {first}{others} once{more}."
    )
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
        assert_eq!(shape(sheet(&[(Genre::Mini, 4), (Genre::Killer, 6)])), [(2, 0), (0, 2)]);
        assert_eq!(shape(sheet(&[(Genre::Mini, 4); 2])), [(1, 2)]);
    }

    #[test]
    fn a_page_has_the_rules_of_its_own_puzzles_once_each() {
        let (small, larger) = ((Genre::Mini, 4), (Genre::Mini, 6));
        let sheet = sheet(&[small, small, larger, (Genre::Killer, 6), (Genre::Jigsaw, 6)]);
        let rules: Vec<_> = sheet.pages(usual()).map(|page| page.rules()).collect();
        let [mini, killer] = &rules[0][..] else { panic!("{rules:?}") };
        assert!(mini.starts_with("Mini Sudoku: ") && mini.contains("1 to 4 (to 6 in a 6×6) once"));
        assert!(killer.starts_with("Killer Sudoku: ") && killer.contains("cage"));
        assert!(matches!(&rules[1][..], [it] if it.starts_with("Fill") && it.contains("region")));
        assert_eq!(
            [heading(sheet.genre(), "", false), heading(sheet.genre(), "4B", true)],
            ["Puzzles", "4B: answers"]
        );
    }
}
