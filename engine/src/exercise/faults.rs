//! Why some marked squares are not the pattern that was asked for.
//!
//! This only explains. Whether they are the pattern has been decided already.

use super::{brief::Shape, clues, sums};
use crate::{
    Puzzle,
    grid::{Digit, DigitSet, House, HouseKind, Layout, Square, SquareSet},
    logic::{
        Position,
        words::{self, Words},
    },
};

/// The words, and the squares to blame.
type Fault = (String, SquareSet);

pub(super) fn find(shape: Shape, puzzle: &Puzzle, position: &Position, marked: SquareSet) -> Fault {
    let layout = puzzle.layout();
    let marks = Marks { layout, words: Words::plain(layout), position, marked };
    let checked = match shape {
        Shape::Signs => marks.are_joined_by_signs(puzzle),
        Shape::Cage(wanted) => Err(sums::of_cage(wanted, puzzle, marked)),
        Shape::Sum | Shape::Difference => marks
            .are_empty()
            .and_then(|()| Err(sums::of_leftovers(shape == Shape::Difference, puzzle, marked))),
        Shape::Leftovers => marks.are_leftovers(),
        Shape::Clue(wanted) => Err((clues::of_clue(wanted, position, marked), SquareSet::EMPTY)),
        Shape::Places => {
            marks.are_empty().and_then(|()| require(false, clues::of_places(position, marked)))
        }
        _ => marks.are_empty().and_then(|()| marks.have(shape)),
    };
    checked.err().unwrap_or_else(|| {
        let text = match shape {
            Shape::Chain | Shape::OneNumberLinks | Shape::TwoNoteSquares => {
                "followed from end to end, these squares rule no note out, or some take no part."
            }
            Shape::NakedSet(_)
            | Shape::HiddenSet(_)
            | Shape::Pointing
            | Shape::Claiming
            | Shape::Diagonal
            | Shape::Fish(_) => {
                "the pattern is there, but it has no note left to rule out. Find one that has."
            }
            Shape::Signs => {
                "no note is ruled out by these squares that way. Check which way each sign points."
            }
            Shape::Leftovers => {
                "these are not the leftovers of any lines, or they rule no note out. Follow a grid \
                 line across, and mark the smaller part of each region that it cuts."
            }
            _ => "these squares are close to the shape, but no note is ruled out by them that way.",
        };
        (text.into(), SquareSet::EMPTY)
    })
}

struct Marks<'a> {
    layout: &'a Layout,
    words: Words<'a>,
    position: &'a Position,
    marked: SquareSet,
}

fn require(holds: bool, text: impl Into<String>) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err((text.into(), SquareSet::EMPTY)) }
}

