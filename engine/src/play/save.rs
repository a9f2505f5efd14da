use serde::{Deserialize, Serialize};

use super::{
    AttemptId, Cells, Marks, Millis, Origin, Phase, Session, clock::Clock, history::History,
};
use crate::{
    Puzzle,
    grid::{Square, SquareSet},
};

/// A session as it is stored, less the full pages of its history, which are stored beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Save {
    id: AttemptId,
    puzzle: Puzzle,
    origin: Origin,
    begun: bool,
    cells: String,
    selected: Option<Square>,
    millis: Millis,
    resumes: u32,
    mistakes: u32,
    marks: Marks,
    left_focus_view: bool,
    on_the_day: bool,
    /// The number of full pages, their seal, and the edits that follow them.
    pub pages: usize,
    seal: String,
    edits: String,
    undone: usize,
}

impl Save {
    pub fn has_history(&self) -> bool {
        self.pages > 0 || !self.edits.is_empty()
    }

    /// A game under way comes back paused. Its history is empty until [`Save::restore_history`].
    pub fn restore(&self) -> Option<Session> {
        let mut session = Session::new(self.id, self.puzzle.clone(), self.origin);
        session.cells = Cells::from_text(&self.puzzle, &self.cells)?;
        session.cursor = self.selected;
        session.selection = self.selected.map_or(SquareSet::EMPTY, SquareSet::of);
        session.clock = Clock::stopped_at(self.millis);
        session.resumes = self.resumes;
        session.mistakes = self.mistakes;
        session.marks = self.marks;
        session.left_focus_view = self.left_focus_view;
        session.on_the_day = self.on_the_day;
        if self.begun {
            session.phase = if session.is_complete() { Phase::Solved } else { Phase::Paused };
        }
        session.selection.is_subset(self.puzzle.layout().squares()).then_some(session)
    }

    /// `pages` is the text of the full pages, joined. Fails if they are not this save's own.
    pub fn restore_history(&self, session: &mut Session, pages: String) -> Option<()> {
        let history =
            History::read(&(pages + &self.edits), self.undone, &session.puzzle, &session.cells);
        session.history = history.filter(|history| history.seal() == self.seal)?;
        Some(())
    }
}

impl Session {
    pub(crate) fn save(&self, now: Millis) -> Save {
        let pages = self.history.seals().len();
        Save {
            id: self.id,
            puzzle: self.puzzle.clone(),
            origin: self.origin,
            begun: self.phase != Phase::Ready,
            cells: self.cells.to_text(),
            selected: self.cursor,
            millis: self.clock.elapsed(now),
            resumes: self.resumes,
            mistakes: self.mistakes,
            marks: self.marks,
            left_focus_view: self.left_focus_view,
            on_the_day: self.on_the_day,
            pages,
            seal: self.history.seal().into(),
            edits: self.history.page(pages),
            undone: self.history.undone(),
        }
    }

    /// For each full page of history, a fingerprint of it and all before it.
    pub(crate) fn page_seals(&self) -> &[String] {
        self.history.seals()
    }

    pub(crate) fn page(&self, index: usize) -> String {
        self.history.page(index)
    }
}
