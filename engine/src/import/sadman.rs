//! SadMan's .sdk sections: `[Puzzle]` holds the givens, and `[State]` the player's grid.

use super::{Cause, ImportError, Imported};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Section {
    /// No `[Puzzle]` has come, so the file is in some other format.
    #[default]
    None,
    Puzzle,
    State,
    /// Notes, colours and the like, which look like grids but are not.
    Other,
}

#[derive(Debug, Default)]
pub struct Sections {
    pub current: Section,
    /// A puzzle whose state may yet come.
    pub held: Option<Imported>,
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
        } else {
            let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic());
            (is_name && self.current != Section::None).then_some(Section::Other)
        }
    }

    /// Takes a grid from the current section, and gives back any puzzle that is now complete.
    pub fn take(&mut self, grid: Imported) -> Result<Option<Imported>, ImportError> {
        match self.current {
            Section::None | Section::Other => Ok(Some(grid)),
            Section::Puzzle => Ok(self.held.replace(grid)),
            Section::State => {
                with_state(self.held.take(), &grid).map(Some).map_err(|cause| cause.at(grid.line))
            }
        }
    }
}

fn with_state(held: Option<Imported>, state: &Imported) -> Result<Imported, Cause> {
    let layout = state.puzzle.layout();
    let held = held.filter(|held| held.puzzle.layout() == layout);
    let mut imported = held.ok_or(Cause::StateWithoutPuzzle)?;
    for (square, digit) in state.puzzle.givens().numbers() {
        match imported.puzzle.givens()[square] {
            None => imported.entries[square] = Some(digit),
            Some(given) if given == digit => {}
            Some(_) => return Err(Cause::StateChangesGiven(layout.name(square))),
        }
    }
    Ok(imported)
}
