//! What a half-drawn killer, jigsaw or Calcudoku still needs.

use engine::{
    Puzzle, Variant,
    grid::{Grid, Layout, SquareSet},
    rule::{Rule, RuleKind},
};

use super::{
    editor::Editor,
    shapes::{self, Shape},
};
use crate::words;

/// A larger cage has too many ways to try at every key.
const MOST_SQUARES_TRIED: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Missing {
    /// Mistakes first, and then what is merely not done.
    pub sentences: Vec<String>,
    /// The shapes that cannot be right as they stand.
    pub faults: SquareSet,
}

impl Missing {
    /// Nothing for a whole puzzle.
    pub fn of(editor: &Editor) -> Option<Self> {
        let (layout, drawn) = (editor.layout(), &editor.draft.shapes);
        let noun = shapes::noun(layout).filter(|_| editor.draft.whole().is_none())?;
        let (size, is_killer) = (layout.size(), layout.variant() == Variant::Killer);
        let count = |shape: &Shape| words::count(shape.squares.len(), "square");
        let mut missing = Self::default();
        // Names the first shape that has this trouble, and counts the others.
        let mut report = |is_fault: bool, trouble: &dyn Fn(&Shape) -> Option<String>| {
            let found = drawn.all().iter().filter_map(|it| Some((it.squares, trouble(it)?)));
            let found: Vec<_> = found.collect();
            let Some((first, words)) = found.first() else { return };
            let others = match found.len() - 1 {
                0 => String::new(),
                others => format!(" See {} too.", words::count(others, &format!("other {noun}"))),
            };
            missing
                .sentences
                .push(format!("The {noun} at {} {words}.{others}", place(layout, *first)));
            found.iter().filter(|_| is_fault).for_each(|(squares, _)| missing.faults |= *squares);
        };

        let is_calcudoku = layout.variant() == Variant::Calcudoku;
        let is_typed = |it: &Shape| it.value > 0 && Some(*it) != editor.half_summed();
        report(true, &|it| {
            let limit = if is_killer { "can have at most" } else { "needs only" };
            (it.squares.len() > size && !is_calcudoku)
                .then(|| format!("has {}, and {limit} {size}", count(it)))
        });
        if is_calcudoku {
            report(true, &|it| (!layout.is_joined(it.squares)).then(|| "is in pieces".into()));
            report(true, &|it| {
                let takes_two = matches!(it.operation, Some(RuleKind::Subtract | RuleKind::Divide));
                (takes_two && it.squares.len() != 2)
                    .then(|| format!("has {}, and − and ÷ take just 2", count(it)))
            });
            report(true, &|it| {
                let cage = it.calculation().filter(|_| is_typed(it))?;
                is_out_of_reach(layout, cage)
                    .then(|| format!("cannot make {} with {}", it.clue(), count(it)))
            });
            report(false, &|it| (it.value == 0).then(|| "needs its target".into()));
            report(false, &|it| {
                (it.value > 0 && it.calculation().is_none()).then(|| "needs +, −, × or ÷".into())
            });
        } else if is_killer {
            report(true, &|it| {
                let is_out_of_reach =
                    it.cage().combinations(layout, &Grid::empty(layout)).next().is_none();
                (is_typed(it) && it.squares.len() <= size && is_out_of_reach)
                    .then(|| format!("cannot make {} with {}", it.value, count(it)))
            });
            report(false, &|it| (it.value == 0).then(|| "needs its sum".into()));
        } else {
            report(true, &|it| (!layout.is_joined(it.squares)).then(|| "is in pieces".into()));
            report(false, &|it| {
                (it.squares.len() < size).then(|| format!("has {}, and needs {size}", count(it)))
            });
        }
        let (stated, total) = layout.totals(&drawn.cages());
        if is_killer && stated > total {
            missing
                .sentences
                .push(format!("The sums already make {stated}, and the grid only {total}."));
        }
        let free = layout.squares() - drawn.covered();
        let start = place(layout, free);
        match free.len() {
            0 => {}
            1 => missing.sentences.push(format!("The square at {start} is in no {noun}.")),
            many => {
                missing.sentences.push(format!("{many} squares are in no {noun}, from {start}."))
            }
        }
        Some(missing)
    }
}

fn is_out_of_reach(layout: &Layout, cage: Rule) -> bool {
    let empty = Grid::empty(layout);
    cage.squares.len() <= MOST_SQUARES_TRIED
        && Puzzle::with_rules(layout.size(), empty, vec![cage]).is_ok_and(|alone| {
            alone.constraints().iter().any(|it| it.ways(layout, &empty, 0).is_some())
        })
}

fn place(layout: &Layout, squares: SquareSet) -> String {
    squares.first().map(|first| layout.name(first)).unwrap_or_default()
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
        assert_eq!(missing.sentences, expected, "a 1 may be the start of a sum");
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
        assert!(Missing::of(&editor).unwrap().sentences.contains(&sentence));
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
        assert_eq!(
            (missing.sentences, missing.faults.len()),
            (expected.map(String::from).into(), 7)
        );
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
        assert_eq!(Missing::of(&editor).unwrap().sentences, expected);
    }

    #[test]
    fn a_whole_puzzle_misses_nothing() {
        assert_eq!(Missing::of(&Editor::new(Draft::of(KILLER.parse().unwrap()))), None);
        assert_eq!(Missing::of(&blank(Variant::GreaterThan)), None);
    }
}
