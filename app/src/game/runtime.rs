//! Joins `update` to the browser: events become messages, and effects are performed.

use engine::{play::Phase, store::Switch};
use leptos::{ev, prelude::*, task::spawn_local};

use super::{
    message::{Effect, Message, Moment, Visit},
    requests,
    state::State,
    update::update,
};
use crate::{
    browser::{dom, events, location, screen, sound, storage, time, worker},
    jobs,
    keys::Key,
};

const TICK_MILLIS: i32 = 200;

/// What the game's components share, as context.
#[derive(Clone, Copy)]
pub struct GameHandle(RwSignal<State>);

pub fn use_game() -> GameHandle {
    expect_context()
}

impl GameHandle {
    pub fn new(state: State) -> Self {
        let game = Self(RwSignal::new(state));
        leptos::prelude::Effect::new(move || game.0.with(follow_settings));
        game
    }

    /// Something that follows from the state, and wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        select: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| select(&self.0.read()))
    }

    /// Reads the state once, and does not follow it.
    pub fn peek<T>(self, select: impl FnOnce(&State) -> T) -> T {
        select(&self.0.read_untracked())
    }

    /// A handler that sends this message.
    pub fn sends(self, message: Message) -> Callback<()> {
        Callback::new(move |()| self.send(message.clone()))
    }

    pub fn send(self, message: Message) {
        let moment = Moment {
            now: time::now(),
            attempt: time::attempt_id(),
            is_small_screen: screen::is_small(),
        };
        let effects = update(&mut self.0.write(), message, moment);
        effects.into_iter().for_each(|effect| self.perform(effect));
    }

    pub fn start(self) {
        let (game, today) = (self.peek(|state| state.table.game()), time::today());
        let visit = Visit::read(game, today, &location::query, &location::fragment);
        self.listen();
        self.send(Message::Open(Box::new(visit), today));
        spawn_local(async move {
            loop {
                time::sleep(TICK_MILLIS).await;
                let now = (self.peek(|state| state.session().seconds(time::now())), time::today());
                if now != self.peek(|state| (state.seconds, state.today)) {
                    self.send(Message::Tick(now.1));
                }
            }
        });
    }

    fn listen(self) {
        let on = |name, message: fn() -> Option<Message>| {
            window_event_listener_untyped(name, move |_| {
                message().into_iter().for_each(|message| self.send(message));
            });
        };
        on("visibilitychange", || Some(Message::InView(screen::is_in_view())));
        on("pageshow", || Some(Message::InView(screen::is_in_view())));
        on("pagehide", || Some(Message::InView(false)));
        on("storage", || Some(Message::StorageChanged));
        on("hashchange", || location::fragment("continue").map(Message::Continue));
        // In full screen the browser keeps Escape for itself.
        window_event_listener_untyped("fullscreenchange", move |_| {
            if screen::is_full_screen() || !self.peek(|state| state.in_focus_view) {
                return;
            }
            match dom::find("#keys[open]") {
                Some(_) => dom::set_dialog_open("#keys", false),
                None => self.send(Message::Key(Key::Escape)),
            }
        });
        window_event_listener(ev::keydown, move |event| self.key_down(&event));
    }

    fn key_down(self, event: &ev::KeyboardEvent) {
        let (letters, is_covered) = self
            .peek(|state| (state.table.is_on(Switch::LetterKeys), state.session().is_covered()));
        let Some(key) = events::key(event, letters) else { return };
        // Someone reading the page below the game wants to scroll, and not to edit unseen.
        let is_for_page = match key {
            Key::Escape | Key::ListKeys | Key::Pause => false,
            Key::Move(_) | Key::Extend(_) | Key::RowStart | Key::RowEnd if is_covered => true,
            _ => !screen::shows_board(),
        };
        if !is_for_page {
            event.prevent_default();
            self.send(Message::Key(key));
        }
    }

    fn perform(self, effect: Effect) {
        match effect {
            Effect::Fetch { ticket, request } => spawn_local(async move {
                self.send(Message::Answered { ticket, answer: requests::fetch(request).await });
            }),
            Effect::ListTechniques(puzzle) => spawn_local(async move {
                if let Ok(techniques) = jobs::run(jobs::ListTechniques(puzzle.clone())).await {
                    self.send(Message::TechniquesFound(puzzle, techniques));
                }
            }),
            Effect::WarmWorker => worker::warm(),
            Effect::Play(tune) => sound::play(tune),
            Effect::FocusSquare(square) => dom::focus_square(Some(square)),
            Effect::RevealFocus => dom::reveal(":focus"),
            // The views redraw first, since their tasks are already queued.
            Effect::Refocus { always } => spawn_local(async move { self.refocus(always) }),
            Effect::OpenFocusLayout => _ = screen::set_focus_layout(true, true),
            Effect::SetFullScreen(on) => {
                screen::set_focus_layout(on, false);
                screen::set_full_screen(on);
            }
            Effect::ListKeys => dom::set_dialog_open("#keys", true),
            Effect::RewriteAddress(address) => location::rewrite(&address),
            Effect::DropFragment => location::drop_fragment(),
            Effect::AskToPersist => storage::ask_to_persist(),
        }
    }

    fn refocus(self, always: bool) {
        if always || dom::has_lost_focus() {
            match self.peek(|state| (state.session().is_covered(), state.session().cursor())) {
                (true, _) => dom::focus(".cover button"),
                (false, cursor) => dom::focus_square(cursor),
            }
        }
    }
}

fn follow_settings(state: &State) {
    if state.is_ready {
        let is_playing = state.session().phase() == Phase::Playing && state.is_in_view;
        screen::set_left_handed(state.table.is_on(Switch::LeftHanded));
        screen::keep_awake(is_playing && state.table.is_on(Switch::KeepAwake));
    }
}
