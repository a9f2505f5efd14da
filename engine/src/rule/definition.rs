//! What a rule's file has to say, and what it says it to.

use say::{Text, rules};

use super::{Constraint, Demand, Idea, Rule, RuleKind, ShapeError};
use crate::{
    grid::{Cage, Digit, DigitSet, Houses, Layout, MAX_SIZE, Sign, Square, SquareSet},
    sketch::Sketch,
};

pub(crate) struct Definition {
    /// Its letters in the text form. Links hold them, so they never change.
    pub code: &'static str,
    pub form: Form,
    /// The value that goes without saying.
    pub usual_value: u32,
    /// Whether its value, and its squares beyond what the form says, make sense.
    pub fits: fn(&Rule, &Layout) -> bool,
    /// What to say if they do not.
    pub fault: ShapeError,
    /// The first shape: squares that must differ.
    pub part: fn(&Rule, &Layout, &mut Parting),
    /// The other two: pairs and arithmetic.
    pub constrain: fn(&Rule, &mut Constraining),
    pub draw: fn(&Rule, &Layout, &mut Sketch),
    pub words: Wording,
}

/// How a rule's squares lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// It has none.
    WholeGrid,
    /// Their order means nothing.
    Area,
    /// Two that share an edge, in either order.
    Edge,
    /// Their order matters.
    Line,
}

/// Each is a whole message.
pub(crate) struct Wording {
    /// Its line in a puzzle's rules, given its value.
    pub line: fn(u32) -> Text,
    /// Such as `the thermometer at row 1, column 4`.
    pub name: fn(&Mention) -> Text,
    /// A sentence on what this one asks.
    pub demand: fn(&Mention) -> Text,
    /// For a screen reader, on the square at a place in the rule. None where the grid says it.
    pub spoken: fn(&Rule, usize, &Layout) -> Option<Text>,
    /// A few words to stand beside the grid, for a rule that draws nothing on it.
    pub reminder: Option<fn() -> Text>,
    /// What squares that it keeps apart are said to share.
    pub shared: fn() -> Text,
    /// What stands between its numbers when they are listed.
    pub operator: &'static str,
}

/// What a sentence about one rule can say of it.
pub(crate) struct Mention {
    /// The name of its first square.
    pub at: Text,
    /// The names of the squares in question.
    pub squares: Text,
    pub count: usize,
    pub value: u32,
}

/// A rule for the whole grid that does nothing. Each definition starts from it.
pub(super) const PLAIN: Definition = Definition {
    code: "",
    form: Form::WholeGrid,
    usual_value: 0,
    fits: |rule, _| rule.value == 0,
    fault: ShapeError::WholeGrid,
    part: |_, _, _| {},
    constrain: |_, _| {},
    draw: |_, _, _| {},
    words: Wording {
        line: |_| Text::EMPTY,
        name: |_| Text::EMPTY,
        demand: |_| Text::EMPTY,
        spoken: |_, _, _| None,
        reminder: None,
        shared: Text::default,
        operator: "",
    },
};

/// Gathers the squares that must differ, and what the fast paths for cages and signs need.
#[derive(Default)]
pub(crate) struct Parting {
    pub houses: Houses,
    pub groups: Vec<SquareSet>,
    pub cages: Vec<Cage>,
    pub signs: Vec<Sign>,
}

/// Gathers one rule's constraints.
pub(crate) struct Constraining<'a> {
    pub layout: &'a Layout,
    /// All the puzzle's, since a rule about missing marks has to know the marks.
    pub rules: &'a [Rule],
    pub rule: usize,
    pub constraints: &'a mut Vec<Constraint>,
}

impl Constraining<'_> {
    pub fn add(&mut self, idea: Idea, squares: Vec<Square>, demand: Demand) {
        self.constraints.push(Constraint::new(self.layout, self.rule, idea, squares, demand));
    }

    pub fn pair(&mut self, idea: Idea, squares: [Square; 2], allows: &dyn Fn(u32, u32) -> bool) {
        let must_differ = self.layout.peers(squares[0]).contains(squares[1]);
        let number = |digit: Digit| u32::from(digit.get());
        let mut tables = [[DigitSet::EMPTY; MAX_SIZE]; 2];
        for one in self.layout.digits() {
            for other in self.layout.digits() {
                if !(must_differ && one == other) && allows(number(one), number(other)) {
                    tables[0][one.index()].insert(other);
                    tables[1][other.index()].insert(one);
                }
            }
        }
        self.add(idea, squares.into(), Demand::Pair(tables));
    }

    /// A pair for each two neighbours with none of the `marks` between them.
    pub fn unmarked(&mut self, marks: &[RuleKind], allows: &dyn Fn(u32, u32) -> bool) {
        let (layout, rules) = (self.layout, self.rules);
        for edge in layout.edges() {
            if !rules.iter().any(|rule| marks.contains(&rule.kind) && rule.squares == edge) {
                self.pair(Idea::Partners, edge, allows);
            }
        }
    }

    /// A square that is named twice counts twice.
    pub fn sum(&mut self, idea: Idea, terms: impl Iterator<Item = (Square, i32)>, total: u32) {
        let (mut squares, mut weights) = (Vec::new(), Vec::new());
        for (square, weight) in terms {
            match squares.iter().position(|&known| known == square) {
                Some(place) => weights[place] += weight,
                None => {
                    squares.push(square);
                    weights.push(weight);
                }
            }
        }
        self.add(idea, squares, Demand::Sum { weights, total: total.cast_signed() });
    }

    /// The squares' numbers all differ, and make a set that `allows` accepts.
    pub fn set(&mut self, idea: Idea, squares: SquareSet, allows: &dyn Fn(DigitSet) -> bool) {
        let sets = (0..=self.layout.digits().bits()).map(DigitSet::from_bits);
        let sets = sets.filter(|&set| set.len() == squares.len() && allows(set)).collect();
        self.add(idea, squares.iter().collect(), Demand::OneOf(sets));
    }
}

/// Where the other square of an edge lies, for a screen reader.
pub(super) fn other_side(rule: &Rule, place: usize, layout: &Layout) -> Text {
    match layout.way(rule.squares[place], rule.squares[1 - place]) {
        (-1, _) => rules::side_above(),
        (1, _) => rules::side_below(),
        (_, -1) => rules::side_left(),
        _ => rules::side_right(),
    }
}

/// Where a line goes from the square at a place in it, for a screen reader.
pub(super) fn onward(rule: &Rule, place: usize, layout: &Layout) -> Text {
    const WAYS: [[fn() -> Text; 3]; 3] = [
        [rules::way_up_left, rules::way_up, rules::way_up_right],
        [rules::way_left, rules::way_ends, rules::way_right],
        [rules::way_down_left, rules::way_down, rules::way_down_right],
    ];
    let square = rule.squares[place];
    let (down, across) = layout.way(square, *rule.squares.get(place + 1).unwrap_or(&square));
    WAYS[(down.signum() + 1) as usize][(across.signum() + 1) as usize]()
}
