//! The parts of the home page that depend on the player.

mod doors;
mod games;
mod thumbnail;
mod today;

pub use doors::{FamilyDoors, GameDoors};
use engine::{
    Date,
    play::{Session, format_time},
    store::{Switch, Vault},
};
pub use games::YourGames;
use leptos::{prelude::*, task::spawn_local};
pub use today::Today;

use crate::{
    browser::{self, channel::Channel, storage, time},
    words,
};

/// How often the page looks for midnight.
const WATCH_MILLIS: i32 = 5000;

/// Tells every island that one of them has changed the player's games.
const CHANGES: Channel<()> = Channel::new("pencilmark-games-changed");

/// The player's storage and date, as one island sees them.
#[derive(Clone, Copy)]
struct Player {
    vault: StoredValue<Vault>,
    /// Nothing on the server. Setting it again has the island read storage afresh.
    today: RwSignal<Option<Date>>,
}

impl Player {
    fn new() -> Self {
        // Whichever island finds a damaged save, one of them tells of it, so they have one vault.
        thread_local!(static IN_BROWSER: StoredValue<Vault> = StoredValue::new(storage::vault()));
        let vault = match cfg!(feature = "hydrate") {
            true => IN_BROWSER.with(|vault| *vault),
            false => StoredValue::new(storage::vault()),
        };
        let player = Self { vault, today: RwSignal::new(None) };
        browser::after_hydration(move || player.watch());
        player
    }

    fn watch(self) {
        for change in ["storage", "pageshow"] {
            window_event_listener_untyped(change, move |_| self.refresh());
        }
        CHANGES.listen(move |()| self.refresh());
        spawn_local(async move {
            loop {
                if self.today.get_untracked() != Some(time::today()) {
                    self.refresh();
                }
                time::sleep(WATCH_MILLIS).await;
            }
        });
    }

    fn refresh(self) {
        self.today.set(Some(time::today()));
    }

    /// Follows storage and the date. Gives nothing until the page has hydrated.
    fn read<T>(self, read: impl FnOnce(&mut Vault, Date) -> T) -> Option<T> {
        let today = self.today.get()?;
        Some(read(&mut self.vault.write_value(), today))
    }
}

/// Which puzzle it is, and its time unless the player hides the clock.
fn summary(vault: &mut Vault, session: &Session) -> String {
    let title = words::title(session);
    if vault.settings().is_on(Switch::HideClock) {
        return title;
    }
    [&title, " · ", &format_time(session.seconds(0))].concat()
}
