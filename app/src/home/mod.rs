//! The parts of the home page that depend on the player.

use engine::{
    Date, Game,
    generate::daily,
    play::{Choice, Session, format_time},
    progress::{Category, Log, Merge, Streak},
    store::Slot,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    address,
    browser::{self, storage, time},
    words,
};

/// How often the page looks for midnight.
const WATCH_MILLIS: i32 = 5000;

/// The player's date, which the server does not know. It also wakes its readers when storage changes.
fn watch_today() -> RwSignal<Option<Date>> {
    let today = RwSignal::new(None);
    browser::after_hydration(move || {
        for change in ["storage", "pageshow"] {
            window_event_listener_untyped(change, move |_| today.set(Some(time::today())));
        }
        spawn_local(async move {
            loop {
                if today.get_untracked() != Some(time::today()) {
                    today.set(Some(time::today()));
                }
                time::sleep(WATCH_MILLIS).await;
            }
        });
    });
    today
}

#[component]
fn Door(
    #[prop(optional)] is_main: bool,
    href: String,
    title: String,
    detail: String,
) -> impl IntoView {
    view! {
        <a class="door" class:main=is_main href=href>
            <span class="door-title">{title}</span>
            <span class="door-detail">{detail}</span>
        </a>
    }
}

fn progress(session: &Session) -> String {
    [&words::title(session), " · ", &format_time(session.seconds(0))].concat()
}

/// Play or Continue, and today's daily.
#[island]
pub fn GameDoors(game: Game) -> impl IntoView {
    let today = watch_today();
    move || {
        let mut vault = storage::read_only_vault();
        let saved =
            today.get().and_then(|_| vault.load(&Slot::main(game))).filter(Session::is_under_way);
        let (verb, detail) = match saved {
            Some(saved) => ("Continue ", progress(&saved)),
            None => ("Play ", "A new puzzle, right now".into()),
        };
        let standing = today.get().map_or("The same for everyone".into(), |today| {
            let level = words::choice(Choice::Generated(daily::kind(game, today)));
            let solved = vault.log(Category::Dailies(game));
            let saved = vault.load(&Slot::daily(game, today)).filter(Session::is_under_way);
            match (solved.with_key(today.day_number() as u64).first(), saved) {
                (Some(solve), _) => format!("{level} · Solved in {}", format_time(solve.seconds)),
                (None, Some(_)) => level + " · Under way",
                (None, None) => level,
            }
        });
        view! {
            <div class="doors">
                <Door is_main=true href=address::game(game) title=[verb, game.name()].concat() detail />
                <Door href=address::today(game) title=["Daily ", game.name()].concat() detail=standing />
            </div>
        }
    }
}

/// The date, and the run of days with either daily solved.
#[island]
pub fn TodayLine() -> impl IntoView {
    let today = watch_today();
    let line = |today| {
        let (mut vault, mut either) = (storage::read_only_vault(), Log::default());
        Game::ALL.into_iter().for_each(|game| either.merge(&vault.log(Category::Dailies(game))));
        match Streak::of(&either, today).current {
            0 => words::date(today) + " · A daily starts a streak",
            days => format!("{} · {days}-day streak, either game", words::date(today)),
        }
    };
    view! { <p class="today">{move || today.get().map(line)}</p> }
}

/// Unfinished links and earlier dailies.
#[island]
pub fn OtherGames() -> impl IntoView {
    let today = watch_today();
    move || {
        let today = today.get()?;
        let door = |(slot, session): (Slot, Session)| {
            let game = session.puzzle().game();
            let href = match session.origin().date() {
                Some(date) => address::daily(game, date),
                None => address::puzzle(session.puzzle()),
            };
            let (title, detail) = (["Continue ", game.name()].concat(), progress(&session));
            let has_own_door = slot == Slot::main(game) || slot == Slot::daily(game, today);
            (!has_own_door).then(|| view! { <Door href title detail /> })
        };
        let doors: Vec<_> =
            storage::read_only_vault().games_under_way().into_iter().filter_map(door).collect();
        (!doors.is_empty()).then(|| {
            view! { <div class="unfinished"><h2>"Also under way"</h2><div class="doors">{doors}</div></div> }
        })
    }
}
