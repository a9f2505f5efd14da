//! What a screen reader says for a square.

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
        let notes: Vec<String> = self.notes.iter().map(|digit| digit.to_string()).collect();
        match (self.value, notes.len()) {
            (Some(digit), _) => digit.to_string(),
            (None, 0) => "empty".into(),
            (None, 1) => ["empty, note ", &notes[0]].concat(),
            (None, _) => ["empty, notes ", &words::list(&notes)].concat(),
        }
    }
}
