//! Sending commands to the game, and following up on what they did.

use engine::{
    grid::Square,
    play::{Change, Command},
    store::Switch,
};
use say::game;

use super::Turn;
use crate::{
    components::Speech,
    game::{feedback, message::Effect, records::Prizes},
    keys::Pen,
};

impl Turn<'_> {
    pub(super) fn act_from_panel(&mut self, command: Command) {
        self.state.panel = None;
        self.act(command);
    }

    /// Showing wrong numbers is help, from the moment that there is a number to judge.
    pub(super) fn mark_for_showing_wrong(&mut self) {
        if self.state.tab.is_on(Switch::ShowWrong) {
            self.act(Command::AskForHelp);
        }
    }

    pub(super) fn act(&mut self, command: Command) {
        let session = self.state.session();
        let (was_covered, numbers) = (session.is_covered(), *session.cells().values());
        let report = self.state.tab.act(command, self.moment.now);
        if report.overtaken {
            return self.overtaken();
        }

        // A hint stays up while notes are being edited, and goes when a number changes.
        let values = *self.state.session().cells().values();
        if values != numbers {
            if values.filled().len() > numbers.filled().len() {
                self.remember_hint();
            }
            self.drop_hint();
            let is_unchanged = |&at: &Square| values[at] == numbers[at];
            self.state.found_wrong = self.state.found_wrong.iter().filter(is_unchanged).collect();
            if let Some(star) = report.new_stars.last().filter(|_| !self.state.is_solved()) {
                self.tell(game::star_earned(star.task()));
            }
            if values.is_full() && !self.state.is_solved() {
                self.tell(game::full_with_clash());
            }
        }
        self.announce(&report.changes);
        if was_covered != self.state.session().is_covered() {
            // This also clears the last move's words, which a pause has to hide.
            self.state.speech.say(if was_covered {
                game::now_playing()
            } else {
                game::now_paused()
            });
            self.read_archive(None);
        }
        if report.changes.iter().any(|change| change.is_edit()) {
            self.edited();
        }
        if report.is_solved() {
            self.state.prizes =
                Some(Prizes { is_new_best: report.is_new_best, stars: report.new_stars });
            self.read_archive(None);
            self.emit(Effect::Refocus { always: false });
        }
    }

    fn announce(&mut self, changes: &[Change]) {
        let Some(last) = changes.last() else { return };
        let words = feedback::describe(changes, self.state.session());
        match last {
            // These show little on the board, or much, so everyone is told.
            Change::Rewound { .. } | Change::Returned(_) | Change::CheckpointSet => {
                self.tell(words)
            }
            _ => self.state.speech.say(words),
        }
        if self.state.tab.is_on(Switch::Sound) {
            self.emit(Effect::Play(feedback::tune(changes)));
        }
    }

    fn edited(&mut self) {
        self.close_hint_if_followed();
        // The player agreed to leave what was there before, not this.
        if self.state.awaits_puzzle() && self.state.session().conduct().asks_before_replacing {
            self.state.pending = None;
        }
        let is_declined = self.state.session().left_focus_view() || self.state.is_embedded;
        if self.moment.is_small_screen && !self.state.in_focus_view && !is_declined {
            self.state.in_focus_view = true;
            self.emit(Effect::OpenFocusLayout);
        }
    }

    /// Another tab has changed the game, so nothing said about it here still holds.
    pub(super) fn overtaken(&mut self) {
        let (why, other) = (self.state.message.clone(), self.state.other_game);
        self.turn_page();
        self.state.speech = Speech::default();
        // The other tab goes on writing, and only its first write brings a notice.
        if why == feedback::notice(engine::store::Notice::MovedOn) || other.is_some() {
            (self.state.message, self.state.other_game) = (why, other);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        self.act(if self.state.session().is_covered() { Command::Start } else { Command::Pause });
        self.emit(Effect::Refocus { always: true });
    }

    pub(super) fn restart(&mut self) {
        self.turn_page();
        self.act(Command::Restart(self.moment.attempt));
        self.emit(Effect::Refocus { always: true });
    }

    pub(super) fn flip(&mut self, switch: Switch) {
        let on = match switch {
            Switch::Coach => !self.state.offers_help(),
            _ => !self.state.tab.is_on(switch),
        };
        self.state.tab.set_switch(switch, on, self.moment.now);
        match switch {
            Switch::Coach => {
                self.state.visit.brings_help = false;
                self.drop_hint();
                if on {
                    self.tell(game::coach_is_on());
                    self.emit(Effect::Refocus { always: false });
                }
            }
            Switch::AutoNotes | Switch::ShortNotation | Switch::Uniqueness => self.drop_hint(),
            Switch::ExtraMarks => (self.state.pen, self.state.filter) = (Pen::Number, None),
            Switch::NumberFirst => self.state.chosen_key = None,
            Switch::ShowWrong if self.state.session().progress().0 > 0 => {
                self.mark_for_showing_wrong()
            }
            Switch::Sound if on => self.emit(Effect::Play(feedback::PLACED)),
            _ => {}
        }
    }

    pub(super) fn set_focus_view(&mut self, on: bool) {
        (self.state.in_focus_view, self.state.panel) = (on, None);
        self.emit(Effect::SetFullScreen(on));
        if !on {
            self.act(Command::LeaveFocusView);
        }
    }
}
