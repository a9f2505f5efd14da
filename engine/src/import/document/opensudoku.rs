//! OpenSudoku's XML, where only the `data` attribute of each `game` is a puzzle.
//!
//! A collection has 81 digits there. The app's own export has `version: N`, a line break, and then
//! each square's fields between bars.

use roxmltree::Document;

use super::xml;
use crate::{
    grid::{Digit, DigitSet},
    import::{
        Cause, Damaged, Imported,
        imported::Item,
        line::squares,
        saved::{self, Content},
        symbol::leading_number,
        text,
    },
};

const DAMAGED: Cause = Cause::Damaged(Damaged::OpenSudokuGame);

pub fn read(document: &Document, first_line: usize) -> Vec<Item> {
    let (mut line, mut counted) = (first_line, 0);
    xml::named(document.root(), "game")
        .map(move |tag| {
            line += document.input_text()[counted..tag.range().start].matches('\n').count();
            counted = tag.range().start;
            let game = tag.attribute("data").ok_or(Cause::GameWithoutData).and_then(game);
            game.map(|game| game.at(line)).map_err(|cause| cause.at(line))
        })
        .collect()
}

fn game(data: &str) -> Result<Imported, Cause> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return squares::parse(&text::tidy(data.trim()).replace('\t', " ")).map(Imported::new);
    };
    let (version, squares) = leading_number(versioned.trim_start()).ok_or(DAMAGED)?;
    exported(version, squares.trim())
}

fn exported(version: usize, data: &str) -> Result<Imported, Cause> {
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
