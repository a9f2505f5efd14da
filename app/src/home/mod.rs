//! The parts of the home page that depend on the player.

mod doors;
mod games;
mod thumbnail;
mod today;

use doors::{FamilyDoors, GameDoors};
use engine::{
    Date, Genre,
    play::{Session, format_time},
    store::{Switch, Vault},
};
use games::YourGames;
use leptos::{either::EitherOf4, prelude::*, task::spawn_local};
use say::{Text, home};
use serde::{Deserialize, Serialize};
use today::Today;

use crate::{
    browser::{self, storage, time},
    lazy::{LazyIsland, ServerOnly},
    words,
};

/// How often the page looks for midnight.
const WATCH_MILLIS: i32 = 5000;

#[derive(Serialize, Deserialize)]
pub enum HomeIsland {
    Today,
    YourGames,
    GameDoors(Genre),
    FamilyDoors(Genre),
}

impl LazyIsland for HomeIsland {
    const PART: &'static str = "home";

    fn view(self, _: ServerOnly) -> impl IntoView {
        match self {
            Self::Today => EitherOf4::A(view! { <Today /> }),
            Self::YourGames => EitherOf4::B(view! { <YourGames /> }),
            Self::GameDoors(genre) => EitherOf4::C(view! { <GameDoors genre /> }),
            Self::FamilyDoors(genre) => EitherOf4::D(view! { <FamilyDoors genre /> }),
        }
    }
}

/// The player's storage and date.
#[derive(Clone, Copy)]
struct Player {
    vault: StoredValue<Vault>,
    /// Nothing on the server. Setting it again has every island read storage afresh.
    today: RwSignal<Option<Date>>,
}

impl Player {
    /// The one that all of the page's islands have.
    fn shared() -> Self {
        thread_local!(static IN_BROWSER: Player = Player::new());
        if cfg!(feature = "hydrate") { IN_BROWSER.with(|player| *player) } else { Self::new() }
    }

    fn new() -> Self {
        let player = Self { vault: StoredValue::new(storage::vault()), today: RwSignal::new(None) };
        browser::after_hydration(move || player.watch());
        player
    }

    fn watch(self) {
        for change in ["storage", "pageshow"] {
            window_event_listener_untyped(change, move |_| self.refresh());
        }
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
fn summary(vault: &mut Vault, session: &Session) -> Text {
    let title = words::title(session);
    if vault.settings().is_on(Switch::HideClock) {
        return title;
    }
    home::puzzle_and_time(title, format_time(session.seconds(0)))
}
