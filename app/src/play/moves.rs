//! Sending commands to the table, and following up on what they did.

use engine::{
    play::{Command, Event, Phase},
    store::Switch,
    table::Outcome,
};

use super::{Play, feedback, panels::Panel, state::Errand, strip::Finish};
use crate::{
    browser::{screen, sound, storage, time},
    jobs,
    ui::Speech,
};

const OVERTAKEN: &str = "This game has moved on in another tab. You now have the newer one.";

impl Play {
    pub fn act(self, command: Command) {
        let mut state = self.update();
        if !state.is_ready {
            return;
        }
        let was_playing = state.session().phase() == Phase::Playing;
        let was_covered = state.session().is_covered();
        let numbers = *state.session().cells().values();
        let outcome = state.table.act(command, time::now());
        if outcome.overtaken {
            drop(state);
            return self.overtaken(was_playing);
        }

        let edited = outcome.events.iter().any(|event| event.is_edit());
        // A hint stays up while its notes are being copied, and goes when a number changes.
        if numbers != *state.session().cells().values()
            || outcome.events.contains(&Event::Restarted)
        {
            state.tell("");
            state.drop_pending_hint();
        }
        if edited
            && state.errand == Some(Errand::Puzzle)
            && state.session().conduct().asks_before_replacing
        {
            // The player agreed to lose what was there before, not this.
            state.end_errand();
        }
        if let Some(star) =
            outcome.new_stars.last().filter(|_| state.session().phase() != Phase::Solved)
        {
            state.tell(&["Star earned: ", star.task(), "."].concat());
        }
        if !outcome.events.is_empty() {
            let words = feedback::describe(&outcome.events, state.session());
            state.speech.say(words);
            if state.table.is_on(Switch::Sound) {
                sound::play(feedback::tune(&outcome.events));
            }
        }
        if was_covered != state.session().is_covered() {
            // This also clears the last move's words, which a pause has to hide.
            state.speech.say(if was_covered { "Playing." } else { "Paused." }.into());
        }
        let opens_focus_view = edited
            && !state.in_focus_view
            && !state.session().left_focus_view()
            && screen::is_small();
        if opens_focus_view {
            state.in_focus_view = true;
            screen::set_focus_layout(true, true);
        }
        drop(state);

        if outcome.events.contains(&Event::Solved) {
            self.celebrate(outcome);
        } else if command == Command::Start {
            self.update().read_calendar();
        }
        self.settle();
    }

    fn celebrate(self, outcome: Outcome) {
        if outcome.is_first_win {
            storage::ask_to_persist();
        }
        self.update().finish = Finish {
            is_fresh: true,
            is_new_best: outcome.is_new_best,
            stars: outcome.new_stars,
            techniques: Vec::new(),
        };
        self.show_game();
        self.refocus(false);
    }

    pub fn overtaken(self, was_playing: bool) {
        // Consent to give up the old game is not consent to give up this one.
        if matches!(self.read().panel, Some(Panel::Restart | Panel::Replace(_))) {
            self.show_panel(None);
        }
        let mut state = self.update();
        let says_why = was_playing || state.message == OVERTAKEN;
        state.turn_page();
        state.speech = Speech::default();
        if says_why {
            state.tell(OVERTAKEN);
        }
        drop(state);
        self.show_game();
    }

    /// Catches up with a game that has just come to the board, or has just been finished.
    pub fn show_game(self) {
        self.settle();
        let mut state = self.update();
        state.read_calendar();
        if state.session().phase() == Phase::Solved && state.finish.techniques.is_empty() {
            let puzzle = state.session().puzzle().clone();
            leptos::task::spawn_local(async move {
                let techniques = jobs::run(jobs::ListTechniques(puzzle.clone())).await;
                let mut state = self.update();
                if *state.session().puzzle() == puzzle {
                    state.finish.techniques = techniques.unwrap_or_default();
                }
            });
        }
    }

    pub fn toggle_pause(self) {
        let is_covered = self.read().session().is_covered();
        self.act(if is_covered { Command::Start } else { Command::Pause });
        self.refocus(true);
    }

    pub fn restart(self) {
        self.show_panel(None);
        self.update().turn_page();
        self.act(Command::Restart(time::attempt_id()));
        self.refocus(true);
    }

    pub fn flip(self, switch: Switch) {
        let mut state = self.update();
        let on = !state.table.is_on(switch);
        state.table.set_switch(switch, on);
        match switch {
            Switch::Coach => {
                state.tell("");
                state.drop_pending_hint();
            }
            Switch::NumberFirst => state.armed = None,
            Switch::Sound if on => sound::play(feedback::PLACED),
            _ => {}
        }
        drop(state);
        self.settle();
    }

    pub fn set_focus_view(self, on: bool) {
        self.update().in_focus_view = on;
        screen::set_focus_layout(on, false);
        screen::set_full_screen(on);
        if !on {
            self.act(Command::LeaveFocusView);
        }
    }
}
