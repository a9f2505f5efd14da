//! What took away the candidates that a single needs gone, where no placed number forbids them.

use super::{CandidateSet, signs::Bound, telling::Telling};
use crate::{
    grid::{Cage, Candidate, DigitSet, Sign, Square, SquareSet},
    rule::Constraint,
};

impl Telling<'_> {
    /// A sentence for each kind of cause, which `object` ends with words such as `out 3 and 4`.
    /// A rule comes before the notes or the step that only recorded its work.
    pub fn account_for(
        &mut self,
        gone: &CandidateSet,
        object: &dyn Fn(&CandidateSet) -> String,
    ) -> String {
        let [mut by_signs, mut by_cages, mut by_notes, mut by_steps] = [CandidateSet::EMPTY; 4];
        let (mut signs, mut cages) = (Vec::new(), Vec::new());
        let mut by_rules: Vec<(String, CandidateSet)> = Vec::new();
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
        let signs_rule = match signs[..] {
            [Sign { greater, lesser }] => {
                let ends = SquareSet::of(greater) | SquareSet::of(lesser);
                format!("The sign between {} rules", self.names(ends, "and"))
            }
            _ => "The marked signs rule".into(),
        };
        let cages_rule = match &cages[..] {
            [cage] => format!("The sum of {} rules", self.words.cage(cage)),
            _ => "The sums of the cages there rule".into(),
        };
        self.highlights.signs.extend(signs);
        let causes = [
            (&*signs_rule, by_signs),
            (&*cages_rule, by_cages),
            ("Your notes rule", by_notes),
            ("An earlier step ruled", by_steps),
        ];
        let at_work = causes.iter().filter(|(_, lost)| !lost.is_empty());
        let named = by_rules.iter().map(|(name, lost)| format!("{name} rules {}. ", object(lost)));
        named.chain(at_work.map(|(cause, lost)| format!("{cause} {}. ", object(lost)))).collect()
    }

    /// The name of a line, dot or chess move that leaves no room for the candidate, and the squares
    /// that show it. Like Auto notes, arithmetic goes by its own placed numbers alone.
    fn rule_against(&self, Candidate { square, digit }: Candidate) -> Option<(String, SquareSet)> {
        let (position, words, own) = (self.position, self.words, SquareSet::of(square));
        let (rules, holders) = (position.rules(), position.possible[digit] - position.empty);
        let has_both =
            |(_, squares): &(_, SquareSet)| squares.contains(square) && squares.intersects(holders);
        if let Some((rule, squares)) = rules.groups().find(has_both) {
            let holder = squares & holders;
            let name = match rule.squares.is_empty() {
                true => format!(
                    "{} from the {digit} in {}",
                    words.rule(rule, squares),
                    self.names(holder, "and")
                ),
                false => format!("the {digit} already in {}", words.rule(rule, squares)),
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
