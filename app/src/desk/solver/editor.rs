//! Typing a puzzle in.

use engine::{
    Conflicts, Game,
    grid::{Digit, Direction, Layout, Square, SquareSet},
};
use leptos::prelude::*;
use web_sys::Event;

use super::{Draft, Solver, State, verdict};
use crate::{
    board::{self, Purpose, Scene, board},
    browser::dom,
    desk::form,
    keys::Key,
    ui::{Button, Icon, group, nothing, paragraph},
    words,
};

const USUAL_FUTOSHIKI_SIZE: usize = 5;

pub fn view(solver: Solver, state: &State) -> AnyView {
    let puzzle = &state.draft.puzzle;
    let game_option = |game: Game| {
        let layout = if game == Game::Sudoku {
            Some(Layout::sudoku())
        } else {
            Layout::latin(USUAL_FUTOSHIKI_SIZE)
        };
        let is_current = puzzle.game() == game;
        Button::new("option", game.name())
            .pressed(is_current)
            .on(move || solver.start_again(layout.filter(|_| !is_current)))
    };
    let size = (puzzle.game() == Game::Futoshiki).then(|| {
        let sizes = Layout::LATIN_SIZES.map(|size| (size.to_string(), words::size(size))).collect();
        let resize =
            move |size: String| solver.start_again(size.parse().ok().and_then(Layout::latin));
        form::select("Size", sizes, &puzzle.layout().size().to_string(), resize)
    });

    let (values, picture) = verdict::picture(state);
    let scene = Scene {
        purpose: Purpose::Edit,
        values: &values,
        cursor: state.cursor,
        selection: state
            .cursor
            .filter(|_| state.step.is_none())
            .map_or(SquareSet::EMPTY, SquareSet::of),
        conflicts: Conflicts::find(puzzle, &values),
        picture: &picture,
        ..Scene::of(puzzle)
    };
    let bar = group(
        "solver-bar",
        vec![group("chooser", Game::ALL.map(game_option).into()), size.unwrap_or_else(nothing)],
    );
    group("solver-board", vec![bar, board(&scene)])
}

pub fn pad(solver: Solver, state: &State) -> AnyView {
    let layout = state.draft.puzzle.layout();
    let ink = |label, uses_pen| {
        Button::new("option", label)
            .pressed(state.uses_pen == uses_pen)
            .on(move || solver.0.write().uses_pen = uses_pen)
    };
    let keys = layout
        .digits()
        .iter()
        .map(|digit| Button::key(digit, None).on(move || solver.write(Some(digit))));
    let tools = vec![
        group("chooser", vec![ink("Givens", false), ink("My entries", true)]),
        Button::tool(Icon::ERASE, "Erase").on(move || solver.write(None)),
        Button::tool(Icon::UNDO, "Undo").enabled(!state.past.is_empty()).on(move || solver.undo()),
        Button::tool(Icon::CLOSE, "Clear").on(move || solver.start_again(Some(layout))),
    ];
    let tip = if layout.boxes().is_empty() {
        "Tap a gap to set its sign, or press Shift and an arrow key."
    } else {
        "On a keyboard, type row by row, with 0 or Space for an empty square."
    };
    group(
        if state.step.is_some() { "solver-pad resting" } else { "solver-pad" },
        vec![
            group(if state.uses_pen { "pad" } else { "pad givens" }, keys.collect()),
            group("tools", tools),
            paragraph("muted", tip),
        ],
    )
}

impl Solver {
    fn start_again(self, layout: Option<&'static Layout>) {
        layout.into_iter().for_each(|layout| self.revise(Draft::blank(layout)));
    }

    fn edit(self, change: &dyn Fn(&State, Square) -> Option<Draft>) {
        self.0.write().cursor.get_or_insert(Square::new(0));
        let draft = self.0.with_untracked(|state| change(state, state.cursor?));
        if let Some(draft) = draft {
            self.revise(draft);
            let mut state = self.0.write();
            let values = state.draft.values();
            let scene = Scene { values: &values, ..Scene::of(&state.draft.puzzle) };
            let words = state.cursor.map(|cursor| board::square_name(&scene, cursor, false));
            state.speech.say(words.unwrap_or_default());
        }
    }

    fn write(self, value: Option<Digit>) {
        self.edit(&|state, square| state.draft.written(square, value, state.uses_pen));
    }

    fn cycle_sign(self, direction: Direction) {
        self.edit(&|state, square| state.draft.with_next_sign(square, direction));
    }

    fn select(self, square: Square) {
        self.0.write().cursor = Some(square);
        dom::focus_square(Some(square));
    }

    pub(super) fn listen_to_board(self) {
        dom::listen("click", move |event| {
            let Some(square) = dom::square_at(&event) else { return };
            self.select(square);
            for (gap, direction) in
                [(".gap.right", Direction::Right), (".gap.down", Direction::Down)]
            {
                if dom::closest(&event, gap).is_some() {
                    self.cycle_sign(direction);
                }
            }
        });
        dom::listen("focusin", move |event| {
            if let Some(square) = dom::square_at(&event) {
                self.0.write().cursor = Some(square);
            }
        });
        dom::listen("keydown", move |event| {
            if dom::closest(&event, ".solver-board .board, .solver-pad").is_some()
                && self.key_down(&event).is_some()
            {
                event.prevent_default();
            }
        });
    }

    fn key_down(self, event: &Event) -> Option<()> {
        let (layout, cursor) =
            self.0.with_untracked(|state| (state.draft.puzzle.layout(), state.cursor));
        let typed = dom::typed(event);
        let skips = dom::square_at(event).is_some() && [" ", ".", "0"].contains(&typed.as_str());
        let advance =
            || cursor.map(|cursor| self.select(Square::new((cursor.index() + 1) % layout.area())));
        match dom::key(event, false) {
            _ if skips => {
                self.write(None);
                advance()?;
            }
            Some(Key::Number(digit)) if layout.digits().contains(digit) => {
                self.write(Some(digit));
                advance()?;
            }
            Some(Key::Erase) => self.write(None),
            Some(Key::Undo) => self.undo(),
            Some(Key::Extend(direction)) => self.cycle_sign(direction),
            key => self.select(key?.destination(layout, cursor)?),
        }
        Some(())
    }
}
