//! The work of making a printout: generating, solving and drawing, any of which can be cancelled.

use std::sync::Arc;

use engine::{Genre, Puzzle, diagnose::Verdict, generate::Kind};
use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};
use say::{Text, grammar, print};

use super::{
    batch::{self, Batch},
    booklet::Booklet,
    example::{self, Example},
    options::Part,
    printout::Printout,
    ramp::{Pick, Ramp},
    request::{self, Look, Request},
    worksheet::{self, Item, Worksheet},
};
use crate::browser::{self, location, time, worker};

/// Small grids repeat now and then, so each puzzle may be asked for this many times.
const TRIES_PER_PUZZLE: usize = 10;

#[derive(Clone, Copy)]
pub struct Maker {
    /// Which of the next two the form shows.
    pub is_booklet: RwSignal<bool>,
    /// Never empty.
    pub batches: RwSignal<Vec<Batch>>,
    pub ramp: RwSignal<Ramp>,
    pub look: RwSignal<Look>,
    pub title: Memo<String>,
    pub printout: RwSignal<Option<Arc<Printout>>>,
    /// The index of each page drawn so far, after a number that differs for each drawing.
    pub drawn: RwSignal<Vec<(u64, usize)>>,
    /// Puzzles or pages done, and their total.
    pub progress: RwSignal<Option<(usize, usize)>>,
    pub outcome: RwSignal<Result<String, String>>,
    work: StoredValue<Option<AbortHandle>>,
}

impl Maker {
    pub fn new(Request { is_booklet, batches, ramp, look }: Request) -> Self {
        let look = RwSignal::new(look);
        Self {
            is_booklet: RwSignal::new(is_booklet),
            batches: RwSignal::new(batches),
            ramp: RwSignal::new(ramp),
            look,
            title: Memo::new(move |_| look.read().title.clone()),
            printout: RwSignal::default(),
            drawn: RwSignal::default(),
            progress: RwSignal::default(),
            outcome: RwSignal::new(Ok(String::new())),
            work: StoredValue::new(None),
        }
    }

    /// Whether there is a printout, of the puzzles that the form asks for.
    pub fn has_puzzles(self) -> bool {
        match (self.printout.read().as_deref(), self.is_booklet.get()) {
            (Some(Printout::Worksheet(sheet)), false) => {
                batch::plan(&self.batches.read()) == Ok(sheet.kinds())
            }
            (Some(Printout::Booklet(Booklet { ramp, .. })), true) => {
                let asked = self.ramp.read();
                (asked.parameters(), asked.per_page) == (ramp.parameters(), ramp.per_page)
            }
            _ => false,
        }
    }

    /// Empty for the page's own. Answers that are saved apart get a name of their own.
    pub fn document_title(self) -> String {
        let (title, printout) = (self.title.get(), self.printout.get());
        match printout.as_deref() {
            Some(Printout::Booklet(booklet)) if self.look.read().part == Part::Answers => {
                worksheet::heading(booklet.sheet.genre(), &title, true)
            }
            _ => title,
        }
    }

    /// Whether all its pages are on show, too.
    pub fn is_whole(self) -> bool {
        self.has_puzzles()
            && self.page_count() == self.drawn.read().len()
            && self.progress.get().is_none()
    }

    fn page_count(self) -> usize {
        self.printout.get().map_or(0, |printout| printout.page_count(&self.look.read()))
    }

    /// Draws the pages that are missing, up to this many in all.
    pub fn draw_up_to(self, pages: usize) {
        let pages = pages.min(untrack(|| self.page_count()));
        self.drawn.update(|drawn| {
            let drawing = drawn.first().map_or_else(browser::random_seed, |&(drawing, _)| drawing);
            drawn.extend((drawn.len()..pages).map(|index| (drawing, index)));
        });
    }

    /// Starts a piece of work in place of any other. It ends in news, or in a cause.
    pub fn run(self, work: impl Future<Output = Result<Text, Text>> + 'static) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.work.set_value(Some(handle));
        spawn_local(async move {
            if let Ok(ended) = work.await {
                self.progress.set(None);
                self.outcome
                    .set(ended.map(String::from).map_err(|cause| grammar::sentence(cause).into()));
            }
        });
    }

    pub fn cancel(self) {
        self.work.get_value().inspect(AbortHandle::abort);
        self.progress.set(None);
        self.outcome.set(Ok(String::new()));
    }

    pub fn reformat(self, change: impl FnOnce(&mut Look)) {
        self.look.update(change);
        // Making a sheet ends in drawing it, in whatever format is chosen by then.
        if let Some(printout) = self.printout.get_untracked() {
            self.run(self.draw(printout));
        }
    }

