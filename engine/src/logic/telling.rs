//! Where a step stops being data: its words, and what the board draws.

use super::{
    CandidateSet, Highlights, Link, Notation, Position, Step,
    step::Evidence,
    words::{self, Words},
};
use crate::grid::{Candidate, House, Square, SquareSet};

/// How a step is to be told.
#[derive(Clone, Copy, Default)]
pub(crate) struct Voice {
    pub notation: Notation,
    /// What the position lacks because the player's notes do, and not because of any step.
    pub struck: CandidateSet,
}

/// Words that go with one set of highlights.
pub(crate) struct Passage {
    pub text: String,
    pub highlights: Highlights,
}

/// A step in the position that it is taken from, while its technique explains it.
pub(super) struct Telling<'a> {
    pub position: &'a Position,
    pub step: &'a Step,
    pub evidence: &'a Evidence,
    pub words: Words<'a>,
    pub highlights: Highlights,
    /// Whether the reader turns pages, or gets the whole step with its last drawing.
    pub is_paged: bool,
    /// As in [`Voice`].
    pub struck: CandidateSet,
    passages: Vec<Passage>,
}

impl<'a> Telling<'a> {
    pub fn name(&self, square: Square) -> String {
        self.words.square(square)
    }

    pub fn names(&self, squares: SquareSet, conjunction: &str) -> String {
        self.words.squares(squares, conjunction)
    }

    /// The house of a pattern that lies in one.
    pub fn house(&self) -> &'a House {
        self.evidence.houses.members(self.position.layout())[0]
    }

    pub fn houses(&self) -> String {
        self.words.houses(&self.evidence.houses.members(self.position.layout()), "and")
    }

    pub fn crossing(&self) -> String {
        self.words.houses(&self.evidence.crossing.members(self.position.layout()), "and")
    }

    /// The removals that are news in this position.
    pub fn removed(&self) -> CandidateSet {
        self.position.open(&self.step.removals)
    }

    pub fn conclusion(&self) -> String {
        self.words.removals(&self.removed())
    }

    /// The conclusion for numbers that must be in the squares just named.
    pub fn conclusion_by_sight(&self) -> String {
        self.conclusion_by_sight_of("each of them")
    }

    pub fn conclusion_by_sight_of(&self, seen: &str) -> String {
        let targets = self.removed().squares();
        if self.words.has_chess_moves() {
            let (ways, conclusion) = (self.words.any_house(), self.conclusion());
            let lost = words::digits(self.removed().digits_in(targets), "or");
            return format!(
                "no square that sees {seen}, by a {ways}, can be {lost}. So {conclusion}"
            );
        }
        if targets.len() > 3 {
            // So many names need a sentence of their own to fit on a page.
            let lost = words::digits(self.removed().digits_in(targets), "or");
            let (house, conclusion) = (self.words.any_house(), self.conclusion());
            return format!(
                "no square that shares a {house} with {seen} can be {lost}. So {conclusion}"
            );
        }
        let (subject, verb, pronoun) = if targets.len() == 1 {
            ("", "shares", "it")
        } else {
            ("the squares in ", "share", "they")
        };
        format!(
            "{subject}{} {verb} a {} with {seen}, so {pronoun} cannot be {}",
            self.names(targets, "and"),
            self.words.any_house(),
            words::digits(self.removed().digits_in(targets), "or"),
        )
    }

    /// Such as `row 3 needs a 5, which can only go in column 2 or 7`.
    pub fn confinement(&self, house: &House, places: SquareSet) -> String {
        format!(
            "{} needs {}, which can only go in {}",
            self.words.house(house),
            words::a_digit(self.evidence.digits),
            self.words.within(house, places, "or")
        )
    }

    /// Such as `row 3 must have its 5 in column 2`.
    pub fn only_place(&self, house: &House, Candidate { square, digit }: Candidate) -> String {
        let place = self.words.within(house, SquareSet::of(square), "or");
        format!("{} must have its {digit} in {place}", self.words.house(house))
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
        self.highlights.links.push(Link { from, to, strong });
    }

    /// Circles those of the candidates that are still possible.
    pub fn circle(&mut self, candidates: &CandidateSet) {
        let keys = &mut self.highlights.keys;
        let mut fresh = self.position.open(candidates).to_vec();
        fresh.retain(|key| !keys.contains(key) && !self.step.removals.contains(*key));
        keys.extend(fresh);
    }

    /// Marks the signs that join any two of the squares.
    pub fn mark_signs(&mut self, squares: SquareSet) {
        for one in squares {
            for other in squares {
                if let Some(sign) = self.position.signs.between(one, other)
                    && !self.highlights.signs.contains(&sign)
                {
                    self.highlights.signs.push(sign);
                }
            }
        }
    }

    /// Ends a page before the step's conclusion, so nothing is struck out on it yet.
    pub fn turn_page(&mut self, text: &str) {
        let mut highlights =
            if self.is_paged { self.finished_highlights() } else { Highlights::default() };
        highlights.removals.clear();
        self.passages.push(Passage { text: words::sentences(text), highlights });
    }

    /// Shows the candidates of every square that a chain has reached.
    fn finished_highlights(&self) -> Highlights {
        let mut highlights = self.highlights.clone();
        let switched = highlights.switched();
        highlights.keys.retain(|&key| !switched.contains(key));
        if self.step.placement.is_none() {
            let mut shown = self.evidence.squares | self.removed().squares() | switched.squares();
            for arrow in &highlights.arrows {
                shown |= arrow.from.squares | arrow.to.squares;
            }
            for square in shown & self.position.empty {
                highlights.candidates.push((square, self.position.options(square)));
            }
        }
        highlights
    }
}

