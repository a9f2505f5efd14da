use engine::{
    Puzzle,
    grid::Grid,
    search::{OutOfBudget, Solutions},
};
use say::errors;

/// Only a puzzle with one solution, and something left to fill in, can be played.
pub fn check_playable(
    puzzle: &Puzzle,
    count: Result<Solutions, OutOfBudget>,
) -> Result<(), String> {
    only_solution(count)?;
    if puzzle.givens().is_full() { Err(errors::no_empty_square().into()) } else { Ok(()) }
}

pub fn only_solution(count: Result<Solutions, OutOfBudget>) -> Result<Grid, String> {
    Err(match count {
        Ok(Solutions::One(solution)) => return Ok(solution),
        Ok(Solutions::None) => errors::no_solution(),
        Ok(Solutions::Several(..)) => errors::several_solutions(),
        Err(OutOfBudget) => errors::undecided(),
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
}
