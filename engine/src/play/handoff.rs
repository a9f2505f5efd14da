use std::fmt;

use say::{Text, errors};

use super::{
    AttemptId, Cells, Marks, Millis, NoteSet, Origin, Phase, Session, clock::Clock,
    lineage::Lineage,
};
use crate::{Puzzle, radix};

/// These stand above the marks' own bits.
const ON_THE_DAY: u8 = 8;
const AUTO_NOTES: u8 = 16;
/// For bare entries, which have no extras to say so.
const FULL_NOTES: u8 = 32;
/// Enough for a game that has been put down and picked up this often since the other device saw it.
const STINTS_CARRIED: usize = 12;
/// Stands for an empty field, since link detectors stop at a run of dots.
const NOTHING: &str = "0";

/// Progress on a puzzle, carried to another device in a link's fragment.
///
/// Its text is `1.cells.seconds.mistakes.marks` for bare entries. An attempt's is version 2, and
/// goes on with `.extras.taught.lineage.origin.id.check`. It is version 3 where its extras need that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handoff {
    cells: Cells,
    seconds: u32,
    mistakes: u32,
    flags: u8,
    identity: Option<Identity>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Identity {
    id: AttemptId,
    origin: Origin,
    lineage: Lineage,
    taught: NoteSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum HandoffError {
    Damaged,
    Newer,
}

impl HandoffError {
    pub fn text(&self) -> Text {
        match self {
            Self::Damaged => errors::damaged_progress(),
            Self::Newer => errors::newer_progress(),
        }
    }
}

/// Shows that nothing was cut off, and makes the text end in a digit.
fn check(text: &str) -> u32 {
    (radix::hash(text) >> 48) as u32
}

impl Handoff {
    /// Entries made away from the site, such as in a newspaper.
    pub fn of_entries(cells: Cells, marks: Marks) -> Self {
        let flags = marks.bits() | if cells.has_full_notes() { FULL_NOTES } else { 0 };
        Self { cells, seconds: 0, mistakes: 0, flags, identity: None }
    }

    pub fn read(puzzle: &Puzzle, text: &str) -> Result<Self, HandoffError> {
        let fields: Vec<&str> = text.split('.').collect();
        let read = match fields[0].parse::<u32>() {
            Ok(1) => Self::read_grid(puzzle, &fields, ""),
            Ok(2 | 3) => Self::read_attempt(puzzle, &fields),
            Ok(4..) => return Err(HandoffError::Newer),
            _ => None,
        };
        read.ok_or(HandoffError::Damaged)
    }

    fn read_grid(puzzle: &Puzzle, fields: &[&str], extras: &str) -> Option<Self> {
        let [_, cells, seconds, mistakes, flags, ..] = fields else { return None };
        Some(Self {
            cells: Cells::from_text(puzzle, cells, extras)?,
            seconds: seconds.parse().ok()?,
            mistakes: mistakes.parse().ok()?,
            flags: flags.parse::<u32>().ok()? as u8,
            identity: None,
        })
    }

    fn read_attempt(puzzle: &Puzzle, fields: &[&str]) -> Option<Self> {
        let &[extras, taught, lineage, origin, id, sum, ..] = fields.get(5..)? else { return None };
        let [extras, taught, lineage] =
            [extras, taught, lineage].map(|field| if field == NOTHING { "" } else { field });
        let identity = Some(Identity {
            id: id.parse().ok()?,
            origin: Origin::from_text(origin)?,
            lineage: Lineage::from_text(lineage)?,
            taught: NoteSet::from_text(taught)?,
        });
        let handoff = Self { identity, ..Self::read_grid(puzzle, fields, extras)? };
        (sum.parse() == Ok(check(&fields[..10].join(".")))).then_some(handoff)
    }

    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Whether it does not say which attempt it is.
    pub(crate) fn is_anonymous(&self) -> bool {
        self.identity.is_none()
    }

    /// The attempt that it carries, for a page that has opened `here`. An anonymous one takes `id`.
    pub(crate) fn into_session(self, here: &Session, id: AttemptId) -> Session {
        // A link cannot make a puzzle a daily or an original: only the page knows that.
        let origin = match (here.origin, self.identity.as_ref().map(|identity| identity.origin)) {
            (Origin::Daily(_) | Origin::Original(_), _) => here.origin,
            (_, Some(dealt @ Origin::Generated(_))) => dealt,
            _ => Origin::Shared,
        };
        let mut session = Session::new(id, here.puzzle.clone(), origin);
        session.daily_level = here.daily_level;
        if let Some(Identity { id, lineage, taught, .. }) = self.identity {
            (session.id, session.lineage, session.taught) = (id, lineage, taught);
        }
        session.cells = self.cells;
        if self.flags & FULL_NOTES != 0 {
            session.cells.take_notes_as_full(&here.puzzle);
        }
        session.clock = Clock::stopped_at(Millis::from(self.seconds) * 1000);
        session.mistakes = self.mistakes;
        session.marks = Marks::from_bits(self.flags);
        session.on_the_day = self.flags & ON_THE_DAY != 0;
        session.used_auto_notes = self.flags & AUTO_NOTES != 0;
        session.phase = if session.is_complete() { Phase::Solved } else { Phase::Paused };
        session.guess_lineage();
        session
    }
}

impl fmt::Display for Handoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cells, seconds, mistakes, flags, identity } = self;
        let grid = format!("{}.{seconds}.{mistakes}.{flags}", cells.to_text());
        let Some(Identity { id, origin, lineage, taught }) = identity else {
            return write!(f, "1.{grid}");
        };
        let [extras, taught, lineage] =
            [cells.extras_text(), taught.text(), lineage.text(STINTS_CARRIED)]
                .map(|field| if field.is_empty() { NOTHING.into() } else { field });
        let version = if cells.needs_version_3() { 3 } else { 2 };
        let text = format!("{version}.{grid}.{extras}.{taught}.{lineage}.{origin}.{id}");
        write!(f, "{text}.{}", check(&text))
    }
}

impl Session {
    pub fn hand_off(&self, now: Millis) -> Handoff {
        let flag = |is_set, flag| if is_set { flag } else { 0 };
        let Self { id, origin, taught, .. } = *self;
        Handoff {
            cells: self.cells.clone(),
            seconds: self.seconds(now),
            mistakes: self.mistakes,
            flags: self.marks.bits()
                | flag(self.on_the_day, ON_THE_DAY)
                | flag(self.used_auto_notes, AUTO_NOTES),
            identity: Some(Identity { id, origin, lineage: self.lineage.clone(), taught }),
        }
    }
}
