//! What a half-drawn killer, jigsaw or Calcudoku still needs.

use engine::{
    Puzzle, Variant,
    grid::{Grid, Layout, SquareSet},
    rule::{Rule, RuleKind},
};
use say::{Text, solver};

use super::{
    editor::Editor,
    shapes::{self, Shape, ShapeKind},
};

/// A larger cage has too many ways to try at every key.
const MOST_SQUARES_TRIED: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Missing {
    /// Mistakes first, and then what is merely not done.
    pub sentences: Vec<Text>,
    /// The shapes that cannot be right as they stand.
    pub faults: SquareSet,
}

/// What is wrong with a shape, if anything is, given the name of its first square.
type Trouble<'a> = &'a dyn Fn(&Shape, Text) -> Option<Text>;

impl Missing {
    /// Nothing for a whole puzzle.
    pub fn of(editor: &Editor) -> Option<Self> {
        let kind = shapes::kind(editor.layout()).filter(|_| editor.draft.whole().is_none())?;
        let mut survey = Survey { editor, kind, missing: Self::default() };
        match editor.layout().variant() {
            Variant::Calcudoku => survey.calculations(),
            Variant::Killer => survey.sums(),
            _ => survey.regions(),
        }
        survey.gaps();
        Some(survey.missing)
    }
}

struct Survey<'a> {
    editor: &'a Editor,
    kind: ShapeKind,
    missing: Missing,
}

impl Survey<'_> {
    fn calculations(&mut self) {
        let (editor, layout) = (self.editor, self.editor.layout());
        self.fault(&|it, at| (!layout.is_joined(it.squares)).then(|| solver::cage_in_pieces(at)));
        self.fault(&|it, at| {
            let takes_two = matches!(it.operation, Some(RuleKind::Subtract | RuleKind::Divide));
            (takes_two && it.squares.len() != 2)
                .then(|| solver::cage_must_be_pair(at, it.squares.len()))
        });
        self.fault(&|it, at| {
            let cage = it.calculation().filter(|_| is_typed(editor, it))?;
            is_out_of_reach(layout, cage)
                .then(|| solver::cage_out_of_reach(at, it.clue(), it.squares.len()))
        });
        self.report(&|it, at| (it.value == 0).then(|| solver::cage_needs_target(at)));
        self.report(&|it, at| {
            (it.value > 0 && it.calculation().is_none()).then(|| solver::cage_needs_operation(at))
        });
    }

    fn sums(&mut self) {
        let (editor, layout) = (self.editor, self.editor.layout());
        let size = layout.size();
        self.fault(&|it, at| {
            (it.squares.len() > size).then(|| solver::cage_too_large(at, it.squares.len(), size))
        });
        self.fault(&|it, at| {
            let is_out_of_reach =
                it.cage().combinations(layout, &Grid::empty(layout)).next().is_none();
            (is_typed(editor, it) && it.squares.len() <= size && is_out_of_reach)
                .then(|| solver::cage_out_of_reach(at, it.value, it.squares.len()))
        });
        self.report(&|it, at| (it.value == 0).then(|| solver::cage_needs_sum(at)));
        let (stated, total) = layout.totals(&editor.draft.shapes.cages());
        if stated > total {
            self.missing.sentences.push(solver::sums_too_large(stated, total));
        }
    }

    fn regions(&mut self) {
        let layout = self.editor.layout();
        let size = layout.size();
        self.fault(&|it, at| {
            (it.squares.len() > size).then(|| solver::region_too_large(at, it.squares.len(), size))
        });
        self.fault(&|it, at| (!layout.is_joined(it.squares)).then(|| solver::region_in_pieces(at)));
        self.report(&|it, at| {
            (it.squares.len() < size).then(|| solver::region_too_small(at, it.squares.len(), size))
        });
    }

    fn gaps(&mut self) {
        let layout = self.editor.layout();
        let free = layout.squares() - self.editor.draft.shapes.covered();
        let Some(first) = free.first() else { return };
        self.missing.sentences.push(match self.kind {
            ShapeKind::Cage => solver::squares_in_no_cage(free.len(), layout.name(first)),
            ShapeKind::Region => solver::squares_in_no_region(free.len(), layout.name(first)),
        });
    }

    /// Reports a trouble that is a mistake, and marks its shapes.
    fn fault(&mut self, trouble: Trouble) {
        let squares = self.report(trouble);
        self.missing.faults |= squares;
    }

    /// Names the first shape that has this trouble, and counts the others. Gives all their squares.
    fn report(&mut self, trouble: Trouble) -> SquareSet {
        let layout = self.editor.layout();
        let check = |it: &Shape| Some((it.squares, trouble(it, layout.name(it.squares.first()?))?));
        let found: Vec<_> = self.editor.draft.shapes.all().iter().filter_map(check).collect();
        if let Some(((_, first), others)) = found.split_first() {
            let others = match (others.len(), self.kind) {
                (0, _) => Text::EMPTY,
                (count, ShapeKind::Cage) => solver::other_cages_too(count),
                (count, ShapeKind::Region) => solver::other_regions_too(count),
            };
            self.missing.sentences.push(first.clone().then(others));
        }
        found.iter().fold(SquareSet::EMPTY, |all, (squares, _)| all | *squares)
    }
}

