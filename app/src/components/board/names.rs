//! What a screen reader says for a square.

use engine::grid::{Cage, Digit, DigitSet, Direction, SquareSet};
use say::{Join, Text, board};

use super::Face;
use crate::words;

const DIAGONALS: [fn() -> Text; 2] = [board::on_falling_diagonal, board::on_rising_diagonal];

impl Face {
    /// Such as `Row 2, column 3, empty, notes 1 and 4, less than the square above`.
    pub fn name(&self) -> Text {
        let mut parts = vec![self.layout.name(self.at)];
        if self.is_covered {
            parts.push(board::covered());
        } else {
            parts.push(self.content());
            self.add_marks(&mut parts);
            // In a grid only the focused square is read out, so its rules have to be in its name.
            self.add_rules(&mut parts);
        }
        words::series(parts).capitalised()
    }

    /// Such as `5`, or `empty, notes 1 and 4`.
    pub fn content(&self) -> Text {
        if let Some(digit) = self.value {
            return Text::number(digit);
        }
        let mut parts = vec![board::empty()];
        if !self.notes.is_empty() {
            parts.push(board::notes(self.notes.len(), self.list(self.notes)));
        }
        if !self.centre_notes.is_empty() {
            parts.push(board::centre_notes(self.centre_notes.len(), self.list(self.centre_notes)));
        }
        words::series(parts)
    }

    fn add_marks(&self, parts: &mut Vec<Text>) {
        parts.extend(self.given.is_some().then(board::given));
        parts.extend(self.is_in_conflict.then(board::conflict));
        parts.extend(self.is_wrong.then(board::wrong));
        if !self.colours.is_empty() {
            let colours = self.colours.iter().map(words::colour);
            parts.push(board::coloured(Text::list(colours, Join::And)));
        }
        parts.extend(self.is_filtered.then(board::filtered));
    }

    fn add_rules(&self, parts: &mut Vec<Text>) {
        parts.extend(self.region.map(|region| board::region(region + 1)));
        for (is_on, diagonal) in self.diagonals.into_iter().zip(DIAGONALS) {
            parts.extend(is_on.then(diagonal));
        }
        if let Some(Cage { squares, sum }) = self.cage {
            parts.push(match sum {
                0 => board::cage_with_no_sum(squares.len()),
                _ => board::cage(sum, squares.len()),
            });
            parts.extend(self.sides_within(squares).map(board::going_on));
        }
        parts.extend_from_slice(&self.rules);
        parts.extend(self.sides_within(self.other_cage).map(board::cage_goes_on));
        for (is_greater, way) in self.signs.into_iter().zip(Direction::ALL) {
            parts.extend(is_greater.map(|is_greater| sign(is_greater, way)));
        }
    }

    /// Such as `to the right and below`.
    fn sides_within(&self, squares: SquareSet) -> Option<Text> {
        let goes = |way| self.layout.neighbour(self.at, way).is_some_and(|it| squares.contains(it));
        let sides = Direction::ALL.into_iter().filter(|&way| goes(way)).map(side);
        Some(Text::list(sides, Join::And)).filter(|sides| !sides.is_empty())
    }

    fn list(&self, notes: DigitSet) -> Text {
        let name = |digit: Digit| match self.pencil.colours[digit.index()] {
            Some(colour) => board::coloured_note(words::colour(colour), digit),
            None => Text::number(digit),
        };
        Text::list(notes.iter().map(name), Join::And)
    }
}

fn side(way: Direction) -> Text {
    match way {
        Direction::Up => board::side_above(),
        Direction::Right => board::side_right(),
        Direction::Down => board::side_below(),
        Direction::Left => board::side_left(),
    }
}

fn sign(is_greater: bool, way: Direction) -> Text {
    match (is_greater, way) {
        (true, Direction::Up) => board::greater_than_above(),
        (true, Direction::Right) => board::greater_than_right(),
        (true, Direction::Down) => board::greater_than_below(),
        (true, Direction::Left) => board::greater_than_left(),
        (false, Direction::Up) => board::less_than_above(),
        (false, Direction::Right) => board::less_than_right(),
        (false, Direction::Down) => board::less_than_below(),
        (false, Direction::Left) => board::less_than_left(),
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
            assert_eq!(face.name().to_string(), format!("Row 1, column 1, empty, {rules}"));
        }
    }
}
