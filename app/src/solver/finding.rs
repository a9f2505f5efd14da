//! What the solver found, in words and on the board.

use engine::{
    Conflicts, Puzzle, Variant, coach,
    diagnose::{Clue, Verdict},
    grid::{Layout, SquareSet},
    import::Setter,
};
use jobs::Finding;
use say::{Text, grammar, solver};

use super::{
    editor::Editor,
    missing::Missing,
    shapes::{self, ShapeKind},
    suspects,
};
use crate::components::board::{Diagram, Purpose};

/// An error says why the worker gave no verdict.
pub type Outcome = Result<Finding, String>;

/// More squares than this are marked on the board, and only counted in words.
const MOST_NAMED: usize = 8;

pub fn diagram(editor: &Editor, finding: Option<&Outcome>) -> Diagram {
    let (draft, values) = (&editor.draft, editor.draft.values());
    let mut diagram = Diagram { purpose: Purpose::Edit, cursor: editor.cursor, ..draft.diagram() };
    let finding = finding.and_then(|finding| finding.as_ref().ok());
    if let (Some(explanation), Some(shown)) =
        (finding.and_then(|it| it.explanation.as_ref()), editor.step)
    {
        diagram.values = *draft.puzzle.givens();
        for placed in explanation.steps.iter().take(shown).flat_map(|step| &step.place) {
            diagram.values[placed.square] = Some(placed.digit);
        }
        diagram.highlights =
            explanation.steps.get(shown).map(|it| it.highlights.clone()).unwrap_or_default();
        return diagram;
    }
    diagram.notes = draft.open_notes().to_vec();
    diagram.selection = editor.cursor.map_or(SquareSet::EMPTY, SquareSet::of);
    diagram.conflicts = Conflicts::find(&draft.puzzle, &values);
    // No entry is called wrong until the player has agreed that it was read right.
    if let Some(review) = &editor.review {
        diagram.highlights.region = review.unsure;
        return diagram;
    }
    diagram.drawable = editor.drawable();
    if let Some(missing) = Missing::of(editor) {
        diagram.highlights.region = editor.shape().map_or(SquareSet::EMPTY, |shape| shape.squares);
        diagram.highlights.faults = missing.faults;
        diagram.shaded = editor.layout().squares() - draft.shapes.covered();
    }
    match finding.map(|finding| &finding.verdict) {
        // It is known which entry of a clash is the wrong one, so the other is left unmarked.
        Some(Verdict::Unique(solution)) => {
            diagram.conflicts = Conflicts::default();
            diagram.highlights.faults = draft.entries.disagreeing_with(solution);
        }
        // While most of the grid is open, marking it would only get in the way of typing.
        Some(Verdict::Several { undetermined, .. })
            if undetermined.len() * 2 <= editor.layout().area() =>
        {
            diagram.highlights.region = *undetermined;
        }
        _ => {}
    }
    let blamed = finding.filter(|_| draft.as_set().is_none());
    for suspect in blamed.iter().flat_map(|finding| suspects::find(&draft.puzzle, finding)) {
        diagram.highlights.faults |= suspect.squares(&draft.puzzle);
        if let Clue::Sign(sign) = suspect.clue {
            diagram.suspect_signs.push(sign);
        }
    }
    diagram
}

pub fn name_squares(layout: &Layout, squares: SquareSet) -> Text {
    let names = squares.iter().take(MOST_NAMED).map(|square| layout.name(square));
    let names = names.reduce(grammar::long_list_more).unwrap_or_default();
    match squares.len().saturating_sub(MOST_NAMED) {
        0 => names,
        more => solver::squares_and_more(names, more),
    }
}

