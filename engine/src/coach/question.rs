//! Where the player is, and how much of that the coach may take as known.

use say::{Text, coach};
use serde::{Deserialize, Serialize};

use super::{
    Advice, Highlights, Notation, NoteWarning, PAGE_LENGTH, Proposal,
    check::{conflict, wrong_entries},
};
use crate::{
    Puzzle, Variant,
    grid::{Candidate, DigitSet, Grid, SquareSet},
    logic::{CandidateSet, Passage, Position, Voice, words::Words},
    play::Session,
    search,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub puzzle: Puzzle,
    /// The givens and the entries.
    pub values: Grid,
    /// By square. Squares beyond its end have none.
    pub notes: Vec<DigitSet>,
    /// Whether the notes list every candidate that the player has not ruled out.
    pub notes_are_full: bool,
    /// Whether they are Auto notes, which are also full.
    pub notes_are_auto: bool,
    /// By square, the removals that earlier advice has taught since a number was last taken back.
    pub taught: Vec<DigitSet>,
    pub style: Style,
}

/// The player's choices about how the coach reasons and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    pub notation: Notation,
    /// Whether a step may argue from there being one solution, where the coach has proved that.
    pub uniqueness: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { notation: Notation::Plain, uniqueness: true }
    }
}

impl Style {
    /// The position that the placed numbers make, with the techniques that this style allows.
    pub(crate) fn position(self, puzzle: &Puzzle, values: &Grid) -> Position {
        let position = Position::of(puzzle, values);
        // No technique of another variant needs the proof, and there it can be slow.
        let is_proved = self.uniqueness
            && puzzle.variant() == Variant::Classic
            && search::solve(puzzle).is_ok_and(|solutions| solutions.unique().is_some());
        if is_proved { position.with_one_solution() } else { position }
    }
}

/// What the coach makes of a question whose numbers are all right.
pub(super) struct Standpoint {
    /// From the placed numbers alone.
    pub bare: Position,
    /// Whether the notes are full and have lost no true number. The voice has what they leave out.
    pub starts_from_notes: bool,
    /// What has been taught, and what other notes seem to leave out. It is recalled where a proof
    /// arrives at it, and never believed.
    pub known: CandidateSet,
    pub voice: Voice,
    pub warnings: Vec<NoteWarning>,
}

impl Question {
    /// With no notes and nothing taught.
    pub fn new(puzzle: Puzzle, values: Grid) -> Self {
        Self {
            puzzle,
            values,
            notes: Vec::new(),
            notes_are_full: false,
            notes_are_auto: false,
            taught: Vec::new(),
            style: Style::default(),
        }
    }

    /// Where a game stands.
    pub fn about(session: &Session, style: Style) -> Self {
        Self {
            puzzle: session.puzzle().clone(),
            values: *session.cells().values(),
            notes: session.notes().to_vec(),
            notes_are_full: session.has_full_notes(),
            notes_are_auto: session.has_auto_notes(),
            taught: session.taught().to_vec(),
            style,
        }
    }

    pub(super) fn words(&self) -> Words<'_> {
        Words { layout: self.puzzle.layout(), notation: self.style.notation }
    }

    /// The answer to any question about a grid that cannot be reasoned from.
    pub(super) fn fault(&self, solution: &Grid) -> Option<Advice> {
        let layout = self.puzzle.layout();
        if !self.values.fits(layout) || !solution.fits(layout) {
            return Some(plain_remark(coach::numbers_do_not_fit()));
        }
        if let Some(remark) = conflict(&self.puzzle, &self.values, self.words()) {
            return Some(Advice::remark(remark, Proposal::Nothing));
        }
        let remark = wrong_entries(&self.values, solution, self.words(), PAGE_LENGTH)?;
        Some(Advice::remark(remark, Proposal::Rewind(*solution)))
    }

    pub(super) fn standpoint(&self, solution: &Grid) -> Standpoint {
        let bare = self.style.position(&self.puzzle, &self.values);
        let noted = bare.open(&self.gather(&self.notes));
        let (mut absent, mut warnings) = (CandidateSet::EMPTY, Vec::new());
        for (square, digit) in solution.numbers().filter(|it| self.values[it.0].is_none()) {
            let lost = Candidate::new(square, digit);
            if noted.contains(lost) {
                let left_out = bare.options(square) - noted.digits_at(square);
                absent |= &CandidateSet::product(SquareSet::of(square), left_out);
            } else if self.notes_are_full {
                let text = coach::notes_warning(self.words().square(square)).into();
                warnings.push(NoteWarning { lost, text });
            }
        }
        let starts_from_notes = self.notes_are_full && warnings.is_empty();
        let mut voice = Voice { notation: self.style.notation, ..Voice::default() };
        let mut known = CandidateSet::EMPTY;
        if starts_from_notes {
            voice.struck = absent;
        } else {
            known = self.gather(&self.taught);
            known |= &absent;
        }
        Standpoint { bare, starts_from_notes, known, voice, warnings }
    }

    pub(super) fn gather(&self, by_square: &[DigitSet]) -> CandidateSet {
        let mut all = CandidateSet::EMPTY;
        for (square, &digits) in self.puzzle.layout().squares().iter().zip(by_square) {
            // A set that came through serde may have bits that are no number.
            for digit in digits & self.puzzle.layout().digits() {
                all[digit].insert(square);
            }
        }
        all
    }
}

pub(super) fn plain_remark(text: Text) -> Advice {
    Advice::remark(Passage { text, highlights: Highlights::default() }, Proposal::Nothing)
}
