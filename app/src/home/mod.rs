//! The parts of the home page that depend on the player.

mod games;
mod thumbnail;

use engine::{
    Date, Game,
    generate::daily,
    play::{Choice, Daily, Session, format_time},
    store::{Standing, Switch, Vault},
};
pub use games::YourGames;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    address,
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

#[component]
fn Door(class: &'static str, href: String, title: String, detail: String) -> impl IntoView {
    view! {
        <a class=class href=href>
            <span class="door-title">{title}</span>
            <span class="door-detail">{detail}</span>
        </a>
    }
}

/// Play or Continue, and today's daily.
#[island]
pub fn GameDoors(game: Game) -> impl IntoView {
    let player = Player::new();
    let under_way = move |vault: &mut Vault, today| {
        let mut games = vault.games(today).into_iter();
        let own = games.find(|it| it.is_on_page && it.session.puzzle().game() == game)?;
        Some(summary(vault, &own.session))
    };
    let standing = move |vault: &mut Vault, today| {
        let level = words::choice(Choice::Generated(daily::kind(game, today)));
        match vault.dailies(&[game]).standing(Daily::new(game, today, None)) {
            Standing::Solved(solve) => {
                format!("{level} · Solved in {}", format_time(solve.seconds))
            }
            Standing::UnderWay { .. } => level + " · Under way",
            Standing::Untouched => level,
        }
    };
    move || {
        let (verb, href, detail) = match player.read(under_way).flatten() {
            Some(summary) => ("Continue ", address::game(game), summary),
            None => ("Play ", address::unsolved(game), "A new puzzle, right now".into()),
        };
        let standing = player.read(standing).unwrap_or_else(|| "The same for everyone".into());
        view! {
            <div class="doors">
                <Door class="door main" href title=[verb, game.name()].concat() detail />
                <Door class="door" href=address::today(game) title=["Daily ", game.name()].concat() detail=standing />
            </div>
        }
    }
}

/// The date, and the run of days with either daily solved.
#[island]
pub fn TodayLine() -> impl IntoView {
    let player = Player::new();
    let line = |vault: &mut Vault, today| match vault.dailies(&Game::ALL).streak(today).current {
        0 => words::date(today) + " · A daily starts a streak",
        days => format!("{} · {days}-day streak, either game", words::date(today)),
    };
    view! { <p class="today">{move || player.read(line)}</p> }
}
