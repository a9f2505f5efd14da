//! Keys, taps, drags and long presses, turned into commands.

use std::cell::Cell;

use engine::{
    grid::{Digit, Square, SquareSet},
    play::Command,
    store::Switch,
};
use web_sys::Event;

use super::{Play, feedback, panels::Panel};
use crate::{
    browser::{dom, screen, time},
    keys::Key,
};

const LONG_PRESS_MILLIS: i32 = 450;

/// What the pointer that is down is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    None,
    OnSquare(Square),
    Dragging(Square),
    /// A key of the pad, and when it went down.
    OnKey(Digit, u64),
    /// It has had its effect, so the click that follows must have none.
    Spent,
}

thread_local! {
    static GESTURE: Cell<Gesture> = const { Cell::new(Gesture::None) };
}

impl Play {
    pub fn listen(self) {
        dom::listen("keydown", move |event| self.key_down(&event));
        dom::listen("pointerdown", move |event| self.pointer_down(&event));
        dom::listen("pointermove", move |event| self.pointer_move(&event));
        dom::listen("pointercancel", |_| GESTURE.set(Gesture::None));
        dom::listen("pointerup", |_| {
            GESTURE.set(if matches!(GESTURE.get(), Gesture::Dragging(_) | Gesture::Spent) {
                Gesture::Spent
            } else {
                Gesture::None
            });
        });
        dom::listen("click", move |event| self.click(&event));
        for name in ["mousedown", "contextmenu"] {
            // Focus follows the selection, and stays on the board while the pad is used.
            dom::listen(name, |event| {
                if dom::closest(&event, "[data-square], [data-digit], .tools button").is_some() {
                    event.prevent_default();
                }
            });
        }
        dom::listen("focusin", move |event| {
            if let Some(square) = dom::square_at(&event)
                .filter(|&square| self.read().session().cursor() != Some(square))
            {
                self.act(Command::Select(square));
            }
        });
        dom::listen("fullscreenchange", move |_| {
            // In full screen the browser keeps Escape for itself.
            if !screen::is_full_screen() && self.read().in_focus_view {
                self.escape();
            }
        });
    }

    fn pointer_down(self, event: &Event) {
        let digit = dom::number_at(event, "data-digit").and_then(Digit::new);
        let gesture = match (dom::square_at(event), digit) {
            _ if !dom::is_primary(event) => Gesture::None,
            (Some(square), _) => Gesture::OnSquare(square),
            (_, Some(digit)) => Gesture::OnKey(digit, time::now()),
            _ => Gesture::None,
        };
        GESTURE.set(gesture);
        if let Gesture::OnKey(digit, _) = gesture {
            leptos::task::spawn_local(async move {
                time::sleep(LONG_PRESS_MILLIS).await;
                if GESTURE.get() == gesture {
                    GESTURE.set(Gesture::Spent);
                    self.act(Command::Note(digit));
                }
            });
        }
    }

    fn pointer_move(self, event: &Event) {
        let gesture = GESTURE.get();
        let (Gesture::OnSquare(last) | Gesture::Dragging(last)) = gesture else { return };
        let Some(square) = dom::square_dragged_into(event).filter(|&square| square != last) else {
            return;
        };
        if gesture == Gesture::OnSquare(last) {
            self.select(last, dom::holds_shift(event));
        }
        GESTURE.set(Gesture::Dragging(square));
        self.select(square, true);
    }

    /// Only a click enters anything, and browsers send none after a scroll or a pinch.
    fn click(self, event: &Event) {
        if GESTURE.replace(Gesture::None) == Gesture::Spent && dom::is_from_pointer(event) {
            return event.stop_propagation();
        }
        let Some(square) = dom::square_at(event) else { return };
        let extends = dom::holds_shift(event);
        self.select(square, extends);
        let armed = self.read().armed.filter(|_| !extends);
        if let Some(digit) = armed {
            self.write(digit);
        }
    }

