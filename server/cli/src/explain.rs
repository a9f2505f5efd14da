use engine::{
    Level, Puzzle, Variant,
    coach::{self, ExplainedStep, Explanation},
    diagnose::{Clue, Correction, Verdict, corrections_within, diagnose_within},
    grid::{Cage, Candidate, Grid, Sign, SquareSet},
    import::Imported,
    logic::Technique,
    search::{Budget, Solutions},
};
use say::{Catalogue, Text, cli, grammar};
use serde::Serialize;

use crate::{
    Console,
    batch::Answer,
    drawing::draw,
    error::Error,
    input::{self, Searched},
    json_line,
    marks::{self, line},
    solve,
};

pub const EXAMPLES: &str = "\
For a puzzle with no solution it names the clues that are probably mistyped, and for one with
several, the squares that are not determined and each change to one clue that leaves one solution.

Examples:
  pencilmark explain newspaper.txt
  pencilmark explain --json puzzles.sdm
  pencilmark generate sudoku --level expert | pencilmark explain";

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    input: input::Options,
    /// The language of the explanation, by its code; notes and errors stay in English [default: en]
    #[arg(long, value_name = "CODE", value_parser = language)]
    lang: Option<&'static Catalogue>,
}

/// Not a list of possible values, for which every command would load every language as it starts.
fn language(code: &str) -> Result<&'static Catalogue, String> {
    languages::find(code).ok_or_else(|| {
        let codes: Vec<_> = languages::all().iter().map(|it| it.language.code.as_str()).collect();
        format!("the languages are {}", codes.join(", "))
    })
}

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

pub fn run(Options { input, lang }: &Options, console: &mut Console) -> Result<(), Error> {
    input::search_each(input, console, |searched| answer(searched, *lang))
}

fn answer(searched: &Searched, language: Option<&'static Catalogue>) -> Result<Answer, Error> {
    if searched.as_json {
        let text = spoken(language, || as_json(searched))?;
        return Ok(Answer { text, notes: solve::notes(searched) });
    }
    // The text has all that a setter says.
    let found = &searched.found;
    let notes = found.notice.iter().map(|notice| input::note(&found.imported, notice)).collect();
    Ok(Answer { text: spoken(language, || as_text(searched)), notes })
}

/// The language is a thread's, so it is set on the one that does the work.
fn spoken<T>(language: Option<&'static Catalogue>, work: impl FnOnce() -> T) -> T {
    match language {
        Some(catalogue) => say::in_language(catalogue, work),
        None => work(),
    }
}

fn as_json(searched: &Searched) -> Result<String, Error> {
    let solution = searched.solutions.ok().and_then(|solutions| solutions.unique());
    let explanation =
        solution.map(|solution| coach::explain(&searched.found.imported.puzzle, &solution));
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

fn as_text(Searched { found, solutions, budget, .. }: &Searched) -> String {
    let imported @ Imported { puzzle, setter, .. } = &found.imported;
    let cause = || match setter {
        Some(setter) => line(setter.excuse()),
        None => diagnosis(puzzle, budget),
    };
    let verdict = match solutions {
        Ok(Solutions::One(solution)) => walkthrough(imported, solution),
        Ok(Solutions::None) => line(cli::no_solution()) + &cause(),
        Ok(Solutions::Several(..)) => line(cli::several_solutions()) + &cause(),
        Err(_) => line(cli::undecided()),
    };
    let words = setter.as_deref().map(marks::setter).unwrap_or_default();
    let (grid, rules) = (draw(puzzle, puzzle.givens()), marks::rules(puzzle));
    format!("{}\n\n{words}{grid}\n{rules}{verdict}\n", heading(imported))
}

fn heading(Imported { puzzle, line, label, setter, .. }: &Imported) -> Text {
    let kind = if puzzle.is_standard() { puzzle.game().name() } else { puzzle.title() };
    match label {
        Some(label) if setter.is_none() => cli::labelled_puzzle_on_line(kind, *line, label),
        _ => cli::puzzle_on_line(kind, *line),
    }
}

fn walkthrough(Imported { puzzle, entries, .. }: &Imported, solution: &Grid) -> String {
    let explanation = coach::explain(puzzle, solution);
    let rating = grammar::decimal(explanation.rating / 10, explanation.rating % 10);
    let mut text = line(cli::one_solution(level_name(explanation.level), rating));
    let techniques = explanation.techniques().into_iter().map(Technique::name);
    text.extend(techniques.reduce(grammar::list_more).map(cli::techniques).map(line));
    text += &list(cli::wrong_entries(), puzzle, entries.disagreeing_with(solution), &[]);
    text.push('\n');
    for (number, step) in (1..).zip(&explanation.steps) {
        text += &format!("{number:3}. {}\n", cli::step(step.technique.name(), &step.text));
    }
    format!("{text}\n{}", draw(puzzle, solution))
}

/// As it stands within a sentence, where [`Level::name`] is for a button.
fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => cli::easy(),
        Level::Medium => cli::medium(),
        Level::Hard => cli::hard(),
        Level::Expert => cli::expert(),
        Level::Master => cli::master(),
    }
}

