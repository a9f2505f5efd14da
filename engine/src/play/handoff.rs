use std::fmt;

use super::{Cells, Marks, Millis, Origin, Phase, Session, clock::Clock};
use crate::Puzzle;

const VERSION: &str = "1";
/// Stands above the marks' own bits.
const ON_THE_DAY: u8 = 8;

/// Progress on a puzzle, carried to another device in a link's fragment.
///
/// Its text is `version.cells.seconds.mistakes.marks`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handoff {
    cells: Cells,
    seconds: u32,
    mistakes: u32,
    marks: Marks,
    on_the_day: bool,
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
        Self { cells, seconds: 0, mistakes: 0, marks, on_the_day: false }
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
            let (marks, on_the_day) =
                (Marks::from_bits(marks as u8), marks as u8 & ON_THE_DAY != 0);
            Some(Self { cells, seconds, mistakes, marks, on_the_day })
        };
        read().ok_or(HandoffError::Damaged)
    }
}

impl fmt::Display for Handoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cells, seconds, mistakes, marks, on_the_day } = self;
        let marks = marks.bits() | if *on_the_day { ON_THE_DAY } else { 0 };
        write!(f, "{VERSION}.{}.{seconds}.{mistakes}.{marks}", cells.to_text())
    }
}

impl Session {
    pub fn hand_off(&self, now: Millis) -> Handoff {
        Handoff {
            cells: self.cells.clone(),
            seconds: self.seconds(now),
            mistakes: self.mistakes,
            marks: self.marks,
            on_the_day: self.on_the_day,
        }
    }

    /// Takes on progress made elsewhere, as one edit, so Undo brings back what was here. Returns
    /// whether there was any. A finished game stays as it is.
    pub fn take_over(&mut self, handoff: Handoff, now: Millis) -> bool {
        if self.phase == Phase::Solved {
            return false;
        }
        let had_progress = self.has_progress();
        let is_blank = handoff.cells == Cells::new(*self.puzzle.givens());
        let changed = !is_blank && self.commit(handoff.cells);
        if changed && matches!(self.origin, Origin::Generated(_)) {
            // Its time can no longer be vouched for.
            self.origin = Origin::Shared;
        }
        let carried = Millis::from(handoff.seconds) * 1000;
        self.clock = Clock::stopped_at(self.clock.elapsed(now).max(carried));
        self.mistakes = self.mistakes.max(handoff.mistakes);
        self.marks |= handoff.marks;
        self.on_the_day |= handoff.on_the_day;
        self.phase = if self.is_complete() { Phase::Solved } else { Phase::Paused };
        changed && had_progress
    }
}
