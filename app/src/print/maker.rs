//! The work of making a worksheet: generating, solving and drawing, any of which can be cancelled.

use std::sync::Arc;

use engine::{Puzzle, generate::Kind};
use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};

use super::{
    options::{self, Format, Options},
    pages::Worksheet,
};
use crate::{
    browser::{self, location, time},
    jobs, words,
};

/// Small grids repeat now and then, so each puzzle may be asked for this many times.
const TRIES_PER_PUZZLE: usize = 10;

#[derive(Clone, Copy)]
pub struct Maker {
    pub kind: RwSignal<Kind>,
    /// As typed.
    pub count: RwSignal<String>,
    pub format: RwSignal<Format>,
    pub worksheet: RwSignal<Option<Arc<Worksheet>>>,
    /// The index of each page drawn so far, after a number that differs for each drawing.
    pub drawn: RwSignal<Vec<(u64, usize)>>,
    /// Puzzles or pages done, and their total.
    pub progress: RwSignal<Option<(usize, usize)>>,
    pub outcome: RwSignal<Result<String, String>>,
    work: StoredValue<Option<AbortHandle>>,
}

impl Maker {
    pub fn new(Options { kind, count, format }: Options) -> Self {
        Self {
            kind: RwSignal::new(kind),
            count: RwSignal::new(count.to_string()),
            format: RwSignal::new(format),
            worksheet: RwSignal::default(),
            drawn: RwSignal::default(),
            progress: RwSignal::default(),
            outcome: RwSignal::new(Ok(String::new())),
            work: StoredValue::new(None),
        }
    }

    /// Whether the pages on show are all there, and are what the form asks for.
    pub fn is_whole(self) -> bool {
        self.worksheet.get().is_some_and(|sheet| {
            (sheet.kind, Ok(sheet.puzzles.len())) == (self.kind.get(), self.count.get().parse())
                && sheet.page_count(self.format.get()) == self.drawn.read().len()
                && self.progress.get().is_none()
        })
    }

    /// Starts a piece of work in place of any other. It ends in news, or in a cause.
    pub fn run(self, work: impl Future<Output = Result<String, String>> + 'static) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.work.set_value(Some(handle));
        spawn_local(async move {
            if let Ok(ended) = work.await {
                self.progress.set(None);
                self.outcome.set(ended.map_err(|cause| words::sentence(&cause)));
            }
        });
    }

    pub fn cancel(self) {
        self.work.get_value().inspect(AbortHandle::abort);
        self.progress.set(None);
        self.outcome.set(Ok(String::new()));
    }

    pub fn reformat(self, change: impl FnOnce(&mut Format)) {
        self.format.update(change);
        // Making a sheet ends in drawing it, in whatever format is chosen by then.
        if let Some(worksheet) = self.worksheet.get_untracked() {
            self.run(self.draw(worksheet));
        }
    }

    pub async fn open(self) -> Result<String, String> {
        let puzzles = options::linked_puzzles(&location::fragment)?;
        let asked =
            Options::read(&|name| location::fragment(name).or_else(|| location::query(name)))?;
        self.kind.set(asked.kind);
        self.count.set(if puzzles.is_empty() { asked.count } else { puzzles.len() }.to_string());
        self.format.set(asked.format);
        if puzzles.is_empty() {
            return Ok(String::new());
        }
        self.discard();
        let worksheet = self.solve(puzzles).await?;
        self.kind.set(worksheet.kind);
        self.draw(worksheet).await
    }

    pub async fn make(self) -> Result<String, String> {
        let (kind, count) =
            (self.kind.get_untracked(), options::read_count(&self.count.get_untracked())?);
        self.discard();
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for _ in 0..count * TRIES_PER_PUZZLE {
            self.progress.set(Some((puzzles.len(), count)));
            let made = jobs::run(jobs::Generate(kind, browser::random_seed())).await?;
            puzzles.extend(Some(made).filter(|puzzle| !puzzles.contains(puzzle)));
            if puzzles.len() == count {
                return self.draw(self.solve(puzzles).await?).await;
            }
        }
        Err(format!(
            "only {} different puzzles of that size and level could be made",
            puzzles.len()
        ))
    }

    fn discard(self) {
        self.worksheet.set(None);
        self.drawn.write().clear();
    }

    /// The sheet's level is that of its hardest puzzle, so a link need not say it.
    async fn solve(self, puzzles: Vec<Puzzle>) -> Result<Arc<Worksheet>, String> {
        let (game, size, total) = (puzzles[0].game(), puzzles[0].layout().size(), puzzles.len());
        let levels = Kind::levels(game, size);
        let (mut solved, mut hardest) = (Vec::new(), levels[0]);
        for (puzzle, number) in puzzles.into_iter().zip(1..) {
            self.progress.set(Some((solved.len(), total)));
            let answer = jobs::run(jobs::Solve(puzzle.clone())).await;
            let (solution, level) =
                answer.map_err(|cause| format!("at number {number}, {cause}"))?;
            hardest = hardest.max(level.unwrap_or(levels[levels.len() - 1]));
            solved.push((puzzle, solution));
        }
        let kinds = solved.iter().filter_map(|(puzzle, _)| Kind::of(puzzle, hardest));
        let kind = kinds.max().ok_or("these puzzles are of no size that can be printed")?;
        Ok(Arc::new(Worksheet { kind, puzzles: solved }))
    }

    /// A page at a time, so that two hundred puzzles never freeze the form.
    async fn draw(self, worksheet: Arc<Worksheet>) -> Result<String, String> {
        let (format, drawing) = (self.format.get_untracked(), browser::random_seed());
        let (count, pages) = (worksheet.puzzles.len(), worksheet.page_count(format));
        location::rewrite(&worksheet.link(format));
        self.discard();
        self.worksheet.set(Some(worksheet));
        for index in 0..pages {
            self.progress.set(Some((index, pages)));
            self.drawn.write().push((drawing, index));
            time::sleep(0).await;
        }
        let (count, pages) = (words::count(count, "puzzle"), words::count(pages, "page"));
        Ok(format!("{count} on {pages}. Its link gives the same sheet again."))
    }
}