/// What is wrong with a puzzle that does not have exactly one solution.
fn diagnosis(puzzle: &Puzzle, budget: &Budget) -> String {
    let cages = impossible_cages(puzzle);
    let (findings, is_complete) = match diagnose_within(puzzle, budget.clone()) {
        Verdict::Clash(clash) => (list(cli::clashing(), puzzle, clash.repeats, &clash.signs), true),
        Verdict::Impossible { suspects, .. } if suspects.is_empty() && !cages.is_empty() => {
            (String::new(), true)
        }
        Verdict::Impossible { suspects, .. }
            if suspects.is_empty() && puzzle.variant() == Variant::Calcudoku =>
        {
            let corrections = corrections_within(puzzle, budget.clone());
            let cause = match corrections.found.as_slice() {
                [] => line(cli::misdrawn_cage()),
                found => changes(puzzle, found),
            };
            (cause, corrections.complete)
        }
        Verdict::Impossible { suspects, complete: true, .. }
            if suspects.is_empty() && has_untried_marks(puzzle) =>
        {
            (line(cli::no_given_to_blame()), true)
        }
        Verdict::Impossible { suspects, complete: true, .. } if suspects.is_empty() => {
            (line(cli::no_clue_to_blame()), true)
        }
        Verdict::Impossible { suspects, complete, .. }
            if suspects.iter().any(|suspect| matches!(suspect.clue, Clue::Sum(_))) =>
        {
            let corrections = corrections_within(puzzle, budget.clone());
            let cause = match corrections.found.as_slice() {
                [] => String::new(),
                found => changes(puzzle, found),
            };
            (line(cli::wrong_total()) + &cause, complete && corrections.complete)
        }
        Verdict::Impossible { givens, signs, complete, .. } => {
            (list(cli::mistyped(), puzzle, givens, &signs), complete)
        }
        Verdict::Several { undetermined, complete } => {
            let corrections = corrections_within(puzzle, budget.clone());
            let cause = match corrections.found.as_slice() {
                [] if corrections.complete && !has_untried_marks(puzzle) => {
                    line(cli::clue_missing())
                }
                [] => line(cli::missing_or_mistyped()),
                found => changes(puzzle, found),
            };
            let squares = list(cli::undetermined(), puzzle, undetermined, &[]);
            (squares + &cause, complete && corrections.complete)
        }
        Verdict::Unique(_) | Verdict::Undecided => (String::new(), false),
    };
    if is_complete { cages + &findings } else { cages + &findings + &line(cli::search_cut_short()) }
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
        Some(line(cli::impossible_cage(place, cage.sum, count)))
    };
    puzzle.cages().iter().filter_map(describe).collect()
}

fn changes(puzzle: &Puzzle, corrections: &[Correction]) -> String {
    let mut text = line(cli::changes());
    let name = |square| puzzle.layout().name(square);
    for &correction in corrections {
        text += &item(match correction {
            Correction::Given { square, digit } => cli::change_given(name(square), digit),
            Correction::Sum { square, sum } => cli::change_sum(name(square), sum),
            Correction::Target { square, operation, target } => {
                cli::change_cage(name(square), format!("{target}{}", operation.operator()))
            }
            Correction::Sign(Sign { greater, lesser }) => {
                cli::turn_sign(name(greater), name(lesser))
            }
        });
    }
    text
}

/// A heading, then a line for each row with any of the squares, and for each sign.
fn list(heading: Text, puzzle: &Puzzle, squares: SquareSet, signs: &[Sign]) -> String {
    let layout = puzzle.layout();
    let mut lines = String::new();
    for row in layout.rows() {
        let within = row.squares & squares;
        let columns = within.iter().map(|square| Text::number(layout.column(square) + 1));
        if let Some(columns) = columns.reduce(grammar::list_more) {
            lines += &item(cli::squares_of_row(row.index + 1, within.len(), columns));
        }
    }
    for sign in signs {
        lines += &item(cli::sign(layout.name(sign.greater), layout.name(sign.lesser)));
    }
    if lines.is_empty() { lines } else { line(heading) + &lines }
}

fn item(text: Text) -> String {
    format!("  {text}\n")
}
