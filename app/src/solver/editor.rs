//! The draft, its history and the cursor. Nothing here touches the browser.

use std::mem;

use engine::{
    Puzzle, Variant,
    grid::{Layout, Square, SquareSet},
};
use say::{Text, solver};

use super::{draft::Draft, shapes};
use crate::components::{Speech, board::Face};

pub struct Editor {
    pub draft: Draft,
    pub(super) sheet: Sheet,
    /// While a draft that was read from a picture waits to be confirmed.
    pub review: Option<Review>,
    pub cursor: Option<Square>,
    pub(super) typing: Typing,
    /// It counts only for a kind that has cages or regions.
    pub(super) prefers_drawing: bool,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// What the last change belongs to, while more of it may follow.
    pub(super) run: Option<Run>,
    /// Whether that run has its step of Undo yet.
    is_run_recorded: bool,
    /// Numbers go in as the player's own entries, and not as givens.
    pub uses_pen: bool,
    /// What the player chose. A selected number may have the other ink.
    pub(super) prefers_pen: bool,
    /// How many sheets have been begun after the first.
    sheets: usize,
    /// The sheet whose picture is on the page. A reload loses it, and so does a later picture.
    pub(super) pictured: Option<Sheet>,
    /// The sheet that was last played, and the id that its game has for it.
    pub(super) played: Option<(Sheet, u32)>,
    /// The step on show, while walking through the explanation.
    pub step: Option<usize>,
    /// The puzzle whose steps were last on show.
    explained: Option<Puzzle>,
    pub speech: Speech,
}

/// One puzzle through all its mending. Clear, a text and a picture each begin another.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Sheet {
    number: usize,
    pub is_photo: bool,
}

/// What typing has just done with the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    No,
    /// So erasing means the square before it.
    MovedOn,
    /// It stays on the last square, which has been typed.
    Ended,
}

/// Changes that follow one another as one step of Undo.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Stroke,
    Sum,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Review {
    /// Squares leave this set as they are mended or accepted.
    pub unsure: SquareSet,
    /// What the picture replaced.
    pub(super) before: (Draft, Sheet),
}

