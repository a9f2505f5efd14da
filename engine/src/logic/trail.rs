//! Working forwards to a placement, then backwards to the steps that it needs.

use super::{CandidateSet, Position, Step, Technique};
use crate::Level;

/// Steps taken from a position, in order.
pub(super) struct Trail<'a> {
    start: &'a Position,
    pub now: Position,
    /// Each step, with the candidates that it was the first to rule out.
    taken: Vec<(Step, CandidateSet)>,
}

impl<'a> Trail<'a> {
    pub fn new(start: &'a Position) -> Self {
        Self { start, now: start.clone(), taken: Vec::new() }
    }

    /// Takes the step, unless others have already done its work.
    pub fn take(&mut self, step: Step) {
        let fresh = self.now.open(&step.removals);
        if step.placement.is_some() || !fresh.is_empty() {
            self.now.apply(&step);
            self.taken.push((step, fresh));
        }
    }

    /// The steps that it takes to rule out `premises`, last first.
    ///
    /// Each comes with those of its removals that are relied on.
    pub fn support(&self, premises: &CandidateSet) -> Vec<(&Step, CandidateSet)> {
        let mut wanted = self.start.open(premises);
        let mut support = Vec::new();
        for (step, fresh) in self.taken.iter().rev() {
            if wanted.intersects(fresh) {
                // A step that is needed anyway stands in for earlier ones that removed the same.
                let mut used = wanted;
                used &= &step.removals;
                wanted -= &used;
                wanted |= &self.start.open(&step.premises);
                support.push((step, used));
            }
        }
        support
    }
}

/// How much a step asks of a reader, for choosing between ways to a placement.
fn effort(step: &Step) -> usize {
    usize::from(step.rating()) + step.evidence.length()
}

impl Position {
    /// Every step of the easiest technique that has any. Techniques of one rating go together.
    pub fn easiest_steps(&self) -> Vec<Step> {
        self.easiest_steps_within(Level::Master)
    }

    pub(super) fn easiest_steps_within(&self, level: Level) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for technique in Technique::ALL {
            if steps.first().is_some_and(|step| step.technique.rating() < technique.rating()) {
                break;
            }
            if technique.level(self.game()) <= level {
                technique.find(self, &mut |step| steps.push(step));
            }
        }
        steps
    }

    /// The simplest way found to place one more number: the removals that it needs, in order,
    /// and then the placement. None if the grid is full or no technique gets that far.
    ///
    /// It always ends, since each round rules out a candidate.
    pub fn derive(&self) -> Option<Vec<Step>> {
        let mut trail = Trail::new(self);
        loop {
            let steps = trail.now.easiest_steps();
            if steps.first()?.placement.is_some() {
                return trail.shortest_derivation();
            }
            for step in steps {
                trail.take(step);
            }
        }
    }
}

impl Trail<'_> {
    /// Weighs every single on offer by the steps that lead to it.
    fn shortest_derivation(&self) -> Option<Vec<Step>> {
        let (mut best, mut least) = (None, usize::MAX);
        for technique in Technique::ALL.into_iter().take_while(|technique| technique.places()) {
            technique.find(&self.now, &mut |single| {
                let support = self.support(&single.premises);
                let total =
                    support.iter().fold(effort(&single), |sum, (step, _)| sum + effort(step));
                if total < least {
                    (best, least) = (Some(single), total);
                }
            });
        }
        let single = best?;
        let mut steps = Vec::new();
        for (step, used) in self.support(&single.premises).into_iter().rev() {
            // Removals from squares that play no further part would only lengthen the words.
            let mut step = step.clone();
            step.removals &= &CandidateSet::product(used.squares(), self.now.layout.digits());
            steps.push(step);
        }
        steps.push(single);
        Some(steps)
    }
}
