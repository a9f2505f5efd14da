//! What a screen reader says for a square.

use engine::grid::{Cage, Digit, DigitSet, Direction, SquareSet};

use super::Face;
use crate::words;

const SIDES: [&str; 4] = ["above", "to the right", "below", "to the left"];
const DIAGONALS: [&str; 2] = [", on the falling diagonal", ", on the rising diagonal"];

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
        if self.is_wrong {
            name += ", wrong";
        }
        if !self.colours.is_empty() {
            let colours = Vec::from_iter(self.colours.iter().map(|colour| colour.slug().into()));
            name = name + ", coloured " + &words::list(&colours);
        }
        if self.is_filtered {
            name += ", lit by the filter";
        }
        // In a grid only the focused square is read out, so its rules have to be in its name.
        if let Some(region) = self.region {
            name += &format!(", region {}", region + 1);
        }
        for (is_on, words) in self.diagonals.into_iter().zip(DIAGONALS) {
            name += if is_on { words } else { "" };
        }
        if let Some(cage) = self.cage {
            name += &self.cage_words(cage);
        }
        for rule in &self.rules {
            name = name + ", " + rule;
        }
        if let Some(sides) = self.sides_within(self.other_cage) {
            name += &format!(", the cage goes on {sides}");
        }
        for (sign, side) in self.signs.into_iter().zip(SIDES) {
            if let Some(is_greater) = sign {
                name += if is_greater { ", greater" } else { ", less" };
                name = name + " than the square " + side;
            }
        }
        name
    }

    /// Such as `, cage of 15 in 3 squares, going on to the right and below`.
    fn cage_words(&self, Cage { squares, sum }: Cage) -> String {
        let sum = if sum == 0 { "no sum".into() } else { usize::from(sum).to_string() };
        let onward = self.sides_within(squares).map(|sides| format!(", going on {sides}"));
        [
            ", cage of ",
            &sum,
            " in ",
            &words::count(squares.len(), "square"),
            &onward.unwrap_or_default(),
        ]
        .concat()
    }

    /// Such as `to the right and below`.
    fn sides_within(&self, squares: SquareSet) -> Option<String> {
        let goes = |way| self.layout.neighbour(self.at, way).is_some_and(|it| squares.contains(it));
        let sides = Direction::ALL.into_iter().zip(SIDES).filter(|&(way, _)| goes(way));
        let sides: Vec<_> = sides.map(|(_, side)| side.into()).collect();
        (!sides.is_empty()).then(|| words::list(&sides))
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

#[cfg(test)]
mod tests {
    use engine::grid::Square;

    use super::{super::Diagram, *};

    #[test]
    fn a_square_says_every_rule_that_it_is_under() {
        for (puzzle, rules) in [
            (
                "v1-6-b-df-s11g-t11ee-o11ev2-zzj",
                "on the falling diagonal, bulb of a thermometer of 3 squares, going on right, \
                 black dot to the right, greater than the square below",
            ),
            (
                "v1-5-cm11e21v12-zy",
                "cage of 3 squares that multiply to 12, the cage goes on to the right and below",
            ),
            ("v1-6-b-k11g-zzj", "cage of 2 squares with no sum, the cage goes on below"),
        ] {
            let face = Face::of(&Diagram::of(&puzzle.parse().unwrap()), Square::new(0));
            assert_eq!(face.name(), format!("Row 1, column 1, empty, {rules}"));
        }
    }
}
