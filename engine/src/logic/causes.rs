//! What took away the candidates that a single needs gone, where no placed number forbids them.

use say::{Join, Text, coach};

use super::{CandidateSet, signs::Bound, telling::Telling, words};
use crate::{
    grid::{Cage, Candidate, Digit, DigitSet, Sign, Square, SquareSet},
    rule::Constraint,
};

/// Each kind of cause, with the phrase that names it.
enum Cause {
    Rule(Text),
    /// By the squares at its ends.
    Sign(Text),
    Signs,
    Cage(Text),
    Cages,
    Notes,
    EarlierStep,
}

impl Telling<'_> {
    /// A sentence for each cause of a square's lost numbers: `Your notes rule out 3 and 4.`
    pub fn account_for_numbers(&mut self, square: Square, gone: DigitSet) -> Text {
        let causes = self.causes(&CandidateSet::product(SquareSet::of(square), gone));
        Text::sentences(causes.into_iter().map(|(cause, lost)| {
            let digits = words::digits(lost.digits_at(square), Join::And);
            match cause {
                Cause::Rule(rule) => coach::rule_bars_numbers(rule, digits),
                Cause::Sign(ends) => coach::sign_bars_numbers(ends, digits),
                Cause::Signs => coach::signs_bar_numbers(digits),
                Cause::Cage(cage) => coach::sum_bars_numbers(cage, digits),
                Cause::Cages => unreachable!("a square is in one cage"),
                Cause::Notes => coach::notes_bar_numbers(digits),
                Cause::EarlierStep => coach::step_barred_numbers(digits),
            }
        }))
    }

    /// The same for a number's lost places: `Your notes rule 3 out of row 2, column 5.`
    pub fn account_for_places(&mut self, digit: Digit, gone: SquareSet) -> Text {
        let causes = self.causes(&CandidateSet::product(gone, DigitSet::of(digit)));
        Text::sentences(causes.into_iter().map(|(cause, lost)| {
            let squares = self.names(lost.squares(), Join::And);
            match cause {
                Cause::Rule(rule) => coach::rule_bars_places(rule, digit, squares),
                Cause::Sign(ends) => coach::sign_bars_places(ends, digit, squares),
                Cause::Signs => coach::signs_bar_places(digit, squares),
                Cause::Cage(cage) => coach::sum_bars_places(cage, digit, squares),
                Cause::Cages => coach::sums_bar_places(digit, squares),
                Cause::Notes => coach::notes_bar_places(digit, squares),
                Cause::EarlierStep => coach::step_barred_places(digit, squares),
            }
        }))
    }

    /// The causes at work, with what each took. A rule comes before the notes or the step that only
    /// recorded its work.
    fn causes(&mut self, gone: &CandidateSet) -> Vec<(Cause, CandidateSet)> {
        let [mut by_signs, mut by_cages, mut by_notes, mut by_steps] = [CandidateSet::EMPTY; 4];
        let (mut signs, mut cages) = (Vec::new(), Vec::new());
        let mut by_rules: Vec<(Text, CandidateSet)> = Vec::new();
        for candidate in gone.to_vec() {
            if let Some((name, squares)) = self.rule_against(candidate) {
                self.highlights.evidence |= squares - SquareSet::of(candidate.square);
                match by_rules.iter_mut().find(|known| known.0 == name) {
                    Some((_, lost)) => lost.insert(candidate),
                    None => by_rules.push((name, CandidateSet::of(candidate))),
                }
            } else if let Some(sign) = self.sign_against(candidate, &signs) {
                by_signs.insert(candidate);
                signs.extend((!signs.contains(&sign)).then_some(sign));
            } else if let Some(cage) = self.cage_against(candidate) {
                by_cages.insert(candidate);
                cages.extend((!cages.contains(&cage)).then_some(cage));
            } else if self.struck.contains(candidate) {
                by_notes.insert(candidate);
            } else {
                by_steps.insert(candidate);
            }
        }
        let sign_cause = match signs[..] {
            [Sign { greater, lesser }] => {
                Cause::Sign(self.names(SquareSet::of(greater) | SquareSet::of(lesser), Join::And))
            }
            _ => Cause::Signs,
        };
        let cage_cause = match &cages[..] {
            [cage] => Cause::Cage(self.words.cage(cage)),
            _ => Cause::Cages,
        };
        self.highlights.signs.extend(signs);
        let rules = by_rules.into_iter().map(|(name, lost)| (Cause::Rule(name), lost));
        let others = [
            (sign_cause, by_signs),
            (cage_cause, by_cages),
            (Cause::Notes, by_notes),
            (Cause::EarlierStep, by_steps),
        ];
        rules.chain(others).filter(|(_, lost)| !lost.is_empty()).collect()
    }

    /// The name of a line, dot or chess move that leaves no room for the candidate, and the squares
    /// that show it. Like Auto notes, arithmetic goes by its own placed numbers alone.
    fn rule_against(&self, Candidate { square, digit }: Candidate) -> Option<(Text, SquareSet)> {
        let (position, words, own) = (self.position, self.words, SquareSet::of(square));
        let (rules, holders) = (position.rules(), position.possible[digit] - position.empty);
        let has_both =
            |(_, squares): &(_, SquareSet)| squares.contains(square) && squares.intersects(holders);
        if let Some((rule, squares)) = rules.groups().find(has_both) {
            let (holder, name) = (squares & holders, words.rule(rule, squares));
            let name = match rule.squares.is_empty() {
                true => coach::move_from_digit(name, digit, self.names(holder, Join::And)),
                false => coach::digit_already_in(digit, name),
            };
            return Some((name, holder));
        }
        let values = position.values();
        let forbids = |constraint: &&Constraint| {
            let options = |&other: &Square| match other == square {
                true => DigitSet::of(digit),
                false if constraint.is_pair() => position.options(other),
                false => values[other].map_or(rules.digits(), DigitSet::of),
            };
            !constraint.can_be_met(&constraint.squares.iter().map(options).collect::<Vec<_>>())
        };
        let near = rules.general_constraints().map(|it| it.1).filter(|it| it.area.contains(square));
        // A placed number is easier to check than another square's candidates.
        let plainest =
            near.filter(forbids).min_by_key(|it| ((it.area - own) & position.empty).len())?;
        Some((words.constraint(rules, plainest), plainest.area - position.empty))
    }

    /// A sign whose other square leaves no room for the candidate: one of `known`, if any will do.
    fn sign_against(&self, Candidate { square, digit }: Candidate, known: &[Sign]) -> Option<Sign> {
        let (position, mut signs) = (self.position, Vec::new());
        for bound in Bound::BOTH {
            for other in position.signs.pushed_by(SquareSet::of(square), bound.opposite()) {
                let too_far = bound.through(position.layout(), DigitSet::of(digit), 0);
                if !position.options(other).intersects(too_far - DigitSet::of(digit)) {
                    signs.extend(position.signs.between(square, other));
                }
            }
        }
        signs.into_iter().min_by_key(|sign| !known.contains(sign))
    }

    /// The candidate's cage, if no way to make its sum has that number.
    fn cage_against(&self, Candidate { square, digit }: Candidate) -> Option<Cage> {
        let layout = self.position.layout();
        let cage = *layout.cage_of(square)?;
        (!cage.usable(layout, &self.position.values()).contains(digit)).then_some(cage)
    }
}
