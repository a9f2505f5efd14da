//! Exercises in which the player marks a pattern among the notes, and strikes out a note by it.

use say::{Join, exercise};

use super::{
    Exercise, Problem, Task, Verdict,
    brief::{Brief, Shape},
    faults, notes_of,
    rounds::{Round, rounds},
};
use crate::{
    Puzzle,
    coach::Highlights,
    course::{Stop, Topic},
    grid::{Candidate, DigitSet, SquareSet},
    logic::{
        Position, Step, Technique,
        words::{self, Words},
    },
};

/// No exercise needs more squares marked than this.
const LARGEST_POSED: usize = 12;
/// A longer chain is welcome, but marking the whole grid is no way to find one.
const MOST_MARKS: usize = 16;

/// The first position of the solve in which nothing easier works and this technique does.
pub(super) fn pose(technique: Technique, puzzle: &Puzzle) -> Option<Exercise> {
    let is_in_reach = |it: &Round| it.steps[0].technique.rating() <= technique.rating();
    rounds(puzzle).take_while(is_in_reach).find_map(|round| {
        let own = round.steps.iter().filter(|step| step.technique == technique);
        let step = own.filter(|step| is_typical(step)).min_by_key(|step| step.pattern().len())?;
        let puzzle = puzzle.with_givens(round.values).ok()?;
        let stop = Stop { genre: puzzle.genre(), topic: Topic::Technique(technique) };
        let notes = notes_of(&round.position, &puzzle);
        let problem = Problem { stop, puzzle, notes, task: Task::Pattern };
        let struck = round.position.open(&step.removals).to_vec().pop()?;
        let is_fair = step.pattern().len() <= LARGEST_POSED
            && judge_removal(technique, &problem, step.pattern(), struck).is_right;
        is_fair.then(|| Exercise::showing(problem, Brief::of(technique).marks, step))
    })
}

/// Innies and outies of one square are no more than the rule of 45, and a clue's last square
/// hides its idea.
fn is_typical(step: &Step) -> bool {
    !matches!(Brief::of(step.technique).shape, Shape::Sum | Shape::Clue(_))
        || step.pattern().len() > 1
}

/// All that a player may take to be the step's pattern, which can be more than the step rests on.
fn extent(step: &Step, problem: &Problem, position: &Position) -> SquareSet {
    let pattern = step.pattern();
    match Brief::of(step.technique).shape {
        Shape::Signs => pattern | step.removals.squares(),
        Shape::Cage(_) => {
            let cage = pattern.first().and_then(|it| problem.puzzle.layout().cage_of(it));
            cage.map_or(pattern, |cage| cage.squares)
        }
        Shape::Clue(_) => {
            step.constraint().map_or(pattern, |it| problem.puzzle.constraints()[it].area)
        }
        Shape::Leftovers => step
            .tell_whole(position, Default::default())
            .highlights
            .sets
            .into_iter()
            .flatten()
            .collect(),
        _ => pattern,
    }
}

/// The technique's steps that have just these squares for their pattern.
fn instances(technique: Technique, problem: &Problem, marked: SquareSet) -> Vec<Step> {
    let (position, brief) = (&problem.position(), Brief::of(technique));
    let kinds = [Some(technique), Technique::from_slug(brief.special_case)];
    let mut steps: Vec<_> = match brief.links {
        Some(links) if marked.len() <= MOST_MARKS => {
            position.chains_through(marked, links, technique)
        }
        _ => Vec::new(),
    };
    // The technique's own words for a step are better than a chain's, so those come first.
    let mut own: Vec<_> = kinds.into_iter().flatten().flat_map(|it| it.steps(position)).collect();
    own.retain(|step| {
        let whole = extent(step, problem, position);
        let is_area = matches!(brief.shape, Shape::Cage(_) | Shape::Clue(_) | Shape::Leftovers);
        // Of a cage, a clue or leftovers, the filled squares may be marked or not.
        let needed = if is_area { whole & position.empty_squares() } else { whole };
        marked == step.pattern() || needed.is_subset(marked) && marked.is_subset(whole)
    });
    own.append(&mut steps);
    own
}