/// What Undo and Redo bring back. The cursor is part of it, since typing moves the cursor.
struct Snapshot {
    draft: Draft,
    sheet: Sheet,
    review: Option<Review>,
    cursor: Option<Square>,
    typing: Typing,
    prefers_drawing: bool,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            prefers_drawing: starts_by_drawing(&draft),
            draft,
            sheet: Sheet::default(),
            review: None,
            cursor: None,
            typing: Typing::No,
            past: Vec::new(),
            future: Vec::new(),
            run: None,
            is_run_recorded: false,
            uses_pen: false,
            prefers_pen: false,
            sheets: 0,
            pictured: None,
            played: None,
            step: None,
            explained: None,
            speech: Speech::default(),
        }
    }

    pub fn layout(&self) -> &'static Layout {
        self.draft.puzzle.frame()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes a change as one step of Undo, or as part of its run's.
    pub(super) fn record(&mut self, run: Option<Run>, change: impl FnOnce(&mut Self)) {
        let before = self.snapshot();
        self.is_run_recorded &= run.is_some() && run == self.run;
        self.run = run;
        change(self);
        // Empty on an empty square changes only the cursor, and is still a key to take back.
        let has_typed = self.typing != Typing::No
            && (self.cursor, self.typing) != (before.cursor, before.typing);
        if has_typed || self.draft != before.draft || self.review != before.review {
            self.step = None;
            self.future.clear();
            if !mem::replace(&mut self.is_run_recorded, true) {
                self.past.push(before);
            }
        }
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(self.snapshot());
            self.restore(earlier);
            self.speech.say(solver::undone());
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(self.snapshot());
            self.restore(later);
            self.speech.say(solver::redone());
        }
    }

    fn snapshot(&self) -> Snapshot {
        let Self { sheet, cursor, typing, prefers_drawing, .. } = *self;
        let (draft, review) = (self.draft.clone(), self.review.clone());
        Snapshot { draft, sheet, review, cursor, typing, prefers_drawing }
    }

    fn restore(&mut self, snapshot: Snapshot) {
        Snapshot {
            draft: self.draft,
            sheet: self.sheet,
            review: self.review,
            cursor: self.cursor,
            typing: self.typing,
            prefers_drawing: self.prefers_drawing,
        } = snapshot;
        (self.run, self.step) = (None, None);
        self.uses_pen = self.ink_of_selected().unwrap_or(self.uses_pen);
    }

    /// Puts another puzzle on the board.
    pub fn open(&mut self, draft: Draft) {
        let sheet = self.new_sheet(false);
        self.record(None, |editor| editor.lay(draft, sheet));
    }

    pub fn start_again(&mut self, layout: &'static Layout) {
        self.open(Draft::blank(layout));
    }

    /// A blank grid of the same kind, or a classic one if that kind cannot be drawn.
    pub fn clear(&mut self) {
        let own = Some(self.layout()).filter(|it| shapes::can_be_drawn(it.variant()));
        let classic = Layout::of(Variant::Classic, self.layout().size());
        self.start_again(own.or(classic).unwrap_or(Layout::sudoku()));
    }

    pub fn change_kind(&mut self, layout: &'static Layout) {
        let draft = self.draft.as_kind(layout);
        let sheet = if draft.is_blank() { self.new_sheet(false) } else { self.sheet };
        self.record(None, |editor| editor.lay(draft, sheet));
    }

    pub(super) fn new_sheet(&mut self, is_photo: bool) -> Sheet {
        self.sheets += 1;
        Sheet { number: self.sheets, is_photo }
    }

    pub(super) fn lay(&mut self, draft: Draft, sheet: Sheet) {
        self.prefers_drawing = starts_by_drawing(&draft);
        (self.draft, self.sheet, self.review) = (draft, sheet, None);
        self.rest();
    }

    /// Nothing is selected, and numbers are givens.
    pub(super) fn rest(&mut self) {
        (self.cursor, self.typing) = (None, Typing::No);
        (self.uses_pen, self.prefers_pen) = (false, false);
    }

    pub fn select(&mut self, square: Square) {
        (self.cursor, self.typing, self.run) = (Some(square), Typing::No, None);
        self.uses_pen = self.ink_of_selected().unwrap_or(self.prefers_pen);
    }

    /// Whether the selected number is mended in pen, where it is not the player's choice that
    /// decides. Outside a review the pen has to stay in hand over a given, which it passes by.
    fn ink_of_selected(&self) -> Option<bool> {
        let square = self.cursor.filter(|&it| self.draft.values()[it].is_some())?;
        let is_entry = self.draft.entries[square].is_some();
        (is_entry || self.review.is_some()).then_some(is_entry)
    }

    pub fn walk_to(&mut self, step: Option<usize>) {
        (self.step, self.explained) = (step, Some(self.draft.puzzle.clone()));
    }

    pub(super) fn has_seen_steps(&self) -> bool {
        self.explained.as_ref() == Some(&self.draft.puzzle)
    }

    pub(super) fn name_of(&self, square: Square) -> Text {
        Face::of(&self.draft.diagram(), square).name()
    }

    /// The selected square. With none, the first is selected.
    pub(super) fn place(&mut self) -> Square {
        *self.cursor.get_or_insert(Square::new(0))
    }

    /// Changes the selected square, within a step that is being recorded.
    pub(super) fn edit(&mut self, change: impl FnOnce(&Draft, Square) -> Option<Draft>) {
        let square = self.place();
        if let Some(draft) = change(&self.draft, square) {
            self.draft = draft;
            self.speech.say(self.name_of(square));
        }
    }
}

/// The clues of a killer or a Calcudoku are its cages. A jigsaw's are givens, once it has its regions.
fn starts_by_drawing(draft: &Draft) -> bool {
    matches!(draft.puzzle.variant(), Variant::Killer | Variant::Calcudoku)
        || draft.whole().is_none()
}
