//! Enter a puzzle from anywhere, and learn at once whether it works. It has the game's own layout.

mod controls;
mod draft;
mod editor;
mod finding;
mod importing;
mod photo;
mod review;
mod verdict;

use controls::{InkChooser, KindChooser, SolverActions, SolverPad, SolverTools};
use draft::Draft;
use editor::Editor;
use engine::{
    Puzzle,
    grid::{Direction, Layout},
};
use finding::Outcome;
use importing::Importer;
use leptos::{
    ev::{FocusEvent, KeyboardEvent, MouseEvent},
    prelude::*,
    task::spawn_local,
};
use photo::{Progress, StraightenedPhoto};
use verdict::VerdictStrip;

use crate::{
    browser::{self, dom, events, location},
    components::{
        LiveRegion,
        board::{Board, Overlay},
    },
    jobs,
    keys::Key,
    words,
};

/// What the solver's components share, as context.
#[derive(Clone, Copy)]
struct Solver {
    editor: RwSignal<Editor>,
    /// What was found for the puzzle on the board. Nothing while the worker is still on it.
    finding: Memo<Option<Outcome>>,
    /// How the last text, file or address was read.
    import_outcome: RwSignal<Result<String, String>>,
    /// How far the last picture has come, before its review.
    progress: RwSignal<Progress>,
    is_reviewing: Memo<bool>,
}

impl Solver {
    /// A handler that makes this change.
    fn edits(self, change: impl Fn(&mut Editor) + Send + Sync + 'static) -> Callback<()> {
        Callback::new(move |()| self.editor.update(&change))
    }
}

#[island]
pub fn SolverIsland() -> impl IntoView {
    let editor = RwSignal::new(Editor::new(Draft::blank(Layout::sudoku())));
    let is_ready = RwSignal::new(false);
    let solver = Solver {
        editor,
        finding: examine(Memo::new(move |_| editor.read().draft.puzzle.clone())),
        import_outcome: RwSignal::new(Ok(String::new())),
        progress: RwSignal::default(),
        is_reviewing: Memo::new(move |_| editor.read().review.is_some()),
    };
    provide_context(solver);
    browser::after_hydration(move || {
        match location::query("p").map(|puzzle| Draft::from_address(&puzzle, &location::fragment)) {
            Some(Ok(draft)) => editor.set(Editor::new(draft)),
            Some(Err(cause)) => solver.import_outcome.set(Err(words::sentence(&cause))),
            None => {}
        }
        solver.follow_picture_link();
        is_ready.set(true);
    });
    // The address holds the draft, so a reload loses no typing.
    let address = Memo::new(move |_| editor.read().draft.address());
    let on_change = move |address: &String, _: Option<&String>, _| {
        location::rewrite(address);
        if matches!(solver.progress.get_untracked(), Progress::Refused(_)) {
            solver.progress.set(Progress::Idle);
        }
    };
    Effect::watch(move || address.get(), on_change, false);

    let key_down = move |event: KeyboardEvent| {
        let skips = events::square(&event).is_some() && [" ", "."].contains(&&*event.key());
        let key = if skips { Some(Key::Zero) } else { events::key(&event, false) };
        if key.is_some_and(|key| editor.write().press(key)) {
            event.prevent_default();
            dom::focus_square(editor.with_untracked(|editor| editor.cursor));
        }
    };
    view! {
        <div class="solver" data-ready=move || is_ready.get()>
            <div class="game-place">
                <div
                    class="game"
                    class:stepping=move || editor.read().step.is_some()
                    class:reviewing=move || solver.is_reviewing.get()
                    class:refused=move || matches!(solver.progress.get(), Progress::Refused(_))
                    on:keydown=key_down
                >
                    <div class="stage">
                        <InkChooser />
                        <div class="table"><SolverBoard /></div>
                    </div>
                    <StraightenedPhoto />
                    <div class="side">
                        <KindChooser />
                        <VerdictStrip />
                        <SolverTools />
                        <SolverPad />
                        <SolverActions />
                    </div>
                </div>
            </div>
            <Importer />
            <LiveRegion words=Memo::new(move |_| editor.read().speech.words()) />
        </div>
    }
}

#[component]
fn SolverBoard() -> impl IntoView {
    let Solver { editor, finding, .. } = expect_context();
    let click = move |event: MouseEvent| {
        let Some(square) = events::square(&event) else { return };
        editor.write().select(square);
        for (gap, direction) in [(".gap.right", Direction::Right), (".gap.down", Direction::Down)] {
            if events::closest(&event, gap).is_some() {
                editor.write().cycle_sign(direction);
            }
        }
        dom::focus_square(Some(square));
    };
    let follow_focus = move |event: FocusEvent| {
        let cursor = editor.with_untracked(|editor| editor.cursor);
        if let Some(square) = events::square(&event).filter(|&square| Some(square) != cursor) {
            editor.write().select(square);
        }
    };
    let diagram = Memo::new(move |_| finding::diagram(&editor.read(), finding.read().as_ref()));
    let overlay = move || {
        let (step, layout) = editor.with(|editor| Some((editor.step?, editor.layout())))?;
        let drawing = finding.get()?.ok()?.explanation?.1.get(step)?.clone();
        Some(view! { <Overlay layout drawing has_rulers=true /> })
    };
    view! { <div on:click=click on:focusin=follow_focus><Board diagram overlay /></div> }
}

/// Keeps the worker on the newest puzzle, passing over those that were typed meanwhile.
fn examine(puzzle: Memo<Puzzle>) -> Memo<Option<Outcome>> {
    let latest = RwSignal::new(None::<(Puzzle, Outcome)>);
    let is_working = StoredValue::new(false);
    Effect::new(move || {
        let puzzle = puzzle.get();
        let is_known = latest.read().as_ref().is_some_and(|(examined, _)| *examined == puzzle);
        if is_known || is_working.get_value() {
            return;
        }
        is_working.set_value(true);
        spawn_local(async move {
            let finding = jobs::run(jobs::Examine(puzzle.clone())).await;
            is_working.set_value(false);
            latest.set(Some((puzzle, finding)));
        });
    });
    Memo::new(move |_| {
        let latest = latest.get().filter(|(examined, _)| *examined == *puzzle.read());
        latest.map(|(_, finding)| finding)
    })
}
