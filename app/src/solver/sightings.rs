//! The grids of the last picture, and which of them is on the board. Nothing here touches the browser.

use engine::{Variant, grid::Layout};
use say::{Text, photo};

use super::draft::Draft;
use crate::browser::photo::{Reading, Refusal};

#[derive(Default)]
pub struct Sightings {
    /// In reading order.
    all: Vec<Result<Reading, Refusal>>,
    shown: usize,
}

impl Sightings {
    /// Starts at the first grid that was read. If none was, gives the first one's refusal.
    pub fn new(all: Vec<Result<Reading, Refusal>>) -> Result<Self, Refusal> {
        match (all.iter().position(Result::is_ok), all.first()) {
            (None, Some(Err(refusal))) => Err(refusal.clone()),
            (shown, _) => Ok(Self { all, shown: shown.unwrap_or(0) }),
        }
    }

    pub fn shown(&self) -> Option<(usize, &Reading)> {
        Some((self.shown, self.all.get(self.shown)?.as_ref().ok()?))
    }

    pub fn keep_only_shown(&mut self) {
        let all = self.all.get(self.shown).cloned().into_iter().collect();
        *self = Self { all, shown: 0 };
    }

    pub fn has_choice(&self) -> bool {
        self.all.iter().flatten().count() > 1
    }

    /// Goes to the next grid that was read, and from the last to the first.
    pub fn advance(&mut self) {
        let mut onward = (self.shown + 1..self.all.len()).chain(0..self.shown);
        self.shown = onward.find(|&at| self.all[at].is_ok()).unwrap_or(self.shown);
    }

    /// Advice on the shown grid, with its place among the others and why any of them was not read.
    pub fn around(&self, advice: Text) -> Text {
        if self.all.len() < 2 {
            return advice;
        }
        let mut text = photo::grid_of(self.shown + 1, self.all.len()).then(advice);
        for (grid, place) in self.all.iter().zip(1..) {
            if let Err(Refusal { cause, .. }) = grid {
                text.push(photo::grid_not_read(place, cause.clone()));
            }
        }
        text
    }
}

/// A killer comes with its numbers, and its cages still to draw.
pub fn draft_of(Reading { puzzle, entries, has_cages, .. }: &Reading) -> Draft {
    let draft = Draft { entries: *entries, ..Draft::of(puzzle.clone()) };
    match Layout::of(Variant::Killer, puzzle.layout().size()) {
        Some(killer) if *has_cages => draft.as_kind(killer),
        _ => draft,
    }
}

#[cfg(test)]
mod tests {
    use engine::grid::{Digit, Square, SquareSet};

    use super::*;
    use crate::solver::editor::Editor;

    fn reading(has_cages: bool) -> Reading {
        let given = Draft::blank(Layout::sudoku()).written(Square::new(0), Digit::new(5), false);
        let Draft { puzzle, entries, .. } =
            given.unwrap().written(Square::new(1), Digit::new(6), true).unwrap();
        Reading { puzzle, entries, unsure: SquareSet::EMPTY, has_cages }
    }

    fn refused(cause: &str) -> Result<Reading, Refusal> {
        Err(Refusal { cause: Text::worded(cause), remedy: None })
    }

    #[test]
    fn the_grids_that_were_read_come_round_in_order_and_the_rest_are_told_of() {
        let all = vec![refused("it is torn"), Ok(reading(false)), Ok(reading(false))];
        let mut sightings = Sightings::new(all).ok().unwrap();
        assert!(sightings.has_choice());
        for place in [2, 3, 2] {
            let words = format!("Grid {place} of 3. Look. Grid 1 was not read: it is torn.");
            assert_eq!(sightings.around(Text::worded("Look.")).to_string(), words);
            sightings.advance();
        }
        sightings.keep_only_shown();
        assert!(sightings.shown().is_some() && !sightings.has_choice());
        assert_eq!(sightings.around(Text::worded("Look.")).to_string(), "Look.");
    }

    #[test]
    fn with_no_grid_read_the_first_refusal_stands() {
        let refusal = Sightings::new(vec![refused("first"), refused("second")]).err().unwrap();
        assert_eq!(refusal.cause.to_string(), "first");
    }

    #[test]
    fn a_killer_keeps_its_numbers_and_goes_on_to_its_cages() {
        let mut editor = Editor::new(Draft::blank(Layout::sudoku()));
        editor.start_review(draft_of(&reading(true)), SquareSet::EMPTY);
        editor.confirm();
        assert!(editor.is_summing() && editor.draft.whole().is_none());
        assert!(editor.draft.puzzle.givens().to_string().starts_with("5.."));
        assert!(editor.draft.entries.to_string().starts_with(".6."));
    }
}
