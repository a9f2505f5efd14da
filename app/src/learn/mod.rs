//! Lessons to do, and the player's progress along each course.

mod guided;
mod lesson;
mod path;
mod practice;
mod screen;
mod slides;
mod view;

use engine::{Genre, course::Stop, exercise::Demonstration, store::Vault};
use leptos::{either::Either, prelude::*, task::spawn_local};
use lesson::{Lesson, Need};
use path::CourseStanding;
use screen::{Input, Screen};
use serde::{Deserialize, Serialize};
use view::{Head, LessonBoard, Panel, Tabs};

use crate::{
    address::{self, Address},
    browser::{self, dom, location, storage, worker},
    components::{LiveRegion, StorageNotices},
    lazy::{LazyIsland, ServerOnly},
};

#[derive(Serialize, Deserialize)]
pub enum LearnIsland {
    Course(Genre),
    Lesson { stop: Stop, summary: String, examples: Vec<Demonstration> },
}

impl LazyIsland for LearnIsland {
    const PART: &'static str = "learn";

    fn view(self, first_page: ServerOnly) -> impl IntoView {
        match self {
            Self::Course(genre) => Either::Left(view! { <CourseStanding genre /> }),
            Self::Lesson { stop, summary, examples } => {
                Either::Right(view! { <LessonView stop summary examples first_page /> })
            }
        }
    }
}

/// What a lesson's components share, as context.
#[derive(Clone, Copy)]
struct Studio {
    lesson: RwSignal<Lesson>,
    screen: Memo<Screen>,
    stop: Memo<Stop>,
    /// One for each course that has the lesson. The guided game has none.
    examples: StoredValue<Vec<Demonstration>>,
    /// Until then the board is the server's picture of it, which takes no hydrating.
    is_touched: RwSignal<bool>,
    /// The game that the player came from.
    way_back: RwSignal<Option<Address>>,
    vault: RwSignal<Vault>,
}

impl Studio {
    fn send(self, input: Input) {
        if input == Input::Turn(1) {
            // The exercises come next, and need the worker.
            worker::warm();
        }
        self.is_touched.set(true);
        let need = self.lesson.write().take(input);
        let ticket = self.lesson.read_untracked().ticket;
        spawn_local(async move {
            if let Some(need) = need
                && let Err(cause) = self.meet(need, ticket).await
            {
                self.lesson.write().fail(&cause);
            }
            browser::after_redraw().await;
            if matches!(input, Input::Turn(_)) {
                dom::reveal(".studio-board");
                dom::reveal(".studio-buttons");
            }
            // The pad takes no focus, so after a number there may have been none to lose.
            if dom::has_lost_focus() && !matches!(input, Input::Number(_)) {
                self.focus_next_thing();
            }
        });
    }

    async fn meet(self, need: Need, ticket: u32) -> Result<(), String> {
        let is_wanted = move || self.lesson.read_untracked().ticket == ticket;
        match need {
            Need::Exercise(stop) => {
                let exercise = worker::run(jobs::Pose(stop, browser::random_seed())).await?;
                if !is_wanted() {
                    return Ok(());
                }
                self.lesson.write().begin(exercise);
                browser::after_redraw().await;
                dom::focus_square(None);
                dom::reveal(".studio-play");
                // Where not all of it fits, the board comes first.
                dom::reveal(".studio-board");
                return Ok(());
            }
            Need::Verdict(problem, attempt) => {
                let verdict = worker::run(jobs::Judge(*problem, attempt)).await?;
                if !is_wanted() || !self.lesson.write().hear(attempt, verdict) {
                    return Ok(());
                }
            }
            Need::Puzzle(technique, genre) => {
                let puzzle =
                    worker::run(jobs::Deal(technique, genre, browser::random_seed())).await?;
                let query = ["&needs=", technique.slug(), "&from=lesson"].concat();
                location::go_to(&(address::puzzle(&puzzle) + &query));
                return Ok(());
            }
            Need::Credit => {}
        }
        self.credit();
        browser::after_redraw().await;
        self.focus_next_thing();
        Ok(())
    }

    /// Counts on from what is stored, which another tab may have raised.
    fn credit(self) {
        let stop = self.stop.get_untracked();
        self.vault.update(|vault| {
            let solved = stop.solved(&vault.course());
            vault.advance_course(&stop.key(), solved.saturating_add(1));
        });
        self.read_progress();
    }

    fn read_progress(self) {
        let progress = self.vault.write().course();
        self.lesson.update(|lesson| lesson.solved = lesson.stop.solved(&progress));
    }

    fn focus_next_thing(self) {
        const MAIN_BUTTON: &str = ".studio-buttons .primary:not([hidden])";
        let is_typing = self.screen.with_untracked(|screen| !screen.keys.is_empty());
        if is_typing { dom::focus_square(None) } else { dom::focus(MAIN_BUTTON) }
    }

    /// Opens this genre's side of the lesson, if it has one.
    fn choose(self, slug: &str) {
        let example =
            self.examples.read_value().iter().find(|it| it.stop.genre.slug() == slug).cloned();
        if let Some(example) = example.filter(|it| it.stop != self.stop.get_untracked()) {
            self.is_touched.set(true);
            self.lesson.update(|lesson| {
                let ticket = lesson.ticket + 1;
                *lesson = Lesson::new(example.stop, Some(example));
                lesson.ticket = ticket;
            });
            // They are the server's alone, which spares the page hydrating their pictures.
            for neighbours in dom::find_all(".neighbours") {
                let game = neighbours.get_attribute("data-theme-game");
                neighbours.set_hidden(game.as_deref() != Some(slug));
            }
        }
        self.read_progress();
    }
}

#[component]
fn LessonView(
    stop: Stop,
    summary: String,
    examples: Vec<Demonstration>,
    /// A picture of the example's first page.
    first_page: ServerOnly,
) -> impl IntoView {
    let example = examples.iter().find(|it| it.stop == stop).cloned();
    let lesson = RwSignal::new(Lesson::new(stop, example));
    let studio @ Studio { screen, vault, .. } = Studio {
        lesson,
        screen: Memo::new(move |_| lesson.read().screen()),
        stop: Memo::new(move |_| lesson.read().stop),
        is_touched: RwSignal::new(examples.is_empty()),
        examples: StoredValue::new(examples),
        way_back: RwSignal::new(None),
        vault: RwSignal::new(storage::vault()),
    };
    provide_context(studio);
    let is_ready = RwSignal::new(false);
    browser::after_hydration(move || {
        // The page that is kept for offline use is the same whatever its query.
        studio.choose(&location::query("game").unwrap_or_default());
        studio.way_back.set(location::fragment("back").and_then(|it| Address::read(&it)));
        is_ready.set(true);
    });
    view! {
        <div
            class="studio"
            class:guided=studio.examples.read_value().is_empty()
            data-theme-game=move || studio.stop.get().genre.slug()
            data-ready=move || is_ready.get()
            data-celebrating=move || screen.read().leads_on
            data-tone=move || view::tone(&screen.read())
            on:keydown=move |event| view::key_down(studio, &event)
        >
            <Head summary />
            <div class="studio-play">
                {(!studio.examples.read_value().is_empty()).then(|| view! { <Tabs /> })}
                <LessonBoard first_page />
                <Panel />
            </div>
            <StorageNotices
                troubles=Memo::new(move |_| vault.read().troubles().to_vec())
                on_dismiss=Callback::new(move |trouble| vault.write().dismiss(trouble))
            />
            <LiveRegion words=Memo::new(move |_| lesson.read().speech.words()) />
        </div>
    }
}
