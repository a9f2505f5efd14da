//! A killer's cages or a jigsaw's regions, as far as they are drawn.

use engine::{
    Puzzle, Variant,
    grid::{Cage, Grid, Layout, Square, SquareSet},
};

/// They never overlap, and stand in reading order. A region is kept as a cage, and a sum of 0 is
/// none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shapes(Vec<Cage>);

/// What a grid's shapes are called, if a player has to draw any.
pub fn noun(layout: &Layout) -> Option<&'static str> {
    match layout.variant() {
        Variant::Killer => Some("cage"),
        Variant::Jigsaw => Some("region"),
        _ => None,
    }
}

impl Shapes {
    /// Nothing if one is empty, or if two overlap.
    pub fn new(shapes: Vec<Cage>) -> Option<Self> {
        let count: usize = shapes.iter().map(|shape| shape.squares.len()).sum();
        let (listed, kept) = (shapes.len(), Self::in_order(shapes));
        (kept.0.len() == listed && kept.covered().len() == count).then_some(kept)
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let regions = puzzle.layout().boxes().iter();
        Self::in_order(match puzzle.variant() {
            Variant::Jigsaw => regions.map(|it| Cage { squares: it.squares, sum: 0 }).collect(),
            _ => puzzle.cages().to_vec(),
        })
    }

    fn in_order(mut shapes: Vec<Cage>) -> Self {
        shapes.retain(|shape| !shape.squares.is_empty());
        shapes.sort_by_key(|shape| shape.squares.first());
        Self(shapes)
    }

    pub fn all(&self) -> &[Cage] {
        &self.0
    }

    pub fn outlines(&self) -> Vec<SquareSet> {
        self.0.iter().map(|shape| shape.squares).collect()
    }

    pub fn covered(&self) -> SquareSet {
        self.0.iter().fold(SquareSet::EMPTY, |all, shape| all | shape.squares)
    }

    /// The squares of the cages that have a sum, or of the regions that have their size.
    pub fn finished(&self, layout: &Layout) -> SquareSet {
        let is_finished = |shape: &&Cage| match layout.variant() {
            Variant::Jigsaw => shape.squares.len() == layout.size(),
            _ => shape.sum > 0,
        };
        self.0.iter().filter(is_finished).fold(SquareSet::EMPTY, |all, shape| all | shape.squares)
    }

    pub fn at(&self, square: Square) -> Option<Cage> {
        self.0.iter().copied().find(|shape| shape.squares.contains(square))
    }

    /// The square's shape, or a new one of that square alone.
    pub fn around(&self, square: Square) -> Cage {
        self.at(square).unwrap_or(Cage { squares: SquareSet::of(square), sum: 0 })
    }

    /// The shape takes its squares from any others. One that it cuts in two becomes two, and the
    /// first of those keeps the sum.
    pub fn with(&self, layout: &Layout, shape: Cage) -> Self {
        let (cut, mut shapes): (Vec<Cage>, _) =
            self.0.iter().partition(|other| other.squares.intersects(shape.squares));
        for Cage { squares, mut sum } in cut {
            let mut rest = squares - shape.squares;
            while !rest.is_empty() {
                let piece = layout.first_piece(rest);
                shapes.push(Cage { squares: piece, sum: std::mem::take(&mut sum) });
                rest -= piece;
            }
        }
        shapes.push(shape);
        Self::in_order(shapes)
    }

    pub fn without(&self, square: Square) -> Self {
        Self(self.0.iter().copied().filter(|shape| !shape.squares.contains(square)).collect())
    }

    /// Nothing until they are a whole killer's or jigsaw's.
    pub fn puzzle(&self, layout: &Layout, givens: Grid) -> Option<Puzzle> {
        match layout.variant() {
            Variant::Jigsaw => Puzzle::jigsaw(layout.size(), givens, &self.outlines()).ok(),
            Variant::Killer => Puzzle::killer(layout.size(), givens, &self.0).ok(),
            _ => None,
        }
    }
}
