use std::fmt;

use say::Text;
use serde::{Deserialize, Serialize};

use super::ladder::{LADDER, Role, Rung};
use crate::{Level, Variant};

/// A way to make a deduction. Easier techniques compare as less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Technique(u8);

impl Technique {
    /// Easiest first. The reveal is not among them.
    pub const ALL: [Self; LADDER.len() - 1] = {
        let mut all = [Self(0); _];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The hardest technique. No level includes it.
    pub const FORCING_CHAIN: Self = Self::ALL[Self::ALL.len() - 1];

    /// Not a deduction: the label of a number taken from the solution.
    pub const REVEAL: Self = Self(Self::ALL.len() as u8);

    pub(super) const EVERY_WAY: Self = Self::named("every-way");
    pub(super) const LEAST_AND_MOST: Self = Self::named("least-and-most");

    const fn named(slug: &str) -> Self {
        let mut index = 0;
        while !LADDER[index].slug.eq_ignore_ascii_case(slug) {
            index += 1;
        }
        Self(index as u8)
    }

    fn rung(self) -> &'static Rung {
        &LADDER[self.index()]
    }

    /// Its place on the ladder.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// The name in routes and JSON.
    pub fn slug(self) -> &'static str {
        self.rung().slug
    }

    pub fn name(self) -> Text {
        (self.rung().name)()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        LADDER.iter().position(|rung| rung.slug == slug).map(|index| Self(index as u8))
    }

    /// In tenths, on a scale close to Sukaku Explainer's.
    pub fn rating(self) -> u8 {
        self.rung().rating
    }

    pub fn applies_in(self, variant: Variant) -> bool {
        self.rung().roles[variant as usize] != Role::Absent
    }

    /// The lowest level that uses the technique, or the variant's top level if none does.
    pub fn level_in(self, variant: Variant) -> Level {
        match self.rung().roles[variant as usize] {
            Role::Grades(level) => level,
            _ if variant.has_signs() => Level::Expert,
            _ => Level::Master,
        }
    }

    /// Whether it is one of the techniques that define the level. Some belong to no level.
    pub fn defines(self, level: Level, variant: Variant) -> bool {
        matches!(self.rung().roles[variant as usize], Role::Grades(lowest) if lowest <= level)
    }

    /// Whether it argues from a killer's sums.
    pub(super) fn uses_sums(self) -> bool {
        self.applies_in(Variant::Killer) && !self.applies_in(Variant::Classic)
    }

    pub fn is_chain(self) -> bool {
        self.slug().ends_with("chain")
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.slug())
    }
}

impl From<Technique> for &str {
    fn from(technique: Technique) -> Self {
        technique.slug()
    }
}

impl TryFrom<String> for Technique {
    type Error = &'static str;

    fn try_from(slug: String) -> Result<Self, Self::Error> {
        Self::from_slug(&slug).ok_or("no such technique")
    }
}