/// A heading and its detail, for a puzzle that does not have one solution. Any suspects follow it.
pub fn fault(puzzle: &Puzzle, finding: &Finding, has_suspects: bool) -> (Text, Text) {
    let can_be_drawn = shapes::can_be_drawn(puzzle.variant());
    let detail = match finding.verdict {
        Verdict::Clash(_) => clash(puzzle),
        Verdict::Impossible { .. } if has_suspects => {
            why_impossible(puzzle).then(solver::probably_mistyped())
        }
        Verdict::Impossible { .. } if !can_be_drawn => {
            solver::cannot_be_finished().then(solver::no_given_to_blame())
        }
        Verdict::Impossible { complete, .. } => {
            why_impossible(puzzle).then(where_to_look(puzzle.layout(), complete))
        }
        Verdict::Several { undetermined, complete } => {
            left_open(puzzle.layout(), undetermined, complete, has_suspects)
        }
        Verdict::Undecided if !can_be_drawn => solver::not_counted(),
        Verdict::Undecided | Verdict::Unique(_) => match puzzle.variant().has_signs() {
            true => solver::too_open_with_signs(),
            false => solver::too_open(),
        },
    };
    (heading(&finding.verdict), detail)
}

/// The same for a setter's puzzle, whose clues are not to blame.
pub fn setters_fault(puzzle: &Puzzle, setter: &Setter, finding: &Finding) -> (Text, Text) {
    let detail = match finding.verdict {
        Verdict::Clash(_) => clash(puzzle).then(setter.excuse()),
        Verdict::Impossible { .. } | Verdict::Several { .. } => setter.excuse(),
        Verdict::Undecided | Verdict::Unique(_) => solver::not_counted(),
    };
    (heading(&finding.verdict), detail)
}

fn heading(verdict: &Verdict) -> Text {
    match verdict {
        Verdict::Clash(_) | Verdict::Impossible { .. } => solver::no_solution(),
        Verdict::Several { .. } => solver::several_solutions(),
        Verdict::Undecided | Verdict::Unique(_) => solver::undecided(),
    }
}

fn clash(puzzle: &Puzzle) -> Text {
    Text::worded(coach::check(puzzle, puzzle.givens()).text)
}

fn why_impossible(puzzle: &Puzzle) -> Text {
    match puzzle.layout().totals(puzzle.cages()) {
        (stated, total) if puzzle.variant() == Variant::Killer && stated != total => {
            solver::sums_miss_total(stated, total)
        }
        _ => solver::cannot_be_finished(),
    }
}

/// With no clue to suspect. A search that was complete has cleared each clue alone.
fn where_to_look(layout: &Layout, is_complete: bool) -> Text {
    let (slips, compare) = match shapes::kind(layout) {
        Some(ShapeKind::Cage) => (solver::several_slips_or_cage(), solver::compare_cages()),
        Some(ShapeKind::Region) => (solver::several_slips_or_region(), solver::compare_regions()),
        None => (solver::several_slips(), solver::compare_rows()),
    };
    let cause = if is_complete { slips } else { solver::fault_not_traced() };
    cause.then(compare)
}

fn left_open(layout: &Layout, squares: SquareSet, is_complete: bool, has_suspects: bool) -> Text {
    let count = squares.len();
    if has_suspects {
        let open = if is_complete { solver::undetermined } else { solver::undetermined_at_least };
        return open(count).then(solver::clue_missing_or_suspect());
    }
    let open =
        if is_complete { solver::undetermined_named } else { solver::undetermined_at_least_named };
    solver::clue_missing_or_mistyped().then(open(count, name_squares(layout, squares)))
}

#[cfg(test)]
mod tests {
    use engine::grid::Square;

    use super::{
        super::{
            draft::Draft,
            suspects::tests::{SUDOKU, examined},
        },
        *,
    };

    #[test]
    fn every_suspect_is_marked_on_the_board_and_nothing_else_is() {
        for slip in ["21", "6."] {
            let puzzle: Puzzle = SUDOKU.replacen("2.", slip, 1).parse().unwrap();
            let finding = examined(&puzzle);
            let listed = suspects::find(&puzzle, &finding);
            let listed: SquareSet = listed.iter().map(|it| suspects::square_of(it.clue)).collect();
            let from_link = Draft { setter: Some(Box::default()), ..Draft::of(puzzle.clone()) };
            let spared = diagram(&Editor::new(from_link), Some(&Ok(finding.clone())));
            assert!(spared.highlights.faults.is_empty(), "a setter's clues are not suspected");
            let marked = diagram(&Editor::new(Draft::of(puzzle)), Some(&Ok(finding)));
            assert_eq!(marked.highlights.faults, listed);
            assert!(listed.contains(Square::new(usize::from(slip == "21"))));
        }
    }
}
