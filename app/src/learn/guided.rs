//! Playing the guided first game.

use engine::{
    Game,
    course::Guide,
    grid::{Candidate, Digit, Square, SquareSet},
};
use say::{Text, learn};

use super::screen::{Screen, Tone, keys};

pub struct Guided {
    guide: Guide,
    slip: Option<Slip>,
}

/// A wrong number. It stays on show until the next one.
struct Slip {
    entry: Candidate,
    reason: Text,
    culprits: SquareSet,
}

impl Guided {
    pub fn new(game: Game) -> Self {
        Self { guide: Guide::new(game), slip: None }
    }

    pub fn is_finished(&self) -> bool {
        self.guide.values.is_full()
    }

    /// Unless an empty square is selected, the number is meant for the one that the guide points at.
    /// Gives the square that is selected afterwards.
    pub fn enter(&mut self, cursor: Option<Square>, digit: Digit) -> Option<Square> {
        let held = cursor.and_then(|square| self.guide.values[square]);
        // The second press of a double tap is no answer to the next step.
        if held == Some(digit) {
            return cursor;
        }
        let square = cursor.filter(|_| held.is_none()).or(self.guide.prompt().square).or(cursor)?;
        let entry = Candidate::new(square, digit);
        let refusal = self.guide.enter(entry).err();
        self.slip = refusal.map(|(reason, culprits)| Slip { entry, reason, culprits });
        Some(square)
    }

    pub fn screen(&self, cursor: Option<Square>) -> Screen {
        let (prompt, count) = (self.guide.prompt(), self.guide.prompts());
        let mut screen = Screen::new(&self.guide.puzzle, &[], prompt.highlights, cursor);
        (screen.text, screen.progress) = (prompt.text.into(), (prompt.place, count));
        screen.diagram.values = self.guide.values;
        if self.is_finished() {
            screen.diagram.is_finished = true;
            return Screen {
                heading: learn::solved(),
                tone: Tone::Right,
                leads_on: true,
                ..screen
            };
        }
        screen.heading = learn::guided_step(prompt.place + 1, count);
        screen.keys = keys(self.guide.puzzle.layout(), None);
        screen.select_cursor();
        if let Some(Slip { entry, reason, culprits }) = &self.slip {
            if screen.diagram.values[entry.square].is_none() {
                screen.diagram.values[entry.square] = Some(entry.digit);
                screen.diagram.conflicts.repeats = *culprits | SquareSet::of(entry.square);
            }
            (screen.heading, screen.tone) = (learn::not_quite(), Tone::Wrong);
            screen.text = reason.clone().then(learn::have_another_go()).into();
        }
        screen
    }
}
