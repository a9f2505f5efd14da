//! Singles and bounds across signs, applied in bulk with no record of why.
//!
//! Nearly all of the generator's time goes here. It reaches the same position as the steps of
//! those techniques do, and a property test holds it to that.

use super::{CandidateSet, Position, signs::Bound};
use crate::grid::{Cage, Candidate, Digit, SquareSet};

/// The position has no solution.
pub(crate) struct Contradiction;

impl Position {
    pub(crate) fn propagate(&mut self) -> Result<(), Contradiction> {
        let has_signs = self.signs.has_any();
        // Each number's board when it was last searched for hidden singles.
        let mut searched = CandidateSet::EMPTY;
        loop {
            if has_signs {
                self.tighten(Bound::Floor);
                self.tighten(Bound::Ceiling);
            }
            if self.place_naked_singles()? {
                continue;
            }
            let empty = self.empty;
            for digit in self.layout.digits() {
                if self.possible[digit] != searched[digit] && !self.empty.is_empty() {
                    searched[digit] = self.possible[digit];
                    self.place_hidden_singles(digit)?;
                }
            }
            if self.empty == empty {
                return if self.broken_cage().is_some() { Err(Contradiction) } else { Ok(()) };
            }
        }
    }

    /// As [`Self::propagate`], and with all that each general constraint rules out by itself.
    pub(crate) fn settle(&mut self) -> Result<(), Contradiction> {
        let mut seen = None;
        loop {
            self.propagate()?;
            if !self.narrow_constraints(usize::MAX, &mut seen) {
                return Ok(());
            }
        }
    }

    /// Takes out what no way of meeting a general constraint uses, from those with no more than
    /// `most_open` empty squares, and says whether there was any. It passes over constraints whose
    /// squares are as they were in `seen`.
    pub(super) fn narrow_constraints(
        &mut self,
        most_open: usize,
        seen: &mut Option<(CandidateSet, SquareSet)>,
    ) -> bool {
        if !self.layout.is_general() {
            return false;
        }
        let mut changed = seen.map_or(self.layout.squares(), |(mut lost, empty)| {
            lost -= &self.possible;
            lost.squares() | (empty - self.empty)
        });
        let (mut options, mut narrowed) = (self.possible.by_square(), SquareSet::EMPTY);
        while !changed.is_empty() {
            let due = std::mem::take(&mut changed);
            for (_, constraint) in self.layout.general_constraints() {
                if constraint.area.intersects(due)
                    && (constraint.area & self.empty).len() <= most_open
                {
                    changed |= constraint.narrow_grid(&mut options).0;
                }
            }
            narrowed |= changed;
        }
        for square in narrowed {
            for digit in self.layout.digits() - options[square.index()] {
                self.possible[digit].remove(square);
            }
        }
        *seen = Some((self.possible, self.empty));
        !narrowed.is_empty()
    }

    /// A full cage whose numbers miss its sum.
    pub(super) fn broken_cage(&self) -> Option<&Cage> {
        let mut full = self.layout.cages().iter().filter(|it| !it.squares.intersects(self.empty));
        full.find(|cage| self.possible.digits_in(cage.squares).sum() != usize::from(cage.sum))
    }

    /// One sweep in from the end carries a bound along every run of signs.
    #[inline]
    fn tighten(&mut self, bound: Bound) {
        let layout = self.layout.frame;
        let mut with_nothing_nearer = layout.squares();
        for rank in 0..layout.size() {
            let board = &mut self.possible[bound.digit(layout, rank)];
            *board -= self.signs.pushed_by(with_nothing_nearer, bound);
            with_nothing_nearer -= *board;
        }
    }

    /// Whether there were any.
    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let (mut once, mut twice) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for &board in &self.possible.0 {
            twice |= once & board;
            once |= board;
        }
        if once != self.layout.squares() {
            return Err(Contradiction);
        }
        let (layout, singles) = (&*self.layout, self.empty - twice);
        for board in &mut self.possible.0 {
            for square in *board & singles {
                *board -= layout.peers(square);
            }
        }
        self.empty -= singles;
        Ok(!singles.is_empty())
    }

    fn place_hidden_singles(&mut self, digit: Digit) -> Result<(), Contradiction> {
        let board = self.possible[digit];
        let mut alone = 0;
        for house in self.layout.houses() {
            let places = (board & house.squares).bits();
            if places == 0 {
                return Err(Contradiction);
            }
            alone |= if places & (places - 1) == 0 { places } else { 0 };
        }
        for square in SquareSet::from_bits(alone) & self.empty {
            self.place(Candidate::new(square, digit));
        }
        Ok(())
    }
}
