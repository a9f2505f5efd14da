//! A game's ways in: play or continue, today's dailies, and the next lesson.

use engine::{
    Date, Genre, Level, course,
    play::{Daily, format_time},
    store::{Listing, Standing, Vault},
};
use leptos::prelude::*;
use say::{Text, home, t};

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
        (!main.read().opens_the_page).then(|| view! { <a href=href>{title.to_string()}</a> })
    };
    let dailies = move || {
        let unknown = || EVERY_DAY.map(|level| Tile { level, ..Tile::BLANK }).into();
        let tiles = player.read(|vault, today| tiles(vault, genre, today)).unwrap_or_else(unknown);
        // The archive holds the place of a fourth puzzle, so that nothing moves when one turns up.
        let archive = (tiles.len() == EVERY_DAY.len()).then(|| {
            view! {
                <a class="daily-tile archive" href=address::today(genre) + "#archive">
                    <b>{t!(home::archive_first_line())}</b>" "<span>{t!(home::archive_second_line())}</span>
                </a>
            }
        });
        (tiles.into_iter().map(|tile| view! { <DailyTile genre tile /> }).collect_view(), archive)
    };
    let lesson = move || {
        let progress = player.read(|vault, _| vault.course()).unwrap_or_default();
        let (title, href, detail) = match course::next_lesson(genre, &progress) {
            Some(stop) => (home::next_lesson(), address::lesson(stop), stop.title()),
            None => (home::the_course(), address::course(genre), home::every_lesson_passed()),
        };
        view! { <Door class="door next-lesson" href title detail /> }
    };
    view! {
        <div class="doors">
            {move || main.with(|it| view! { <Door class="door main" href=it.href.clone() title=it.title.clone() detail=it.detail.clone() /> })}
            <div class="doors-head"><h3>{t!(home::todays_puzzles())}</h3>{new_puzzle}</div>
            <div class="daily-tiles">{dailies}</div>
            {lesson}
        </div>
    }
}

/// Fewer, for one of the other games.
#[component]
pub fn FamilyDoors(genre: Genre) -> impl IntoView {
    let player = Player::shared();
    let play = move || {
        let (label, href) = match player.read(|vault, today| is_under_way(vault, genre, today)) {
            Some(true) => (t!(home::continue_playing()), address::game(genre)),
            _ => (t!(home::play()), address::unsolved(genre)),
        };
        let (before, after) = say::around(|label| home::door(genre.name(), label));
        view! { <a class="door main" href=href>{spoken(before)}{label}{spoken(after)}</a> }
    };
    let daily = move || {
        let standing = player.read(|vault, today| vault.dailies(&[genre]).day(today));
        let (class, (before, after)) = match standing {
            Some(Standing::Solved(_)) => {
                ("daily-tile solved", say::around(|label| home::door_solved(genre.name(), label)))
            }
            Some(Standing::UnderWay { .. }) => {
                ("daily-tile begun", say::around(|label| home::door_begun(genre.name(), label)))
            }
            _ => ("daily-tile", say::around(|label| home::door(genre.name(), label))),
        };
        view! { <a class=class href=address::today(genre)>{spoken(before)}<b>{t!(home::daily())}</b>{spoken(after)}</a> }
    };
    view! { <div class="doors">{play}{daily}</div> }
}

/// The part of a link's name that only a screen reader needs.
fn spoken(words: String) -> impl IntoView {
    (!words.is_empty()).then(|| view! { <span class="spoken">{words}</span> })
}

/// Whether the genre's page would open a game that is under way.
fn is_under_way(vault: &mut Vault, genre: Genre, today: Date) -> bool {
    vault.games(today).iter().any(|it| it.is_on_page && it.session.puzzle().genre() == genre)
}

#[derive(PartialEq)]
struct MainDoor {
    title: Text,
    detail: Text,
    href: Address,
    /// It leads where Play would, so no other link need.
    opens_the_page: bool,
}

impl MainDoor {
    fn new_puzzle(genre: Genre) -> Self {
        let (title, detail) = (home::play_game(genre.name()), home::new_puzzle_now());
        Self { title, detail, href: address::unsolved(genre), opens_the_page: true }
    }

    /// For a returning player: their unfinished game of any kind, or else today's daily at their level.
    fn of(vault: &mut Vault, genre: Genre, today: Date) -> Option<Self> {
        let is_ours = |it: &Listing| it.session.puzzle().genre().game() == genre.game();
        let unfinished = vault.games(today).into_iter().find(is_ours);
        if let Some(Listing { id, session, is_on_page, .. }) = unfinished {
            let kind = session.puzzle().genre();
            return Some(Self {
                title: home::continue_game(words::kind_name(session.puzzle())),
                detail: summary(vault, &session),
                href: session.daily().map_or_else(|| address::game(kind), address::daily)
                    + &address::pin(id),
                opens_the_page: is_on_page && kind == genre,
            });
        }
        let daily = Daily::nearest(genre, today, Some(vault.own_level(genre)?));
        vault.dailies(&[genre]).standing(daily).is_open().then(|| Self {
            title: home::todays_game(genre.name()),
            detail: home::daily_at_your_level(daily.level.name()),
            href: address::today_at(genre, daily.level),
            opens_the_page: false,
        })
    }
}

#[component]
fn Door(class: &'static str, href: Address, title: Text, detail: Text) -> impl IntoView {
    view! {
        <a class=class href=href>
            <span class="door-title">{title.to_string()}</span>
            <span class="door-detail">{detail.to_string()}</span>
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
    let (class, detail) = match tile.standing {
        Standing::Solved(solve) => ("daily-tile solved", format_time(solve.seconds)),
        Standing::UnderWay { .. } => ("daily-tile begun", t!(home::tile_begun())),
        Standing::Untouched => ("daily-tile", size.unwrap_or_else(home::tile_play).into()),
    };
    let (before_level, after_level) = say::around(|level| home::daily_tile(genre.name(), level));
    let (before_time, after_time) = match tile.standing {
        Standing::Solved(_) => say::around(|time| home::tile_solved_in(time)),
        _ => Default::default(),
    };
    view! {
        <a class=class data-own=tile.is_own href=address::today_at(genre, tile.level)>
            {spoken(before_level)}
            <b>{tile.level.name().to_string()}</b>
            {spoken([&after_level, " ", &before_time].concat())}
            <span>{detail}</span>
            {spoken(after_time)}
        </a>
    }
}