impl Marks<'_> {
    fn have(&self, shape: Shape) -> Result<(), Fault> {
        match shape {
            Shape::NakedSet(size) => self.naked_set(size),
            Shape::HiddenSet(size) => self.hidden_set(size),
            Shape::Pointing => self.locked(self.layout.boxes()),
            Shape::Claiming => self.locked(self.layout.lines()),
            Shape::Fish(size) => self.fish(size, false),
            Shape::FinnedFish(size) => self.fish(size, true),
            Shape::OneNumberLinks => self.one_number_links(),
            Shape::GroupedLinks => self.shared_notes().map(drop),
            Shape::Wing(pivot_notes) => self.wing(pivot_notes),
            Shape::WWing => self.w_wing(),
            Shape::TwoNoteSquares => {
                self.have_two_notes(self.marked).and_then(|()| self.are_joined())
            }
            Shape::Rectangle => self.rectangle(),
            Shape::Bug => require(
                false,
                "count the notes: just one square has three, and it is the only one to mark.",
            ),
            Shape::Diagonal => self.diagonal(),
            _ => self.are_joined(),
        }
    }

    /// Blames the first of the squares that fails the test.
    fn each(
        &self,
        squares: SquareSet,
        passes: impl Fn(Square) -> bool,
        complaint: &str,
    ) -> Result<(), Fault> {
        squares.iter().find(|&square| !passes(square)).map_or(Ok(()), |square| {
            Err((format!("{} {complaint}.", self.words.square(square)), SquareSet::of(square)))
        })
    }

    fn notes(&self, square: Square) -> DigitSet {
        self.position.options(square)
    }

    fn are_empty(&self) -> Result<(), Fault> {
        let is_empty = |square| self.position.empty_squares().contains(square);
        self.each(self.marked, is_empty, "is filled already. The pattern is among the notes")
    }

    fn are_joined(&self) -> Result<(), Fault> {
        let is_joined = |square| self.layout.peers(square).intersects(self.marked);
        let complaint = format!("shares no {} with another marked square", self.words.any_house());
        self.each(self.marked, is_joined, &complaint)
    }

    fn are_joined_by_signs(&self, puzzle: &Puzzle) -> Result<(), Fault> {
        let pairs =
            puzzle.signs().iter().map(|it| SquareSet::of(it.greater) | SquareSet::of(it.lesser));
        let signed = pairs.fold(SquareSet::EMPTY, |all, pair| all | pair);
        self.each(self.marked, |square| signed.contains(square), "has no sign")?;
        self.are_joined()
    }

    fn have_two_notes(&self, squares: SquareSet) -> Result<(), Fault> {
        self.each(squares, |square| self.notes(square).len() == 2, "has more than two notes")
    }

    fn number(&self, wanted: usize) -> Result<(), Fault> {
        let count = self.marked.len();
        require(
            count == wanted,
            format!("it takes {} squares, and you have marked {count}.", words::count(wanted)),
        )
    }

    /// The houses that hold them all.
    fn homes(&self) -> Result<Vec<&House>, Fault> {
        let homes: Vec<_> =
            self.layout.houses().iter().filter(|it| self.marked.is_subset(it.squares)).collect();
        require(
            !homes.is_empty(),
            format!("these squares are not all in one {}.", self.words.any_house()),
        )?;
        Ok(homes)
    }

    fn shared_notes(&self) -> Result<DigitSet, Fault> {
        let shared = self.marked.iter().fold(self.layout.digits(), |all, it| all & self.notes(it));
        require(
            !shared.is_empty(),
            "the pattern is about one number, but no note is in all of these squares.",
        )?;
        Ok(shared)
    }

    fn all_notes(&self) -> DigitSet {
        self.marked.iter().fold(DigitSet::EMPTY, |all, square| all | self.notes(square))
    }

    /// Of these readings of the marks, blames the nearest: the number's other places in its houses.
    fn are_the_only_places(&self, readings: &[(Digit, Vec<&House>)]) -> Result<(), Fault> {
        let strays = |(digit, houses): &(Digit, Vec<&House>)| {
            let area = houses.iter().fold(SquareSet::EMPTY, |all, house| all | house.squares);
            (self.position.places(*digit) & area) - self.marked
        };
        let Some(nearest @ (digit, houses)) = readings.iter().min_by_key(|it| strays(it).len())
        else {
            return Ok(());
        };
        let strays = strays(nearest);
        houses.iter().find(|house| house.squares.intersects(strays)).map_or(Ok(()), |house| {
            let (name, places) =
                (self.words.house(house), self.words.within(house, strays & house.squares, "or"));
            Err((format!("{name} could also have its {digit} in {places}."), strays))
        })
    }

    fn naked_set(&self, size: usize) -> Result<(), Fault> {
        self.number(size)?;
        self.homes()?;
        let (numbers, count) = (words::digits(self.all_notes(), "or"), words::count(size));
        let text = format!(
            "between them they could be {numbers}. That is more than {count} numbers, so none is used up."
        );
        require(self.all_notes().len() == size, text)
    }

    fn hidden_set(&self, size: usize) -> Result<(), Fault> {
        self.number(size)?;
        let confined = |house: &House| {
            let is_confined = |&digit: &Digit| {
                (self.position.places(digit) & house.squares).is_subset(self.marked)
            };
            self.all_notes().iter().filter(is_confined).collect::<DigitSet>()
        };
        let homes = self.homes()?;
        let Some(home) = homes.iter().max_by_key(|home| confined(home).len()) else {
            return Ok(());
        };
        let but = match confined(home) {
            DigitSet::EMPTY => String::new(),
            digits => format!(" but {}", words::digits(digits, "and")),
        };
        let text = format!(
            "every number there{but} has another place in {}. It takes {} that have none.",
            self.words.house(home),
            words::count(size),
        );
        require(confined(home).len() >= size, text)
    }

    fn locked(&self, homes: &[House]) -> Result<(), Fault> {
        let holds = |house: &&House| self.marked.is_subset(house.squares);
        let is_in_both = [self.layout.boxes(), self.layout.lines()]
            .iter()
            .all(|it| it.iter().any(|it| holds(&it)));
        require(
            is_in_both,
            "the squares must all lie in one box, and in one row or column as well.",
        )?;
        let digits = self.shared_notes()?;
        let readings = homes
            .iter()
            .filter(holds)
            .flat_map(|home| digits.iter().map(move |it| (it, vec![home])));
        self.are_the_only_places(&readings.collect::<Vec<_>>())
    }

    fn diagonal(&self) -> Result<(), Fault> {
        let holds = |house: &&House| self.marked.is_subset(house.squares);
        let diagonals = self.layout.diagonals();
        require(
            diagonals.iter().any(|it| holds(&it)),
            "the squares must all lie on one diagonal.",
        )?;
        let digits = self.shared_notes()?;
        let homes = diagonals.iter().chain(self.layout.boxes()).filter(holds);
        let readings = homes.flat_map(|home| digits.iter().map(move |it| (it, vec![home])));
        self.are_the_only_places(&readings.collect::<Vec<_>>())
    }

    fn are_leftovers(&self) -> Result<(), Fault> {
        let is_in_one = self.layout.boxes().iter().any(|it| self.marked.is_subset(it.squares));
        require(
            !is_in_one,
            "these squares are all in one region. What is left inside and what sticks out belong to different ones.",
        )
    }

    fn met(&self, kind: HouseKind) -> Vec<&House> {
        let is_met = |house: &&House| house.kind == kind && house.squares.intersects(self.marked);
        self.layout.houses().iter().filter(is_met).collect()
    }

    fn fish(&self, size: usize, has_fins: bool) -> Result<(), Fault> {
        let digits = self.shared_notes()?;
        let (rows, columns, count) =
            (self.met(HouseKind::Row), self.met(HouseKind::Column), words::count(size));
        let (fits, joint) = match (rows.len() == size, columns.len() == size) {
            (down, across) if has_fins => (down || across, "or"),
            (down, across) => (down && across, "and"),
        };
        require(
            fits,
            format!("the squares must lie in exactly {count} rows {joint} {count} columns."),
        )?;
        let bases = [rows, columns].into_iter().filter(|lines| lines.len() == size);
        let readings = bases.flat_map(|lines| digits.iter().map(move |it| (it, lines.clone())));
        self.are_the_only_places(&readings.collect::<Vec<_>>())
    }

    fn one_number_links(&self) -> Result<(), Fault> {
        let linked = |digit| {
            let pairs =
                self.layout.houses().iter().map(|it| it.squares & self.position.places(digit));
            pairs
                .filter(|pair| pair.len() == 2 && pair.is_subset(self.marked))
                .flatten()
                .collect::<SquareSet>()
        };
        let Some(digit) = self.shared_notes()?.iter().max_by_key(|&it| linked(it).len()) else {
            return Ok(());
        };
        let complaint = format!(
            "has no strong link: no {} has just it and another marked square as places for {digit}",
            self.words.any_house()
        );
        self.each(self.marked, |square| linked(digit).contains(square), &complaint)
    }

    fn wing(&self, pivot_notes: usize) -> Result<(), Fault> {
        self.number(3)?;
        let sees_both = |&it: &Square| (self.layout.peers(it) & self.marked).len() == 2;
        let pivots: Vec<_> = self.marked.iter().filter(sees_both).collect();
        require(
            !pivots.is_empty(),
            "none of these squares sees both of the others, as a pivot must.",
        )?;
        let Some(&pivot) = pivots.iter().find(|&&it| self.notes(it).len() == pivot_notes) else {
            return require(
                false,
                format!("the pivot must have exactly {} notes.", words::count(pivot_notes)),
            );
        };
        self.have_two_notes(self.marked - SquareSet::of(pivot))?;
        let numbers = words::digits(self.all_notes(), "and");
        require(
            self.all_notes().len() == 3,
            format!("a wing has three numbers in all, and these have {numbers}."),
        )
    }

    fn w_wing(&self) -> Result<(), Fault> {
        self.number(4)?;
        let has_twin = |one: Square| {
            let apart = self.marked - self.layout.peers(one) - SquareSet::of(one);
            self.notes(one).len() == 2
                && apart.iter().any(|other| self.notes(other) == self.notes(one))
        };
        require(
            self.marked.iter().any(has_twin),
            "the wings must have only the same two notes, and not see each other.",
        )?;
        self.one_link()
    }

    fn one_link(&self) -> Result<(), Fault> {
        let is_link = |digit, house: &House| {
            let places = house.squares & self.position.places(digit);
            places.len() == 2 && places.is_subset(self.marked)
        };
        let has_link = self
            .shared_notes()?
            .iter()
            .any(|it| self.layout.houses().iter().any(|house| is_link(it, house)));
        require(
            has_link,
            format!(
                "the link must be the only two places in a {} for one of the wings’ numbers.",
                self.words.any_house()
            ),
        )
    }

    fn rectangle(&self) -> Result<(), Fault> {
        if self.marked.len() > 4 {
            return Ok(());
        }
        self.number(4)?;
        let spans =
            [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| self.met(kind).len());
        require(
            spans == [2; 3],
            "the corners must lie in exactly two rows, two columns and two boxes.",
        )?;
        let shared = self.marked.iter().fold(self.layout.digits(), |all, it| all & self.notes(it));
        require(
            shared.len() >= 2,
            "the four corners do not all have the same two numbers among their notes.",
        )
    }
}
