use engine::{
    Puzzle,
    grid::{Digit, Direction, Grid, Layout, Sign, Square},
    play::{Cells, Handoff, Marks},
};

use crate::address::{self, LinkedPuzzle};

/// A puzzle as typed so far, with the player's own pen entries kept apart from its givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub puzzle: Puzzle,
    pub entries: Grid,
}

impl Draft {
    pub fn blank(layout: &'static Layout) -> Self {
        Self { puzzle: Puzzle::blank(layout), entries: Grid::empty(layout) }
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
        entries.fits(puzzle.layout()).then_some(Self { puzzle, entries })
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

    pub fn address(&self) -> String {
        let page = address::solver(&self.puzzle);
        if self.entries.filled().is_empty() {
            return page;
        }
        [&page, "#pen=", &address::link_text(&self.entries)].concat()
    }

    pub fn from_address(puzzle: &str, pen: Option<&str>) -> Result<Self, String> {
        let puzzle = LinkedPuzzle::read(puzzle)?.puzzle;
        let entries =
            pen.and_then(|pen| Grid::from_text(&format!("{pen:.<0$}", puzzle.layout().area())));
        let fits = |entries: &Grid| {
            entries.fits(puzzle.layout()) && !entries.filled().intersects(puzzle.givens().filled())
        };
        Ok(Self { entries: entries.filter(fits).unwrap_or(Grid::empty(puzzle.layout())), puzzle })
    }

    /// Opens the puzzle to play. Entries that have been checked here count as help, as do steps seen.
    pub fn play_address(&self, has_seen_steps: bool) -> String {
        let page = address::puzzle(&self.puzzle) + "&from=solver";
        if self.entries.filled().is_empty() && !has_seen_steps {
            return page;
        }
        address::with_handoff(&page, &Handoff::of_entries(Cells::new(self.values()), Marks::HELP))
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
        let address = draft.address();
        let (puzzle, pen) = address["/solver?p=".len()..].split_once("#pen=").unwrap();
        assert_eq!(Draft::from_address(puzzle, Some(pen)), Ok(draft.clone()));
        assert_eq!(Draft::from_address("5", Some(".6")), Ok(draft), "with their last dots lost");
    }
}
