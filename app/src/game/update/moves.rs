//! Sending commands to the game, and following up on what they did.

use engine::{
    play::{Command, Event, Phase},
    store::Switch,
    table::Outcome,
};

use super::Turn;
use crate::{
    components::Speech,
    game::{feedback, message::Effect, state::Finish},
};

const OVERTAKEN: &str = "This game has moved on in another tab. You now have the newer one.";
const FULL_WITH_A_CLASH: &str =
    "Every square is filled, but the marked ones break a rule. Mend them to finish.";

impl Turn<'_> {
    pub(super) fn act(&mut self, command: Command) {
        let session = self.state.session();
        let (was_playing, was_covered) = (session.phase() == Phase::Playing, session.is_covered());
        let numbers = *session.cells().values();
        let outcome = self.state.table.act(command, self.moment.now);
        if outcome.overtaken {
            return self.overtaken(was_playing);
        }

        // A hint stays up while its notes are being copied, and goes when a number changes.
        let values = *self.state.session().cells().values();
        if values != numbers {
            self.drop_hint();
            if let Some(star) = outcome.new_stars.last().filter(|_| !self.state.is_solved()) {
                self.tell(&["Star earned: ", star.task(), "."].concat());
            }
            if values.is_full() && !self.state.is_solved() {
                self.tell(FULL_WITH_A_CLASH);
            }
        }
        self.announce(&outcome.events);
        if was_covered != self.state.session().is_covered() {
            // This also clears the last move's words, which a pause has to hide.
            self.state.speech.say(if was_covered { "Playing." } else { "Paused." });
            self.read_archive();
        }
        if outcome.events.iter().any(|event| event.is_edit()) {
            self.edited();
        }
        if outcome.events.contains(&Event::Solved) {
            self.celebrate(outcome);
        }
    }

    fn announce(&mut self, events: &[Event]) {
        if !events.is_empty() {
            self.state.speech.say(feedback::describe(events, self.state.session()));
            if self.state.table.is_on(Switch::Sound) {
                self.emit(Effect::Play(feedback::tune(events)));
            }
        }
    }

    fn edited(&mut self) {
        // The player agreed to lose what was there before, not this.
        if self.state.awaits_puzzle() && self.state.session().conduct().asks_before_replacing {
            self.state.pending = None;
        }
        let is_declined = self.state.session().left_focus_view();
        if self.moment.is_small_screen && !self.state.in_focus_view && !is_declined {
            self.state.in_focus_view = true;
            self.emit(Effect::OpenFocusLayout);
        }
    }

    fn celebrate(&mut self, Outcome { is_first_win, is_new_best, new_stars, .. }: Outcome) {
        if is_first_win {
            self.emit(Effect::AskToPersist);
        }
        self.state.finish =
            Finish { is_fresh: true, is_new_best, stars: new_stars, techniques: Vec::new() };
        self.show_game();
        self.emit(Effect::Refocus { always: false });
    }

    pub(super) fn overtaken(&mut self, was_playing: bool) {
        let says_why = was_playing || self.state.message == OVERTAKEN;
        self.turn_page();
        self.state.speech = Speech::default();
        if says_why {
            self.tell(OVERTAKEN);
        }
        self.show_game();
    }

    /// Catches up with a game that has just come to the board, or has just been finished.
    pub(super) fn show_game(&mut self) {
        self.read_archive();
        if self.state.is_solved() && self.state.finish.techniques.is_empty() {
            self.emit(Effect::ListTechniques(self.state.session().puzzle().clone()));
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
            _ => !self.state.table.is_on(switch),
        };
        self.state.table.set_switch(switch, on);
        match switch {
            Switch::Coach => {
                self.state.visit.brings_help = false;
                self.drop_hint();
            }
            Switch::NumberFirst => self.state.chosen_number = None,
            Switch::Sound if on => self.emit(Effect::Play(feedback::PLACED)),
            _ => {}
        }
    }

    pub(super) fn set_focus_view(&mut self, on: bool) {
        self.state.in_focus_view = on;
        self.emit(Effect::SetFullScreen(on));
        if !on {
            self.act(Command::LeaveFocusView);
        }
    }
}