    /// The pages follow the title by themselves, so typing it draws nothing anew.
    pub fn retitle(self, typed: &str) {
        self.look.write().title = request::tidy_title(typed);
        if let Some(printout) = self.printout.get_untracked() {
            location::rewrite(&printout.link(&self.look.read_untracked()));
        }
    }

    pub async fn open(self) -> Result<Text, Text> {
        let puzzles = request::linked_puzzles(&location::fragment)?;
        let asked =
            Request::read(&|name| location::fragment(name).or_else(|| location::query(name)))?;
        self.look.set(asked.look);
        self.is_booklet.set(asked.is_booklet);
        self.ramp.set(asked.ramp.clone());
        if puzzles.is_empty() {
            self.batches.set(asked.batches);
            return Ok(Text::EMPTY);
        }
        self.discard();
        let printout = self.assemble(puzzles, asked.is_booklet.then_some(asked.ramp)).await?;
        if let Printout::Worksheet(sheet) = &*printout {
            self.batches.set(Batch::runs(&sheet.kinds()));
        }
        self.draw(printout).await
    }

    pub async fn make(self) -> Result<Text, Text> {
        let ramp = self.is_booklet.get_untracked().then(|| self.ramp.get_untracked());
        let kinds = match &ramp {
            Some(ramp) => ramp.plan()?,
            None => batch::plan(&self.batches.get_untracked())?,
        };
        self.discard();
        let puzzles = self.generate(&kinds).await?;
        self.draw(self.assemble(puzzles, ramp).await?).await
    }

    fn discard(self) {
        self.printout.set(None);
        self.drawn.write().clear();
    }

    async fn generate(self, kinds: &[Kind]) -> Result<Vec<Puzzle>, Text> {
        let (mut puzzles, mut tries) = (Vec::new(), 0..kinds.len() * TRIES_PER_PUZZLE);
        while let Some(&kind) = kinds.get(puzzles.len()) {
            if tries.next().is_none() {
                return Err(print::too_few_different(Pick::of(kind).name()));
            }
            self.progress.set(Some((puzzles.len(), kinds.len())));
            let made = ask(jobs::Generate(kind, browser::random_seed())).await?;
            puzzles.extend(Some(made).filter(|puzzle| !puzzles.contains(puzzle)));
        }
        Ok(puzzles)
    }

    /// With a ramp it is a booklet.
    async fn assemble(
        self,
        puzzles: Vec<Puzzle>,
        ramp: Option<Ramp>,
    ) -> Result<Arc<Printout>, Text> {
        let sheet = self.solve(puzzles).await?;
        let Some(ramp) = ramp else { return Ok(Printout::Worksheet(sheet).into()) };
        let mut examples = Vec::new();
        for genre in sheet.genres() {
            examples.push(work_example(genre).await?);
        }
        Ok(Printout::Booklet(Booklet { sheet, ramp, examples }).into())
    }

    async fn solve(self, puzzles: Vec<Puzzle>) -> Result<Worksheet, Text> {
        let (mut items, total) = (Vec::new(), puzzles.len());
        for (puzzle, number) in puzzles.into_iter().zip(1_usize..) {
            self.progress.set(Some((items.len(), total)));
            let answer = ask(jobs::Solve(puzzle.clone())).await;
            let (solution, level) = answer.map_err(|cause| print::faulty_puzzle(number, cause))?;
            let item = Item::graded(puzzle, solution, level);
            items.push(item.ok_or(print::unprintable_size())?);
        }
        Ok(Worksheet { items })
    }

    /// A page at a time, so that two hundred puzzles never freeze the form.
    async fn draw(self, printout: Arc<Printout>) -> Result<Text, Text> {
        let look = self.look.get_untracked();
        let (count, pages) = (printout.items().len(), printout.page_count(&look));
        location::rewrite(&printout.link(&look));
        self.discard();
        self.printout.set(Some(printout.clone()));
        for index in 0..pages {
            self.progress.set(Some((index, pages)));
            self.draw_up_to(index + 1);
            time::sleep(0).await;
        }
        Ok(match *printout {
            Printout::Worksheet(_) => print::worksheet_made(count, pages),
            Printout::Booklet(_) => print::booklet_made(count, pages),
        })
    }
}

async fn work_example(genre: Genre) -> Result<Example, Text> {
    let puzzle = ask(jobs::Generate(Example::kind(genre), example::SEED)).await?;
    let example = match ask(jobs::Examine(puzzle.clone())).await? {
        jobs::Finding { verdict: Verdict::Unique(solution), explanation: Some(solve), .. } => {
            Example::choose(&puzzle, solution, &solve.steps)
        }
        _ => None,
    };
    example.ok_or_else(|| print::no_example(genre.name()))
}

async fn ask<J: jobs::Job>(job: J) -> Result<J::Output, Text> {
    worker::run(job).await.map_err(Text::worded)
}
