//! The cages of a killer or a Calcudoku, or a jigsaw's regions, as far as they are drawn.

use engine::{
    Puzzle, Variant,
    grid::{Cage, Grid, Layout, Square, SquareSet},
    rule::{Rule, RuleKind},
    sketch::Sketch,
};
use say::{Text, solver};

type Name = fn() -> Text;

/// A Calcudoku's, each with its letter in a link, its name, and the keys that choose it.
pub const OPERATIONS: [(RuleKind, char, Name, &str); 4] = [
    (RuleKind::Add, 'a', solver::add, "+"),
    (RuleKind::Subtract, 's', solver::subtract, "-−"),
    (RuleKind::Multiply, 'm', solver::multiply, "*xX×"),
    (RuleKind::Divide, 'd', solver::divide, "/:÷"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub squares: SquareSet,
    /// A sum or a target, or 0 for none.
    pub value: u32,
    /// Only in a Calcudoku, for a cage of several squares.
    pub operation: Option<RuleKind>,
}

/// They never overlap, and stand in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shapes(Vec<Shape>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShapeKind {
    Cage,
    Region,
}

/// What a grid's shapes are, if a player has to draw any.
pub fn kind(layout: &Layout) -> Option<ShapeKind> {
    match layout.variant() {
        Variant::Killer | Variant::Calcudoku => Some(ShapeKind::Cage),
        Variant::Jigsaw => Some(ShapeKind::Region),
        _ => None,
    }
}

/// Whether all that a puzzle of this kind has can be entered on a blank grid.
pub fn can_be_drawn(variant: Variant) -> bool {
    let is_drawn = |kind: &RuleKind| {
        [RuleKind::Sign, RuleKind::Region, RuleKind::Cage].contains(kind)
            || OPERATIONS.iter().any(|it| it.0 == *kind)
    };
    variant.varying_rules().iter().all(is_drawn)
}

/// What a shape's number stays below.
pub fn value_limit(layout: &Layout) -> u32 {
    match layout.variant() {
        Variant::Killer => 100,
        Variant::Calcudoku => 1_000_000_000,
        _ => 1,
    }
}

impl Shape {
    pub fn of(squares: SquareSet) -> Self {
        Self { squares, value: 0, operation: None }
    }

    /// In a killer, whose sums are small.
    pub fn cage(self) -> Cage {
        Cage { squares: self.squares, sum: self.value as u8 }
    }

    /// In a Calcudoku, once it has its target and any operation that it needs.
    pub fn calculation(self) -> Option<Rule> {
        let kind = self.operation.or((self.squares.len() == 1).then_some(RuleKind::Add))?;
        (self.value > 0).then(|| Rule::new(kind, self.squares, self.value))
    }

    /// A Calcudoku's cage, for a screen reader.
    pub fn spoken(self) -> Text {
        let size = self.squares.len();
        match (self.value, self.calculation()) {
            (0, _) => solver::cage_without_target(size),
            (target, None) => solver::cage_without_operation(size, target),
            _ => solver::cage_with_clue(size, self.clue()),
        }
    }

    /// Such as `12×`, with a question mark for what a Calcudoku's cage still lacks.
    pub fn clue(self) -> String {
        match (self.value, self.operation.map(RuleKind::operator)) {
            (0, operator) => ["?", operator.unwrap_or_default()].concat(),
            (value, None) if self.squares.len() == 1 => value.to_string(),
            (value, operator) => format!("{value}{}", operator.unwrap_or("?")),
        }
    }
}

impl Shapes {
    /// Nothing if one is empty, or if two overlap.
    pub fn new(shapes: Vec<Shape>) -> Option<Self> {
        let count: usize = shapes.iter().map(|shape| shape.squares.len()).sum();
        let (listed, kept) = (shapes.len(), Self::in_order(shapes));
        (kept.0.len() == listed && kept.covered().len() == count).then_some(kept)
    }

