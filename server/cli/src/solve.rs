use engine::{Game, Puzzle, grid::Grid, search::Solutions};
use serde::Serialize;

use crate::{
    error::Error,
    input::{Credit, Searched},
    json_line,
};

pub const EXAMPLES: &str = "\
Prints a line for each puzzle, in order. The exit status is 0 whatever the verdicts, unless the
input cannot be read.

Examples:
  pencilmark solve puzzles.txt
  pencilmark solve --json < newspaper.csv
  pencilmark generate futoshiki --count 3 | pencilmark solve";

#[derive(Serialize)]
pub struct Record<'a> {
    game: Game,
    puzzle: &'a Puzzle,
    /// Null when the search ran out of budget.
    solutions: Option<usize>,
    solution: Option<Grid>,
    #[serde(flatten)]
    credit: Credit<'a>,
}

impl<'a> From<&'a Searched> for Record<'a> {
    fn from(Searched { imported, solutions, .. }: &'a Searched) -> Self {
        Self {
            game: imported.puzzle.game(),
            puzzle: &imported.puzzle,
            solutions: solutions.ok().map(|solutions| solutions.count()),
            solution: solutions.ok().and_then(|solutions| solutions.unique()),
            credit: imported.into(),
        }
    }
}

pub fn answer(searched: &Searched) -> Result<String, Error> {
    if searched.as_json {
        return json_line(&Record::from(searched));
    }
    Ok(match searched.solutions {
        Ok(Solutions::One(solution)) => String::from(solution) + "\n",
        Ok(Solutions::None) => "no solution\n".to_owned(),
        Ok(Solutions::Several(..)) => "several solutions\n".to_owned(),
        Err(_) => "undecided\n".to_owned(),
    })
}
