//! What the solver found, in words and on the board.

use engine::{
    Conflicts, Puzzle, Variant, coach,
    diagnose::{Clue, Verdict},
    grid::{Layout, SquareSet},
    import::Setter,
};
use jobs::Finding;

use super::{editor::Editor, missing::Missing, shapes, suspects};
use crate::{
    components::board::{Diagram, Purpose},
    words,
};

/// An error says why the worker gave no verdict.
pub type Outcome = Result<Finding, String>;

/// More squares than this are marked on the board, and only counted in words.
const MOST_NAMED: usize = 8;
const UNDECIDED: &str = "Its solutions could not be counted in the time allowed. That is no sign of a fault in the puzzle.";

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

pub fn name_squares(layout: &Layout, squares: SquareSet) -> String {
    let mut names: Vec<String> =
        squares.iter().take(MOST_NAMED).map(|square| layout.name(square)).collect();
    if squares.len() > MOST_NAMED {
        names.push(format!("and {} more", squares.len() - MOST_NAMED));
    }
    names.join("; ")
}

/// A heading and its detail, for a puzzle that does not have one solution. Any suspects follow it.
pub fn fault(puzzle: &Puzzle, finding: &Finding, has_suspects: bool) -> (&'static str, String) {
    match &finding.verdict {
        Verdict::Impossible { .. } if !has_suspects && !shapes::can_be_drawn(puzzle.variant()) => (
            "No solution",
            "Nothing clashes, but the grid cannot be finished. No single given was found to blame, so compare each line, mark and cage with the original too.".into(),
        ),
        Verdict::Clash(_) => ("No solution", coach::check(puzzle, puzzle.givens()).text),
        Verdict::Impossible { complete, .. } => {
            let (slip, check) = match puzzle.variant() {
                Variant::Killer | Variant::Calcudoku => (", or a cage misdrawn", "cage"),
                Variant::Jigsaw => (", or a region misdrawn", "region"),
                _ => ("", "row"),
            };
            let compare = format!("Compare each {check} with the original.");
            let advice = match (has_suspects, complete) {
                (true, _) => "Probably mistyped:".into(),
                (_, true) => format!("More than one thing must be mistyped{slip}. {compare}"),
                (_, false) => format!("The fault could not be traced. {compare}"),
            };
            let cause = match puzzle.layout().totals(puzzle.cages()) {
                (stated, total) if puzzle.variant() == Variant::Killer && stated != total => {
                    format!("The sums add up to {stated}, and must make {total}.")
                }
                _ => "Nothing clashes, but the grid cannot be finished.".into(),
            };
            ("No solution", format!("{cause} {advice}"))
        }
        Verdict::Several { undetermined, complete } => {
            let floor = if *complete { "" } else { "At least " };
            let count = words::count(undetermined.len(), "square");
            let open = format!("{floor}{count} are not determined");
            let detail = if has_suspects {
                format!("{open}. A clue is missing, or one is mistyped:")
            } else {
                let names = name_squares(puzzle.layout(), *undetermined);
                format!("A clue is missing, or one is mistyped. {open}: {names}.")
            };
            ("Several solutions", detail)
        }
        Verdict::Undecided if !shapes::can_be_drawn(puzzle.variant()) => ("Undecided", UNDECIDED.into()),
        Verdict::Undecided | Verdict::Unique(_) => {
            let clues = if puzzle.variant().has_signs() { "givens or signs" } else { "givens" };
            let detail = "This grid is too open to settle in the time allowed.";
            ("Undecided", format!("{detail} Add more {clues}."))
        }
    }
}

/// The same for a setter's puzzle, whose clues are not to blame.
pub fn setters_fault(
    puzzle: &Puzzle,
    setter: &Setter,
    finding: &Finding,
) -> (&'static str, String) {
    match finding.verdict {
        Verdict::Clash(_) => {
            let clash = coach::check(puzzle, puzzle.givens()).text;
            ("No solution", format!("{clash} {}", setter.excuse()))
        }
        Verdict::Impossible { .. } => ("No solution", setter.excuse().into()),
        Verdict::Several { .. } => ("Several solutions", setter.excuse().into()),
        Verdict::Undecided | Verdict::Unique(_) => ("Undecided", UNDECIDED.into()),
    }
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
