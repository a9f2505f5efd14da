//! Showing a step: its words, and what the board draws.

use serde::{Deserialize, Serialize};

use super::{CandidateSet, Position, Step, step::Evidence, words};
use crate::grid::{Candidate, DigitSet, House, Sign, Square, SquareSet};

/// What the board draws beside an explanation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// Where to look: tinted.
    pub region: SquareSet,
    /// The squares that the reason rests on: outlined.
    pub evidence: SquareSet,
    /// Conflicting or wrong squares.
    pub faults: SquareSet,
    /// The signs that the reason rests on.
    pub signs: Vec<Sign>,
    /// Drawn in place of the player's notes in these squares. Includes keys and removals.
    pub candidates: Vec<(Square, DigitSet)>,
    /// Circled.
    pub keys: Vec<Candidate>,
    /// Struck out.
    pub removals: Vec<Candidate>,
    pub links: Vec<Link>,
    pub placement: Option<Candidate>,
}

/// A line between two candidates. If strong, at least one is true; if weak, at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub strong: bool,
}

/// A step in the position that it is taken from, while its technique explains it.
pub(super) struct Telling<'a> {
    pub position: &'a Position,
    pub step: &'a Step,
    pub evidence: &'a Evidence,
    pub picture: Picture,
}

impl Telling<'_> {
    pub fn name(&self, square: Square) -> String {
        self.position.layout.name(square)
    }

    pub fn names(&self, squares: SquareSet, conjunction: &str) -> String {
        words::squares(self.position.layout, squares, conjunction)
    }

    /// The house of a pattern that lies in one.
    pub fn house(&self) -> &'static House {
        self.evidence.houses.members(self.position.layout)[0]
    }

    pub fn houses(&self) -> String {
        words::houses(&self.evidence.houses.members(self.position.layout), "and")
    }

    pub fn crossing(&self) -> String {
        words::houses(&self.evidence.crossing.members(self.position.layout), "and")
    }

    /// The removals that are news in this position.
    pub fn removed(&self) -> CandidateSet {
        self.position.open(&self.step.removals)
    }

    pub fn conclusion(&self) -> String {
        words::removals(self.position.layout, &self.removed())
    }

    /// The conclusion for a number that must be in one of the squares just named.
    pub fn conclusion_by_sight(&self) -> String {
        let targets = self.removed().squares();
        let houses = if self.position.layout.boxes().is_empty() {
            "row or column"
        } else {
            "row, column or box"
        };
        let (subject, verb, pronoun) = if targets.len() == 1 {
            ("", "shares", "it")
        } else {
            ("the squares in ", "share", "they")
        };
        format!(
            "{subject}{} {verb} a {houses} with each of them, so {pronoun} cannot be {}",
            self.names(targets, "and"),
            self.evidence.digits
        )
    }

    /// Such as `row 3 needs a 5, which can only go in column 2 or 7`.
    pub fn confinement(&self, house: &House, places: SquareSet) -> String {
        format!(
            "{} needs {}, which can only go in {}",
            words::house(house),
            words::a_digit(self.evidence.digits),
            words::within(self.position.layout, house, places, "or")
        )
    }

    /// Such as `row 3 must have its 5 in column 2`.
    pub fn only_place(&self, house: &House, Candidate { square, digit }: Candidate) -> String {
        let place = words::within(self.position.layout, house, SquareSet::of(square), "or");
        format!("{} must have its {digit} in {place}", words::house(house))
    }

    /// Such as `row 2, column 3 must be 5`.
    pub fn placed(&self, verb: &str) -> String {
        self.step.placement.map(|placement| self.state(placement, verb)).unwrap_or_default()
    }

    /// Such as `row 2, column 3 is not 5`.
    pub fn state(&self, candidate: Candidate, verb: &str) -> String {
        format!("{} {verb} {}", self.name(candidate.square), candidate.digit)
    }

    pub fn link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        self.picture.links.push(Link { from, to, strong });
    }

    /// Marks the signs that join any two of the squares.
    pub fn mark_signs(&mut self, squares: SquareSet) {
        for one in squares {
            for other in squares {
                if let Some(sign) = self.position.signs.between(one, other)
                    && !self.picture.signs.contains(&sign)
                {
                    self.picture.signs.push(sign);
                }
            }
        }
    }
}

impl Step {
    /// The full reason in words, and its picture. `position` is the one just before the step.
    pub fn explain(&self, position: &Position) -> (String, Picture) {
        let evidence = &self.evidence;
        let mut picture = Picture {
            region: self.whereabouts(position).1,
            evidence: evidence.squares,
            placement: self.placement,
            ..Picture::default()
        };
        if self.placement.is_none() {
            let removed = position.open(&self.removals);
            let mut keys = CandidateSet::product(evidence.squares, evidence.digits);
            for &candidate in &evidence.path {
                keys.insert(candidate);
            }
            keys -= &removed;
            picture.keys = position.open(&keys).to_vec();
            picture.removals = removed.to_vec();
            for square in (evidence.squares | removed.squares()) & position.empty {
                picture.candidates.push((square, position.options(square)));
            }
        }
        let mut telling = Telling { position, step: self, evidence, picture };
        let text = (self.technique.rung().method.explain)(&mut telling);
        (words::sentences(&text), telling.picture)
    }

    /// Where to look for the step, in words that give no number away and as squares.
    pub fn whereabouts(&self, position: &Position) -> (String, SquareSet) {
        let (layout, evidence) = (position.layout, &self.evidence);
        let houses = evidence.houses.members(layout);
        if !houses.is_empty() {
            return (words::houses(&houses, "and"), evidence.houses.squares(layout));
        }
        let start = self.placement.or(evidence.path.first().copied());
        let squares = start.map_or(evidence.squares, |start| SquareSet::of(start.square));
        (words::squares(layout, squares, "and"), squares)
    }
}
