//! The parts of the home page that depend on the player.

use engine::{
    Date, Game,
    generate::daily,
    play::{Choice, Session, format_time},
    progress::{Category, Log, Merge, Streak},
    store::Slot,
};
use leptos::prelude::*;

use crate::{
    address,
    browser::{self, dom, storage, time},
    ui::{group, heading, live, nothing, paragraph, span},
    words,
};

/// How often the page looks for midnight.
const WATCH_MILLIS: i32 = 5000;

/// Shows nothing of the player's on the server, then follows storage and the date.
fn personal(render: impl Fn(Option<Date>) -> AnyView + Send + 'static) -> AnyView {
    let today = RwSignal::new(None);
    browser::after_hydration(async move {
        for change in ["storage", "pageshow"] {
            dom::listen(change, move |_| today.set(Some(time::today())));
        }
        loop {
            if today.get_untracked() != Some(time::today()) {
                today.set(Some(time::today()));
            }
            time::sleep(WATCH_MILLIS).await;
        }
    });
    let render: Box<dyn Fn(Option<Date>) -> AnyView + Send> = Box::new(render);
    live(today, move |&today| render(today))
}

fn door(class: &'static str, href: String, title: &str, detail: &str) -> AnyView {
    view! {
        <a class=class href=href>{vec![span("door-title", title), span("door-detail", detail)]}</a>
    }
    .into_any()
}

fn progress(session: &Session) -> String {
    [&words::title(session), " · ", &format_time(session.seconds(0))].concat()
}

/// Play or Continue, and today's daily.
#[island]
pub fn GameDoors(game: Game) -> impl IntoView {
    personal(move |today| {
        let mut vault = storage::read_only_vault();
        let saved = today.and_then(|_| vault.load(&Slot::main(game))).filter(Session::is_under_way);
        let (verb, detail) = saved.map_or(("Play ", "A new puzzle, right now".into()), |saved| {
            ("Continue ", progress(&saved))
        });
        let standing = today.map_or("The same for everyone".into(), |today| {
            let level = words::choice(Choice::Generated(daily::kind(game, today)));
            let solved = vault
                .log(Category::Dailies(game))
                .with_key(today.day_number() as u64)
                .first()
                .copied();
            match (solved, vault.load(&Slot::daily(game, today)).filter(Session::is_under_way)) {
                (Some(solve), _) => format!("{level} · Solved in {}", format_time(solve.seconds)),
                (None, Some(_)) => level + " · Under way",
                (None, None) => level,
            }
        });
        group(
            "doors",
            vec![
                door("door main", address::game(game), &[verb, game.name()].concat(), &detail),
                door("door", address::today(game), &["Daily ", game.name()].concat(), &standing),
            ],
        )
    })
}

/// The date, and the run of days with either daily solved.
#[island]
pub fn TodayLine() -> impl IntoView {
    personal(|today| {
        let line = today.map(|today| {
            let (mut vault, mut either) = (storage::read_only_vault(), Log::default());
            Game::ALL
                .into_iter()
                .for_each(|game| either.merge(&vault.log(Category::Dailies(game))));
            match Streak::of(&either, today).current {
                0 => words::date(today) + " · A daily starts a streak",
                days => format!("{} · {days}-day streak, either game", words::date(today)),
            }
        });
        paragraph("today", &line.unwrap_or_default())
    })
}

/// Unfinished links and earlier dailies.
#[island]
pub fn OtherGames() -> impl IntoView {
    personal(|today| {
        let Some(today) = today else { return nothing() };
        let entry = |(slot, session): (Slot, Session)| {
            let game = session.puzzle().game();
            let href = session.origin().date().map_or_else(
                || address::puzzle(session.puzzle()),
                |date| address::daily(game, date),
            );
            let has_own_door = slot == Slot::main(game) || slot == Slot::daily(game, today);
            (!has_own_door).then(|| {
                door("door", href, &["Continue ", game.name()].concat(), &progress(&session))
            })
        };
        let doors: Vec<AnyView> =
            storage::read_only_vault().games_under_way().into_iter().filter_map(entry).collect();
        if doors.is_empty() {
            nothing()
        } else {
            group("unfinished", vec![heading("Also under way"), group("doors", doors)])
        }
    })
}
