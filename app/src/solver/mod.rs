//! Enter a puzzle from anywhere, and learn at once whether it works. It has the game's own layout.

mod board;
mod context;
mod controls;
mod draft;
mod drawing;
mod editor;
mod finding;
mod headed;
mod importing;
mod link;
mod missing;
mod photo;
mod review;
mod rules;
mod shapes;
mod sightings;
mod suspects;
mod typing;
mod verdict;

use board::SolverBoard;
use context::{Progress, Solver};
use controls::{InkChooser, KindChooser, SolverActions, SolverPad, SolverTools};
use draft::Draft;
use editor::Editor;
use engine::{Puzzle, grid::Layout};
use finding::Outcome;
use importing::Importer;
use leptos::{ev::KeyboardEvent, prelude::*, task::spawn_local};
use photo::StraightenedPhoto;
use rules::Rules;
use verdict::VerdictStrip;

use crate::{
    address::Address,
    browser::{self, dom, events, location, worker},
    components::LiveRegion,
    words,
};

/// Why a link's `?draft=` cannot be opened.
pub fn check_draft(text: &str) -> Result<(), String> {
    Draft::read_half_drawn(text).map(drop).map_err(String::from)
}

#[component]
pub fn SolverView() -> impl IntoView {
    let editor = RwSignal::new(Editor::new(Draft::blank(Layout::sudoku())));
    let is_ready = RwSignal::new(false);
    let solver = Solver {
        editor,
        finding: examine(Memo::new(move |_| editor.read().draft.whole().cloned())),
        import_outcome: RwSignal::new(Ok(String::new())),
        progress: RwSignal::default(),
        sightings: RwSignal::default(),
        is_reviewing: Memo::new(move |_| editor.read().review.is_some()),
        lacks_cages: Memo::new(move |_| editor.read().draft.whole().is_none()),
    };
    provide_context(solver);
    browser::after_hydration(move || {
        match Editor::from_address(&location::query, &location::fragment) {
            Ok(Some(linked)) => editor.set(linked),
            Err(cause) => solver.import_outcome.set(Err(words::sentence(&cause).into())),
            Ok(None) => {}
        }
        solver.follow_picture_link();
        is_ready.set(true);
    });
    // The address holds the draft, so a reload loses no typing.
    let address = Memo::new(move |_| editor.read().address());
    let on_change = move |address: &Address, _: Option<&Address>, _| {
        location::rewrite(address);
        if matches!(solver.progress.get_untracked(), Progress::Refused(_)) {
            solver.progress.set(Progress::Idle);
        }
    };
    Effect::watch(move || address.get(), on_change, false);

    let key_down = move |event: KeyboardEvent| {
        let skips = events::square(&event).is_some()
            && match &*event.key() {
                "Enter" => editor.with_untracked(Editor::is_drawing),
                key => [" ", "."].contains(&key),
            };
        if skips {
            editor.write().skip();
        }
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        if skips
            || events::key(&event, Default::default()).is_some_and(|key| editor.write().press(key))
            || !is_chord
                && events::square(&event).is_some()
                && editor.write().press_operation(&event.key())
        {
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
                    class:unconfirmed=move || solver.is_reviewing.get()
                    class:reviewing=move || editor.read().has_picture()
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
            <Rules />
            <Importer />
            <LiveRegion words=Memo::new(move |_| editor.read().speech.words()) />
        </div>
    }
}

/// Keeps the worker on the newest puzzle, passing over those that were typed meanwhile.
fn examine(puzzle: Memo<Option<Puzzle>>) -> Memo<Option<Outcome>> {
    let latest = RwSignal::new(None::<(Puzzle, Outcome)>);
    let is_working = StoredValue::new(false);
    Effect::new(move || {
        let Some(puzzle) = puzzle.get() else { return };
        let is_known = latest.read().as_ref().is_some_and(|(examined, _)| *examined == puzzle);
        if is_known {
            return;
        }
        if is_working.get_value() {
            return worker::hurry();
        }
        is_working.set_value(true);
        spawn_local(async move {
            let finding = worker::run_giving_way(jobs::Examine(puzzle.clone())).await;
            is_working.set_value(false);
            latest.set(finding.map(|finding| (puzzle, finding)));
        });
    });
    Memo::new(move |_| {
        let latest = latest.get().filter(|(examined, _)| Some(examined) == puzzle.read().as_ref());
        latest.map(|(_, finding)| finding)
    })
}
