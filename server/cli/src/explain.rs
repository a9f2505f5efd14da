use engine::{
    Level, Puzzle, Variant,
    coach::{self, ExplainedStep, Explanation},
    diagnose::{Clue, Correction, Verdict, corrections_within, diagnose_within},
    grid::{Cage, Candidate, Grid, Sign, SquareSet},
    import::Imported,
    logic::Technique,
    search::{Budget, Solutions},
};
use serde::Serialize;

use crate::{
    batch::Answer,
    drawing::draw,
    error::Error,
    input::{self, Searched},
    json_line, marks, solve,
};

pub const EXAMPLES: &str = "\
For a puzzle with no solution it names the clues that are probably mistyped, and for one with
several, the squares that are not determined and each change to one clue that leaves one solution.

Examples:
  pencilmark explain newspaper.txt
  pencilmark explain --json puzzles.sdm
  pencilmark generate sudoku --level expert | pencilmark explain";

/// Without exactly one solution there is no level, rating or step.
#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    solved: solve::Record<'a>,
    level: Option<Level>,
    rating: Option<f64>,
    steps: Vec<StepRecord<'a>>,
}

#[derive(Serialize)]
struct StepRecord<'a> {
    technique: &'a str,
    text: &'a str,
    place: Vec<(usize, u8)>,
    remove: Vec<(usize, u8)>,
}

impl<'a> From<&'a ExplainedStep> for StepRecord<'a> {
    fn from(step: &'a ExplainedStep) -> Self {
        let pair = |candidate: &Candidate| (candidate.square.index(), candidate.digit.get());
        Self {
            technique: step.technique.slug(),
            text: &step.text,
            place: step.place.iter().map(pair).collect(),
            remove: step.remove.iter().map(pair).collect(),
        }
    }
}

pub fn answer(searched @ Searched { imported, .. }: &Searched) -> Result<Answer, Error> {
    if searched.as_json {
        return Ok(Answer { text: as_json(searched)?, notes: solve::notes(searched) });
    }
    // The text has all that a setter says.
    let notes = imported.notice.iter().map(|notice| input::note(imported, notice)).collect();
    Ok(Answer { text: as_text(searched), notes })
}

fn as_json(searched: &Searched) -> Result<String, Error> {
    let solution = searched.solutions.ok().and_then(|solutions| solutions.unique());
    let explanation = solution.map(|solution| coach::explain(&searched.imported.puzzle, &solution));
    let explanation = explanation.as_ref();
    json_line(&Record {
        solved: searched.into(),
        level: explanation.map(|explanation| explanation.level),
        rating: explanation.map(rating),
        steps: explanation.iter().flat_map(|it| &it.steps).map(StepRecord::from).collect(),
    })
}

fn rating(explanation: &Explanation) -> f64 {
    f64::from(explanation.rating) / 10.0
}

fn as_text(Searched { imported, solutions, budget, .. }: &Searched) -> String {
    let Imported { puzzle, line, label, setter, .. } = imported;
    let label = label.as_ref().filter(|_| setter.is_none());
    let label = label.map(|label| format!(" ({label})")).unwrap_or_default();
    let cause = || match setter {
        Some(setter) => format!("{}\n", setter.excuse()),
        None => diagnosis(puzzle, budget),
    };
    let verdict = match solutions {
        Ok(Solutions::One(solution)) => walkthrough(imported, solution),
        Ok(Solutions::None) => format!("No solution.\n{}", cause()),
        Ok(Solutions::Several(..)) => format!("Several solutions.\n{}", cause()),
        Err(error) => format!("Undecided: {error}.\n"),
    };
    let name = if puzzle.is_standard() { puzzle.game().name().into() } else { puzzle.title() };
    let words = setter.as_deref().map(marks::setter).unwrap_or_default();
    let (grid, rules) = (draw(puzzle, puzzle.givens()), marks::rules(puzzle));
    format!("{name} on line {line}{label}\n\n{words}{grid}\n{rules}{verdict}\n")
}

fn walkthrough(Imported { puzzle, entries, .. }: &Imported, solution: &Grid) -> String {
    let explanation = coach::explain(puzzle, solution);
    let (level, rating) = (explanation.level, rating(&explanation));
    let mut text = format!("One solution. Level: {level}. Rating: {rating:.1}.\n");
    let techniques: Vec<_> = explanation.techniques().into_iter().map(Technique::name).collect();
    if !techniques.is_empty() {
        text += &format!("Techniques: {}.\n", techniques.join(", "));
    }
    text += &list("Wrong entries", puzzle, entries.disagreeing_with(solution), &[]);
    text.push('\n');
    for (number, step) in (1..).zip(&explanation.steps) {
        text += &format!("{number:3}. {}: {}\n", step.technique.name(), step.text);
    }
    format!("{text}\n{}", draw(puzzle, solution))
}

