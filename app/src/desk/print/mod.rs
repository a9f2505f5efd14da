//! Worksheets. They are made in the browser, and their address holds their puzzles.

mod controls;
mod options;
mod pages;

use engine::{Puzzle, generate::Kind, sheet};
use leptos::prelude::*;
use options::Format;
pub use options::Options;
use pages::Worksheet;

use super::jobs::Solve;
use crate::{
    browser::{self, dom, location, time, worker},
    jobs,
    ui::{live, nothing},
    words,
};

/// Small grids repeat now and then, so each puzzle may be asked for this many times.
const TRIES_PER_PUZZLE: usize = 10;

struct State {
    kind: Kind,
    /// As typed.
    count: String,
    format: Format,
    worksheet: Option<Worksheet>,
    /// Puzzles or pages done, and their total.
    progress: Option<(usize, usize)>,
    /// Goes up whenever the work in progress stops being wanted.
    ticket: u32,
    outcome: Result<String, String>,
}

#[derive(Clone, Copy)]
struct Press {
    state: RwSignal<State>,
    /// The pages drawn so far, each with the ticket that it was drawn under.
    drawn: RwSignal<Vec<(u32, usize)>>,
}

#[island]
pub fn PrintIsland() -> impl IntoView {
    let Ok(Options { kind, count, format }) = Options::read(&|_| None) else { return nothing() };
    let state = State {
        kind,
        count: count.to_string(),
        format,
        worksheet: None,
        progress: None,
        ticket: 0,
        outcome: Ok(String::new()),
    };
    let press = Press { state: RwSignal::new(state), drawn: RwSignal::new(Vec::new()) };
    browser::after_hydration(async move {
        dom::listen("hashchange", move |_| press.run(press.open()));
        dom::listen("keydown", move |event| {
            if dom::typed(&event) == "Enter" && dom::closest(&event, "input").is_some() {
                press.run(press.make());
            }
        });
        press.run(press.open());
        dom::mark_ready(".worksheet-form");
    });
    let page = move |(_, index)| {
        let state = press.state.read_untracked();
        state
            .worksheet
            .as_ref()
            .map_or_else(nothing, |worksheet| worksheet.page(state.format, index))
    };
    view! {
        {live(press.state, move |state| controls::view(press, state))}
        <div class="sheets">
            <For each=move || press.drawn.get() key=|page| *page children=page />
        </div>
    }
    .into_any()
}

/// Why a piece of work ended early: a cause to show, or nothing if it was cancelled.
type Stopped = Option<String>;

impl Press {
    /// Starts a piece of work in place of any other.
    fn run(self, work: impl Future<Output = Result<(), Stopped>> + 'static) {
        self.cancel();
        let ticket = self.state.read_untracked().ticket;
        leptos::task::spawn_local(async move {
            let ended = work.await;
            let mut state = self.state.write();
            if state.ticket == ticket {
                state.progress = None;
                if let Err(Some(cause)) = ended {
                    state.outcome = Err(words::sentence(&cause));
                }
            }
        });
    }

    fn cancel(self) {
        let mut state = self.state.write();
        (state.ticket, state.progress, state.outcome) =
            (state.ticket.wrapping_add(1), None, Ok(String::new()));
        worker::cancel();
    }

    /// Shows progress, and stops work that is no longer wanted.
    fn report(self, ticket: u32, done: usize, total: usize) -> Result<(), Stopped> {
        let mut state = self.state.write();
        if state.ticket != ticket {
            return Err(None);
        }
        state.progress = Some((done, total));
        Ok(())
    }

    async fn open(self) -> Result<(), Stopped> {
        let Options { kind, count, format } = Options::read(&location::query)?;
        self.state.update(|state| {
            (state.kind, state.count, state.format) = (kind, count.to_string(), format)
        });
        let fragment = location::fragment();
        let Some(packed) = fragment.strip_prefix("#sheet=") else { return Ok(()) };
        let puzzles = sheet::unpack(packed).map_err(|error| error.to_string())?;
        if puzzles
            .iter()
            .any(|puzzle| (puzzle.game(), puzzle.layout().size()) != (kind.game(), kind.size()))
        {
            return Err(Some(
                "the puzzles in this link are not the game and size that it names".into(),
            ));
        }
        self.discard();
        self.set(kind, puzzles).await
    }

    fn discard(self) {
        self.state.write().worksheet = None;
        self.drawn.write().clear();
    }

    async fn make(self) -> Result<(), Stopped> {
        let (ticket, kind, count) = self
            .state
            .with_untracked(|state| (state.ticket, state.kind, options::read_count(&state.count)));
        let count = count?;
        self.discard();
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for _ in 0..count * TRIES_PER_PUZZLE {
            self.report(ticket, puzzles.len(), count)?;
            let made = jobs::run(jobs::Generate(kind, browser::random_seed())).await.ok_or(None)?;
            puzzles.extend(made.filter(|puzzle| !puzzles.contains(puzzle)));
            if puzzles.len() == count {
                return self.set(kind, puzzles).await;
            }
        }
        Err(Some(format!(
            "only {} different puzzles of that size and level could be made",
            puzzles.len()
        )))
    }

    async fn set(self, kind: Kind, puzzles: Vec<Puzzle>) -> Result<(), Stopped> {
        let (ticket, total) = (self.state.read_untracked().ticket, puzzles.len());
        let mut solved = Vec::new();
        for puzzle in puzzles {
            self.report(ticket, solved.len(), total)?;
            let solution = jobs::run(Solve(puzzle.clone())).await.ok_or(None)?;
            let ambiguous =
                || format!("puzzle {} in this link does not have one solution", solved.len() + 1);
            solved.push((puzzle, solution.ok_or_else(ambiguous)?));
        }
        self.state.write().worksheet = Some(Worksheet { kind, puzzles: solved });
        self.draw().await
    }

    /// A page at a time, so that two hundred puzzles never freeze the form.
    async fn draw(self) -> Result<(), Stopped> {
        let (ticket, count, pages) = {
            let state = self.state.read_untracked();
            let Worksheet { kind, puzzles } = state.worksheet.as_ref().ok_or(None)?;
            let puzzles: Vec<Puzzle> = puzzles.iter().map(|(puzzle, _)| puzzle.clone()).collect();
            let options = Options { kind: *kind, count: puzzles.len(), format: state.format };
            location::rewrite(&[&options.address(), "#sheet=", &sheet::pack(&puzzles)].concat());
            (
                state.ticket,
                puzzles.len(),
                state.worksheet.as_ref().map_or(0, |worksheet| worksheet.page_count(state.format)),
            )
        };
        self.drawn.write().clear();
        for index in 0..pages {
            self.report(ticket, index, pages)?;
            self.drawn.write().push((ticket, index));
            time::sleep(0).await;
        }
        self.report(ticket, pages, pages)?;
        let news = format!(
            "{} on {}. This page’s address gives the same sheet again.",
            words::count(count, "puzzle"),
            words::count(pages, "page")
        );
        self.state.write().outcome = Ok(news);
        Ok(())
    }
}
