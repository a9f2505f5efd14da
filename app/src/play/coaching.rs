//! Hint and Check.

use engine::{
    coach::{self, Hint, Offer, Page},
    logic::Technique,
    play::Command,
};
use leptos::prelude::*;

use super::{Play, State, state::Errand};
use crate::{
    address,
    browser::{dom, location},
    jobs,
    ui::{Button, Icon, group, link, nothing},
};

/// A hint, and how far into it the player has asked to go.
pub struct Coaching {
    hint: Hint,
    stage: usize,
    is_check: bool,
}

impl Coaching {
    pub fn page(&self) -> Option<&Page> {
        self.hint.pages.get(self.stage)
    }

    fn is_at_end(&self) -> bool {
        self.stage + 1 >= self.hint.pages.len()
    }

    pub fn lesson_link(&self) -> AnyView {
        let technique = self
            .page()
            .and_then(|page| page.technique)
            .filter(|&technique| technique != Technique::REVEAL);
        technique.map_or_else(nothing, |technique| {
            link("lesson", address::lesson(technique), &["Lesson: ", technique.name()].concat())
        })
    }

    pub fn buttons(&self, play: Play) -> AnyView {
        let onward = match self.hint.offer {
            _ if !self.is_at_end() => {
                Button::new("primary", "Tell me more").on(move || play.turn_hint(1))
            }
            Offer::Fill(_) => {
                Button::new("primary", "Fill suggested number").on(move || play.accept_offer())
            }
            Offer::Rewind(_) => Button::new("primary", "Rewind to before my first mistake")
                .on(move || play.accept_offer()),
            Offer::Nothing => nothing(),
        };
        let back = if self.stage > 0 {
            Button::compact(Icon::BACK, "Previous step").on(move || play.turn_hint(-1))
        } else {
            nothing()
        };
        let is_long = self.stage + 3 < self.hint.pages.len();
        let skip = if is_long {
            Button::compact(Icon::LAST, "Skip to the number").on(move || play.turn_hint(isize::MAX))
        } else {
            nothing()
        };
        group(
            "strip-buttons",
            vec![
                onward,
                back,
                skip,
                Button::compact(Icon::CLOSE, "Close").on(move || play.close_coaching()),
            ],
        )
    }
}

/// What a lesson's practice link says on arrival.
pub fn practice_note(state: &State) -> String {
    let Some(technique) = location::query("lesson").and_then(|slug| Technique::from_slug(&slug))
    else {
        return String::new();
    };
    if state.session().cells().values() != state.session().puzzle().givens() {
        return format!("Restart to practise this again: {}.", technique.name());
    }
    let help = if state.table.offers_help() {
        "Hint shows it."
    } else {
        "Turn on Coach if you would like a hint."
    };
    format!("Your next step: {}. {help}", technique.name())
}

impl Play {
    /// Help is recorded before it is given. Returns whether there is any to be had.
    fn ask_for_help(self) -> bool {
        let is_open = |state: &State| {
            state.table.offers_help()
                && state.session().is_editable()
                && state.errand != Some(Errand::Puzzle)
        };
        if is_open(&self.read()) {
            self.act(Command::AskForHelp);
        }
        is_open(&self.read())
    }

    /// Asking again goes one stage further.
    pub fn hint(self) {
        if !self.ask_for_help() || self.read().errand.is_some() {
            return;
        }
        if self.read().coaching.as_ref().is_some_and(|coaching| !coaching.is_check) {
            return self.turn_hint(1);
        }
        let mut state = self.update();
        let ticket = state.begin_errand(Errand::Hint);
        let (puzzle, cells) = (state.session().puzzle(), state.session().cells());
        let job = jobs::FindHint(puzzle.clone(), *cells.values(), cells.notes().to_vec());
        leptos::task::spawn_local(async move {
            let hint = jobs::run(job).await.flatten();
            let mut state = self.update();
            if state.ticket == ticket {
                state.end_errand();
                state.tell(if hint.is_some() {
                    ""
                } else {
                    "This puzzle has no single solution, so there is no hint to give."
                });
                state.coaching = hint.map(|hint| Coaching { hint, stage: 0, is_check: false });
            }
        });
    }

    pub fn check(self) {
        if self.ask_for_help() {
            let mut state = self.update();
            let page = coach::check(state.session().puzzle(), state.session().cells().values());
            state.end_errand();
            state.tell("");
            state.coaching = Some(Coaching {
                hint: Hint { pages: vec![page], offer: Offer::Nothing },
                stage: 0,
                is_check: true,
            });
        }
    }

    fn turn_hint(self, by: isize) {
        if let Some(coaching) = &mut self.update().coaching {
            coaching.stage = coaching
                .stage
                .saturating_add_signed(by)
                .min(coaching.hint.pages.len().saturating_sub(1));
        }
        dom::scroll_to_top(".strip-text");
        self.refocus(false);
    }

    fn accept_offer(self) {
        let offer = self.read().coaching.as_ref().map(|coaching| coaching.hint.offer.clone());
        match offer {
            Some(Offer::Fill(candidate)) => {
                self.act(Command::Select(candidate.square));
                self.act(Command::Enter(candidate.digit));
            }
            Some(Offer::Rewind(solution)) => self.act(Command::Rewind(solution)),
            _ => {}
        }
        self.refocus(true);
    }

    pub fn close_coaching(self) {
        self.update().tell("");
        self.refocus(false);
    }
}
