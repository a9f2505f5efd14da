//! Enter a puzzle from anywhere, and learn at once whether it works.

mod draft;
mod editor;
mod importing;
mod verdict;

use draft::Draft;
use engine::{
    coach::Explanation,
    diagnose::Verdict,
    grid::{Layout, Square},
    import::Imported,
};
use leptos::prelude::*;

use super::jobs::Examine;
use crate::{
    browser::{self, dom, location},
    jobs,
    ui::{Speech, group, live},
};

struct State {
    draft: Draft,
    /// Earlier drafts, for Undo.
    past: Vec<Draft>,
    cursor: Option<Square>,
    /// Numbers go in as the player's own entries, and not as givens.
    uses_pen: bool,
    /// Nothing while the worker is still on it.
    verdict: Option<Verdict>,
    explanation: Option<Explanation>,
    /// The step on show, while walking through the explanation.
    step: Option<usize>,
    has_seen_steps: bool,
    /// The puzzles of the last file, and which is on the board.
    offered: Vec<Imported>,
    chosen: usize,
    import_outcome: Result<String, String>,
    speech: Speech,
}

#[derive(Clone, Copy)]
struct Solver(RwSignal<State>);

impl Solver {
    /// Puts a new draft on the board, as one step of Undo.
    fn revise(self, draft: Draft) {
        let before = self.0.read_untracked().draft.clone();
        if draft != before {
            self.0.write().past.push(before);
            self.show(draft);
        }
    }

    fn undo(self) {
        let earlier = self.0.write().past.pop();
        earlier.into_iter().for_each(|draft| self.show(draft));
    }

    fn show(self, draft: Draft) {
        let mut state = self.0.write();
        // The address holds the draft, so a reload loses no typing.
        location::rewrite(&draft.address());
        state.cursor =
            state.cursor.filter(|_| draft.puzzle.layout() == state.draft.puzzle.layout());
        state.step = None;
        let is_same_puzzle = draft.puzzle == state.draft.puzzle;
        state.draft = draft;
        drop(state);
        if !is_same_puzzle {
            self.examine();
        }
    }

    fn examine(self) {
        let mut state = self.0.write();
        (state.verdict, state.explanation, state.has_seen_steps) = (None, None, false);
        let puzzle = state.draft.puzzle.clone();
        leptos::task::spawn_local(async move {
            let finding = jobs::run(Examine(puzzle.clone())).await;
            let mut state = self.0.write();
            if let Some((verdict, explanation)) = finding.filter(|_| state.draft.puzzle == puzzle) {
                (state.verdict, state.explanation) = (Some(verdict), explanation);
            }
        });
    }
}

#[island]
pub fn SolverIsland() -> impl IntoView {
    let solver = Solver(RwSignal::new(State {
        draft: Draft::blank(Layout::sudoku()),
        past: Vec::new(),
        cursor: None,
        uses_pen: false,
        verdict: None,
        explanation: None,
        step: None,
        has_seen_steps: false,
        offered: Vec::new(),
        chosen: 0,
        import_outcome: Ok(String::new()),
        speech: Speech::default(),
    }));
    browser::after_hydration(async move {
        match Draft::from_address(location::query("p"), &location::fragment()) {
            Ok(Some(draft)) => solver.0.write().draft = draft,
            Ok(None) => {}
            Err(cause) => solver.0.write().import_outcome = Err(crate::words::sentence(&cause)),
        }
        solver.examine();
        solver.listen_to_board();
        solver.listen_for_files();
        dom::mark_ready(".solver");
    });
    live(solver.0, move |state| {
        let side = vec![
            editor::pad(solver, state),
            verdict::view(solver, state),
            importing::view(solver, state),
        ];
        group(
            "solver",
            vec![editor::view(solver, state), group("solver-side", side), state.speech.view()],
        )
    })
}
