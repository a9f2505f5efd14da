//! Keys, taps and the pad, turned into commands.

use engine::{
    grid::{Digit, Square, SquareSet},
    play::{Colour, Command},
    store::Switch,
};
use say::{Text, game};

use super::Turn;
use crate::{
    components::Hold,
    game::{
        feedback,
        message::{Effect, Filter},
        state::Panel,
    },
    keys::{Key, Pen},
};

impl Turn<'_> {
    pub(super) fn key(&mut self, key: Key) {
        let session = self.state.session();
        match key {
            Key::Number(digit) => self.write(digit),
            Key::Note(digit) => self.act(Command::Note(digit)),
            Key::CentreNote(digit) => self.act(Command::Centre(digit)),
            Key::Erase | Key::Zero => self.erase(),
            Key::SelectAll => self.select_many(session.puzzle().layout().squares()),
            Key::Undo => self.act(Command::Undo),
            Key::Redo => self.act(Command::Redo),
            Key::Notes => self.toggle_pen(Pen::Corner),
            Key::CentreNotes if self.state.has_pens() => self.toggle_pen(Pen::Centre),
            Key::Pen(pen) => self.take_pen(pen),
            Key::Space if self.state.has_pens() => {
                self.take_pen(Pen::ALL[(self.state.pen as usize + 1) % Pen::ALL.len()]);
            }
            Key::Restart if self.state.can_restart() => self.state.panel = Some(Panel::Restart),
            Key::Read(house) if !session.is_covered() => {
                let words = feedback::read_house(session, house);
                self.state.speech.say(words);
            }
            Key::ReadCage if !session.is_covered() => {
                let words = feedback::read_cage(session);
                self.state.speech.say(words);
            }
            Key::Pause => self.toggle_pause(),
            Key::Hint => self.hint(),
            Key::Why => self.offer_why(),
            Key::Check => self.check(),
            Key::ListKeys => self.show(Panel::Keys),
            Key::Escape => self.escape(),
            _ => {
                if let Some(square) = self.destination(key) {
                    self.select(square, matches!(key, Key::Extend(_)));
                    self.emit(Effect::RevealFocus);
                }
            }
        }
    }

    fn destination(&self, key: Key) -> Option<Square> {
        let session = self.state.session();
        let (layout, cursor) = (session.puzzle().layout(), session.cursor());
        let empty = layout.squares() - session.cells().values().filled();
        let before =
            |extra| cursor.map_or(SquareSet::EMPTY, |at| SquareSet::lowest(at.index() + extra));
        match key {
            Key::NextEmpty => (empty - before(1)).first().or(empty.first()),
            Key::PreviousEmpty => (empty & before(0)).last().or(empty.last()),
            _ => key.destination(layout, cursor),
        }
    }

    fn escape(&mut self) {
        if self.state.panel.is_some() {
            self.state.panel = None;
        } else if self.state.pending.is_some() {
            self.cancel_request();
        } else if self.state.shown_coaching().is_some() {
            self.close_hint();
        } else if self.state.in_focus_view {
            self.set_focus_view(false);
        }
    }

    pub(super) fn select(&mut self, square: Square, extends: bool) {
        // A cage's combinations take the place of a message, unless that offers a link.
        if !self.state.session().puzzle().cages().is_empty() && self.state.other_game.is_none() {
            self.state.message = Text::EMPTY;
        }
        self.act(if extends { Command::Extend(square) } else { Command::Select(square) });
        if self.state.session().cursor() == Some(square) {
            self.emit(Effect::FocusSquare(square));
        }
    }

    fn select_many(&mut self, squares: SquareSet) {
        self.act(Command::SelectMany(squares));
        self.effects.extend(self.state.session().cursor().map(Effect::FocusSquare));
    }

    pub(super) fn select_alike(&mut self, clicked: Square) {
        let session = self.state.session();
        let (cells, layout) = (session.cells(), session.puzzle().layout());
        let colours = cells.colours(clicked);
        let shares_colours = |&at: &Square| colours.iter().all(|it| cells.colours(at).contains(it));
        let alike = match cells.values()[clicked] {
            _ if !self.state.has_pens() || self.state.chosen_key.is_some() => return,
            Some(digit) if self.state.pen != Pen::Colour || colours.is_empty() => {
                cells.values().holding(digit)
            }
            _ if colours.is_empty() => return,
            _ => layout.squares().iter().filter(shares_colours).collect(),
        };
        self.select_many(alike);
    }

    pub(super) fn tap(&mut self, square: Square, extends: bool) {
        self.select(square, extends);
        if let Some(key) = self.state.chosen_key.filter(|_| !extends) {
            self.key(key);
        }
    }

    /// With Number first the pad chooses, unless several squares were selected for it to act on.
    fn pad_chooses(&self) -> bool {
        self.state.tab.is_on(Switch::NumberFirst) && self.state.session().selection().len() < 2
    }

    pub(super) fn pad_key(&mut self, key: Key) {
        if !self.pad_chooses() {
            self.key(key);
        } else if self.state.session().is_editable() {
            self.state.chosen_key = (self.state.chosen_key != Some(key)).then_some(key);
        }
    }

    pub(super) fn pad_hold(&mut self, hold: Hold) {
        match (hold, self.state.held_note.take()) {
            (Hold::Began(digit), _) if self.state.pen == Pen::Colour => {
                self.pad_key(Key::Number(digit))
            }
            (Hold::Began(digit), _) if self.pad_chooses() => self.pad_key(Key::Note(digit)),
            (Hold::Began(digit), _) => self.state.held_note = Some(digit),
            (Hold::Released, Some(digit)) => self.act(Command::Note(digit)),
            _ => {}
        }
    }

    fn write(&mut self, digit: Digit) {
        if self.state.pen == Pen::Number {
            self.mark_for_showing_wrong();
        }
        self.act(match (self.state.pen, self.state.filter) {
            (Pen::Number, _) => Command::Enter(digit),
            (Pen::Corner, _) => Command::Note(digit),
            (Pen::Centre, _) => Command::Centre(digit),
            (Pen::Colour, Some(Filter::Number(note))) => {
                Command::ColourNote(note, Colour::of_key(digit))
            }
            (Pen::Colour, _) => Command::Colour(Colour::of_key(digit)),
        });
    }

    /// The Colour pen takes the colours before the rest.
    fn erase(&mut self) {
        let session = self.state.session();
        let is_coloured =
            session.selection().iter().any(|at| !session.cells().colours(at).is_empty());
        let takes_colours = self.state.pen == Pen::Colour && is_coloured;
        self.act(if takes_colours { Command::EraseColours } else { Command::Erase });
    }

    fn take_pen(&mut self, pen: Pen) {
        if self.state.session().is_editable() {
            self.state.pen = pen;
            self.state.speech.say(match pen {
                Pen::Number => game::notes_off(),
                Pen::Corner => game::notes_on(),
                Pen::Centre => game::centre_notes_on(),
                Pen::Colour => game::colours_on(),
            });
        }
    }

    fn toggle_pen(&mut self, pen: Pen) {
        self.take_pen(if self.state.pen == pen { Pen::Number } else { pen });
    }
}
