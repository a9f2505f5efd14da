//! The guided first game: a tiny grid, on which a few chosen moves teach the rules.

use crate::{
    Game, Puzzle, Variant,
    coach::Highlights,
    grid::{Candidate, DigitSet, Grid, HouseKind, Layout, Square, SquareSet},
    logic::words,
};

/// A move to make: its square, the kind of house that shows it if no sign does, and the words.
type Move = (usize, Option<HouseKind>, &'static str);

const ROW: Move = (
    2,
    Some(HouseKind::Row),
    "Each row holds 1, 2, 3 and 4, once each. The top row lacks one of them. Select its empty \
     square, then press the missing number.",
);

struct Script {
    puzzle: &'static str,
    solution: &'static str,
    moves: &'static [Move],
    /// For the squares that are left after the moves.
    alone: &'static str,
    ending: &'static str,
}

const SUDOKU: Script = Script {
    puzzle: "24.3.1.21...42.1",
    solution: "2413314213244231",
    moves: &[
        ROW,
        (
            4,
            Some(HouseKind::Column),
            "Each column holds every number once, too. Which one does the first column lack?",
        ),
        (
            6,
            Some(HouseKind::Box),
            "So does each box with a thick border. Fill the last square of the top-right box.",
        ),
    ],
    alone: "Those are all the rules: no repeats in a row, a column or a box. Fill the rest yourself.",
    ending: "A full Sudoku is the same with 1 to 9. There is one solution, and you never need to guess.",
};

const FUTOSHIKI: Script = Script {
    puzzle: "4:2,4,0,3,1,0R,0,0U,0,1,0,2,4,0,0L,1,",
    solution: "2413132431424231",
    moves: &[
        ROW,
        (
            8,
            Some(HouseKind::Column),
            "Each column holds every number once, too. Which one does the first column lack?",
        ),
        (
            7,
            None,
            "A sign opens towards the larger number and points at the smaller. So the last square of row 2 is larger than the 3 above it.",
        ),
        (
            5,
            None,
            "Row 2 now lacks 2 and 3. Its sign opens towards the second square, so that one takes the larger of them.",
        ),
    ],
    alone: "Those are all the rules: no repeats in a row or a column, and every sign true. Fill the rest yourself.",
    ending: "A real Futoshiki gives you fewer numbers and more signs. There is one solution, and you never need to guess.",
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
    pub text: &'static str,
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
                (moves.len() + usize::from(is_full), if is_full { ending } else { alone });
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
        Prompt { place, text, square: Some(square), highlights }
    }

    /// Keeps a right number, wherever it is. For a wrong one, gives why and the squares to blame.
    pub fn enter(&mut self, entry: Candidate) -> Result<(), (String, SquareSet)> {
        if self.values[entry.square].is_some() {
            return Err((
                "That square is filled already. Choose an empty one.".into(),
                SquareSet::EMPTY,
            ));
        }
        if self.script().solution.chars().nth(entry.square.index()) == Some(entry.digit.to_char()) {
            self.values[entry.square] = Some(entry.digit);
            return Ok(());
        }
        Err(clash(&self.puzzle, &self.values, entry).unwrap_or_else(|| {
            let text =
                "That breaks no rule yet, but it would later. Try a square with only one choice.";
            (text.into(), SquareSet::EMPTY)
        }))
    }
}

/// The rule that a number would break at once, in a sentence, with the square that it clashes with.
pub(crate) fn clash(
    puzzle: &Puzzle,
    values: &Grid,
    Candidate { square, digit }: Candidate,
) -> Option<(String, SquareSet)> {
    let (layout, number) = (puzzle.layout(), words::a_digit(DigitSet::of(digit)));
    for house in layout.lines().iter().chain(layout.boxes()) {
        let twins = house.squares & values.holding(digit);
        if house.squares.contains(square) && !twins.is_empty() {
            let name =
                if house.kind == HouseKind::Box { "its box".into() } else { house.to_string() };
            return Some((words::sentences(&format!("{name} already has {number}.")), twins));
        }
    }
    let twins = layout.cage_of(square).map(|cage| cage.squares & values.holding(digit));
    if let Some(twins) = twins.filter(|twins| !twins.is_empty()) {
        return Some((format!("Its cage already has {number}."), twins));
    }
    puzzle.signs().iter().find_map(|sign| {
        let is_greater = sign.greater == square;
        let other = if is_greater { sign.lesser } else { sign.greater };
        let (way, end) =
            if is_greater { ("opens towards", "larger") } else { ("points at", "smaller") };
        // An empty neighbour may yet be any number.
        let limit = if is_greater { layout.digits().first() } else { layout.digits().last() };
        let bound = values[other].or(limit).filter(|_| is_greater || sign.lesser == square)?;
        let is_kept = if is_greater { digit > bound } else { digit < bound };
        let than = values[other].map_or("its neighbour".into(), |it| format!("the {it}"));
        let text = format!(
            "The sign {way} this square, so it must be {end} than {than}. It cannot be {digit}."
        );
        (!is_kept).then(|| (text, SquareSet::of(other)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Conflicts, Level, grid::Digit, logic};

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
            assert_eq!(guide.prompt().text, script(game).alone);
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
            Guide::new(game).enter(entry).unwrap_err().0
        };
        assert_eq!(refusal(Game::Sudoku, 2, 4), "Row 1 already has a 4.");
        assert_eq!(refusal(Game::Sudoku, 6, 3), "Its box already has a 3.");
        assert!(refusal(Game::Futoshiki, 6, 4).contains("smaller than its neighbour"));
        assert!(refusal(Game::Futoshiki, 5, 2).starts_with("That breaks no rule yet"));
    }
}
