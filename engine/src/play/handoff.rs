use std::fmt;

use super::{Cells, Event, Marks, Millis, Origin, Phase, Session, clock::Clock};
use crate::Puzzle;

const VERSION: &str = "1";

/// Progress on a puzzle, carried to another device in a link's fragment.
///
/// Its text is `version.cells.seconds.mistakes.marks`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handoff {
    cells: Cells,
    seconds: u32,
    mistakes: u32,
    marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandoffError {
    #[error("the progress in this link is cut short or belongs to another puzzle")]
    Damaged,
    #[error("the progress in this link comes from a newer version of Pencilmark")]
    Newer,
}

impl Handoff {
    /// Entries made away from the site, such as in a newspaper.
    pub fn of_entries(cells: Cells, marks: Marks) -> Self {
        Self { cells, seconds: 0, mistakes: 0, marks }
    }

    pub fn read(puzzle: &Puzzle, text: &str) -> Result<Self, HandoffError> {
        let mut fields = text.split('.');
        match fields.next() {
            Some(VERSION) => {}
            Some(version) if version.parse::<u32>().is_ok() => return Err(HandoffError::Newer),
            _ => return Err(HandoffError::Damaged),
        }
        let mut read = || {
            let cells = Cells::from_text(puzzle, fields.next()?)?;
            let mut number = || fields.next()?.parse::<u32>().ok();
            let (seconds, mistakes, marks) = (number()?, number()?, number()?);
            Some(Self { cells, seconds, mistakes, marks: Marks::from_bits(marks as u8) })
        };
        read().ok_or(HandoffError::Damaged)
    }
}

impl fmt::Display for Handoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cells, seconds, mistakes, marks } = self;
        write!(f, "{VERSION}.{}.{seconds}.{mistakes}.{}", cells.to_text(), marks.bits())
    }
}

impl Session {
    pub fn hand_off(&self, now: Millis) -> Handoff {
        Handoff {
            cells: self.cells.clone(),
            seconds: self.seconds(now),
            mistakes: self.mistakes,
            marks: self.marks,
        }
    }

    /// Takes on progress made elsewhere, as one edit, so Undo brings back what was here.
    /// A finished game stays as it is.
    pub fn take_over(&mut self, handoff: Handoff, now: Millis) {
        if self.phase == Phase::Solved {
            return;
        }
        if self.commit(handoff.cells, Event::FilledNotes).is_some()
            && matches!(self.origin, Origin::Generated(_))
        {
            // Its time can no longer be vouched for.
            self.origin = Origin::Shared;
        }
        self.clock =
            Clock::stopped_at(self.clock.elapsed(now).max(Millis::from(handoff.seconds) * 1000));
        self.mistakes = self.mistakes.max(handoff.mistakes);
        self.marks |= handoff.marks;
        self.phase = if self.is_complete() { Phase::Solved } else { Phase::Paused };
    }
}
