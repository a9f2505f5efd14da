//! The worker's side of each job. Nothing in a page's bundle may call this.

use engine::{
    Puzzle, coach,
    diagnose::{self, Verdict},
    exercise,
    generate::{self, daily},
    grid::Grid,
    import, logic,
    search::{self, OutOfBudget, Solutions},
};

use super::{
    Advise, CheckPlayable, Deal, Examine, Finding, Generate, Import, Job, Judge, ListTechniques,
    MakeDaily, Pose, Solve,
};

const NO_PUZZLE: &str = "no puzzle could be made; please try again";

pub fn answer(request: &[u8]) -> Vec<u8> {
    let (&tag, body) = request.split_first().expect("a request begins with its tag");
    match tag {
        Generate::TAG => reply(body, |Generate(kind, seed)| {
            generate::generate(kind, seed).map_err(|_| NO_PUZZLE.into())
        }),
        MakeDaily::TAG => reply(body, |MakeDaily(day)| {
            daily::puzzle_of(day.kind(), day.date).map_err(|_| NO_PUZZLE.into())
        }),
        CheckPlayable::TAG => {
            reply(body, |CheckPlayable(puzzle)| check_playable(&puzzle, search::solve(&puzzle)))
        }
        Advise::TAG => reply(body, |Advise(question, about)| {
            let solution = solution(&question.puzzle)?;
            Ok(match about {
                Some((square, digit)) => coach::why(&question, square, digit, &solution),
                None => coach::advise(&question, &solution),
            })
        }),
        ListTechniques::TAG => reply(body, |ListTechniques(puzzle)| {
            Ok(coach::explain(&puzzle, &solution(&puzzle)?).techniques())
        }),
        Examine::TAG => reply(body, |Examine(puzzle)| Ok(examine(&puzzle))),
        Import::TAG => reply(body, |Import(file)| {
            import::read_with_notes(&file).map_err(|error| error.to_string())
        }),
        Solve::TAG => reply(body, |Solve(puzzle)| Ok((solution(&puzzle)?, logic::grade(&puzzle)))),
        Pose::TAG => {
            reply(body, |Pose(stop, seed)| exercise::pose(stop, seed).map_err(|_| NO_PUZZLE.into()))
        }
        Judge::TAG => reply(body, |Judge(problem, attempt)| Ok(exercise::judge(&problem, attempt))),
        Deal::TAG => reply(body, |Deal(technique, genre, seed)| {
            exercise::deal(technique, genre, seed).map_err(|_| NO_PUZZLE.into())
        }),
        _ => unreachable!("no job has the tag {tag}"),
    }
}

fn reply<J: Job>(body: &[u8], perform: fn(J) -> Result<J::Output, String>) -> Vec<u8> {
    let job = postcard::from_bytes(body).expect("the page is of the worker's own build");
    postcard::to_extend(&perform(job), Vec::new()).expect("an answer is plain data")
}

fn examine(puzzle: &Puzzle) -> Finding {
    let verdict = diagnose::diagnose(puzzle);
    let mut finding = Finding { verdict, explanation: None, level: None, corrections: Vec::new() };
    match &finding.verdict {
        Verdict::Unique(solution) => {
            finding.explanation = Some(coach::explain_in(Default::default(), puzzle, solution));
            finding.level = logic::grade(puzzle);
        }
        Verdict::Several { .. } => finding.corrections = diagnose::corrections(puzzle).found,
        _ => {}
    }
    finding
}

/// Only a puzzle with one solution, and something left to fill in, can be played.
pub fn check_playable(
    puzzle: &Puzzle,
    count: Result<Solutions, OutOfBudget>,
) -> Result<(), String> {
    only_solution(count)?;
    if puzzle.givens().is_full() { Err("this puzzle has no empty square".into()) } else { Ok(()) }
}

fn solution(puzzle: &Puzzle) -> Result<Grid, String> {
    only_solution(search::solve(puzzle))
}

fn only_solution(count: Result<Solutions, OutOfBudget>) -> Result<Grid, String> {
    Err(match count {
        Ok(Solutions::One(solution)) => return Ok(solution),
        Ok(Solutions::None) => "this puzzle has no solution",
        Ok(Solutions::Several(..)) => "this puzzle has more than one solution",
        Err(OutOfBudget) => "this puzzle is undecided: its solutions could not be counted in time",
    }
    .into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_runs_out_is_undecided_and_no_verdict() {
        assert!(only_solution(Err(OutOfBudget)).unwrap_err().contains("undecided"));
    }

    #[test]
    fn a_job_that_fails_answers_with_its_cause() {
        let job = Solve(".".repeat(81).parse().unwrap());
        let answer = answer(&postcard::to_extend(&job, vec![Solve::TAG]).unwrap());
        let answer: Result<<Solve as Job>::Output, String> = postcard::from_bytes(&answer).unwrap();
        assert_eq!(answer, Err("this puzzle has more than one solution".into()));
    }
}