    fn select(self, square: Square, extends: bool) {
        self.act(if extends { Command::Extend(square) } else { Command::Select(square) });
        if self.read().session().cursor() == Some(square) {
            dom::focus_square(Some(square));
        }
    }

    pub fn press_key(self, digit: Digit) {
        let mut state = self.update();
        if state.table.is_on(Switch::NumberFirst) && state.session().selection().len() < 2 {
            state.armed = (state.armed != Some(digit)).then_some(digit);
        } else {
            drop(state);
            self.write(digit);
        }
    }

    fn write(self, digit: Digit) {
        let takes_notes = self.read().takes_notes;
        self.act(if takes_notes { Command::Note(digit) } else { Command::Enter(digit) });
    }

    fn toggle_notes(self) {
        let mut state = self.update();
        if !state.session().is_editable() {
            return;
        }

        state.takes_notes = !state.takes_notes;
        let news = if state.takes_notes { "Notes on." } else { "Notes off." };
        state.speech.say(news.into());
    }

    fn key_down(self, event: &Event) {
        let letters = self.read().table.is_on(Switch::LetterKeys);
        let Some(key) = dom::key(event, letters) else { return };
        let navigates = matches!(key, Key::Move(_) | Key::Extend(_) | Key::RowStart | Key::RowEnd);
        // Someone reading the page below the game wants these keys to scroll.
        if navigates && (self.read().session().is_covered() || !screen::shows_board()) {
            return;
        }
        event.prevent_default();
        self.obey(key);
    }

    pub fn obey(self, key: Key) {
        match key {
            Key::Number(digit) => self.write(digit),
            Key::Note(digit) => self.act(Command::Note(digit)),
            Key::Erase => self.act(Command::Erase),
            Key::Undo => self.act(Command::Undo),
            Key::Redo => self.act(Command::Redo),
            Key::Notes => self.toggle_notes(),
            Key::Restart => self.ask_to_restart(),
            Key::Pause => self.toggle_pause(),
            Key::Hint => self.hint(),
            Key::Check => self.check(),
            Key::ListKeys => dom::set_dialog_open("#keys", true),
            Key::Escape => self.escape(),
            Key::Read(kind) => {
                let mut state = self.update();
                if !state.session().is_covered() {
                    let words = feedback::read_house(state.session(), kind);
                    state.speech.say(words);
                }
            }
            Key::Move(_)
            | Key::Extend(_)
            | Key::RowStart
            | Key::RowEnd
            | Key::NextEmpty
            | Key::PreviousEmpty => {
                if let Some(square) = self.destination(key) {
                    self.select(square, matches!(key, Key::Extend(_)));
                    dom::reveal_focus();
                }
            }
        }
    }

    fn destination(self, key: Key) -> Option<Square> {
        let state = self.read();
        let session = state.session();
        let layout = session.puzzle().layout();
        let empty = layout.squares() - session.cells().values().filled();
        let before = |extra: usize| {
            session
                .cursor()
                .map_or(SquareSet::EMPTY, |cursor| SquareSet::lowest(cursor.index() + extra))
        };
        match key {
            Key::NextEmpty => (empty - before(1)).first().or(empty.first()),
            Key::PreviousEmpty => (empty & before(0)).last().or(empty.last()),
            _ => key.destination(layout, session.cursor()),
        }
    }

    pub fn ask_to_restart(self) {
        if self.read().can_restart() {
            self.show_panel(Some(Panel::Restart));
        }
    }

    fn escape(self) {
        let (has_panel, has_errand, has_coaching, in_focus_view) = {
            let state = self.read();
            (
                state.panel.is_some(),
                state.errand.is_some(),
                state.coaching.is_some() && !state.session().is_covered(),
                state.in_focus_view,
            )
        };
        if dom::find("#keys[open]").is_some() {
            dom::set_dialog_open("#keys", false);
        } else if has_panel {
            self.show_panel(None);
        } else if has_errand {
            self.cancel_errand();
        } else if has_coaching {
            self.close_coaching();
        } else if in_focus_view {
            self.set_focus_view(false);
        }
    }
}
