//! One constraint in one position: what these techniques all start from.

use super::super::prelude::*;
use crate::{
    grid::Square,
    rule::{Constraint, Idea, Rule},
};

pub(super) struct Cited<'a> {
    place: usize,
    pub constraint: &'a Constraint,
    pub position: &'a Position,
    /// For each of its squares.
    pub options: Vec<DigitSet>,
}

impl<'a> Cited<'a> {
    fn new(position: &'a Position, (place, constraint): (usize, &'a Constraint)) -> Self {
        let options = constraint.squares.iter().map(|&square| position.options(square)).collect();
        Self { place, constraint, position, options }
    }

    /// Those with one of these ideas that have an empty square.
    pub fn all(position: &'a Position, ideas: &'a [Idea]) -> impl Iterator<Item = Self> {
        let is_wanted = |(_, it): &(usize, &Constraint)| {
            ideas.contains(&it.idea) && it.area.intersects(position.empty)
        };
        position.rules().general_constraints().filter(is_wanted).map(|it| Self::new(position, it))
    }

    /// The one that a step rests on.
    pub fn of(telling: &Telling<'a>) -> Self {
        let (place, _) = telling.evidence.constraint.expect("its technique names a constraint");
        Self::new(telling.position, (place, &telling.position.rules().constraints()[place]))
    }

    pub fn rule(&self) -> &'a Rule {
        &self.position.rules().list()[self.constraint.rule]
    }

    pub fn open(&self) -> SquareSet {
        self.constraint.area & self.position.empty
    }

    pub fn squares(&self) -> impl Iterator<Item = (usize, Square)> + use<'a> {
        self.constraint.squares.iter().copied().enumerate()
    }

    pub fn evidence(&self, squares: SquareSet) -> Evidence {
        Evidence {
            constraint: Some((self.place, self.constraint.area)),
            squares,
            ..Evidence::default()
        }
    }

    /// A sentence on what its rule asks.
    pub fn demand(&self, telling: &Telling) -> Text {
        telling.words.demand(self.rule(), self.constraint.area)
    }

    /// The lost candidates without whose loss `holds` would fail, given each square's options.
    ///
    /// It leans on placed numbers where it can, since a player sees those without being shown.
    pub fn premises(&self, holds: &dyn Fn(&[DigitSet]) -> bool) -> CandidateSet {
        let (position, layout) = (self.position, self.position.layout());
        let (mut options, mut premises) = (self.options.clone(), CandidateSet::EMPTY);
        for wants_visible in [false, true] {
            for (place, square) in self.squares() {
                let is_filled = !position.empty.contains(square);
                let taken = position.possible.digits_in(layout.peers(square) - position.empty);
                let visible = if is_filled { layout.digits() } else { taken };
                let lost = layout.digits() - self.options[place];
                for digit in if wants_visible { lost & visible } else { lost - visible } {
                    options[place].insert(digit);
                    if is_filled || !holds(&options) {
                        options[place].remove(digit);
                        premises[digit].insert(square);
                    }
                }
            }
        }
        premises
    }
}
