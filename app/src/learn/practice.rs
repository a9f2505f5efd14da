//! Working on one exercise.

use engine::{
    coach::Highlights,
    course::Topic,
    exercise::{Attempt, Exercise, Task, Verdict},
    grid::{Candidate, Digit, DigitSet, Square, SquareSet},
};
use say::{Text, learn};

use super::screen::{Input, Screen, Tone, keys};

pub struct Practice {
    pub exercise: Exercise,
    marked: SquareSet,
    /// The notes being written, or the one number that is lit while a pattern is sought.
    chosen: DigitSet,
    /// Once the marks have been accepted: what to do with them.
    accepted: Option<Verdict>,
    /// The last attempt, until the player does something else.
    judged: Option<(Attempt, Verdict)>,
    shows_hint: bool,
    is_hinted: bool,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            exercise,
            marked: SquareSet::EMPTY,
            chosen: DigitSet::EMPTY,
            accepted: None,
            judged: None,
            shows_hint: false,
            is_hinted: false,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.judged.as_ref().is_some_and(|(_, verdict)| verdict.is_right)
    }

    fn is_marking(&self) -> bool {
        self.exercise.problem.task == Task::Pattern && self.accepted.is_none()
    }

    /// Gives whatever now has to be judged.
    pub fn take(&mut self, input: Input, cursor: Option<Square>) -> Option<Attempt> {
        let entry = |digit: Digit| cursor.map(|square| Candidate::new(square, digit));
        match (input, self.exercise.problem.task) {
            _ if self.is_solved() => return None,
            (Input::Check, Task::Note(_)) => return Some(Attempt::Notes(self.chosen)),
            (Input::Check, _) if self.is_marking() => return Some(Attempt::Pattern(self.marked)),
            (Input::Number(digit), Task::Place) => return entry(digit).map(Attempt::Place),
            (Input::Number(digit), Task::Note(_)) => self.chosen.toggle(digit),
            (Input::Number(digit), _) if self.is_marking() => {
                self.chosen = DigitSet::of(digit) - self.chosen;
                return None;
            }
            (Input::Number(digit), _) => {
                return entry(digit).map(|it| Attempt::Removal(self.marked, it));
            }
            (Input::Tap(square), _) if self.is_marking() => self.marked.toggle(square),
            (Input::Clear, _) => (self.marked, self.accepted) = (SquareSet::EMPTY, None),
            (Input::Hint, _) => (self.shows_hint, self.is_hinted) = (true, true),
            _ => return None,
        }
        self.judged = None;
        None
    }

    pub fn hear(&mut self, attempt: Attempt, verdict: Verdict) {
        self.shows_hint = false;
        match attempt {
            Attempt::Pattern(marked) if verdict.is_right => {
                (self.marked, self.accepted, self.judged) = (marked, Some(verdict), None);
            }
            _ => self.judged = Some((attempt, verdict)),
        }
    }

    /// The heading, words, tone and highlights of the moment.
    fn message(&self) -> (Text, &str, Tone, Highlights) {
        let Exercise { problem, instruction, pages } = &self.exercise;
        let told = |heading, text, tone, highlights: &Highlights| {
            (heading, text, tone, highlights.clone())
        };
        match (&self.judged, &self.accepted) {
            (Some((_, it)), _) if it.is_right => {
                told(learn::right(), it.text.as_str(), Tone::Right, &it.highlights)
            }
            (Some((_, it)), _) => told(learn::not_quite(), &it.text, Tone::Wrong, &it.highlights),
            (None, Some(it)) => told(learn::pattern_found(), &it.text, Tone::Right, &it.highlights),
            _ if self.shows_hint => {
                told(learn::hint_heading(), &pages[0].text, Tone::Plain, &pages[0].highlights)
            }
            _ if problem.stop.topic == Topic::Notes => {
                told(learn::your_turn(), instruction, Tone::Plain, &Highlights::default())
            }
            _ => (
                learn::find_it(problem.stop.title()),
                instruction,
                Tone::Plain,
                Highlights::default(),
            ),
        }
    }

    pub fn screen(&self, cursor: Option<Square>) -> Screen {
        let (problem, (heading, text, tone, highlights)) = (&self.exercise.problem, self.message());
        let board = Screen::new(&problem.puzzle, &problem.notes, highlights, cursor);
        let mut screen = Screen { heading, text: text.into(), tone, ..board };
        if let Some((Attempt::Place(entry), _)) = self.judged {
            screen.diagram.values[entry.square].get_or_insert(entry.digit);
        }
        if self.is_solved() {
            screen.offers[0] = Some((learn::next_exercise(), Input::NewExercise));
            return screen;
        }
        let layout = problem.puzzle.layout();
        let show = (learn::show_me(), Input::ShowAnswer);
        let help = if self.is_hinted { show.clone() } else { (learn::hint(), Input::Hint) };
        let (check, clear) =
            (Some((learn::check(), Input::Check)), Some((learn::clear(), Input::Clear)));
        match problem.task {
            Task::Note(square) => {
                screen.diagram.notes[square.index()] = self.chosen;
                screen.diagram.selection = SquareSet::of(square);
                (screen.keys, screen.keys_caption) =
                    (keys(layout, Some(self.chosen)), learn::keys_toggle_note());
                screen.offers = [check, Some(help), None];
            }
            Task::Pattern if self.is_marking() => {
                screen.diagram.selection = self.marked;
                (screen.diagram.lit, screen.diagram.lights_notes) = (self.chosen.first(), true);
                (screen.keys, screen.keys_caption) =
                    (keys(layout, Some(self.chosen)), learn::keys_light_number());
                screen.offers = [check, Some(help), clear.filter(|_| !self.marked.is_empty())];
            }
            Task::Pattern => {
                screen.select_cursor();
                (screen.keys, screen.keys_caption) =
                    (keys(layout, None), learn::keys_strike_note());
                screen.offers = [None, Some(show), clear];
            }
            Task::Place => {
                screen.select_cursor();
                screen.keys = keys(layout, None);
                screen.offers = [None, Some(help), None];
            }
        }
        screen
    }
}
