use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Position, Step, step::Findings, techniques::LADDER, telling::Telling};
use crate::{Game, Level, Variant};

/// How a family of techniques is found and explained.
pub(super) struct Method {
    /// Reports every step that the position offers, or for a chain all the shortest.
    pub find: fn(&Position, &mut Findings),
    /// Puts a step into words, and adds to its picture whatever is special to the technique.
    pub explain: fn(&mut Telling) -> String,
    /// Whether its steps place a number. The others rule candidates out.
    pub places: bool,
    /// What to look for, without giving away any number.
    pub nudge: &'static str,
}

/// What a technique does in one variant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Absent,
    /// It is one of the techniques that define this level and those above.
    Grades(Level),
    /// Hints and explanations use it, but grading and generation never do.
    Coaches,
}

/// A line of the ladder.
pub(super) struct Rung {
    pub slug: &'static str,
    pub name: &'static str,
    pub rating: u8,
    /// For each of [`Variant::ALL`].
    pub roles: [Role; Variant::ALL.len()],
    pub method: &'static Method,
}

impl Rung {
    const fn is_standard(&self) -> bool {
        !matches!(self.roles, [Role::Absent, Role::Absent, ..])
    }
}

const STANDARD_COUNT: usize = {
    let (mut count, mut index) = (0, 0);
    while index < Technique::EVERY.len() {
        count += LADDER[index].is_standard() as usize;
        index += 1;
    }
    count
};

/// Each rung's slug and name. Read from the ladder itself, they would link every technique's code
/// into a program that only names them.
static LABELS: [(&str, &str); LADDER.len()] = {
    let mut labels = [("", ""); _];
    let mut index = 0;
    while index < labels.len() {
        labels[index] = (LADDER[index].slug, LADDER[index].name);
        index += 1;
    }
    labels
};

/// A way to make a deduction. Easier techniques compare as less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Technique(u8);

impl Technique {
    /// Those of classic Sudoku and Futoshiki, easiest first. The reveal is not among them.
    pub const ALL: [Self; STANDARD_COUNT] = {
        let (mut all, mut count, mut index) = ([Self(0); _], 0, 0);
        while count < all.len() {
            all[count] = Self(index as u8);
            count += LADDER[index].is_standard() as usize;
            index += 1;
        }
        all
    };

    /// [`Self::ALL`], and among them those that only other kinds of Sudoku have.
    pub const EVERY: [Self; LADDER.len() - 1] = {
        let mut all = [Self(0); _];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The hardest technique. No level includes it.
    pub const FORCING_CHAIN: Self = Self::EVERY[Self::EVERY.len() - 1];

    /// Not a deduction: the label of a number taken from the solution.
    pub const REVEAL: Self = Self(Self::EVERY.len() as u8);

    pub(super) fn rung(self) -> &'static Rung {
        &LADDER[usize::from(self.0)]
    }

    /// The name in routes and JSON.
    pub fn slug(self) -> &'static str {
        LABELS[usize::from(self.0)].0
    }

    pub fn name(self) -> &'static str {
        LABELS[usize::from(self.0)].1
    }

    /// What to look for, in a sentence that gives no number away.
    pub fn nudge(self) -> &'static str {
        self.rung().method.nudge
    }

    /// [`Self::nudge`] for any variant. A jigsaw has regions where the others have boxes.
    pub fn nudge_in(self, variant: Variant) -> String {
        self.nudge().replace("box", if variant == Variant::Jigsaw { "region" } else { "box" })
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        LABELS.iter().position(|&(own, _)| own == slug).map(|index| Self(index as u8))
    }

    /// In tenths, on a scale close to Sukaku Explainer's.
    pub fn rating(self) -> u8 {
        self.rung().rating
    }

    pub fn applies_to(self, game: Game) -> bool {
        self.applies_in(game.into())
    }

    /// The lowest level that uses the technique, or the game's top level if none does.
    pub fn level(self, game: Game) -> Level {
        self.level_in(game.into())
    }

    /// Whether it is one of the techniques that define the level. Some belong to no level.
    pub fn is_within(self, level: Level, game: Game) -> bool {
        self.defines(level, game.into())
    }

    /// Whether it is in [`Self::ALL`], or is the reveal.
    pub fn is_standard(self) -> bool {
        self.rung().is_standard()
    }

    pub fn applies_in(self, variant: Variant) -> bool {
        self.rung().roles[variant as usize] != Role::Absent
    }

    /// [`Self::level`] for any variant.
    pub fn level_in(self, variant: Variant) -> Level {
        match self.rung().roles[variant as usize] {
            Role::Grades(level) => level,
            _ if variant.has_signs() => Level::Expert,
            _ => Level::Master,
        }
    }

    /// [`Self::is_within`] for any variant.
    pub fn defines(self, level: Level, variant: Variant) -> bool {
        matches!(self.rung().roles[variant as usize], Role::Grades(lowest) if lowest <= level)
    }

    /// Whether its steps place a number. The others rule candidates out.
    pub fn places(self) -> bool {
        self.rung().method.places
    }

    pub fn is_chain(self) -> bool {
        self.slug().ends_with("chain")
    }

    /// Everything that [`Self::find`] hands over.
    pub fn steps(self, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        self.find(position, &mut |step| steps.push(step));
        steps
    }

    /// Hands over each step that the technique finds.
    ///
    /// It may pass over patterns that an easier technique would settle.
    pub fn find(self, position: &Position, take: &mut dyn FnMut(Step)) {
        if self.applies_in(position.variant()) {
            (self.rung().method.find)(position, &mut Findings { position, technique: self, take });
        }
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
