//! What every part of a lesson shows, and what a player can do to it.

use engine::{
    Puzzle,
    coach::Highlights,
    grid::{Digit, DigitSet, Layout, Square, SquareSet},
};
use say::{Text, t};

use crate::components::{
    PadKey,
    board::{Diagram, Purpose},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// The cursor has come to a square.
    Reach(Square),
    /// A square was tapped, or Space was pressed on it.
    Tap(Square),
    Number(Digit),
    Turn(isize),
    Check,
    Clear,
    Hint,
    ShowAnswer,
    ShowExample,
    /// Goes to the exercise under way, or to a new one.
    Practise,
    NewExercise,
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Right,
    Wrong,
}

/// A button's label, and what it does.
pub type Offer = (Text, Input);

#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    pub heading: Text,
    pub text: String,
    pub tone: Tone,
    pub diagram: Diagram,
    /// How many are done, of how many.
    pub progress: (usize, usize),
    pub keys: Vec<PadKey>,
    /// What the keys do, where they do not enter a number.
    pub keys_caption: Text,
    /// The main button, and two lesser ones.
    pub offers: [Option<Offer>; 3],
    /// The lesson has just been done, so the way on stands first.
    pub leads_on: bool,
}

impl Screen {
    pub fn new(
        puzzle: &Puzzle,
        notes: &[DigitSet],
        highlights: Highlights,
        cursor: Option<Square>,
    ) -> Self {
        let mut notes = notes.to_vec();
        notes.resize(puzzle.layout().area(), DigitSet::EMPTY);
        // As notes of the board's own, a screen reader gets them too.
        for &(square, drawn) in &highlights.candidates {
            notes[square.index()] = drawn;
        }
        Self {
            heading: Text::EMPTY,
            text: String::new(),
            tone: Tone::Plain,
            diagram: Diagram {
                purpose: Purpose::Play,
                notes,
                highlights,
                cursor,
                ..Diagram::of(puzzle)
            },
            progress: (0, 0),
            keys: Vec::new(),
            keys_caption: Text::EMPTY,
            offers: [None, None, None],
            leads_on: false,
        }
    }

    pub fn select_cursor(&mut self) {
        self.diagram.selection = self.diagram.cursor.map_or(SquareSet::EMPTY, SquareSet::of);
    }

    /// What the button in this place does.
    pub fn offered(&self, slot: usize) -> Option<Input> {
        self.offers[slot].as_ref().map(|&(_, input)| input)
    }

    /// What a screen reader is told when it changes.
    pub fn words(&self) -> String {
        t!(learn::spoken_box(self.heading.clone(), &self.text))
    }
}

/// With `chosen`, the keys are switches, and those are on.
pub fn keys(layout: &Layout, chosen: Option<DigitSet>) -> Vec<PadKey> {
    let key =
        |digit| PadKey { is_chosen: chosen.map(|it| it.contains(digit)), ..PadKey::plain(digit) };
    layout.digits().iter().map(key).collect()
}
