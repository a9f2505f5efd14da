//! OpenSudoku's XML, where only the `data` attribute of each `game` is a puzzle.
//!
//! A collection has 81 digits there. The app's own export has `version: N`, a line break, and then
//! each square's fields between bars.

use super::{game_id::leading_number, squares};
use crate::{
    grid::{Digit, DigitSet},
    import::{
        Cause, ImportError, Noted,
        saved::{self, Content},
    },
};

const DAMAGED: Cause = Cause::Damaged("OpenSudoku game");

/// Follows the document from line to line, as a tag may span several.
#[derive(Debug, Default)]
pub struct Document {
    is_open: bool,
    /// The line of a `game` tag whose data has not come yet.
    open_game: Option<usize>,
    /// The version of data whose squares are on the next line.
    version: Option<usize>,
}

impl Document {
    /// The puzzles on a line, or `None` if it is no part of such a document.
    pub fn read(&mut self, number: usize, line: &str) -> Result<Option<Vec<Noted>>, ImportError> {
        if !self.is_open && !line.contains("<opensudoku") {
            return Ok(None);
        }
        self.is_open = !line.contains("</opensudoku");
        let mut games = Vec::new();
        for (index, tag) in line.split('<').enumerate() {
            if index > 0 {
                self.end_tag()?;
                let name = tag.split([' ', '\t', '/', '>']).next();
                self.open_game = (name == Some("game")).then_some(number);
            }
            if self.open_game.is_some()
                && let Some(game) = self.game(tag).map_err(|cause| cause.at(number))?
            {
                games.push(game);
                (self.open_game, self.version) = (None, None);
            }
        }
        Ok(Some(games))
    }

    pub fn end_tag(&self) -> Result<(), ImportError> {
        self.open_game.map_or(Ok(()), |line| Err(Cause::GameWithoutData.at(line)))
    }

    /// Takes the next piece of a `game` tag.
    fn game(&mut self, tag: &str) -> Result<Option<Noted>, Cause> {
        let mut data = tag.split(['"', '\'']).next().unwrap_or(tag);
        if self.version.is_none() {
            let Some(value) = data_attribute(tag) else { return Ok(None) };
            let Some(versioned) = value.strip_prefix("version:") else {
                return Ok(Some(Noted::new(squares::parse(value)?)));
            };
            let (version, rest) = leading_number(versioned.trim_start()).ok_or(DAMAGED)?;
            self.version = Some(version);
            // The line break may be written as `&#10;`.
            data = rest.rsplit(';').next().unwrap_or(rest);
        }
        let version = self.version.filter(|_| !data.trim().is_empty());
        version.map(|version| exported(version, data.trim())).transpose()
    }
}

fn data_attribute(tag: &str) -> Option<&str> {
    let value = tag.split("data").skip(1).find_map(|rest| rest.trim_start().strip_prefix('='))?;
    value.trim_start().strip_prefix(['"', '\''])?.split(['"', '\'', '\t']).next()
}

fn exported(version: usize, data: &str) -> Result<Noted, Cause> {
    // Version 4 adds a second kind of note, and 5 a colour.
    let (width, kinds_of_note) = match version {
        1..=3 => (3, 1),
        4 | 5 => (version, 2),
        _ => return Err(DAMAGED),
    };
    // Version 2 doubles some bars.
    let fields: Vec<&str> = data.split('|').filter(|field| !field.is_empty()).collect();
    let square = |fields: &[&str]| {
        let digit = Digit::new(fields[0].parse().ok().filter(|&value: &u8| value <= 9)?);
        let mut notes = DigitSet::EMPTY;
        for field in fields.get(1..=kinds_of_note)? {
            notes |= match version {
                1 => saved::digits_of_word(&field.replace([',', '-'], ""))?,
                _ => saved::digits_of_mask(field.parse().ok()?)?,
            };
        }
        match (digit, *fields.get(width - 1)?) {
            (Some(digit), "0") => Some(Content::Given(digit)),
            (Some(digit), "1") => Some(Content::Entry(digit)),
            (None, "0" | "1") => Some(Content::Notes(notes)),
            _ => None,
        }
    };
    saved::assemble(&fields.chunks(width).map(square).collect::<Option<Vec<_>>>().ok_or(DAMAGED)?)
}
