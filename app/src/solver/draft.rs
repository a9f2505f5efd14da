use engine::{
    Puzzle, Variant,
    grid::{Candidate, Digit, Direction, Grid, Layout, Sign, Square},
    import::Setter,
    play::NoteSet,
};

use super::shapes::{self, Shapes};
use crate::components::board::Diagram;

/// A puzzle as typed so far, with the player's own pen entries kept apart from its givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Until the shapes are whole, a blank puzzle's stand in for them here.
    pub puzzle: Puzzle,
    pub shapes: Shapes,
    pub entries: Grid,
    /// From a file. They go on into play.
    pub notes: NoteSet,
    /// For a puzzle from a setter's link. It stays through any mending, as its words may be rules.
    pub setter: Option<Box<Setter>>,
}

impl Draft {
    pub fn of(puzzle: Puzzle) -> Self {
        let (shapes, entries) = (Shapes::of(&puzzle), Grid::empty(puzzle.frame()));
        Self { puzzle, shapes, entries, notes: NoteSet::default(), setter: None }
    }

    pub fn blank(layout: &'static Layout) -> Self {
        Self { shapes: Shapes::default(), ..Self::of(Puzzle::blank(layout)) }
    }

    pub fn is_blank(&self) -> bool {
        self.shapes.all().is_empty()
            && self.setter.is_none()
            && self.puzzle == Puzzle::blank(self.puzzle.frame())
    }

    /// The puzzle, unless its cages or regions are still to be finished.
    pub fn whole(&self) -> Option<&Puzzle> {
        (self.shapes == Shapes::of(&self.puzzle)).then_some(&self.puzzle)
    }

    /// The same entries and notes, on a puzzle whose clues have been mended.
    pub fn with_puzzle(&self, puzzle: Puzzle) -> Self {
        Self { shapes: Shapes::of(&puzzle), puzzle, ..self.clone() }
    }

    pub fn with_shapes(&self, shapes: Shapes) -> Self {
        let (layout, givens) = (self.puzzle.frame(), *self.puzzle.givens());
        debug_assert!(shapes::kind(layout).is_some());
        let puzzle = shapes.puzzle(layout, givens).unwrap_or_else(|| {
            Puzzle::blank(layout).with_givens(givens).expect("the grid is the same")
        });
        Self { puzzle, shapes, ..self.clone() }
    }

    /// The same numbers under other rules, if they are a Sudoku's of that size. So a photographed
    /// grid can be made an X. Numbers are never carried away from rules that cannot be entered again.
    pub fn as_kind(&self, layout: &'static Layout) -> Self {
        let (blank, own) = (Self::blank(layout), self.puzzle.frame());
        let is_alike =
            (own.variant().game(), own.size()) == (layout.variant().game(), layout.size());
        let can_leave = shapes::can_be_drawn(own.variant());
        match blank.puzzle.with_givens(*self.puzzle.givens()) {
            Ok(puzzle) if is_alike && can_leave => {
                Self { puzzle, shapes: blank.shapes, ..self.clone() }
            }
            _ => blank,
        }
    }

    /// The grid with its shapes as they are drawn, and its numbers.
    pub fn diagram(&self) -> Diagram {
        let diagram = Diagram { values: self.values(), ..Diagram::of(&self.puzzle) };
        match self.puzzle.variant() {
            Variant::Jigsaw => diagram.with_draft(Vec::new(), self.shapes.outlines()),
            Variant::Killer => diagram.with_draft(self.shapes.cages(), Vec::new()),
            Variant::Calcudoku if self.whole().is_none() => {
                let draft_cages =
                    self.shapes.all().iter().map(|it| (it.squares, it.spoken())).collect();
                Diagram {
                    draft: Some(self.shapes.sketch(self.puzzle.frame())),
                    draft_cages,
                    ..diagram
                }
            }
            _ => diagram,
        }
    }

    /// Givens and entries together.
    pub fn values(&self) -> Grid {
        let mut values = self.entries;
        self.puzzle.givens().numbers().for_each(|(square, digit)| values[square] = Some(digit));
        values
    }

    /// The pen never overwrites a given.
    pub fn written(&self, square: Square, value: Option<Digit>, with_pen: bool) -> Option<Self> {
        let (mut givens, mut entries) = (*self.puzzle.givens(), self.entries);
        if with_pen && givens[square].is_some() {
            return None;
        }
        (givens[square], entries[square]) = if with_pen { (None, value) } else { (value, None) };
        let puzzle = self.puzzle.with_givens(givens).ok()?;
        let mut setter = self.setter.clone();
        setter.iter_mut().for_each(|it| it.is_changed |= puzzle != self.puzzle);
        entries.fits(puzzle.frame()).then_some(Self { puzzle, entries, setter, ..self.clone() })
    }

    /// Its setter, while all the clues are still that setter's own.
    pub fn as_set(&self) -> Option<&Setter> {
        self.setter.as_deref().filter(|setter| !setter.is_changed)
    }

    /// From no sign, to this square being the greater, to its being the smaller, and round again.
    pub fn with_next_sign(&self, square: Square, direction: Direction) -> Option<Self> {
        let layout = self.puzzle.frame();
        let lesser =
            layout.neighbour(square, direction).filter(|_| layout.variant().has_signs())?;
        let falling = Sign { greater: square, lesser };
        let mut signs = self.puzzle.signs().to_vec();
        signs.retain(|&sign| sign != falling && sign != falling.reversed());
        match (self.puzzle.has_sign(falling), self.puzzle.has_sign(falling.reversed())) {
            (false, false) => signs.push(falling),
            (true, false) => signs.push(falling.reversed()),
            (_, true) => {}
        }
        Some(Self {
            puzzle: self.puzzle.with_clues(*self.puzzle.givens(), signs).ok()?,
            ..self.clone()
        })
    }

    /// The notes, but for those under a number.
    pub fn open_notes(&self) -> NoteSet {
        let empty = self.puzzle.frame().squares() - self.values().filled();
        empty
            .iter()
            .flat_map(|at| self.notes[at.index()].iter().map(move |it| Candidate::new(at, it)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_cycles_through_both_signs_and_back_to_none() {
        let blank = Draft::blank(Layout::latin(4).unwrap());
        let next = |draft: &Draft| draft.with_next_sign(Square::new(0), Direction::Right).unwrap();
        assert!(next(&blank).puzzle.to_string().starts_with("4:0R,0,"));
        assert!(next(&next(&blank)).puzzle.to_string().starts_with("4:0,0L,"));
        assert_eq!(next(&next(&next(&blank))), blank);
    }

    #[test]
    fn another_kind_of_the_same_size_keeps_the_numbers_and_no_other_does() {
        let typed = Draft::blank(Layout::sudoku()).written(Square::new(0), Digit::new(5), false);
        let as_kind =
            |variant, size| typed.as_ref().unwrap().as_kind(Layout::of(variant, size).unwrap());
        assert_eq!(as_kind(Variant::X, 9).puzzle.to_string(), "3x3x:5zzzb");
        assert_eq!(as_kind(Variant::Jigsaw, 9).address().as_str(), "/solver?draft=1.jigsaw.9..5_0");
        assert!(
            as_kind(Variant::Killer, 6).is_blank() && as_kind(Variant::Futoshiki, 9).is_blank()
        );
    }
}
