//! Puzzles and hints. A puzzle comes from the server when it answers promptly, and from the same
//! engine in the worker when not.

use std::pin::pin;

use engine::{
    Genre,
    generate::bank::{self, Original},
    play::Daily,
};
use futures::future::{Either, select};
use leptos::{prelude::*, server_fn::client::try_set_server_url, task::spawn_local};
use say::t;

use crate::{
    address::Mount,
    api,
    browser::{self, time, worker},
    game::{
        message::Message,
        request::{Answer, PendingRequest, Request},
        runtime::use_game,
    },
};

/// Beyond this a player would notice the wait.
const PATIENCE_MILLIS: i32 = 500;

/// Answers each of the game's requests. It shows nothing.
#[component]
pub fn Requests() -> impl IntoView {
    let game = use_game();
    _ = try_set_server_url(Mount::current().base.leak());
    let pending = game.memo(|state| state.pending.clone());
    Effect::new(move || {
        if let Some(PendingRequest { ticket, request }) = pending.get() {
            spawn_local(async move {
                game.send(Message::Answered { ticket, answer: fetch(request).await });
            });
        }
    });
    let unsolved =
        game.memo(|state| state.lacks_solution().then(|| state.session().puzzle().clone()));
    Effect::new(move || {
        if let Some(puzzle) = unsolved.get() {
            spawn_local(async move {
                if let Ok(solution) = worker::run(jobs::FindSolution(puzzle.clone())).await {
                    game.send(Message::KnowSolution((puzzle, solution).into()));
                }
            });
        }
    });
}

async fn promptly<T, E>(call: impl Future<Output = Result<T, E>>) -> Option<T> {
    if !browser::is_online() || Mount::current().is_static {
        return None;
    }
    match select(pin!(call), pin!(time::sleep(PATIENCE_MILLIS))).await {
        Either::Left((answer, _)) => answer.ok(),
        Either::Right(_) => None,
    }
}

async fn fetch(request: Request) -> Result<Answer, String> {
    let mut solution = None;
    let puzzle = match request {
        Request::Generated(kind) => {
            let level = Some(kind.difficulty().to_string());
            let size = Some(kind.size().to_string());
            let served = match kind.genre() {
                Genre::Sudoku => promptly(api::sudoku(level, None, None)).await,
                Genre::Futoshiki => promptly(api::futoshiki(size, level)).await,
                Genre::Calcudoku => promptly(api::calcudoku(size, level)).await,
                _ => promptly(api::sudoku(level, size, Some(kind.variant().to_string()))).await,
            };
            match served {
                Some(dealt) => dealt.puzzle,
                None => worker::run(jobs::Generate(kind, browser::random_seed())).await?,
            }
        }
        Request::Original { size, avoided } => {
            let original = |api::BankEntry { id, puzzle, .. }| Original { id, puzzle };
            let served: Option<Vec<_>> =
                promptly(api::bank()).await.map(|bank| bank.into_iter().map(original).collect());
            let originals = served.as_deref().unwrap_or(bank::originals());
            bank::deal_gently(originals, size, &|id| avoided.contains(&id), browser::random_seed())
                .ok_or_else(|| t!(game::no_original_of_size()))?
        }
        Request::Daily { daily: daily @ Daily { genre, date, level }, with_solution } => {
            let [game, date, level] =
                [genre.to_string(), date.to_string(), level.to_string()].map(Some);
            let served = promptly(api::daily(game, date, level)).await;
            let puzzle = match served {
                Some(daily) => daily.puzzle,
                None => worker::run(jobs::MakeDaily(daily)).await?,
            };
            if with_solution {
                solution = Some(worker::run(jobs::FindSolution(puzzle.clone())).await?);
            }
            puzzle
        }
        Request::Check(linked) => {
            let verdict = worker::run(jobs::CheckPlayable(linked.puzzle.clone())).await;
            verdict.map_err(|cause| linked.fault.unwrap_or(cause))?;
            linked.puzzle
        }
        Request::Advice(job) => return Ok(Answer::Advice(worker::run(*job).await?.into())),
        Request::Comparison(puzzle) => {
            return Ok(Answer::Solution(worker::run(jobs::FindSolution(puzzle)).await?.into()));
        }
        Request::Rules(position) => {
            let advice = worker::run(jobs::CheckRules(position.0, position.1)).await?;
            return Ok(Answer::Advice(advice.into()));
        }
    };
    Ok(Answer::Puzzle((puzzle, solution).into()))
}
