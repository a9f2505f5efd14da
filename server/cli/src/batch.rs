//! Works through puzzles on every core, and prints the answers in order.

use std::{
    mem,
    time::{Duration, Instant},
};

use rayon::prelude::*;

use crate::{Console, error::Error};

/// A round grows until it takes about this long: short enough for answers to flow, and long
/// enough that cores seldom wait for its last puzzle.
const ROUND_TIME: Duration = Duration::from_millis(250);
/// Bounds the memory that answers take.
const MAX_ROUND: usize = 4096;
/// Quicker work shows no progress.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Options {
    /// Threads to work on; the output is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// What to print for one puzzle.
pub struct Answer {
    pub text: String,
    /// For standard error.
    pub notes: Vec<String>,
}

pub struct Batch<'a, 'streams> {
    pub console: &'a mut Console<'streams>,
    pool: rayon::ThreadPool,
    round: usize,
    done: u64,
    /// Time spent working, which leaves out waiting for input.
    busy: Duration,
    next_progress: Duration,
    /// The progress line, and whether it is on the screen.
    progress: String,
    is_progress_shown: bool,
}

impl<'a, 'streams> Batch<'a, 'streams> {
    pub fn new(options: &Options, console: &'a mut Console<'streams>) -> Result<Self, Error> {
        let builder = rayon::ThreadPoolBuilder::new();
        let pool = builder.num_threads(options.threads.map_or(0, usize::from)).build()?;
        Ok(Self {
            console,
            round: pool.current_num_threads(),
            pool,
            done: 0,
            busy: Duration::ZERO,
            next_progress: PROGRESS_DELAY,
            progress: String::new(),
            is_progress_shown: false,
        })
    }

    /// Prints and flushes the answer to each job. `total` is for progress, where it is known.
    pub fn run<Job: Send>(
        &mut self,
        mut jobs: impl Iterator<Item = Job>,
        total: Option<u64>,
        work: impl Fn(Job) -> Result<Answer, Error> + Sync,
    ) -> Result<(), Error> {
        loop {
            let round: Vec<Job> = jobs.by_ref().take(self.round).collect();
            if round.is_empty() {
                return Ok(());
            }
            let (count, start) = (round.len(), Instant::now());
            let answers: Vec<_> = self.pool.install(|| round.into_par_iter().map(&work).collect());
            self.account(count, start.elapsed());

            self.hide_progress();
            let printed = answers.into_iter().try_for_each(|answer| self.print(&answer?));
            self.console.flush()?;
            printed?;
            self.show_progress(total);
        }
    }

    fn account(&mut self, count: usize, time: Duration) {
        self.done += count as u64;
        self.busy += time;
        if time > 2 * ROUND_TIME {
            self.round = (count / 2).max(self.pool.current_num_threads());
        } else if time < ROUND_TIME && count == self.round {
            self.round = (2 * count).min(MAX_ROUND);
        }
    }

    fn print(&mut self, answer: &Answer) -> Result<(), Error> {
        for note in &answer.notes {
            // On a terminal, the note belongs after the answers before it.
            self.console.flush()?;
            self.console.say(note);
        }
        self.console.print(&answer.text)
    }

    fn show_progress(&mut self, total: Option<u64>) {
        if !self.console.is_watched {
            return;
        }
        if self.busy >= self.next_progress {
            self.next_progress = self.busy + PROGRESS_INTERVAL;
            self.progress = match total {
                Some(total) => format!("{} of {total} puzzles", self.done),
                None => format!("{} puzzles", self.done),
            };
        }
        self.is_progress_shown = !self.progress.is_empty();
        self.console.write_message(&self.progress);
    }

    pub fn hide_progress(&mut self) {
        if mem::take(&mut self.is_progress_shown) {
            self.console.write_message(&format!("\r{:1$}\r", "", self.progress.len()));
        }
    }
}

impl Drop for Batch<'_, '_> {
    fn drop(&mut self) {
        self.hide_progress();
    }
}
