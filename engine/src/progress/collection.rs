use say::{Text, names};
use serde::{Deserialize, Serialize};

use super::Merge;
use crate::{
    play::{Marks, Phase, Session},
    radix,
    record::{self, Fields, Record},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Star {
    FullRow,
    FirstSolve,
    FourByFour,
    FiveByFive,
    BothSizes,
    FreshClear,
    ThreeCollected,
    TenCollected,
}

impl Star {
    /// The order is stored: add to the end.
    pub const ALL: [Self; 8] = [
        Self::FullRow,
        Self::FirstSolve,
        Self::FourByFour,
        Self::FiveByFive,
        Self::BothSizes,
        Self::FreshClear,
        Self::ThreeCollected,
        Self::TenCollected,
    ];

    pub const fn task(self) -> Text {
        match self {
            Self::FullRow => names::star_full_row(),
            Self::FirstSolve => names::star_first_solve(),
            Self::FourByFour => names::star_four_by_four(),
            Self::FiveByFive => names::star_five_by_five(),
            Self::BothSizes => names::star_both_sizes(),
            Self::FreshClear => names::star_fresh_clear(),
            Self::ThreeCollected => names::star_three_collected(),
            Self::TenCollected => names::star_ten_collected(),
        }
    }

    /// What the task leaves unsaid.
    pub const fn detail(self) -> Option<Text> {
        match self {
            Self::FreshClear => Some(names::star_fresh_clear_detail()),
            Self::ThreeCollected => Some(names::star_three_collected_detail()),
            _ => None,
        }
    }
}

/// The stars, and what has happened to each of the bank's originals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    /// A bit for each star that a single game earns. The others follow from the rest.
    feats: u32,
    /// Indexed by id: the original's marks, and [`COLLECTED`].
    originals: Vec<u8>,
}

const COLLECTED: u8 = 8;

impl Collection {
    pub fn has_star(&self, star: Star) -> bool {
        match star {
            Star::BothSizes => self.has_star(Star::FourByFour) && self.has_star(Star::FiveByFive),
            Star::ThreeCollected => self.collected() >= 3,
            Star::TenCollected => self.collected() >= 10,
            _ => self.feats >> star as u32 & 1 == 1,
        }
    }

    pub fn stars(&self) -> impl Iterator<Item = Star> {
        Star::ALL.into_iter().filter(|&star| self.has_star(star))
    }

    pub fn has_collected(&self, id: u8) -> bool {
        self.flags(id) & COLLECTED != 0
    }

    pub fn collected(&self) -> usize {
        self.originals.iter().filter(|&flags| flags & COLLECTED != 0).count()
    }

    /// What has been used on any variation of this original.
    pub fn marks(&self, id: u8) -> Marks {
        Marks::from_bits(self.flags(id))
    }

    /// Takes in whatever the session has earned or used so far. Doing it again adds nothing.
    pub fn observe(&mut self, session: &Session) {
        let solved = session.phase() == Phase::Solved;
        let size = session.puzzle().layout().size();
        self.award(Star::FullRow, session.has_clean_row());
        self.award(Star::FirstSolve, solved);
        self.award(Star::FourByFour, solved && size == 4);
        self.award(Star::FiveByFive, solved && size == 5);
        if let Some(id) = session.origin().original() {
            self.add_flags(id.into(), session.marks().bits());
            self.award(Star::FreshClear, solved && self.flags(id) == 0);
            self.add_flags(id.into(), if solved { COLLECTED } else { 0 });
        }
    }

    /// The stored form.
    pub fn encode(&self) -> String {
        let mut originals = String::new();
        self.originals.iter().for_each(|&flags| radix::push(&mut originals, flags.into(), 1));
        record::encode(Self::VERSION, &|out| {
            out.number("feats", self.feats.into());
            out.text("originals", &originals);
        })
    }

    fn award(&mut self, star: Star, earned: bool) {
        self.feats |= u32::from(earned) << star as u32;
    }

    fn flags(&self, id: u8) -> u8 {
        self.originals.get(usize::from(id)).copied().unwrap_or(0)
    }

    fn add_flags(&mut self, index: usize, flags: u8) {
        if flags != 0 {
            self.originals.resize(self.originals.len().max(index + 1), 0);
            self.originals[index] |= flags;
        }
    }
}

impl Merge for Collection {
    fn merge(&mut self, other: &Self) {
        self.feats |= other.feats;
        for (index, &flags) in other.originals.iter().enumerate() {
            self.add_flags(index, flags);
        }
    }
}

impl Record for Collection {
    const VERSION: u64 = 1;

    fn read(fields: &Fields) -> Option<Self> {
        let (mut originals, mut rest) = (Vec::new(), fields.text("originals")?.as_bytes());
        while !rest.is_empty() {
            originals.push(radix::take(&mut rest, 1)? as u8);
        }
        Some(Self { feats: fields.narrow("feats")?, originals })
    }
}
