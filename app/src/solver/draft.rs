use engine::{
    Puzzle,
    grid::{Candidate, Digit, Direction, Grid, Layout, Sign, Square},
    play::{Cells, Handoff, Marks, NoteSet},
};

use crate::address::{self, LinkedPuzzle, Query};

/// A puzzle as typed so far, with the player's own pen entries kept apart from its givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub puzzle: Puzzle,
    pub entries: Grid,
    /// From a file. They go on into play.
    pub notes: NoteSet,
}

impl Draft {
    pub fn blank(layout: &'static Layout) -> Self {
        Self {
            puzzle: Puzzle::blank(layout),
            entries: Grid::empty(layout),
            notes: NoteSet::default(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.puzzle == Puzzle::blank(self.puzzle.layout())
    }

    /// Givens and entries together.
    pub fn values(&self) -> Grid {
        let mut values = self.entries;
        self.puzzle.givens().numbers().for_each(|(square, digit)| values[square] = Some(digit));
        values
    }

    /// The pen never overwrites a given.
    pub fn written(&self, square: Square, value: Option<Digit>, with_pen: bool) -> Option<Self> {
        let (mut givens, mut entries) = (*self.puzzle.givens(), self.entries);
        if with_pen && givens[square].is_some() {
            return None;
        }
        (givens[square], entries[square]) = if with_pen { (None, value) } else { (value, None) };
        let puzzle = self.puzzle.with_givens(givens).ok()?;
        entries.fits(puzzle.layout()).then_some(Self { puzzle, entries, ..*self })
    }

    /// From no sign, to this square being the greater, to its being the smaller, and round again.
    pub fn with_next_sign(&self, square: Square, direction: Direction) -> Option<Self> {
        let layout = self.puzzle.layout();
        let falling = Sign { greater: square, lesser: layout.neighbour(square, direction)? };
        let mut signs = self.puzzle.signs().to_vec();
        signs.retain(|&sign| sign != falling && sign != falling.reversed());
        match (self.puzzle.has_sign(falling), self.puzzle.has_sign(falling.reversed())) {
            (false, false) => signs.push(falling),
            (true, false) => signs.push(falling.reversed()),
            (_, true) => {}
        }
        Some(Self { puzzle: Puzzle::new(layout, *self.puzzle.givens(), signs).ok()?, ..*self })
    }

    /// The notes, but for those under a number.
    pub fn open_notes(&self) -> NoteSet {
        let empty = self.puzzle.layout().squares() - self.values().filled();
        empty
            .iter()
            .flat_map(|at| self.notes[at.index()].iter().map(move |it| Candidate::new(at, it)))
            .collect()
    }

    /// The fragment has the entries, and then each square's notes with a hyphen between squares.
    pub fn address(&self) -> String {
        let (page, notes) = (address::solver(&self.puzzle), self.open_notes());
        let with_pen = [&page, "#pen=", &address::link_text(&self.entries)].concat();
        if notes != NoteSet::default() {
            let notes: Vec<String> = notes.iter().map(|notes| notes.to_string()).collect();
            return [&with_pen, "&notes=", notes.join("-").trim_end_matches('-')].concat();
        }
        if self.entries.filled().is_empty() { page } else { with_pen }
    }

    pub fn from_address(puzzle: &str, fragment: Query) -> Result<Self, String> {
        let puzzle = LinkedPuzzle::read(puzzle)?.puzzle;
        let layout = puzzle.layout();
        let fits = |entries: &Grid| {
            entries.fits(layout) && !entries.filled().intersects(puzzle.givens().filled())
        };
        let entries =
            fragment("pen").and_then(|pen| Grid::from_text(&format!("{pen:.<0$}", layout.area())));
        let entries = entries.filter(fits).unwrap_or(Grid::empty(layout));
        let notes = NoteSet::from_link(layout, &fragment("notes").unwrap_or_default());
        Ok(Self { entries, notes, puzzle })
    }

    /// Opens the puzzle to play. Entries that have been checked here count as help, as do steps seen.
    pub fn play_address(&self, has_seen_steps: bool) -> String {
        let (page, notes) = (address::puzzle(&self.puzzle) + "&from=solver", self.open_notes());
        if self.entries.filled().is_empty() && notes == NoteSet::default() && !has_seen_steps {
            return page;
        }
        let cells = Cells::with_notes(self.values(), notes);
        address::with_handoff(&page, &Handoff::of_entries(cells, Marks::HELP))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_cycles_through_both_signs_and_back_to_none() {
        let blank = Draft::blank(Layout::latin(4).unwrap());
        let next = |draft: &Draft| draft.with_next_sign(Square::new(0), Direction::Right).unwrap();
        assert!(next(&blank).puzzle.to_string().starts_with("4:0R,0,"));
        assert!(next(&next(&blank)).puzzle.to_string().starts_with("4:0,0L,"));
        assert_eq!(next(&next(&next(&blank))), blank);
    }

    #[test]
    fn pen_entries_stay_apart_from_givens_and_survive_the_address() {
        let draft =
            Draft::blank(Layout::sudoku()).written(Square::new(0), Digit::new(5), false).unwrap();
        assert_eq!(draft.written(Square::new(0), Digit::new(6), true), None);
        let draft = draft.written(Square::new(1), Digit::new(6), true).unwrap();
        assert_eq!(draft.puzzle.givens().filled().len(), 1);
        let read = |address: &str| {
            let (puzzle, fragment) = address["/solver?p=".len()..].split_once('#').unwrap();
            let pairs = || fragment.split('&').filter_map(|pair| pair.split_once('='));
            Draft::from_address(puzzle, &|name| Some(pairs().find(|it| it.0 == name)?.1.into()))
                .unwrap()
        };
        assert_eq!(read(&draft.address()), draft);
        assert_eq!(read("/solver?p=5#pen=.6"), draft, "with their last dots lost");
        let notes = [1, 7].map(|index| Candidate::new(Square::new(4), Digit::from_index(index)));
        let noted = Draft { notes: notes.into_iter().collect(), ..draft };
        assert_eq!(read(&noted.address()), noted);
    }
}
