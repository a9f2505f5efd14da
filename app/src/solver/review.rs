//! Checking what was read from a picture against the picture. Nothing here touches the browser.

use engine::grid::{Digit, SquareSet};
use say::solver;

use super::{
    draft::Draft,
    editor::{Editor, Review},
};

impl Editor {
    pub fn unsure(&self) -> SquareSet {
        self.review.as_ref().map_or(SquareSet::EMPTY, |review| review.unsure)
    }

    /// Whether a review is under way with its own picture to compare it with.
    pub fn has_picture(&self) -> bool {
        self.review.is_some() && self.pictured == Some(self.sheet)
    }

    pub fn start_review(&mut self, read: Draft, unsure: SquareSet) {
        let before = self.review.as_ref().map(|review| review.before.clone());
        let before = before.unwrap_or_else(|| (self.draft.clone(), self.sheet));
        let sheet = self.new_sheet(true);
        self.record(None, |editor| {
            editor.lay(read, sheet);
            editor.review = Some(Review { unsure, before });
        });
        self.pictured = Some(sheet);
        self.next_unsure();
    }

    pub fn next_unsure(&mut self) {
        let unsure = self.unsure();
        let next = unsure.iter().find(|&square| Some(square) > self.cursor).or(unsure.first());
        if let Some(square) = next {
            self.select(square);
            self.speech.say(solver::unsure_square(self.name_of(square)));
        }
    }

    /// Moving on from an unsure square takes it as it was read.
    pub fn accept_and_go_on(&mut self) {
        self.record(None, Self::settle_selected);
        self.next_unsure();
    }

    pub fn confirm(&mut self) {
        self.record(None, |editor| editor.review = None);
        self.rest();
    }

    pub fn discard(&mut self) {
        if let Some(Review { before: (draft, sheet), .. }) = self.review.clone() {
            self.record(None, |editor| editor.lay(draft, sheet));
        }
    }

    /// In a review, this also moves the selected number between the givens and the entries.
    pub fn choose_ink(&mut self, uses_pen: bool) {
        (self.uses_pen, self.prefers_pen) = (uses_pen, uses_pen);
        // A review leaves the cages still to be drawn.
        self.prefers_drawing &= self.review.is_some();
        let selected = self.cursor.filter(|_| self.review.is_some());
        if let Some(number) = selected.and_then(|square| self.draft.values()[square]) {
            self.record(None, |editor| editor.mend(Some(number)));
        }
    }

    /// Replaces whatever the selected square holds, and stays on it.
    pub(super) fn mend(&mut self, value: Option<Digit>) {
        let uses_pen = self.uses_pen;
        self.edit(|draft, square| {
            draft.written(square, None, false)?.written(square, value, uses_pen)
        });
        self.settle_selected();
    }

    fn settle_selected(&mut self) {
        if let Some((review, square)) = self.review.as_mut().zip(self.cursor) {
            review.unsure.remove(square);
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::grid::{Layout, Square};

    use super::*;

    fn typed() -> Draft {
        Draft::blank(Layout::sudoku()).written(Square::new(80), Digit::new(9), false).unwrap()
    }

    /// A given 5 and an entry 6 were read over a typed draft, and both are unsure.
    fn reviewing() -> Editor {
        let read = Draft::blank(Layout::sudoku()).written(Square::new(0), Digit::new(5), false);
        let read = read.unwrap().written(Square::new(2), Digit::new(6), true).unwrap();
        let mut editor = Editor::new(typed());
        editor.start_review(read.clone(), read.values().filled());
        editor
    }

    fn first_squares(Editor { draft, .. }: &Editor) -> [String; 2] {
        [draft.puzzle.givens(), &draft.entries].map(|grid| grid.to_string()[..3].to_owned())
    }

    #[test]
    fn a_mended_square_keeps_its_ink_and_is_no_longer_unsure() {
        let mut editor = reviewing();
        editor.next_unsure();
        editor.type_in(Digit::new(8));
        assert_eq!(editor.unsure(), SquareSet::of(Square::new(0)));
        editor.next_unsure();
        editor.type_in(Digit::new(3));
        assert_eq!(first_squares(&editor), ["3..", "..8"]);
        assert!(editor.unsure().is_empty());
    }

    #[test]
    fn going_on_accepts_each_unsure_square_as_it_stands() {
        let mut editor = reviewing();
        editor.accept_and_go_on();
        assert_eq!(editor.unsure(), SquareSet::of(Square::new(2)));
        editor.accept_and_go_on();
        assert!(editor.unsure().is_empty());
        assert_eq!(first_squares(&editor), ["5..", "..6"]);
    }

    #[test]
    fn a_number_moves_between_the_givens_and_the_entries() {
        let mut editor = reviewing();
        editor.choose_ink(true);
        editor.next_unsure();
        editor.choose_ink(false);
        assert_eq!(first_squares(&editor), ["..6", "5.."]);
    }

    #[test]
    fn undo_goes_back_through_a_review_step_by_step_and_redo_loses_none_of_it() {
        let state = |it: &Editor| (it.draft.clone(), it.unsure(), it.has_picture());
        let mut editor = reviewing();
        let mut states = vec![(typed(), SquareSet::EMPTY, false), state(&editor)];
        for step in [Editor::accept_and_go_on, Editor::erase, Editor::confirm] {
            step(&mut editor);
            states.push(state(&editor));
        }
        for earlier in states.iter().rev().skip(1) {
            editor.undo();
            assert_eq!(&state(&editor), earlier);
        }
        for later in &states[1..] {
            editor.redo();
            assert_eq!(&state(&editor), later);
        }
        assert!(!editor.can_redo());
    }

    #[test]
    fn a_review_that_comes_back_by_undo_has_only_its_own_picture() {
        let mut editor = reviewing();
        editor.discard();
        editor.undo();
        assert!(editor.has_picture() && editor.unsure().len() == 2);
        editor.start_review(typed(), SquareSet::EMPTY);
        editor.undo();
        assert!(!editor.has_picture() && editor.unsure().len() == 2);
    }

    #[test]
    fn the_earlier_draft_comes_back_by_discarding_or_undoing() {
        let mut editor = reviewing();
        editor.start_review(Draft::blank(Layout::latin(4).unwrap()), SquareSet::EMPTY);
        editor.discard();
        assert_eq!((editor.draft, editor.review.is_none()), (typed(), true));

        let mut editor = reviewing();
        editor.erase();
        editor.undo();
        assert!(editor.review.is_some());
        editor.undo();
        assert_eq!((editor.draft, editor.review.is_none()), (typed(), true));
    }
}