/// What is wrong with a puzzle that does not have exactly one solution.
fn diagnosis(puzzle: &Puzzle, budget: &Budget) -> String {
    let cages = impossible_cages(puzzle);
    let (findings, is_complete) = match diagnose_within(puzzle, budget.clone()) {
        Verdict::Clash(clash) => (list("These clash", puzzle, clash.repeats, &clash.signs), true),
        Verdict::Impossible { suspects, .. } if suspects.is_empty() && !cages.is_empty() => {
            (String::new(), true)
        }
        Verdict::Impossible { suspects, .. }
            if suspects.is_empty() && puzzle.variant() == Variant::Calcudoku =>
        {
            let corrections = corrections_within(puzzle, budget.clone());
            let cause = match corrections.found.as_slice() {
                [] => "A cage is misdrawn, or more than one is mistyped.\n".to_owned(),
                found => changes(puzzle, found),
            };
            (cause, corrections.complete)
        }
        Verdict::Impossible { suspects, complete: true, .. }
            if suspects.is_empty() && has_untried_marks(puzzle) =>
        {
            (
                "No single given is to blame: a line, a mark or a cage may be wrong.\n".to_owned(),
                true,
            )
        }
        Verdict::Impossible { suspects, complete: true, .. } if suspects.is_empty() => {
            ("No single clue is to blame: at least two are wrong.\n".to_owned(), true)
        }
        Verdict::Impossible { suspects, complete, .. }
            if suspects.iter().any(|suspect| matches!(suspect.clue, Clue::Sum(_))) =>
        {
            let corrections = corrections_within(puzzle, budget.clone());
            let cause = match corrections.found.as_slice() {
                [] => String::new(),
                found => changes(puzzle, found),
            };
            (
                format!("The sums do not add up to the grid's total.\n{cause}"),
                complete && corrections.complete,
            )
        }
        Verdict::Impossible { givens, signs, complete, .. } => {
            (list("Probably mistyped", puzzle, givens, &signs), complete)
        }
        Verdict::Several { undetermined, complete } => {
            let corrections = corrections_within(puzzle, budget.clone());
            let cause = match corrections.found.as_slice() {
                [] if corrections.complete && !has_untried_marks(puzzle) => {
                    "No change to one clue leaves one solution, so a clue is probably missing.\n"
                        .to_owned()
                }
                [] => "A clue may be missing or mistyped.\n".to_owned(),
                found => changes(puzzle, found),
            };
            let squares = list("Not determined", puzzle, undetermined, &[]);
            (squares + &cause, complete && corrections.complete)
        }
        Verdict::Unique(_) | Verdict::Undecided => (String::new(), false),
    };
    if is_complete {
        cages + &findings
    } else {
        cages
            + &findings
            + "The search for the cause reached its work limit, so there may be more.\n"
    }
}

/// Whether it has clues that a diagnosis does not try to change.
fn has_untried_marks(puzzle: &Puzzle) -> bool {
    use Variant::{Arrow, Calcudoku, Kropki, Mixed, Thermo};
    matches!(puzzle.variant(), Thermo | Arrow | Kropki | Calcudoku | Mixed)
}

/// A line for each cage whose sum no numbers make, whatever the other clues are.
fn impossible_cages(puzzle: &Puzzle) -> String {
    let layout = puzzle.layout();
    let describe = |cage: &Cage| {
        if cage.combinations(layout, &Grid::empty(layout)).next().is_some() {
            return None;
        }
        let (place, count) = (layout.name(cage.squares.first()?), cage.squares.len());
        let plural = if count == 1 { "" } else { "s" };
        Some(format!("The cage at {place} cannot make {} with {count} square{plural}.\n", cage.sum))
    };
    puzzle.cages().iter().filter_map(describe).collect()
}

fn changes(puzzle: &Puzzle, corrections: &[Correction]) -> String {
    let mut text =
        "A clue may be missing or mistyped. Each of these changes leaves one solution:\n"
            .to_owned();
    for &correction in corrections {
        text += &match correction {
            Correction::Given { square, digit } => {
                format!("  change {} to {digit}\n", puzzle.layout().name(square))
            }
            Correction::Sum { square, sum } => {
                format!("  change the sum in {} to {sum}\n", puzzle.layout().name(square))
            }
            Correction::Target { square, operation, target } => {
                let (place, operator) = (puzzle.layout().name(square), operation.operator());
                format!("  change the cage in {place} to {target}{operator}\n")
            }
            Correction::Sign(sign) => format!("  turn round {}\n", sign_name(puzzle, sign)),
        };
    }
    text
}

fn sign_name(puzzle: &Puzzle, Sign { greater, lesser }: Sign) -> String {
    let (greater, lesser) = (puzzle.layout().name(greater), puzzle.layout().name(lesser));
    format!("the sign that makes {greater} greater than {lesser}")
}

/// A heading, then a line for each row with any of the squares, and for each sign.
fn list(heading: &str, puzzle: &Puzzle, squares: SquareSet, signs: &[Sign]) -> String {
    let layout = puzzle.layout();
    let mut lines = String::new();
    for row in layout.rows().iter().filter(|row| row.squares.intersects(squares)) {
        let column = |square| (layout.column(square) + 1).to_string();
        let columns: Vec<_> = (row.squares & squares).iter().map(column).collect();
        let plural = if columns.len() == 1 { "" } else { "s" };
        lines += &format!("  {row}, column{plural} {}\n", columns.join(", "));
    }
    for &sign in signs {
        lines += &format!("  {}\n", sign_name(puzzle, sign));
    }
    if lines.is_empty() { lines } else { format!("{heading}:\n{lines}") }
}
