//! The commands that change what is written in the grid.

use super::{Cells, Change, Colour, Colours, Command, Marks, NoteSet, Session};
use crate::{
    Conflicts,
    grid::{Candidate, Digit, Grid, Square, SquareSet},
};

impl Session {
    pub(super) fn edit(&mut self, command: Command) -> Option<Change> {
        let digits = self.puzzle.layout().digits();
        let mut after = self.cells.clone();
        let change = match command {
            Command::Enter(digit) | Command::Note(digit) | Command::Centre(digit)
                if !digits.contains(digit) =>
            {
                return None;
            }
            Command::Enter(digit) if self.selection.len() == 1 => self.enter(&mut after, digit)?,
            Command::Enter(digit) | Command::Note(digit) => self.note(&mut after, digit),
            Command::Erase => self.erase(&mut after)?,
            Command::FillNotes if !self.auto_notes => {
                self.take_help();
                after.note_all_candidates(&self.puzzle);
                Change::FilledNotes
            }
            Command::Centre(digit) => self.centre(&mut after, digit),
            Command::Colour(colour) => self.colour(&mut after, colour),
            Command::ColourNote(digit, colour) if colour.suits_a_note() => {
                self.colour_note(&mut after, digit, colour)
            }
            Command::EraseColours => self.erase_colours(&mut after),
            Command::Strike(combination) => {
                let struck = !self.cells.is_struck(combination);
                after.set_struck(combination, struck);
                Change::Struck { numbers: combination.numbers, struck }
            }
            Command::RemoveNotes(notes) => self.remove_notes(&mut after, &notes),
            Command::SetCheckpoint => {
                after.set_checkpoint(true);
                Change::CheckpointSet
            }
            Command::ClearCheckpoint => {
                after.set_checkpoint(false);
                Change::CheckpointCleared
            }
            Command::ReturnToCheckpoint => {
                let (earlier, squares) = self.cells.at_checkpoint(&self.puzzle)?;
                let has_changed = self.commit(earlier);
                if has_changed {
                    self.marks |= Marks::UNDO;
                }
                return has_changed.then_some(Change::Returned(squares));
            }
            Command::Undo => return Some(Change::Undid(self.undo()?)),
            Command::Redo => {
                let squares = self.history.redo(&self.puzzle, &mut self.cells)?;
                return Some(Change::Redid(squares));
            }
            Command::Rewind(solution) => return self.rewind(&solution),
            _ => return None,
        };
        if after == self.cells {
            return Some(change).filter(|change| !change.is_edit());
        }
        self.drop_stray_colours(&mut after);
        self.commit(after).then_some(change)
    }

    /// Makes `after` the grid, as one undoable step. Returns whether that changed it.
    pub(super) fn commit(&mut self, after: Cells) -> bool {
        let changed = self.history.record(&self.cells, &after);
        self.cells = after;
        changed
    }

    /// A note's colour goes with the note.
    fn drop_stray_colours(&self, after: &mut Cells) {
        let (before, now) = (self.notes(), self.notes_of(after));
        for square in self.puzzle.layout().squares() {
            let gone = (before[square.index()] | self.cells.centre(square))
                - (now[square.index()] | after.centre(square));
            gone.iter()
                .for_each(|digit| after.set_note_colour(Candidate::new(square, digit), None));
        }
    }

    fn editable_selection(&self) -> SquareSet {
        self.selection - self.puzzle.givens().filled()
    }

    fn empty_selection(&self) -> SquareSet {
        self.selection - self.cells.values().filled()
    }

    fn enter(&mut self, after: &mut Cells, digit: Digit) -> Option<Change> {
        let Some(square) = self.editable_selection().first() else { return Some(Change::Refused) };
        if self.cells.values()[square] == Some(digit) {
            return self.erase(after);
        }
        after.write(square, Some(digit));
        let clashes = Conflicts::find(&self.puzzle, after.values()).squares().contains(square);
        if clashes {
            self.mistakes = self.mistakes.saturating_add(1);
        } else if self.tidies_notes {
            for peer in self.puzzle.layout().peers(square) {
                after.set_note(peer, digit, false);
                after.set_centre(peer, digit, false);
            }
        }
        Some(Change::Placed { candidate: Candidate::new(square, digit), clashes })
    }

    /// Auto notes leave the player's own as they are, to come back when they are switched off.
    fn set_note_by_hand(&self, after: &mut Cells, square: Square, digit: Digit, present: bool) {
        after.set_removed(square, digit, !present);
        if !self.auto_notes {
            after.set_note(square, digit, present);
        }
    }

