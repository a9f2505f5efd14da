//! A game's ways in: play or continue, today's dailies, and the next lesson.

use engine::{
    Date, Genre, Level, course,
    play::{Daily, format_time},
    store::{Listing, Standing, Vault},
};
use leptos::prelude::*;

use super::{Player, summary};
use crate::{
    address::{self, Address},
    words,
};

/// The levels that every day has. The server, which does not know the date, shows these.
const EVERY_DAY: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

#[component]
pub fn GameDoors(genre: Genre) -> impl IntoView {
    let player = Player::shared();
    let main = Memo::new(move |_| {
        player
            .read(|vault, today| MainDoor::of(vault, genre, today))
            .flatten()
            .unwrap_or_else(|| MainDoor::new_puzzle(genre))
    });
    let new_puzzle = move || {
        let MainDoor { title, href, .. } = MainDoor::new_puzzle(genre);
        (!main.read().opens_the_page).then(|| view! { <a href=href>{title}</a> })
    };
    let dailies = move || {
        let unknown = || EVERY_DAY.map(|level| Tile { level, ..Tile::BLANK }).into();
        let tiles = player.read(|vault, today| tiles(vault, genre, today)).unwrap_or_else(unknown);
        // The archive holds the place of a fourth puzzle, so that nothing moves when one turns up.
        let archive = (tiles.len() == EVERY_DAY.len()).then(|| {
            view! { <a class="daily-tile archive" href=address::today(genre) + "#archive"><b>"Past"</b>" "<span>"days"</span></a> }
        });
        (tiles.into_iter().map(|tile| view! { <DailyTile genre tile /> }).collect_view(), archive)
    };
    let lesson = move || {
        let progress = player.read(|vault, _| vault.course()).unwrap_or_default();
        let (title, href, detail) = match course::next_lesson(genre, &progress) {
            Some(stop) => ("Next lesson", address::lesson(stop), stop.title()),
            None => ("The course", address::course(genre), "Every lesson passed"),
        };
        view! { <Door class="door next-lesson" href title=title.into() detail=detail.into() /> }
    };
    view! {
        <div class="doors">
            {move || main.with(|it| view! { <Door class="door main" href=it.href.clone() title=it.title.clone() detail=it.detail.clone() /> })}
            <div class="doors-head"><h3>"Today’s puzzles"</h3>{new_puzzle}</div>
            <div class="daily-tiles">{dailies}</div>
            {lesson}
        </div>
    }
}

/// Fewer, for one of the other games.
#[component]
pub fn FamilyDoors(genre: Genre) -> impl IntoView {
    let player = Player::shared();
    let lead = move || view! { <span class="spoken">{[genre.name(), ": "].concat()}</span> };
    let play = move || {
        let (verb, href) = match player.read(|vault, today| is_under_way(vault, genre, today)) {
            Some(true) => ("Continue", address::game(genre)),
            _ => ("Play", address::unsolved(genre)),
        };
        view! { <a class="door main" href=href>{lead()}{verb}</a> }
    };
    let daily = move || {
        let standing = player.read(|vault, today| vault.dailies(&[genre]).day(today));
        let (class, spoken) = match standing {
            Some(Standing::Solved(_)) => ("daily-tile solved", ", solved"),
            Some(Standing::UnderWay { .. }) => ("daily-tile begun", ", begun"),
            _ => ("daily-tile", ""),
        };
        view! { <a class=class href=address::today(genre)>{lead()}<b>"Daily"</b><span class="spoken">{spoken}</span></a> }
    };
    view! { <div class="doors">{play}{daily}</div> }
}

/// Whether the genre's page would open a game that is under way.
fn is_under_way(vault: &mut Vault, genre: Genre, today: Date) -> bool {
    vault.games(today).iter().any(|it| it.is_on_page && it.session.puzzle().genre() == genre)
}

#[derive(PartialEq)]
struct MainDoor {
    title: String,
    detail: String,
    href: Address,
    /// It leads where Play would, so no other link need.
    opens_the_page: bool,
}

impl MainDoor {
    fn new_puzzle(genre: Genre) -> Self {
        let (title, detail) = (["Play ", genre.name()].concat(), "A new puzzle, right now".into());
        Self { title, detail, href: address::unsolved(genre), opens_the_page: true }
    }

    /// For a returning player: their unfinished game of any kind, or else today's daily at their level.
    fn of(vault: &mut Vault, genre: Genre, today: Date) -> Option<Self> {
        let is_ours = |it: &Listing| it.session.puzzle().genre().game() == genre.game();
        let unfinished = vault.games(today).into_iter().find(is_ours);
        if let Some(Listing { id, session, is_on_page, .. }) = unfinished {
            let kind = session.puzzle().genre();
            return Some(Self {
                title: ["Continue ", words::kind_name(session.puzzle())].concat(),
                detail: summary(vault, &session),
                href: session.daily().map_or_else(|| address::game(kind), address::daily)
                    + &address::pin(id),
                opens_the_page: is_on_page && kind == genre,
            });
        }
        let daily = Daily::nearest(genre, today, Some(vault.own_level(genre)?));
        vault.dailies(&[genre]).standing(daily).is_open().then(|| Self {
            title: ["Today’s ", genre.name()].concat(),
            detail: ["The daily, at your level: ", daily.level.name()].concat(),
            href: address::today_at(genre, daily.level),
            opens_the_page: false,
        })
    }
}

#[component]
fn Door(class: &'static str, href: Address, title: String, detail: String) -> impl IntoView {
    view! {
        <a class=class href=href>
            <span class="door-title">{title}</span>
            <span class="door-detail">{detail}</span>
        </a>
    }
}

struct Tile {
    level: Level,
    size: Option<usize>,
    standing: Standing,
    /// It is at the level that the player last chose.
    is_own: bool,
}

impl Tile {
    const BLANK: Self =
        Self { level: Level::Easy, size: None, standing: Standing::Untouched, is_own: false };
}

fn tiles(vault: &mut Vault, genre: Genre, today: Date) -> Vec<Tile> {
    let dailies = vault.dailies(&[genre]);
    let own = vault.last_daily_level(genre).map(|level| Daily::nearest(genre, today, Some(level)));
    let tile = |daily: Daily| Tile {
        level: daily.level,
        size: Some(daily.kind().size()),
        standing: dailies.standing(daily),
        is_own: own == Some(daily),
    };
    Daily::all(genre, today).map(tile).collect()
}

#[component]
fn DailyTile(genre: Genre, tile: Tile) -> impl IntoView {
    let size = tile.size.filter(|_| genre == Genre::Futoshiki).map(words::size);
    let (class, spoken, detail) = match tile.standing {
        Standing::Solved(solve) => ("daily-tile solved", "Solved in ", format_time(solve.seconds)),
        Standing::UnderWay { .. } => ("daily-tile begun", "", "Begun".into()),
        Standing::Untouched => ("daily-tile", "", size.unwrap_or_else(|| "Play".into())),
    };
    view! {
        <a class=class data-own=tile.is_own href=address::today_at(genre, tile.level)>
            <span class="spoken">{["Daily ", genre.name(), " "].concat()}</span>
            <b>{tile.level.name()}</b>
            <span class="spoken">{[" ", spoken].concat()}</span>
            <span>{detail}</span>
        </a>
    }
}
