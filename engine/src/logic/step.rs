use super::{CandidateSet, Position, Technique, signs::Bound, strong_link::StrongLink};
use crate::grid::{Cage, Candidate, Digit, DigitSet, House, Layout, MAX_SIZE, SquareSet};

/// One deduction.
#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub placement: Option<Candidate>,
    /// Everything that the pattern forbids. Some of it may have been ruled out already.
    pub removals: CandidateSet,
    /// The candidates that must be gone for the step to hold. They tie it to earlier steps.
    pub(super) premises: CandidateSet,
    pub(super) evidence: Evidence,
}

impl Step {
    /// A placement with no reason behind it: a reveal, or a forcing chain's assumption.
    pub(crate) fn asserting(technique: Technique, placement: Candidate) -> Self {
        let (removals, premises) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        Self {
            technique,
            placement: Some(placement),
            removals,
            premises,
            evidence: Evidence::default(),
        }
    }

    /// The candidates that must be gone for the step to hold.
    pub(crate) fn premises(&self) -> &CandidateSet {
        &self.premises
    }

    /// The squares that make its pattern. A single has none.
    pub fn pattern(&self) -> SquareSet {
        self.evidence.squares
    }

    /// The place, among its puzzle's constraints, of the one that it rests on.
    pub fn constraint(&self) -> Option<usize> {
        self.evidence.constraint.map(|(place, _)| place)
    }

    /// In tenths: the technique's rating, and more for a long chain.
    pub fn rating(&self) -> u8 {
        self.technique.rating() + self.evidence.surcharge()
    }
}

impl Position {
    pub fn apply(&mut self, step: &Step) {
        self.possible -= &step.removals;
        if let Some(placement) = step.placement {
            self.place(placement);
        }
    }
}

/// The pattern behind a step. Each technique fills in the parts that it has.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    /// Where the pattern lies.
    pub houses: HouseSet,
    /// The houses that cut across those.
    pub crossing: HouseSet,
    pub squares: SquareSet,
    pub digits: DigitSet,
    pub bound: Bound,
    /// The cage whose sum it rests on.
    pub cage: Option<Cage>,
    /// The constraint that it rests on: its place among the puzzle's, and its squares.
    pub constraint: Option<(usize, SquareSet)>,
    /// What its squares add up to. Those outside its houses, if it has any, are taken away.
    pub total: i32,
    /// The parts of the pattern, where their order matters.
    pub path: Vec<Candidate>,
    /// The strong links of a chain in order, or those of a colouring.
    pub chain: Vec<StrongLink>,
    /// An assumption and what follows from it, each with only the removals that matter.
    pub consequences: Vec<Step>,
}

impl Evidence {
    /// The number of things that a reader must follow in turn.
    pub fn length(&self) -> usize {
        self.path.len() + 2 * self.chain.len() + self.consequences.len()
    }

    /// For a run of signs, the far square's outermost number. Only a run is a path and nothing more.
    pub fn source_of_bound(&self) -> Option<Candidate> {
        self.path.last().copied().filter(|_| self.digits.is_empty() && self.consequences.is_empty())
    }

    /// The candidates that the step's words may speak of as still possible.
    pub fn pattern(&self) -> CandidateSet {
        if let Some((_, area)) = self.constraint {
            return CandidateSet::product(area | self.squares, DigitSet::lowest(MAX_SIZE));
        }
        if let Some(source) = self.source_of_bound() {
            return CandidateSet::of(source);
        }
        let is_of_one_number =
            self.digits.len() == 1 && self.path.is_empty() && self.cage.is_none();
        let digits = if is_of_one_number { self.digits } else { DigitSet::lowest(MAX_SIZE) };
        CandidateSet::product(self.cage.map_or(self.squares, |cage| cage.squares), digits)
    }

    /// A tenth for each of these lengths that is passed.
    pub fn surcharge(&self) -> u8 {
        const LENGTHS: [u8; 10] = [4, 6, 8, 10, 12, 15, 18, 22, 26, 32];
        LENGTHS.iter().filter(|&&length| self.length() > usize::from(length)).count() as u8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct HouseSet(u32);

impl HouseSet {
    pub fn of(house: &House) -> Self {
        Self(1 << (house.kind.slot() * MAX_SIZE + house.index))
    }

    #[must_use]
    pub fn with(self, house: &House) -> Self {
        Self(self.0 | Self::of(house).0)
    }

    pub fn members(self, layout: &Layout) -> Vec<&House> {
        layout.houses().iter().filter(|house| self.with(house) == self).collect()
    }

    pub fn squares(self, layout: &Layout) -> SquareSet {
        self.members(layout).iter().fold(SquareSet::EMPTY, |all, house| all | house.squares)
    }
}

/// Where a technique reports what it finds. Patterns that change nothing go no further.
pub(super) struct Findings<'a> {
    pub position: &'a Position,
    pub technique: Technique,
    pub take: &'a mut dyn FnMut(Step),
}

impl Findings<'_> {
    pub fn place(&mut self, placement: Candidate, premises: CandidateSet, evidence: Evidence) {
        let (placement, removals) = (Some(placement), CandidateSet::EMPTY);
        (self.take)(Step { technique: self.technique, placement, removals, premises, evidence });
    }

    pub fn remove(&mut self, removals: CandidateSet, premises: CandidateSet, evidence: Evidence) {
        if !self.position.open(&removals).is_empty() {
            let technique = self.technique;
            (self.take)(Step { technique, placement: None, removals, premises, evidence });
        }
    }

    /// For a pattern in one number, which rests on that number being gone from `cleared`.
    pub fn remove_digit(
        &mut self,
        digit: Digit,
        targets: SquareSet,
        cleared: SquareSet,
        evidence: Evidence,
    ) {
        let digits = DigitSet::of(digit);
        let premises = CandidateSet::product(cleared, digits);
        self.remove(
            CandidateSet::product(targets, digits),
            premises,
            Evidence { digits, ..evidence },
        );
    }
}
