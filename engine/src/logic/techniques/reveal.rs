//! The label for a number taken from the solution. It finds nothing: the coach supplies the number.

use super::prelude::*;
use crate::logic::{Step, Technique};

pub(super) const METHOD: Method = Method {
    find: |_, _| {},
    explain,
    places: true,
    nudge: "None of my techniques places a number from here, but I can reveal one from the solution.",
};

impl Step {
    pub(crate) fn reveal(placement: Candidate) -> Self {
        Self {
            technique: Technique::REVEAL,
            placement: Some(placement),
            removals: CandidateSet::EMPTY,
            premises: CandidateSet::EMPTY,
            evidence: Evidence::default(),
        }
    }
}

fn explain(scene: &mut Scene) -> String {
    format!("This is a reveal, taken from the solution and not worked out: {}.", scene.placed("is"))
}