    fn note(&self, after: &mut Cells, digit: Digit) -> Change {
        let mut squares = self.empty_selection();
        if self.auto_notes {
            // Only where the rules allow it can the note come or go.
            let allowed = Cells::new(*self.cells.values()).candidates(&self.puzzle);
            squares = squares.iter().filter(|at| allowed[at.index()].contains(digit)).collect();
        }
        let shown = self.notes();
        let added = squares.iter().any(|square| !shown[square.index()].contains(digit));
        squares.iter().for_each(|square| self.set_note_by_hand(after, square, digit, added));
        Change::Noted { squares, digit, added }
    }

    fn remove_notes(&self, after: &mut Cells, notes: &NoteSet) -> Change {
        let (shown, mut squares, mut count) = (self.notes(), SquareSet::EMPTY, 0);
        for square in self.puzzle.layout().squares() {
            let showing = shown[square.index()] | self.cells.centre(square);
            for digit in notes[square.index()] & showing {
                self.set_note_by_hand(after, square, digit, false);
                after.set_centre(square, digit, false);
                squares.insert(square);
                count += 1;
            }
        }
        Change::RemovedNotes { squares, count }
    }

    fn centre(&self, after: &mut Cells, digit: Digit) -> Change {
        let squares = self.empty_selection();
        let added = squares.iter().any(|square| !self.cells.centre(square).contains(digit));
        squares.iter().for_each(|square| after.set_centre(square, digit, added));
        Change::Centred { squares, digit, added }
    }

    fn colour(&self, after: &mut Cells, colour: Colour) -> Change {
        let squares = self.selection;
        let added = squares.iter().any(|square| !self.cells.colours(square).contains(colour));
        for square in squares {
            after.set_colours(square, self.cells.colours(square).with(colour, added));
        }
        Change::Coloured { squares, note: None, colour, added }
    }

    fn colour_note(&self, after: &mut Cells, digit: Digit, colour: Colour) -> Change {
        let shown = self.notes();
        let shows = |&at: &Square| (shown[at.index()] | self.cells.centre(at)).contains(digit);
        let squares: SquareSet = self.selection.iter().filter(shows).collect();
        let notes = || squares.iter().map(|square| Candidate::new(square, digit));
        let added = notes().any(|note| self.cells.note_colour(note) != Some(colour));
        notes().for_each(|note| after.set_note_colour(note, added.then_some(colour)));
        Change::Coloured { squares, note: Some(digit), colour, added }
    }

    fn erase(&self, after: &mut Cells) -> Option<Change> {
        let (squares, own) = (self.editable_selection(), self.cells.own_notes());
        for square in squares {
            let shows_own_notes = !self.auto_notes && !own[square.index()].is_empty();
            if self.cells.values()[square].is_some() || shows_own_notes {
                after.write(square, None);
            } else {
                after.clear_centre(square);
            }
        }
        if *after != self.cells {
            return Some(Change::Erased(squares));
        }
        let change = self.erase_colours(after);
        if squares.is_empty() && *after == self.cells {
            return self.cursor.map(|_| Change::Refused);
        }
        Some(change)
    }

    fn erase_colours(&self, after: &mut Cells) -> Change {
        self.selection.iter().for_each(|square| after.set_colours(square, Colours::default()));
        Change::Erased(self.selection)
    }

    fn undo(&mut self) -> Option<SquareSet> {
        let squares = self.history.undo(&self.puzzle, &mut self.cells)?;
        self.marks |= Marks::UNDO;
        Some(squares)
    }

    fn rewind(&mut self, solution: &Grid) -> Option<Change> {
        self.take_help();
        let givens = self.puzzle.givens().filled();
        let wrong = |cells: &Cells| cells.values().disagreeing_with(solution) - givens;
        let (mut earlier, mut squares, mut moves) = (self.clone(), SquareSet::EMPTY, 0);
        while !wrong(&earlier.cells).is_empty() {
            let filled = earlier.cells.values().filled();
            match earlier.undo() {
                // An edit that brought in several numbers is a link's, right ones and all.
                Some(undone) if (filled - earlier.cells.values().filled()).len() < 2 => {
                    (squares, moves) = (squares | undone, moves + 1);
                }
                _ => return Some(self.erase_wrong(wrong(&self.cells))),
            }
        }
        (moves > 0).then(|| {
            earlier.cells.take_bookmarks(&self.cells);
            self.marks |= Marks::UNDO;
            self.take_back_to(earlier.cells);
            Change::Rewound { squares, moves, only_wrong: false }
        })
    }

    fn erase_wrong(&mut self, squares: SquareSet) -> Change {
        let mut after = self.cells.clone();
        squares.iter().for_each(|square| after.write(square, None));
        self.take_back_to(after);
        Change::Rewound { squares, moves: squares.len(), only_wrong: true }
    }

    /// One press of Redo, or of Undo, restores all that goes.
    fn take_back_to(&mut self, earlier: Cells) {
        self.commit(earlier);
        self.history.offer_to_redo_its_reverse();
    }
}