/// Whether the cage has its number, with no more digits to come.
fn is_typed(editor: &Editor, cage: &Shape) -> bool {
    cage.value > 0 && Some(*cage) != editor.half_summed()
}

fn is_out_of_reach(layout: &Layout, cage: Rule) -> bool {
    let empty = Grid::empty(layout);
    cage.squares.len() <= MOST_SQUARES_TRIED
        && Puzzle::with_rules(layout.size(), empty, vec![cage]).is_ok_and(|alone| {
            alone.constraints().iter().any(|it| it.ways(layout, &empty, 0).is_some())
        })
}

#[cfg(test)]
mod tests {
    use super::{
        super::{
            draft::Draft,
            drawing::tests::{KILLER, blank, draw},
        },
        *,
    };

    fn told(missing: &Missing) -> Vec<String> {
        missing.sentences.iter().map(Text::to_string).collect()
    }

    #[test]
    fn a_killer_is_told_its_impossible_sums_its_missing_ones_and_its_gaps() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[0, 1], "12");
        draw(&mut editor, &[2, 3], "");
        draw(&mut editor, &[4, 5], "");
        draw(&mut editor, &[6, 8], "1");
        let expected = [
            "The cage at row 1, column 1 cannot make 12 with 2 squares.",
            "The cage at row 1, column 3 needs its sum. See 1 other cage too.",
            "27 squares are in no cage, from row 2, column 4.",
        ];
        let missing = Missing::of(&editor).unwrap();
        assert_eq!(told(&missing), expected, "a 1 may be the start of a sum");
        assert_eq!(missing.faults, SquareSet::lowest(2));
        editor.go_on_drawing();
        assert_eq!(Missing::of(&editor).unwrap().faults.len(), 5);
    }

    #[test]
    fn sums_beyond_the_grids_total_are_told_before_it_is_covered() {
        let mut editor = blank(Variant::Killer);
        draw(&mut editor, &[0], "99");
        draw(&mut editor, &[1], "28");
        let sentence = "The sums already make 127, and the grid only 126.".to_owned();
        assert!(told(&Missing::of(&editor).unwrap()).contains(&sentence));
    }

    #[test]
    fn a_jigsaw_is_told_its_regions_of_the_wrong_size() {
        let mut editor = blank(Variant::Jigsaw);
        draw(&mut editor, &[0, 5, 11], "");
        draw(&mut editor, &[6, 10], "");
        let missing = Missing::of(&editor).unwrap();
        let expected = [
            "The region at row 1, column 1 has 7 squares, and needs only 6.",
            "The region at row 2, column 1 has 5 squares, and needs 6.",
            "24 squares are in no region, from row 3, column 1.",
        ];
        assert_eq!((told(&missing), missing.faults.len()), (expected.map(String::from).into(), 7));
    }

    #[test]
    fn a_calcudoku_is_told_its_impossible_cages_and_its_missing_clues() {
        let mut editor = blank(Variant::Calcudoku);
        for (path, keys) in
            [([0, 2], "2-"), ([3, 4], "7*"), ([6, 7], "5"), ([8, 9], "+"), ([10, 11], "30*")]
        {
            draw(&mut editor, &path, keys);
        }
        let expected = [
            "The cage at row 1, column 1 has 3 squares, and − and ÷ take just 2.",
            "The cage at row 1, column 4 cannot make 7× with 2 squares.",
            "The cage at row 2, column 3 needs its target.",
            "The cage at row 2, column 1 needs +, −, × or ÷.",
            "25 squares are in no cage, from row 1, column 6.",
        ];
        assert_eq!(told(&Missing::of(&editor).unwrap()), expected);
    }

    #[test]
    fn a_whole_puzzle_misses_nothing() {
        assert_eq!(Missing::of(&Editor::new(Draft::of(KILLER.parse().unwrap()))), None);
        assert_eq!(Missing::of(&blank(Variant::GreaterThan)), None);
    }
}
