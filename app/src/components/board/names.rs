//! What a screen reader says for a square.

use engine::grid::{Digit, DigitSet};

use super::Face;
use crate::words;

const SIDES: [&str; 4] = ["above", "to the right", "below", "to the left"];

impl Face {
    /// Such as `Row 2, column 3, empty, notes 1 and 4, less than the square above`.
    pub fn name(&self) -> String {
        let mut name = words::capitalised(self.layout.name(self.at));
        if self.is_covered {
            return name + ", covered";
        }
        name = name + ", " + &self.content();
        if self.given.is_some() {
            name += ", given";
        }
        if self.is_in_conflict {
            name += ", conflict";
        }
        if let Some(colour) = self.colour {
            name = name + ", coloured " + colour.slug();
        }
        if self.is_filtered {
            name += ", lit by the filter";
        }
        // In a grid only the focused square is read out, so its signs have to be in its name.
        for (sign, side) in self.signs.into_iter().zip(SIDES) {
            if let Some(is_greater) = sign {
                name += if is_greater { ", greater" } else { ", less" };
                name = name + " than the square " + side;
            }
        }
        name
    }

    /// Such as `5`, or `empty, notes 1 and 4`.
    pub fn content(&self) -> String {
        match self.value {
            Some(digit) => digit.to_string(),
            None => [
                "empty",
                &self.list("note", self.notes),
                &self.list("centre note", self.centre_notes),
            ]
            .concat(),
        }
    }

    fn list(&self, noun: &str, notes: DigitSet) -> String {
        let name = |digit: Digit| match self.pencil.colours[digit.index()] {
            Some(colour) => format!("{} {digit}", colour.slug()),
            None => digit.to_string(),
        };
        let names = words::list(&notes.iter().map(name).collect::<Vec<_>>());
        match notes.len() {
            0 => String::new(),
            1 => format!(", {noun} {names}"),
            _ => format!(", {noun}s {names}"),
        }
    }
}
