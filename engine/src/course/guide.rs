//! The guided first game: a tiny grid, on which a few chosen moves teach the rules.

use say::{Text, course};

use crate::{
    Game, Puzzle, Variant,
    coach::Highlights,
    grid::{Candidate, Grid, HouseKind, Layout, Sign, Square, SquareSet},
};

/// A move to make: its square, the kind of house that shows it if no sign does, and the words.
type Move = (usize, Option<HouseKind>, fn() -> Text);

const ROW: Move = (2, Some(HouseKind::Row), course::guide_row);

struct Script {
    puzzle: &'static str,
    solution: &'static str,
    moves: &'static [Move],
    /// For the squares that are left after the moves.
    alone: fn() -> Text,
    ending: fn() -> Text,
}

const SUDOKU: Script = Script {
    puzzle: "24.3.1.21...42.1",
    solution: "2413314213244231",
    moves: &[
        ROW,
        (4, Some(HouseKind::Column), course::guide_column),
        (6, Some(HouseKind::Box), course::guide_box),
    ],
    alone: course::guide_sudoku_alone,
    ending: course::guide_sudoku_ending,
};

const FUTOSHIKI: Script = Script {
    puzzle: "4:2,4,0,3,1,0R,0,0U,0,1,0,2,4,0,0L,1,",
    solution: "2413132431424231",
    moves: &[
        ROW,
        (8, Some(HouseKind::Column), course::guide_column),
        (7, None, course::guide_sign),
        (5, None, course::guide_sign_in_row),
    ],
    alone: course::guide_futoshiki_alone,
    ending: course::guide_futoshiki_ending,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub puzzle: Puzzle,
    /// The givens and the right entries. A wrong one is never kept.
    pub values: Grid,
}

/// What the guide says now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// From 0 to [`Guide::prompts`], which is the ending.
    pub place: usize,
    pub text: Text,
    /// The square that the words are about.
    pub square: Option<Square>,
    pub highlights: Highlights,
}

fn script(game: Game) -> &'static Script {
    if game == Game::Futoshiki { &FUTOSHIKI } else { &SUDOKU }
}

impl Guide {
    pub fn new(game: Game) -> Self {
        let text = script(game).puzzle;
        let layout = Layout::of(Variant::Classic, 4);
        let boxed = || Puzzle::new(layout?, Grid::from_text(text)?, Vec::new()).ok();
        let Some(puzzle) = (if game == Game::Sudoku { boxed() } else { text.parse().ok() }) else {
            unreachable!("a test reads each script")
        };
        Self { values: *puzzle.givens(), puzzle }
    }

    fn script(&self) -> &'static Script {
        script(self.puzzle.game())
    }

    /// How many come before the ending.
    pub fn prompts(&self) -> usize {
        self.script().moves.len() + 1
    }

    /// A move that the player has already made is passed over.
    pub fn prompt(&self) -> Prompt {
        let Script { moves, alone, ending, .. } = *self.script();
        let Some(place) = moves.iter().position(|it| self.values[Square::new(it.0)].is_none())
        else {
            let is_full = self.values.is_full();
            let (place, text) =
                (moves.len() + usize::from(is_full), if is_full { ending() } else { alone() });
            return Prompt { place, text, square: None, highlights: Highlights::default() };
        };
        let (index, kind, text) = moves[place];
        let square = Square::new(index);
        let mut highlights =
            Highlights { evidence: SquareSet::of(square), ..Highlights::default() };
        match self.puzzle.layout().houses_of(square).find(|house| Some(house.kind) == kind) {
            Some(house) => highlights.region = house.squares,
            None => {
                for &sign in self.puzzle.signs().iter().filter(|sign| sign.greater == square) {
                    highlights.signs.push(sign);
                    highlights.region |= SquareSet::of(square) | SquareSet::of(sign.lesser);
                }
            }
        }
        Prompt { place, text: text(), square: Some(square), highlights }
    }

    /// Keeps a right number, wherever it is. For a wrong one, gives why and the squares to blame.
    pub fn enter(&mut self, entry: Candidate) -> Result<(), (Text, SquareSet)> {
        if self.values[entry.square].is_some() {
            return Err((course::square_filled(), SquareSet::EMPTY));
        }
        if self.script().solution.chars().nth(entry.square.index()) == Some(entry.digit.to_char()) {
            self.values[entry.square] = Some(entry.digit);
            return Ok(());
        }
        let later = (course::breaks_rule_later(), SquareSet::EMPTY);
        Err(clash(&self.puzzle, &self.values, entry).unwrap_or(later))
    }
}