impl Step {
    /// The full reason in words, and what it points to. `position` is the one just before the step.
    pub fn explain(&self, position: &Position) -> (String, Highlights) {
        let Passage { text, highlights } = self.tell_whole(position, Voice::default());
        (text, highlights)
    }

    /// The full reason in one piece.
    pub(crate) fn tell_whole(&self, position: &Position, voice: Voice) -> Passage {
        let mut passages = self.tell(position, voice, false);
        let texts: Vec<_> = passages.iter().map(|passage| passage.text.as_str()).collect();
        let text = texts.join(" ");
        Passage { text, highlights: passages.pop().map(|last| last.highlights).unwrap_or_default() }
    }

    /// The full reason, with a passage for each link of a chain.
    pub(crate) fn tell_in_pages(&self, position: &Position, voice: Voice) -> Vec<Passage> {
        self.tell(position, voice, true)
    }

    fn tell(&self, position: &Position, voice: Voice, is_paged: bool) -> Vec<Passage> {
        let evidence = &self.evidence;
        let highlights = Highlights {
            region: self.region(position),
            evidence: evidence.squares,
            placement: self.placement,
            ..Highlights::default()
        };
        let mut telling = Telling {
            position,
            step: self,
            evidence,
            words: Words { layout: position.layout(), notation: voice.notation },
            highlights,
            is_paged,
            struck: voice.struck,
            passages: Vec::new(),
        };
        if self.placement.is_none() {
            let mut keys = CandidateSet::product(evidence.squares, evidence.digits);
            for &candidate in &evidence.path {
                keys.insert(candidate);
            }
            telling.circle(&keys);
            telling.highlights.removals = telling.removed().to_vec();
        }
        let text = words::sentences(&(self.technique.method().explain)(&mut telling));
        let highlights = telling.finished_highlights();
        telling.passages.push(Passage { text, highlights });
        telling.passages
    }

    /// Where to look for the step, in words that give no number away and as squares.
    pub fn whereabouts(&self, position: &Position) -> (String, SquareSet) {
        self.whereabouts_in(position, Notation::Plain)
    }

    pub(crate) fn whereabouts_in(
        &self,
        position: &Position,
        notation: Notation,
    ) -> (String, SquareSet) {
        let (words, region) =
            (Words { layout: position.layout(), notation }, self.region(position));
        match &self.evidence.houses.members(position.layout())[..] {
            [] if let Some(cage) = &self.evidence.cage => (words.cage(cage), region),
            [] if let Some((place, _)) = self.evidence.constraint => {
                let rules = position.rules();
                (words.constraint(rules, &rules.constraints()[place]), region)
            }
            [] => (words.squares(region, "and"), region),
            houses => (words.houses(houses, "and"), region),
        }
    }

    /// The pattern's houses or cage, or else the squares that it starts from.
    fn region(&self, position: &Position) -> SquareSet {
        let Evidence { houses, path, chain, squares, .. } = &self.evidence;
        let houses = houses.squares(position.layout());
        match (self.placement.as_ref().or(path.first()), chain.first()) {
            _ if !houses.is_empty() => houses,
            _ if let Some(cage) = self.evidence.cage => cage.squares,
            _ if let Some((_, area)) = self.evidence.constraint => area,
            (Some(start), _) => SquareSet::of(start.square),
            (None, Some(link)) => link.set().unwrap_or(link.off.squares),
            (None, None) => *squares,
        }
    }
}
