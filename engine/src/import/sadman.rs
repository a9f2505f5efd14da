//! SadMan's .sdk sections: `[Puzzle]` holds the givens, `[State]` the player's grid, and
//! `[PencilMarks]` the notes.

use std::mem;

use super::{Assumption, Cause, ImportError, Imported, saved};
use crate::grid::{DigitSet, MAX_SQUARES};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Section {
    /// No `[Puzzle]` has come, so the file is in some other format.
    #[default]
    None,
    Puzzle,
    State,
    PencilMarks,
    /// Colours and the like, which look like grids but are not.
    Other,
}

#[derive(Debug, Default)]
pub struct Sections {
    pub current: Section,
    /// A puzzle whose state or notes may yet come.
    held: Option<Imported>,
    /// A state that has come before its puzzle.
    early_state: Option<Imported>,
    notes: Vec<DigitSet>,
}

impl Sections {
    /// The section that this line opens, if it opens one.
    pub fn opened_by(&self, line: &str) -> Option<Section> {
        let name =
            line.trim_matches([' ', '\t', ',', ';', '"']).strip_prefix('[')?.strip_suffix(']')?;
        if name.eq_ignore_ascii_case("puzzle") {
            Some(Section::Puzzle)
        } else if name.eq_ignore_ascii_case("state") {
            Some(Section::State)
        } else if name.eq_ignore_ascii_case("pencilmarks") && self.current != Section::None {
            Some(Section::PencilMarks)
        } else {
            let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic());
            (is_name && self.current != Section::None).then_some(Section::Other)
        }
    }

    /// Whether the lines of the current section hold no grid.
    pub fn is_aside(&self) -> bool {
        matches!(self.current, Section::PencilMarks | Section::Other)
    }

    /// Takes a line of such a section. A row of notes has nine fields.
    pub fn take_aside(&mut self, line: &str) {
        let fields = line.split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"']));
        let row: Option<Vec<DigitSet>> = fields.map(saved::digits_of_word).collect();
        let is_wanted = self.current == Section::PencilMarks && self.notes.len() <= MAX_SQUARES;
        self.notes.extend(row.filter(|row| is_wanted && row.len() == 9).into_iter().flatten());
    }

    /// Takes a grid from the current section, and gives back any puzzle that is now complete.
    pub fn take(&mut self, grid: Imported) -> Result<Option<Imported>, ImportError> {
        match self.current {
            Section::None | Section::PencilMarks | Section::Other => Ok(Some(grid)),
            Section::Puzzle => {
                let complete = self.release();
                self.held = Some(match self.early_state.take() {
                    Some(state) => with_state(grid, &state)?,
                    None => grid,
                });
                Ok(complete)
            }
            Section::State => {
                match self.held.take() {
                    Some(held) => self.held = Some(with_state(held, &grid)?),
                    None => self.early_state = Some(grid),
                }
                Ok(None)
            }
        }
    }

    /// At the end of the file.
    pub fn stray_state(&mut self) -> Option<ImportError> {
        self.early_state.take().map(|state| Cause::StateWithoutPuzzle.at(state.line))
    }

    /// The puzzle that was waiting for more sections.
    pub fn release(&mut self) -> Option<Imported> {
        let notes = mem::take(&mut self.notes);
        let mut held = self.held.take()?;
        match notes.len() {
            0 => {}
            MAX_SQUARES => held = held.with_notes(&notes),
            _ => held.add_notice(Assumption::NotesLeftOut),
        }
        Some(held)
    }
}

fn with_state(game: Imported, state: &Imported) -> Result<Imported, ImportError> {
    if game.puzzle.frame() != state.puzzle.frame() {
        return Err(Cause::StateWithoutPuzzle.at(state.line));
    }
    game.with_entries(state.puzzle.givens()).map_err(|cause| cause.at(state.line))
}
