//! Where a step stops being data: its words, and what the board draws.

use say::{Join, Text, coach};

use super::{
    CandidateSet, Highlights, Link, Notation, Position, Step,
    step::Evidence,
    words::{self, Words},
};
use crate::grid::{Candidate, Digit, House, Square, SquareSet};

/// How a step is to be told.
#[derive(Clone, Copy, Default)]
pub(crate) struct Voice {
    pub notation: Notation,
    /// What the position lacks because the player's notes do, and not because of any step.
    pub struck: CandidateSet,
}

/// Words that go with one set of highlights.
#[derive(Default)]
pub(crate) struct Passage {
    pub text: Text,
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
    pub fn name(&self, square: Square) -> Text {
        self.words.square(square)
    }

    pub fn names(&self, squares: SquareSet, join: Join) -> Text {
        self.words.squares(squares, join)
    }

    /// The house of a pattern that lies in one.
    pub fn house(&self) -> &'a House {
        self.evidence.houses.members(self.position.layout())[0]
    }

    pub fn houses(&self) -> Text {
        self.words.houses(&self.evidence.houses.members(self.position.layout()), Join::And)
    }

    pub fn crossing(&self) -> Text {
        self.words.houses(&self.evidence.crossing.members(self.position.layout()), Join::And)
    }

    /// The removals that are news in this position.
    pub fn removed(&self) -> CandidateSet {
        self.position.open(&self.step.removals)
    }

    /// `So row 2, column 3 must be 5.`, `So row 4, column 5 cannot be 3 or 7.` or `So we can rule
    /// out 3 in row 4, columns 5 and 6.` For other words, see [`Words::removals`].
    pub fn conclusion(&self) -> Text {
        match self.step.placement {
            Some(_) => self.placed(coach::so_must_be),
            None => self.words.conclusion(&self.removed()),
        }
    }

    /// The conclusion for numbers that must be in the squares just named: `Row 1, column 2 shares a
    /// row, column or box with each of them, so it cannot be 5.`
    pub fn conclusion_by_sight(&self) -> Text {
        self.conclusion_by_sight_of(coach::each_of_them())
    }

    /// The same with another noun phrase for what is seen, such as [`coach::both_ends`].
    pub fn conclusion_by_sight_of(&self, seen: Text) -> Text {
        let (targets, houses) = (self.removed().squares(), self.words.any_house());
        let lost = words::digits(self.removed().digits_in(targets), Join::Or);
        if self.words.has_chess_moves() {
            coach::none_that_sees(seen, houses, lost).then(self.conclusion())
        } else if targets.len() > 3 {
            // So many names need a sentence of their own to fit on a page.
            coach::none_that_shares(houses, seen, lost).then(self.conclusion())
        } else {
            coach::shares_a_house(self.names(targets, Join::And), targets.len(), houses, seen, lost)
        }
    }

    /// `Row 3 needs a 5, which can only go in column 2 or 7.`
    pub fn confinement(&self, house: &House, places: SquareSet) -> Text {
        coach::confined(
            self.words.house(house),
            words::a_digit(self.evidence.digits),
            self.words.within(house, places, Join::Or),
        )
    }

    /// A sentence about the step's placement, from a message that takes its square and its number.
    pub fn placed(&self, sentence: impl FnOnce(Text, Digit) -> Text) -> Text {
        self.step.placement.map(|placement| self.state(placement, sentence)).unwrap_or_default()
    }

    /// The same about any candidate.
    pub fn state(&self, candidate: Candidate, sentence: impl FnOnce(Text, Digit) -> Text) -> Text {
        sentence(self.name(candidate.square), candidate.digit)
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
    pub fn turn_page(&mut self, text: Text) {
        let mut highlights =
            if self.is_paged { self.finished_highlights() } else { Highlights::default() };
        highlights.removals.clear();
        self.passages.push(Passage { text: text.capitalised(), highlights });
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
    pub fn explain(&self, position: &Position) -> (Text, Highlights) {
        let Passage { text, highlights } = self.tell_whole(position, Voice::default());
        (text, highlights)
    }

    /// The full reason in one piece.
    pub(crate) fn tell_whole(&self, position: &Position, voice: Voice) -> Passage {
        let join = |before: Passage, next: Passage| Passage {
            text: before.text.then(next.text),
            highlights: next.highlights,
        };
        self.tell(position, voice, false).into_iter().reduce(join).unwrap_or_default()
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
        let text = (self.technique.method().explain)(&mut telling).capitalised();
        let highlights = telling.finished_highlights();
        telling.passages.push(Passage { text, highlights });
        telling.passages
    }

    /// Where to look for the step, in words that give no number away and as squares.
    pub fn whereabouts(&self, position: &Position) -> (Text, SquareSet) {
        self.whereabouts_in(position, Notation::Plain)
    }

    pub(crate) fn whereabouts_in(
        &self,
        position: &Position,
        notation: Notation,
    ) -> (Text, SquareSet) {
        let (words, region) =
            (Words { layout: position.layout(), notation }, self.region(position));
        match &self.evidence.houses.members(position.layout())[..] {
            [] if let Some(cage) = &self.evidence.cage => (words.cage(cage), region),
            [] if let Some((place, _)) = self.evidence.constraint => {
                let rules = position.rules();
                (words.constraint(rules, &rules.constraints()[place]), region)
            }
            [] => (words.squares(region, Join::And), region),
            houses => (words.houses(houses, Join::And), region),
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
