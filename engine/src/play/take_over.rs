//! Laying a link's progress over a session, for programs that do not use a [`Tab`](crate::tab::Tab).

use super::{Handoff, Millis, Origin, Phase, Session};

impl Session {
    /// Takes on progress made elsewhere, as one edit, so Undo brings back what was here. Returns
    /// whether there was any. A finished game stays as it is.
    pub fn take_over(&mut self, handoff: Handoff, now: Millis) -> bool {
        if self.phase == Phase::Solved {
            return false;
        }
        let had_progress = self.has_progress();
        let theirs = handoff.into_session(self, self.id);
        self.stop(now);
        self.absorb(&theirs);
        let is_blank = theirs.cells.is_bare(&self.puzzle, theirs.used_auto_notes);
        let changed = (!is_blank || !had_progress) && self.commit(theirs.cells);
        if changed && matches!(self.origin, Origin::Generated(_)) {
            // Its time can no longer be vouched for.
            self.origin = Origin::Shared;
        }
        self.phase = if self.is_complete() { Phase::Solved } else { Phase::Paused };
        changed && had_progress
    }
}
