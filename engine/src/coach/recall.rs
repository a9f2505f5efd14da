//! Shortening a proof by what the player knows already.
//!
//! Every proof starts from the board. What has been taught is never a premise: it only decides
//! which steps shrink to a line, so the whole reason is always there to be shown.

use say::coach;

use super::{
    Advice, AdvicePage, Highlights, PAGE_LENGTH, Proposal, Stage, pages::chosen_pages,
    question::Standpoint,
};
use crate::logic::{
    CandidateSet, Position, Step,
    words::{Words, width},
};

/// Steps that are taken in turn from a position.
pub(super) struct Proof<'a> {
    pub position: &'a Position,
    pub steps: &'a [Step],
    pub words: Words<'a>,
}

impl Proof<'_> {
    /// `frame` makes the whole answer from the steps that are told and their pages.
    pub fn advice(
        &self,
        standpoint: &Standpoint,
        proposal: Proposal,
        frame: impl Fn(&[&Step], Vec<AdvicePage>) -> Vec<AdvicePage>,
    ) -> Advice {
        let tell = |is_told: &[bool], recall: Option<AdvicePage>| {
            let told: Vec<_> = self
                .steps
                .iter()
                .zip(is_told)
                .filter_map(|(it, told)| told.then_some(it))
                .collect();
            let reasons =
                chosen_pages(self.position.clone(), self.steps, is_told, standpoint.voice);
            frame(&told, recall.into_iter().chain(reasons).collect())
        };
        let whole = tell(&vec![true; self.steps.len()], None);
        let (is_told, recalled) = self.abridge(&standpoint.known);
        let (pages, unabridged) = if recalled.is_empty() {
            (whole, Vec::new())
        } else {
            (tell(&is_told, Some(self.recall(&recalled))), whole)
        };
        Advice { pages, unabridged, proposal, warnings: standpoint.warnings.clone() }
    }

    /// Which steps still have to be told, and the known removals that those rest on.
    fn abridge(&self, known: &CandidateSet) -> (Vec<bool>, CandidateSet) {
        let (mut now, mut removed) = (self.position.clone(), Vec::new());
        for step in self.steps {
            removed.push(now.open(&step.removals));
            now.apply(step);
        }
        let mut is_told = vec![false; self.steps.len()];
        let (mut wanted, mut recalled) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for (index, (step, mut used)) in self.steps.iter().zip(removed).enumerate().rev() {
            used &= &wanted;
            let mut news = used;
            news -= known;
            is_told[index] =
                index + 1 == self.steps.len() || step.placement.is_some() || !news.is_empty();
            if is_told[index] { wanted |= step.premises() } else { recalled |= &used }
        }
        (is_told, recalled)
    }

    /// One line, which names the removals if they fit and counts them if not.
    fn recall(&self, removals: &CandidateSet) -> AdvicePage {
        let mut highlights = Highlights { removals: removals.to_vec(), ..Highlights::default() };
        for square in removals.squares() {
            highlights.candidates.push((square, self.position.options(square)));
        }
        let mut text = coach::builds_on(self.words.candidates(removals));
        if width(&text) > PAGE_LENGTH {
            text = coach::builds_on_struck_notes(highlights.removals.len());
        }
        AdvicePage::new(Stage::Recall, text, highlights)
    }
}

impl Advice {
    /// Whether the page recalls steps, or may rest on those that one before it has recalled.
    pub fn rests_on_recall(&self, place: usize) -> bool {
        self.pages.iter().take(place + 1).any(|page| page.stage == Stage::Recall)
    }

    /// Tells the recalled steps too. Returns the page on which the steps begin.
    pub fn show_why(&mut self) -> usize {
        if !self.unabridged.is_empty() {
            self.pages = std::mem::take(&mut self.unabridged);
        }
        self.pages.iter().position(|page| page.stage == Stage::Reason).unwrap_or(0)
    }
}