    /// None for a kind that is not drawn: its puzzle holds its rules.
    pub fn of(puzzle: &Puzzle) -> Self {
        let shape = |rule: &Rule| {
            let operation = OPERATIONS.iter().map(|it| it.0).find(|&it| it == rule.kind);
            Shape { squares: rule.area(), value: rule.value, operation }
        };
        let rules = puzzle.rules().iter().filter(|_| kind(puzzle.frame()).is_some());
        Self::in_order(rules.map(shape).collect())
    }

    fn in_order(mut shapes: Vec<Shape>) -> Self {
        shapes.retain(|shape| !shape.squares.is_empty());
        shapes.iter_mut().filter(|it| it.squares.len() == 1).for_each(|it| it.operation = None);
        shapes.sort_by_key(|shape| shape.squares.first());
        Self(shapes)
    }

    pub fn all(&self) -> &[Shape] {
        &self.0
    }

    pub fn outlines(&self) -> Vec<SquareSet> {
        self.0.iter().map(|shape| shape.squares).collect()
    }

    pub fn cages(&self) -> Vec<Cage> {
        self.0.iter().map(|shape| shape.cage()).collect()
    }

    /// A Calcudoku's walls and clues.
    pub fn sketch(&self, layout: &Layout) -> Sketch {
        let mut sketch = Sketch::default();
        for shape in &self.0 {
            sketch.region(layout, shape.squares);
            sketch.label(layout, shape.squares, shape.clue());
        }
        sketch
    }

    pub fn covered(&self) -> SquareSet {
        self.0.iter().fold(SquareSet::EMPTY, |all, shape| all | shape.squares)
    }

    /// The squares of the cages that have a number, or of the regions that have their size.
    pub fn finished(&self, layout: &Layout) -> SquareSet {
        let is_finished = |shape: &&Shape| match layout.variant() {
            Variant::Jigsaw => shape.squares.len() == layout.size(),
            _ => shape.value > 0,
        };
        self.0.iter().filter(is_finished).fold(SquareSet::EMPTY, |all, shape| all | shape.squares)
    }

    pub fn at(&self, square: Square) -> Option<Shape> {
        self.0.iter().copied().find(|shape| shape.squares.contains(square))
    }

    /// The square's shape, or a new one of that square alone.
    pub fn around(&self, square: Square) -> Shape {
        self.at(square).unwrap_or(Shape::of(SquareSet::of(square)))
    }

    /// The shape takes its squares from any others. One that it cuts in two becomes two, and the
    /// first of those keeps the clue.
    pub fn with(&self, layout: &Layout, shape: Shape) -> Self {
        let (cut, mut shapes): (Vec<Shape>, _) =
            self.0.iter().partition(|other| other.squares.intersects(shape.squares));
        for mut other in cut {
            let mut rest = other.squares - shape.squares;
            while !rest.is_empty() {
                let piece = layout.first_piece(rest);
                shapes.push(Shape { squares: piece, ..other });
                rest -= piece;
                other = Shape::of(rest);
            }
        }
        shapes.push(shape);
        Self::in_order(shapes)
    }

    pub fn without(&self, square: Square) -> Self {
        Self(self.0.iter().copied().filter(|shape| !shape.squares.contains(square)).collect())
    }

    /// Nothing until they are a whole puzzle's.
    pub fn puzzle(&self, layout: &Layout, givens: Grid) -> Option<Puzzle> {
        match layout.variant() {
            Variant::Jigsaw => Puzzle::jigsaw(layout.size(), givens, &self.outlines()).ok(),
            Variant::Killer => Puzzle::killer(layout.size(), givens, &self.cages()).ok(),
            Variant::Calcudoku if self.covered() == layout.squares() => {
                let cages =
                    self.0.iter().map(|shape| shape.calculation()).collect::<Option<_>>()?;
                Puzzle::with_rules(layout.size(), givens, cages).ok()
            }
            _ => None,
        }
    }
}
