use engine::{Game, Puzzle, grid::Grid, search::Solutions};
use serde::Serialize;

use crate::{
    batch::Answer,
    error::Error,
    input::{self, Credit, Searched},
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
    fn from(Searched { found, solutions, .. }: &'a Searched) -> Self {
        let imported = &found.imported;
        Self {
            game: imported.puzzle.game(),
            puzzle: &imported.puzzle,
            solutions: solutions.ok().map(|solutions| solutions.count()),
            solution: solutions.ok().and_then(|solutions| solutions.unique()),
            credit: imported.into(),
        }
    }
}

pub fn answer(searched: &Searched) -> Result<Answer, Error> {
    let text = match searched.solutions {
        _ if searched.as_json => json_line(&Record::from(searched))?,
        Ok(Solutions::One(solution)) => String::from(solution) + "\n",
        Ok(Solutions::None) => "no solution\n".to_owned(),
        Ok(Solutions::Several(..)) => "several solutions\n".to_owned(),
        Err(_) => "undecided\n".to_owned(),
    };
    Ok(Answer { text, notes: notes(searched) })
}

/// The reader's notes, and why a setter's puzzle may not have one solution.
pub fn notes(Searched { found, solutions, .. }: &Searched) -> Vec<String> {
    let imported = &found.imported;
    let setter = imported.setter.as_ref().filter(|_| solutions.is_ok_and(|it| it.count() != 1));
    let excuse = setter.map(|setter| {
        let text = format!("As read, it does not have exactly one solution. {}", setter.excuse());
        input::note(imported, &text)
    });
    input::notes(found).into_iter().chain(excuse).collect()
}
