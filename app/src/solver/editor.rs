//! Typing a puzzle in. Nothing here touches the browser.

use engine::{
    Variant,
    grid::{Digit, Direction, Layout, Square},
};

use super::{draft::Draft, drawing::Run, review::Review, shapes};
use crate::{
    components::{Speech, board::Face},
    keys::Key,
};

pub struct Editor {
    pub draft: Draft,
    /// Earlier drafts, for Undo.
    past: Vec<Draft>,
    pub cursor: Option<Square>,
    /// The cursor has just moved on by itself, so erasing means the square before it.
    is_typing: bool,
    /// Numbers go in as the player's own entries, and not as givens.
    pub uses_pen: bool,
    /// It counts only for a kind that has cages or regions.
    pub prefers_drawing: bool,
    /// What the last change belongs to, while more of it may follow.
    pub(super) run: Option<Run>,
    /// Whether that run has its step of Undo yet.
    is_run_recorded: bool,
    /// The step on show, while walking through the explanation.
    pub step: Option<usize>,
    pub has_seen_steps: bool,
    pub speech: Speech,
    /// While a draft that was read from a picture waits to be confirmed.
    pub review: Option<Review>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            prefers_drawing: starts_by_drawing(&draft),
            run: None,
            is_run_recorded: false,
            draft,
            past: Vec::new(),
            cursor: None,
            is_typing: false,
            uses_pen: false,
            step: None,
            has_seen_steps: false,
            speech: Speech::default(),
            review: None,
        }
    }

    pub fn layout(&self) -> &'static Layout {
        self.draft.puzzle.layout()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn undo_steps(&self) -> usize {
        self.past.len()
    }

    /// Puts a new draft on the board, as one step of Undo.
    pub fn revise(&mut self, draft: Draft) {
        self.revise_in(None, draft);
    }

    /// Likewise, but a whole run is one step.
    pub(super) fn revise_in(&mut self, run: Option<Run>, draft: Draft) {
        self.is_run_recorded &= run.is_some() && run == self.run;
        self.run = run;
        if draft != self.draft {
            if !std::mem::replace(&mut self.is_run_recorded, true) {
                self.past.push(self.draft.clone());
            }
            self.show(draft);
        }
    }

    pub fn undo(&mut self) {
        (self.is_typing, self.run) = (false, None);
        if let Some(earlier) = self.past.pop() {
            self.show(earlier);
        }
        self.review.take_if(|review| review.before.1 >= self.past.len());
    }

    fn show(&mut self, draft: Draft) {
        if draft.puzzle.layout() != self.layout() {
            (self.cursor, self.prefers_drawing) = (None, starts_by_drawing(&draft));
        }
        self.has_seen_steps &= draft.puzzle == self.draft.puzzle;
        (self.draft, self.step) = (draft, None);
    }

    pub fn start_again(&mut self, layout: &'static Layout) {
        self.start_with(Draft::blank(layout));
    }

    pub fn change_kind(&mut self, layout: &'static Layout) {
        self.start_with(self.draft.as_kind(layout));
    }

    fn start_with(&mut self, draft: Draft) {
        self.prefers_drawing = starts_by_drawing(&draft);
        self.revise(draft);
        (self.cursor, self.is_typing, self.uses_pen) = (None, false, false);
    }

    pub fn select(&mut self, square: Square) {
        (self.cursor, self.is_typing, self.run) = (Some(square), false, None);
        self.take_ink_of(square);
    }

    pub fn walk_to(&mut self, step: Option<usize>) {
        (self.step, self.has_seen_steps) = (step, true);
    }

    pub(super) fn name_of(&self, square: Square) -> String {
        Face::of(&self.draft.diagram(), square).name()
    }

    /// The selected square. With none, the first is selected.
    pub(super) fn place(&mut self) -> Square {
        *self.cursor.get_or_insert(Square::new(0))
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&Draft, Square) -> Option<Draft>) {
        let square = self.place();
        if let Some(draft) = change(&self.draft, square) {
            self.revise(draft);
            self.speech.say(self.name_of(square));
        }
    }

    fn write(&mut self, value: Option<Digit>) {
        if self.review.is_some() {
            return self.mend(value);
        }
        let uses_pen = self.uses_pen;
        self.edit(|draft, square| draft.written(square, value, uses_pen));
    }

    fn step_along(&mut self, by: usize) {
        self.cursor = self.cursor.map(|at| Square::new((at.index() + by) % self.layout().area()));
    }

    /// Writes a number, or leaves the square empty, and moves on to the next.
    pub fn type_in(&mut self, value: Option<Digit>) {
        if self.is_summing() {
            self.type_sum(value.map_or(0, Digit::get));
        } else if value.is_none_or(|digit| self.layout().digits().contains(digit)) {
            // A region has no sum, so a number there can only be a given.
            self.prefers_drawing = false;
            self.write(value);
            self.is_typing = self.review.is_none();
            self.step_along(self.is_typing.into());
        }
    }

    pub fn erase(&mut self) {
        if self.is_drawing() {
            return self.erase_shape();
        }
        if self.is_typing {
            self.step_along(self.layout().area() - 1);
            self.is_typing = self.cursor != Some(Square::new(0));
        }
        self.write(None);
    }

    pub fn cycle_sign(&mut self, direction: Direction) {
        self.is_typing = false;
        self.edit(|draft, square| draft.with_next_sign(square, direction));
    }

    /// Leaves the square empty, or in drawing goes to what is left to draw.
    pub fn skip(&mut self) {
        if self.is_drawing() { self.go_on_drawing() } else { self.type_in(None) }
    }

    /// Returns whether the key means anything here.
    pub fn press(&mut self, key: Key) -> bool {
        match key {
            Key::Number(digit) => self.type_in(Some(digit)),
            Key::Zero => self.type_in(None),
            Key::Erase => self.erase(),
            Key::Undo => self.undo(),
            Key::Extend(direction) if shapes::noun(self.layout()).is_some() => {
                self.extend(direction)
            }
            Key::Extend(direction) => self.cycle_sign(direction),
            _ => match key.destination(self.layout(), self.cursor) {
                Some(square) => self.select(square),
                None => return false,
            },
        }
        true
    }
}

/// A killer's clues are its cages. A jigsaw's are givens, once it has its regions.
fn starts_by_drawing(draft: &Draft) -> bool {
    draft.puzzle.variant() == Variant::Killer || draft.whole().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str) -> Editor {
        let mut editor = Editor::new(Draft::blank(Layout::sudoku()));
        for key in keys.chars() {
            editor.press(match key {
                '0' => Key::Zero,
                '<' => Key::Erase,
                '^' => Key::RowStart,
                _ => Key::Number(Digit::from_char(key).unwrap()),
            });
        }
        editor
    }

    #[test]
    fn typing_moves_on_and_erasing_takes_back_what_was_just_typed() {
        for (keys, row) in
            [("503", "5.3."), ("503<7", "5.7."), ("503<<<", "...."), ("53^<", ".3..")]
        {
            assert_eq!(&typed(keys).draft.values().to_string()[..4], row, "{keys}");
        }
    }

    #[test]
    fn after_clear_numbers_are_givens_again_from_the_first_square() {
        let mut editor = typed("53");
        editor.uses_pen = true;
        editor.start_again(Layout::sudoku());
        editor.type_in(Digit::new(4));
        assert!(editor.draft.puzzle.to_string().starts_with("4."));
    }
}