/// The rule that a number would break at once, in a sentence, with the square that it clashes with.
pub(crate) fn clash(
    puzzle: &Puzzle,
    values: &Grid,
    entry @ Candidate { square, digit }: Candidate,
) -> Option<(Text, SquareSet)> {
    let layout = puzzle.layout();
    for house in layout.lines().iter().chain(layout.boxes()) {
        let twins = house.squares & values.holding(digit);
        if house.squares.contains(square) && !twins.is_empty() {
            let text = match house.kind {
                HouseKind::Box => course::box_has_digit(digit),
                _ => course::house_has_digit(house.name(), digit),
            };
            return Some((text, twins));
        }
    }
    let twins = layout.cage_of(square).map(|cage| cage.squares & values.holding(digit));
    if let Some(twins) = twins.filter(|twins| !twins.is_empty()) {
        return Some((course::cage_has_digit(digit), twins));
    }
    puzzle.signs().iter().find_map(|&sign| broken_sign(layout, values, sign, entry))
}

fn broken_sign(
    layout: &Layout,
    values: &Grid,
    sign: Sign,
    Candidate { square, digit }: Candidate,
) -> Option<(Text, SquareSet)> {
    let is_greater = sign.greater == square;
    let other = if is_greater { sign.lesser } else { sign.greater };
    // An empty neighbour may yet be any number.
    let limit = if is_greater { layout.digits().first() } else { layout.digits().last() };
    let bound = values[other].or(limit).filter(|_| is_greater || sign.lesser == square)?;
    let is_kept = if is_greater { digit > bound } else { digit < bound };
    let text = match (is_greater, values[other]) {
        _ if is_kept => return None,
        (true, Some(number)) => course::must_be_larger(number, digit),
        (false, Some(number)) => course::must_be_smaller(number, digit),
        (true, None) => course::must_be_larger_than_neighbour(digit),
        (false, None) => course::must_be_smaller_than_neighbour(digit),
    };
    Some((text, SquareSet::of(other)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Conflicts, Level,
        grid::{Digit, DigitSet},
        logic,
    };

    #[test]
    fn each_guided_move_has_one_answer_and_a_reason_against_every_other() {
        for game in Game::STANDARD {
            let mut guide = Guide::new(game);
            let solution = Grid::from_text(script(game).solution).unwrap();
            assert!(guide.puzzle.game() == game && logic::finishes(&guide.puzzle, Level::Easy));
            assert!(solution.is_full() && Conflicts::find(&guide.puzzle, &solution).is_empty());
            assert!(guide.values.disagreeing_with(&solution).is_empty());
            for place in 0..guide.prompts() - 1 {
                let prompt = guide.prompt();
                let square = prompt.square.unwrap();
                assert!(prompt.place == place && prompt.highlights.region.contains(square));
                let digit = solution[square].unwrap();
                for wrong in guide.puzzle.layout().digits() - DigitSet::of(digit) {
                    assert!(guide.enter(Candidate::new(square, wrong)).is_err());
                }
                guide.enter(Candidate::new(square, digit)).unwrap();
            }
            assert_eq!(guide.prompt().text, (script(game).alone)());
            for (square, digit) in solution.numbers() {
                assert_eq!(
                    guide.values[square].is_none(),
                    guide.enter(Candidate::new(square, digit)).is_ok()
                );
            }
            assert_eq!(guide.prompt().place, guide.prompts());
        }
    }

    #[test]
    fn a_refusal_names_the_rule() {
        let refusal = |game, square, number| {
            let entry = Candidate::new(Square::new(square), Digit::new(number).unwrap());
            Guide::new(game).enter(entry).unwrap_err().0.to_string()
        };
        assert_eq!(refusal(Game::Sudoku, 2, 4), "Row 1 already has a 4.");
        assert_eq!(refusal(Game::Sudoku, 6, 3), "Its box already has a 3.");
        assert!(refusal(Game::Futoshiki, 6, 4).contains("smaller than its neighbour"));
        assert!(refusal(Game::Futoshiki, 5, 2).starts_with("That breaks no rule yet"));
    }
}
