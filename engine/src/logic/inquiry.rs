//! Looking for a short reason about one candidate, where a hint looks for any way forward.

use super::{
    CandidateSet, Position, Step, Technique,
    techniques::{chains_against, strict_refutation},
    trail::{Trail, effort},
};
use crate::grid::{Candidate, DigitSet, SquareSet};

/// A reason of more steps than this is no answer: it is the solve itself.
const MOST_STEPS: usize = 6;
/// How deep patterns may rest on one another.
const ROUNDS: usize = 5;
/// The hardest pattern that may rest on other steps. Harder ones are tried only where they stand.
const HARDEST_LATER_RATING: u8 = 44;
/// The most rivals that are ruled out one by one to place a number.
const MOST_RIVALS: usize = 3;

/// The shortest of the reasons offered to it.
#[derive(Default)]
struct Shortest(Option<((usize, usize), Vec<Step>)>);

impl Shortest {
    fn offer(&mut self, steps: Vec<Step>) {
        let pages = |step: &Step| 1 + step.evidence.chain.len() + step.evidence.consequences.len();
        let cost = (steps.iter().map(pages).sum(), steps.iter().map(effort).sum());
        if steps.len() <= MOST_STEPS && self.0.as_ref().is_none_or(|(least, _)| cost < *least) {
            self.0 = Some((cost, steps));
        }
    }

    fn steps(self) -> Option<Vec<Step>> {
        self.0.map(|(_, steps)| steps)
    }
}

impl Position {
    /// The shortest steps found that rule out an open candidate. The last may place a rival.
    pub(crate) fn reason_against(&self, target: Candidate) -> Option<Vec<Step>> {
        let mut shortest = Shortest::default();
        let trial =
            |now: &Self| now.possible.contains(target).then(|| strict_refutation(target, now))?;
        self.follow_patterns(&|step| step.removals.contains(target), &trial, &mut shortest);
        for step in chains_against(target, self) {
            shortest.offer(vec![step]);
        }
        shortest.steps()
    }

    /// The shortest steps found that place an open candidate.
    pub(crate) fn reason_for(&self, target: Candidate) -> Option<Vec<Step>> {
        let mut shortest = Shortest::default();
        self.follow_patterns(&|step| step.placement == Some(target), &|_| None, &mut shortest);
        let own = CandidateSet::product(SquareSet::of(target.square), self.layout().digits());
        let houses = self.layout().houses_of(target.square);
        let places = houses.map(|it| CandidateSet::product(it.squares, DigitSet::of(target.digit)));
        for mut rivals in places.chain([own]) {
            rivals -= &CandidateSet::of(target);
            if let Some(steps) = self.clear_the_way(target, &self.open(&rivals).to_vec()) {
                shortest.offer(steps);
            }
        }
        shortest.steps()
    }

    /// Rules out each rival in turn, and then places the target as a single.
    fn clear_the_way(&self, target: Candidate, rivals: &[Candidate]) -> Option<Vec<Step>> {
        if rivals.len() > MOST_RIVALS {
            return None;
        }
        let (mut position, mut steps) = (self.clone(), Vec::new());
        for &rival in rivals {
            if position.possible.contains(rival) {
                for step in position.reason_against(rival)? {
                    position.apply(&step);
                    steps.push(step);
                }
            }
        }
        let mut single = None;
        for technique in Technique::ALL.into_iter().filter(|technique| technique.places()) {
            technique.find(&position, &mut |step| {
                if step.placement == Some(target) {
                    single.get_or_insert(step);
                }
            });
        }
        steps.push(single?);
        Some(steps)
    }

    /// Takes every single and pattern a round at a time, and offers each way to a wanted step, or
    /// to one that `trial` finds between rounds.
    fn follow_patterns(
        &self,
        is_wanted: &dyn Fn(&Step) -> bool,
        trial: &dyn Fn(&Self) -> Option<Step>,
        shortest: &mut Shortest,
    ) {
        let mut trail = Trail::new(self);
        for round in 0..ROUNDS {
            let is_tried = |technique: &Technique| match round {
                0 => !technique.is_chain(),
                // A last square rests on placements that its premises do not name.
                _ => technique.rating() <= HARDEST_LATER_RATING && *technique != Technique::ALL[0],
            };
            let mut steps = Vec::new();
            for technique in Technique::ALL.into_iter().filter(is_tried) {
                technique.find(&trail.now, &mut |step| steps.push(step));
            }
            for step in &mut steps {
                if let Some(Candidate { square, digit }) = step.placement {
                    let others = self.layout().digits() - DigitSet::of(digit);
                    step.removals = CandidateSet::product(SquareSet::of(square), others);
                    step.removals[digit] = self.layout().peers(square);
                }
                if is_wanted(step) {
                    shortest.offer(trail.leading_to(step.clone()));
                }
            }
            if let Some(step) = trial(&trail.now) {
                shortest.offer(trail.leading_to(step));
            }
            // A sum takes in the placed numbers, so its words hold only while those stay as they are.
            let has_sums = !self.layout().cages().is_empty() || self.rules().is_general();
            steps.retain(|step| step.placement.is_none() || !has_sums);
            trail.take_round(steps);
        }
    }
}