pub(super) fn judge_marks(technique: Technique, problem: &Problem, marked: SquareSet) -> Verdict {
    if instances(technique, problem, marked).is_empty() {
        return why_not(technique, problem, marked);
    }
    let text = Brief::of(technique).reach.then(exercise::strike_one_out()).into();
    let highlights = Highlights { evidence: marked, ..Highlights::default() };
    Verdict { is_right: true, text, highlights }
}

fn why_not(technique: Technique, problem: &Problem, marked: SquareSet) -> Verdict {
    let (position, brief) = (problem.position(), Brief::of(technique));
    let refuse = |text| Verdict::wrong(text, SquareSet::EMPTY);
    if marked.is_empty() {
        return refuse(exercise::nothing_marked().then(brief.marks));
    }
    if marked.len() > MOST_MARKS {
        return refuse(exercise::too_many_marked(LARGEST_POSED));
    }
    let (own, is_cage) =
        (technique.steps(&position), matches!(brief.shape, Shape::Cage(_) | Shape::Clue(_)));
    let wholes = own.iter().map(|step| match brief.shape {
        Shape::Cage(_) | Shape::Clue(_) | Shape::Leftovers => {
            extent(step, problem, &position) & (position.empty_squares() | marked)
        }
        _ => step.pattern(),
    });
    let wholes = wholes.filter(|&whole| marked.is_subset(whole));
    if let Some(lacking) = wholes.map(|whole| (whole - marked).len()).min()
        && (lacking <= marked.len() || is_cage)
    {
        return refuse(exercise::part_of_pattern(lacking));
    }
    let others = Technique::ALL.into_iter().filter(|&it| !it.places() && it != technique);
    // Most cages serve some other technique, so it is of more use to hear what this one lacks.
    let mut plain = others.filter(|&it| !is_cage && Brief::of(it).shape != Shape::Chain);
    if let Some(other) =
        plain.find(|it| it.steps(&position).iter().any(|it| it.pattern() == marked))
    {
        return refuse(exercise::another_pattern(other.name()).then(brief.marks));
    }
    let (text, culprits) = faults::find(brief.shape, &problem.puzzle, &position, marked);
    Verdict::wrong(text, culprits)
}

pub(super) fn judge_removal(
    technique: Technique,
    problem: &Problem,
    marked: SquareSet,
    struck @ Candidate { square, digit }: Candidate,
) -> Verdict {
    let (position, brief) = (problem.position(), Brief::of(technique));
    let mut steps = instances(technique, problem, marked);
    if steps.is_empty() {
        return why_not(technique, problem, marked);
    }
    if brief.shape == Shape::Signs {
        // A part of a run bounds its squares too.
        let easier = Technique::ALL.into_iter().filter(|it| !it.places() && *it <= technique);
        let parts = easier.flat_map(|it| it.steps(&position));
        steps.extend(parts.filter(|it| (it.pattern() | it.removals.squares()).is_subset(marked)));
    }
    let name = Words::plain(problem.puzzle.layout()).square(square);
    let lost = |step: &Step| position.open(&step.removals);
    if let Some(step) = steps.iter().find(|step| lost(step).contains(struck)) {
        return Verdict::right(step, &position);
    }
    let digits: DigitSet =
        steps.iter().flat_map(|step| lost(step).to_vec()).map(|it| it.digit).collect();
    let text = if !position.candidates().contains(struck) {
        exercise::no_such_note(name, digit)
    } else if !digits.contains(digit) {
        exercise::rules_out_other_digits(digit, words::digits(digits, Join::Or))
    } else {
        exercise::out_of_reach(digit, name).then(brief.reach)
    };
    let mut verdict = Verdict::wrong(text, SquareSet::of(square));
    verdict.highlights.evidence = marked;
    verdict
}
