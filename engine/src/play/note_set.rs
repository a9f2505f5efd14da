use std::ops::Deref;

use crate::{
    grid::{Candidate, Digit, DigitSet, Layout, MAX_SQUARES},
    radix,
};

/// A set of numbers for each square, by square index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoteSet(pub(super) [DigitSet; MAX_SQUARES]);

impl NoteSet {
    /// Reads `notes=` of the solver's link: each square's numbers, with `-` between squares.
    pub fn from_link(layout: &Layout, text: &str) -> Self {
        let notes = layout.squares().iter().zip(text.split('-')).flat_map(|(square, notes)| {
            notes.chars().filter_map(Digit::from_char).map(move |it| Candidate::new(square, it))
        });
        notes.filter(|note| layout.digits().contains(note.digit)).collect()
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, &theirs)| *ours |= theirs);
    }

    pub(super) fn text(&self) -> String {
        radix::sparse(&self.0.map(DigitSet::bits))
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        let mut bits = [0; MAX_SQUARES];
        radix::read_sparse(text, &mut bits)?;
        Some(Self(bits.map(DigitSet::from_bits)))
    }
}

impl Default for NoteSet {
    fn default() -> Self {
        Self([DigitSet::EMPTY; MAX_SQUARES])
    }
}

impl Deref for NoteSet {
    type Target = [DigitSet];

    fn deref(&self) -> &[DigitSet] {
        &self.0
    }
}

impl FromIterator<Candidate> for NoteSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        for Candidate { square, digit } in candidates {
            set.0[square.index()].insert(digit);
        }
        set
    }
}
