//! The clues that may be mistyped, and the changes that mend them. Nothing here touches the browser.

use engine::{
    Puzzle, Variant,
    diagnose::{self, Clue, Correction, Remedy, Verdict},
    grid::{Square, SquareSet},
};
use jobs::Finding;
use say::{Text, solver};

use super::{editor::Editor, shapes::Shapes};

/// A grid that is nearly typed in can be mended in many ways, and then none of them says anything.
const MOST_TELLING: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuspectClue {
    pub clue: Clue,
    /// There is at least one.
    pub mends: Vec<Mend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    Change(Correction),
    Remove(Clue),
}

pub fn find(puzzle: &Puzzle, finding: &Finding) -> Vec<SuspectClue> {
    let mut mends: Vec<_> = finding.corrections.iter().copied().map(Mend::Change).collect();
    let Verdict::Impossible { givens, signs, suspects, .. } = &finding.verdict else {
        let found = by_clue(mends);
        return if found.len() <= MOST_TELLING { found } else { Vec::new() };
    };
    for clue in givens.iter().map(Clue::Given).chain(signs.iter().copied().map(Clue::Sign)) {
        let is_spare = suspects.iter().any(|it| (it.clue, it.remedy) == (clue, Remedy::Remove));
        if is_spare || mends.iter().all(|mend| mend.clue() != clue) {
            mends.push(Mend::Remove(clue));
        }
    }
    for (cage, sum) in diagnose::likeliest_sums(puzzle, suspects) {
        let mend = cage.squares.first().map(|square| Mend::Change(Correction::Sum { square, sum }));
        mends.extend(mend.filter(|mend| !mends.contains(mend)));
    }
    by_clue(mends)
}

fn by_clue(mends: Vec<Mend>) -> Vec<SuspectClue> {
    let mut found: Vec<SuspectClue> = Vec::new();
    for mend in mends {
        match found.iter_mut().find(|suspect| suspect.clue == mend.clue()) {
            Some(suspect) => suspect.mends.push(mend),
            None => found.push(SuspectClue { clue: mend.clue(), mends: vec![mend] }),
        }
    }
    found
}

impl SuspectClue {
    /// Such as `The 5 in row 1, column 2`.
    pub fn name(&self, puzzle: &Puzzle) -> Text {
        let (layout, square) = (puzzle.layout(), square_of(self.clue));
        let place = layout.name(square);
        match self.clue {
            Clue::Given(_) => {
                solver::suspect_given(puzzle.givens()[square].map_or(0, |it| it.get()), place)
            }
            Clue::Sum(_) if puzzle.variant() == Variant::Calcudoku => {
                solver::suspect_cage(Shapes::of(puzzle).around(square).clue(), place)
            }
            Clue::Sum(_) => {
                solver::suspect_sum(layout.cage_of(square).map_or(0, |it| it.sum), place)
            }
            Clue::Sign(sign) if layout.row(sign.greater) == layout.row(sign.lesser) => {
                solver::suspect_sign_right(place)
            }
            Clue::Sign(_) => solver::suspect_sign_below(place),
        }
    }

    /// What is marked for it on the board. A sign has a mark of its own.
    pub fn squares(&self, puzzle: &Puzzle) -> SquareSet {
        match self.clue {
            Clue::Given(square) => SquareSet::of(square),
            Clue::Sum(square) => Shapes::of(puzzle).around(square).squares,
            Clue::Sign(_) => SquareSet::EMPTY,
        }
    }
}

/// The square to select in order to edit a clue.
pub fn square_of(clue: Clue) -> Square {
    match clue {
        Clue::Given(square) | Clue::Sum(square) => square,
        Clue::Sign(sign) => sign.greater.min(sign.lesser),
    }
}

impl Mend {
    fn clue(self) -> Clue {
        match self {
            Self::Change(correction) => correction.clue(),
            Self::Remove(clue) => clue,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Change(Correction::Given { digit, .. }) => solver::mend_change(digit),
            Self::Change(Correction::Sum { sum, .. }) => solver::mend_change(sum),
            Self::Change(Correction::Target { operation, target, .. }) => {
                solver::mend_change(format!("{target}{}", operation.operator()))
            }
            Self::Change(Correction::Sign(_)) => solver::mend_turn(),
            Self::Remove(_) => solver::mend_remove(),
        }
    }
}

impl Editor {
    pub fn apply(&mut self, mend: Mend) {
        let mended = self.draft.whole().and_then(|puzzle| match mend {
            Mend::Change(correction) => correction.applied_to(puzzle),
            Mend::Remove(clue) => clue.removed_from(puzzle),
        });
        if let Some(puzzle) = mended {
            self.select(square_of(mend.clue()));
            self.record(None, |editor| editor.edit(|draft, _| Some(draft.with_puzzle(puzzle))));
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use engine::grid::Digit;

    use super::{
        super::{
            draft::Draft,
            drawing::tests::{CALCUDOKU, KILLER},
        },
        *,
    };

    pub const SUDOKU: &str =
        "2.......7.53........7.1...4....9...18.4.7...5..6....3..6.12..4.4..86....1..3.5.9.";

    /// As the worker finds it, for a puzzle that does not have one solution.
    pub fn examined(puzzle: &Puzzle) -> Finding {
        let (verdict, corrections) = (diagnose::diagnose(puzzle), diagnose::corrections(puzzle));
        Finding { verdict, explanation: None, level: None, corrections: corrections.found }
    }

    #[test]
    fn each_kind_of_slip_has_a_button_that_restores_the_puzzle_as_one_step_of_undo() {
        let futoshiki = "4:0,0,0,2,0D,0,0L,0U,0,0,0L,0,4,0,0,0L,";
        for (printed, (right, slip), name, label) in [
            (SUDOKU, ("2.", "21"), "The 1 in row 1, column 2", "Remove it"),
            (SUDOKU, ("2.", "6."), "The 6 in row 1, column 1", "Make it 2"),
            (SUDOKU, ("2.", "7."), "The 7 in row 1, column 1", "Make it 2"),
            (
                futoshiki,
                ("0,0L,0U", "0R,0,0U"),
                "The sign right of row 2, column 2",
                "Turn it round",
            ),
            (KILLER, ("13a8", "14a8"), "The sum 14 in row 1, column 1", "Make it 13"),
            (CALCUDOKU, ("m6", "a6"), "The 6+ cage in row 1, column 1", "Make it 6×"),
        ] {
            let with_entry = |text: &str| {
                let draft = Draft::of(text.parse().unwrap());
                draft.written(Square::new(2), Digit::new(1), true).unwrap()
            };
            let typed = with_entry(&printed.replacen(right, slip, 1));
            let found = find(&typed.puzzle, &examined(&typed.puzzle));
            let suspect =
                found.iter().find(|it| it.name(&typed.puzzle).to_string() == name).expect(name);
            let mut editor = Editor::new(typed.clone());
            editor.apply(
                *suspect.mends.iter().find(|it| it.label().to_string() == label).expect(label),
            );
            assert_eq!(editor.draft, with_entry(printed));
            editor.undo();
            assert_eq!(editor.draft, typed);
        }
    }

    #[test]
    fn a_grid_that_many_changes_would_mend_has_no_suspects() {
        let puzzle: Puzzle = SUDOKU.replacen('2', ".", 1).parse().unwrap();
        let change = |(square, digit)| Correction::Given { square, digit };
        let corrections = puzzle.givens().numbers().map(change).collect();
        assert_eq!(find(&puzzle, &Finding { corrections, ..examined(&puzzle) }), []);
    }
}
