//! Does the engine's slow jobs, in a Web Worker.

use std::cell::Cell;

use engine::{
    Puzzle, coach,
    diagnose::{self, Verdict},
    exercise,
    generate::{self, daily},
    grid::Grid,
    logic, search,
};
use jobs::{
    Advise, CheckPlayable, CheckRules, Deal, Examine, FindSolution, Finding, Generate, Job, Judge,
    ListTechniques, MakeDaily, Pose, Solve, check_playable, only_solution,
};
use wasm_bindgen::prelude::wasm_bindgen;

/// It is smaller and quicker than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type Count = Result<search::Solutions, search::OutOfBudget>;

/// Before the first job.
#[wasm_bindgen]
pub fn speak(words: &[u8]) {
    say::install(words);
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    #[cfg(target_family = "wasm")]
    console_error_panic_hook::set_once();
    match request[0] {
        Generate::TAG => Generate::reply(request, |Generate(kind, seed)| {
            generate::generate(kind, seed).map_err(no_puzzle)
        }),
        MakeDaily::TAG => MakeDaily::reply(request, |MakeDaily(day)| {
            daily::puzzle_of(day.kind(), day.date).map_err(no_puzzle)
        }),
        CheckPlayable::TAG => CheckPlayable::reply(request, |CheckPlayable(puzzle)| {
            check_playable(&puzzle, count(&puzzle))
        }),
        Advise::TAG => Advise::reply(request, |Advise(question, about)| {
            let solution = solution(&question.puzzle)?;
            Ok(match about {
                Some((square, digit)) => coach::why(&question, square, digit, &solution),
                None => coach::advise(&question, &solution),
            })
        }),
        ListTechniques::TAG => ListTechniques::reply(request, |ListTechniques(puzzle)| {
            Ok(coach::explain(&puzzle, &solution(&puzzle)?).techniques())
        }),
        Examine::TAG => Examine::reply(request, |Examine(puzzle)| Ok(examine(&puzzle))),
        Solve::TAG => {
            Solve::reply(request, |Solve(puzzle)| Ok((solution(&puzzle)?, logic::grade(&puzzle))))
        }
        FindSolution::TAG => FindSolution::reply(request, |FindSolution(puzzle)| solution(&puzzle)),
        CheckRules::TAG => CheckRules::reply(request, |CheckRules(puzzle, values)| {
            Ok(coach::check_in_pages(&puzzle, &values))
        }),
        Pose::TAG => {
            Pose::reply(request, |Pose(stop, seed)| exercise::pose(stop, seed).map_err(no_puzzle))
        }
        Judge::TAG => {
            Judge::reply(request, |Judge(problem, attempt)| Ok(exercise::judge(&problem, attempt)))
        }
        Deal::TAG => Deal::reply(request, |Deal(technique, genre, seed)| {
            exercise::deal(technique, genre, seed).map_err(no_puzzle)
        }),
        tag => unreachable!("no job has the tag {tag}"),
    }
}

fn no_puzzle<E>(_: E) -> String {
    say::errors::no_puzzle().into()
}

fn examine(puzzle: &Puzzle) -> Finding {
    let verdict = diagnose::diagnose(puzzle);
    let mut finding = Finding { verdict, explanation: None, level: None, corrections: Vec::new() };
    match &finding.verdict {
        Verdict::Unique(solution) => {
            finding.explanation = Some(coach::explain(puzzle, solution));
            finding.level = logic::grade(puzzle);
        }
        Verdict::Undecided => {}
        _ => finding.corrections = diagnose::corrections(puzzle).found,
    }
    finding
}

fn solution(puzzle: &Puzzle) -> Result<Grid, String> {
    only_solution(count(puzzle))
}

/// Every hint needs the solution, and a setter's puzzle can take seconds to prove.
fn count(puzzle: &Puzzle) -> Count {
    thread_local!(static LATEST: Cell<Option<(Puzzle, Count)>> = const { Cell::new(None) });
    let known = LATEST.take().filter(|(latest, _)| latest == puzzle);
    let count = known.map_or_else(|| search::solve(puzzle), |(_, count)| count);
    LATEST.set(Some((puzzle.clone(), count)));
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_fails_answers_with_its_cause() {
        let job = Solve(".".repeat(81).parse().unwrap());
        let answer = Solve::read_reply(&answer(&job.request()));
        assert_eq!(answer, Err("this puzzle has more than one solution".into()));
    }
}
