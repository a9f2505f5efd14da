//! Why some marked squares are not the pattern that was asked for.
//!
//! This only explains. Whether they are the pattern has been decided already.

use say::{Join, Text, exercise};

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
type Fault = (Text, SquareSet);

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
                exercise::chain_does_nothing()
            }
            Shape::NakedSet(_)
            | Shape::HiddenSet(_)
            | Shape::Pointing
            | Shape::Claiming
            | Shape::Diagonal
            | Shape::Fish(_) => exercise::pattern_is_spent(),
            Shape::Signs => exercise::signs_do_nothing(),
            Shape::Leftovers => exercise::not_leftovers(),
            _ => exercise::close_to_shape(),
        };
        (text, SquareSet::EMPTY)
    })
}

struct Marks<'a> {
    layout: &'a Layout,
    words: Words<'a>,
    position: &'a Position,
    marked: SquareSet,
}

fn require(holds: bool, text: Text) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err((text, SquareSet::EMPTY)) }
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
            Shape::Bug => require(false, exercise::count_the_notes()),
            Shape::Diagonal => self.diagonal(),
            _ => self.are_joined(),
        }
    }

    /// Blames the first of the squares that fails the test. The complaint takes its name.
    fn each(
        &self,
        squares: SquareSet,
        passes: impl Fn(Square) -> bool,
        complaint: impl FnOnce(Text) -> Text,
    ) -> Result<(), Fault> {
        squares.iter().find(|&square| !passes(square)).map_or(Ok(()), |square| {
            Err((complaint(self.words.square(square)), SquareSet::of(square)))
        })
    }

    fn notes(&self, square: Square) -> DigitSet {
        self.position.options(square)
    }

    fn are_empty(&self) -> Result<(), Fault> {
        let is_empty = |square| self.position.empty_squares().contains(square);
        self.each(self.marked, is_empty, exercise::square_is_filled)
    }

    fn are_joined(&self) -> Result<(), Fault> {
        let is_joined = |square| self.layout.peers(square).intersects(self.marked);
        let complaint = |square| exercise::square_is_apart(square, self.words.any_house());
        self.each(self.marked, is_joined, complaint)
    }

    fn are_joined_by_signs(&self, puzzle: &Puzzle) -> Result<(), Fault> {
        let pairs =
            puzzle.signs().iter().map(|it| SquareSet::of(it.greater) | SquareSet::of(it.lesser));
        let signed = pairs.fold(SquareSet::EMPTY, |all, pair| all | pair);
        self.each(self.marked, |square| signed.contains(square), exercise::square_has_no_sign)?;
        self.are_joined()
    }

    fn have_two_notes(&self, squares: SquareSet) -> Result<(), Fault> {
        self.each(squares, |square| self.notes(square).len() == 2, exercise::square_has_more_notes)
    }

    fn number(&self, wanted: usize) -> Result<(), Fault> {
        let count = self.marked.len();
        require(count == wanted, exercise::wrong_count(wanted, count))
    }

    /// The houses that hold them all.
    fn homes(&self) -> Result<Vec<&House>, Fault> {
        let homes: Vec<_> =
            self.layout.houses().iter().filter(|it| self.marked.is_subset(it.squares)).collect();
        require(!homes.is_empty(), exercise::not_in_one_house(self.words.any_house()))?;
        Ok(homes)
    }

    fn shared_notes(&self) -> Result<DigitSet, Fault> {
        let shared = self.marked.iter().fold(self.layout.digits(), |all, it| all & self.notes(it));
        require(!shared.is_empty(), exercise::no_shared_note())?;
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
            let (name, places) = (
                self.words.house(house),
                self.words.within(house, strays & house.squares, Join::Or),
            );
            Err((exercise::has_other_places(name, *digit, places), strays))
        })
    }

    fn naked_set(&self, size: usize) -> Result<(), Fault> {
        self.number(size)?;
        self.homes()?;
        let text = exercise::too_many_digits(words::digits(self.all_notes(), Join::Or), size);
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
        let house = self.words.house(home);
        let text = match confined(home) {
            DigitSet::EMPTY => exercise::none_hidden(house, size),
            digits => exercise::too_few_hidden(words::digits(digits, Join::And), house, size),
        };
        require(confined(home).len() >= size, text)
    }

    fn locked(&self, homes: &[House]) -> Result<(), Fault> {
        let holds = |house: &&House| self.marked.is_subset(house.squares);
        let is_in_both = [self.layout.boxes(), self.layout.lines()]
            .iter()
            .all(|it| it.iter().any(|it| holds(&it)));
        require(is_in_both, exercise::not_in_box_and_line())?;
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
        require(diagonals.iter().any(|it| holds(&it)), exercise::not_on_diagonal())?;
        let digits = self.shared_notes()?;
        let homes = diagonals.iter().chain(self.layout.boxes()).filter(holds);
        let readings = homes.flat_map(|home| digits.iter().map(move |it| (it, vec![home])));
        self.are_the_only_places(&readings.collect::<Vec<_>>())
    }

    fn are_leftovers(&self) -> Result<(), Fault> {
        let is_in_one = self.layout.boxes().iter().any(|it| self.marked.is_subset(it.squares));
        require(!is_in_one, exercise::leftovers_in_one_region())
    }

    fn met(&self, kind: HouseKind) -> Vec<&House> {
        let is_met = |house: &&House| house.kind == kind && house.squares.intersects(self.marked);
        self.layout.houses().iter().filter(is_met).collect()
    }

    fn fish(&self, size: usize, has_fins: bool) -> Result<(), Fault> {
        let digits = self.shared_notes()?;
        let (rows, columns) = (self.met(HouseKind::Row), self.met(HouseKind::Column));
        let (down, across) = (rows.len() == size, columns.len() == size);
        if has_fins {
            require(down || across, exercise::not_finned_fish_lines(size))?;
        } else {
            require(down && across, exercise::not_fish_lines(size))?;
        }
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
        let complaint =
            |square| exercise::square_has_no_link(square, self.words.any_house(), digit);
        self.each(self.marked, |square| linked(digit).contains(square), complaint)
    }

    fn wing(&self, pivot_notes: usize) -> Result<(), Fault> {
        self.number(3)?;
        let sees_both = |&it: &Square| (self.layout.peers(it) & self.marked).len() == 2;
        let pivots: Vec<_> = self.marked.iter().filter(sees_both).collect();
        require(!pivots.is_empty(), exercise::no_pivot())?;
        let Some(&pivot) = pivots.iter().find(|&&it| self.notes(it).len() == pivot_notes) else {
            return require(false, exercise::pivot_notes(pivot_notes));
        };
        self.have_two_notes(self.marked - SquareSet::of(pivot))?;
        let numbers = words::digits(self.all_notes(), Join::And);
        require(self.all_notes().len() == 3, exercise::wing_digits(numbers))
    }

    fn w_wing(&self) -> Result<(), Fault> {
        self.number(4)?;
        let has_twin = |one: Square| {
            let apart = self.marked - self.layout.peers(one) - SquareSet::of(one);
            self.notes(one).len() == 2
                && apart.iter().any(|other| self.notes(other) == self.notes(one))
        };
        require(self.marked.iter().any(has_twin), exercise::wings_not_twins())?;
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
        require(has_link, exercise::wings_not_linked(self.words.any_house()))
    }

    fn rectangle(&self) -> Result<(), Fault> {
        if self.marked.len() > 4 {
            return Ok(());
        }
        self.number(4)?;
        let spans =
            [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| self.met(kind).len());
        require(spans == [2; 3], exercise::not_rectangle())?;
        let shared = self.marked.iter().fold(self.layout.digits(), |all, it| all & self.notes(it));
        require(shared.len() >= 2, exercise::corners_lack_pair())
    }
}
