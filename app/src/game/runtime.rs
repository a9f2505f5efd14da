//! Joins `update` to the browser: events become messages, and effects are performed.

use engine::{play::Phase, store::Switch};
use leptos::{ev, prelude::*, task::spawn_local};

use super::{
    message::{Effect, Message, Moment, Visit},
    state::State,
    update::update,
};
use crate::{
    address::{self, Embed},
    browser::{self, dom, events, location, screen, sound, time},
    keys::{Key, Shortcuts},
};

const TICK_MILLIS: i32 = 200;

/// What the game's components share, as context.
#[derive(Clone, Copy)]
pub struct GameHandle {
    state: RwSignal<State>,
}

pub fn use_game() -> GameHandle {
    expect_context()
}

impl GameHandle {
    pub fn new(state: State) -> Self {
        Self { state: RwSignal::new(state) }
    }

    /// Something that follows from the state, and wakes its readers only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        select: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.boxed_memo(Box::new(select))
    }

    /// Compiled once for each `T`, and not once for each closure.
    fn boxed_memo<T: PartialEq + Send + Sync + 'static>(
        self,
        select: Box<dyn Fn(&State) -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| select(&self.state.read()))
    }

    /// Turns true when this first holds, and stays so.
    pub fn once(self, holds: fn(&State) -> bool) -> Memo<bool> {
        Memo::new(move |before| before == Some(&true) || holds(&self.state.read()))
    }

    /// Reads the state once, and does not follow it.
    pub fn peek<T>(self, select: impl FnOnce(&State) -> T) -> T {
        select(&self.state.read_untracked())
    }

    pub fn is_embedded(self) -> bool {
        self.peek(|state| state.is_embedded)
    }

    /// A handler that sends this message.
    pub fn sends(self, message: Message) -> Callback<()> {
        Callback::new(move |()| self.send(message.clone()))
    }

    pub fn send(self, message: Message) {
        let (now, attempt) = (time::now(), time::attempt_id());
        let moment = Moment { now, attempt, is_small_screen: screen::is_small() };
        let effects = update(&mut self.state.write(), message, moment);
        self.peek(follow_settings);
        effects.into_iter().for_each(|effect| self.perform(effect));
    }

    pub fn start(self) {
        self.listen();
        self.open();
        // Tab may have reached a square before the wasm did.
        if let Some(square) = dom::focused_square() {
            self.send(Message::Select { square, extends: false });
        }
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

    fn open(self) {
        let ((genre, is_daily), today) =
            (self.peek(|state| (state.tab.genre(), state.is_daily_page)), time::today());
        let seed = browser::random_seed();
        self.send(if self.is_embedded() {
            Message::OpenEmbed { embed: Embed::read(&location::query, today).into(), today, seed }
        } else {
            let visit = Visit::read(genre, is_daily, today, &location::query, &location::fragment);
            Message::Open { visit: visit.into(), today, seed }
        });
    }

    fn listen(self) {
        let on = |name, handle: fn(Self)| {
            window_event_listener_untyped(name, move |_| handle(self));
        };
        on("visibilitychange", |game| game.send(Message::InView(screen::is_in_view())));
        on("pagehide", |game| game.send(Message::InView(false)));
        on("pageshow", |game| {
            game.send(Message::StorageChanged);
            game.send(Message::InView(screen::is_in_view()));
        });
        on("storage", |game| game.send(Message::StorageChanged));
        on("hashchange", Self::open);
        // In full screen the browser keeps Escape for itself.
        on("fullscreenchange", |game| {
            if !screen::is_full_screen() && game.peek(|state| state.in_focus_view) {
                game.send(Message::Key(Key::Escape));
            }
        });
        window_event_listener(ev::keydown, move |event| self.key_down(&event));
    }

    fn key_down(self, event: &ev::KeyboardEvent) {
        let (shortcuts, is_covered) = self.peek(|state| {
            let letters = state.tab.is_on(Switch::LetterKeys);
            let on_board = dom::has_focus_in(dom::GRID);
            (Shortcuts { letters, pens: state.has_pens(), on_board }, state.session().is_covered())
        });
        let Some(key) = events::key(event, shortcuts) else { return };
        // Someone reading the page below the game wants to scroll, and not to edit unseen.
        let is_for_page = match key {
            Key::Escape => false,
            _ if !dom::has_no_focus() && !dom::has_focus_in("[data-game]") => true,
            Key::ListKeys | Key::Pause => false,
            Key::Move(_) | Key::Extend(_) | Key::RowStart | Key::RowEnd if is_covered => true,
            _ => !screen::shows_board(),
        };
        if is_for_page {
            return;
        }
        event.prevent_default();
        if matches!(
            key,
            Key::Number(_) | Key::Note(_) | Key::CentreNote(_) | Key::Erase | Key::Zero
        ) {
            self.reveal("[data-square][tabindex='0']");
        }
        self.send(Message::Key(key));
    }

    fn perform(self, effect: Effect) {
        match effect {
            Effect::Play(tune) => sound::play(tune),
            Effect::FocusSquare(square) => dom::focus_square(Some(square)),
            Effect::RevealFocus => self.reveal(":focus"),
            Effect::Refocus { always } => spawn_local(async move {
                browser::after_redraw().await;
                self.refocus(always);
            }),
            Effect::OpenFocusLayout => _ = screen::set_focus_layout(true, true),
            Effect::SetFullScreen(on) => {
                screen::set_focus_layout(on, false);
                screen::set_full_screen(on);
            }
            Effect::RewriteAddress(address) => location::rewrite(&address),
            Effect::Redirect(address) => location::redirect(&address),
            Effect::Pin(id) => location::set_fragment(&id.map(address::pin).unwrap_or_default()),
        }
    }

    /// From a frame, this would scroll the article around it.
    fn reveal(self, selector: &str) {
        if !self.is_embedded() {
            dom::reveal(selector);
        }
    }

    fn refocus(self, always: bool) {
        let is_reading_article = self.is_embedded() && !dom::is_page_focused();
        if always || dom::has_lost_focus() && !is_reading_article {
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
        // `head.js` has put these in place before the first paint.
        screen::set_root_flag("data-left-handed", state.tab.is_on(Switch::LeftHanded));
        screen::set_root_flag("data-large-text", state.tab.is_on(Switch::LargeText));
        screen::keep_awake(is_playing && !state.is_embedded && state.tab.is_on(Switch::KeepAwake));
    }
}
