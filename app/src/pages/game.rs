//! The play and daily pages: a first puzzle, then the prose.

use std::time::SystemTime;

use engine::{
    Date, Game, Puzzle,
    generate::{self, bank, daily},
    play::{Choice, Daily, Origin},
};
use leptos::prelude::*;

use super::{
    effort, meta, plain,
    prose::{self, KeyList, KeysDialog, Questions},
    shell::{Bundle, Page},
};
use crate::{
    address::{self, LinkedPuzzle, Query, Wanted},
    game::{Dealt, GameIsland},
    jobs,
};

/// The service worker asks for a copy with no puzzle, so that it never deals the same one twice.
fn is_for_offline(query: Query) -> bool {
    query("offline").is_some()
}

pub fn play(game: Game, query: Query) -> Page {
    let mut path = address::game(game);
    let (puzzle, origin) = match Wanted::read(game, query) {
        Err(cause) => return plain::bad_link(&cause, &path, None),
        Ok(Wanted::Linked(LinkedPuzzle { puzzle, fault })) => {
            let verdict =
                effort::count_solutions(&puzzle).map(|it| jobs::check_playable(&puzzle, it));
            if let Some(Err(cause)) = verdict {
                let examinable = fault.is_none().then_some(&puzzle);
                return plain::bad_link(&fault.unwrap_or(cause), &path, examinable);
            }
            // A phone's own Share sends the canonical address.
            path = address::puzzle(&puzzle);
            let origin = Origin::recognise(&puzzle);
            (verdict.map(|_| puzzle), origin)
        }
        Ok(_) if is_for_offline(query) => (None, Origin::Shared),
        Ok(Wanted::Dealt(choice)) => deal(choice),
        Ok(Wanted::Anything) => deal(Choice::first(game)),
    };
    let dealt = Vec::from_iter(puzzle.map(|puzzle| Dealt(puzzle, origin.to_string(), None)));
    let words = prose::of(game);
    let body = view! {
        <GameIsland game is_daily=false dealt />
        <article class="prose">
            <p class="offer"><a href=address::how_to_play(game)>{format!("Learn {} in a minute, by playing", game.name())}</a></p>
            <div inner_html=words.article></div>
            <h2>"Keys"</h2>
            <KeyList />
            <Questions answers=words.answers />
        </article>
        <KeysDialog />
    };
    Page {
        structured_data: vec![meta::game(game, words.description), meta::questions(words.answers)],
        bundle: Some(Bundle::Play),
        has_board_first: true,
        game: Some(game),
        canonical: path,
        ..Page::new(&address::game(game), game.name(), words.title, words.description, body)
    }
}

/// If the server is busy or the generator gives up, the page goes out without a puzzle and the browser deals.
fn deal(choice: Choice) -> (Option<Puzzle>, Origin) {
    let seed = rand::random();
    match choice {
        Choice::Generated(kind) => {
            let puzzle = effort::generating(kind, || generate::generate(kind, seed));
            (puzzle, Origin::Generated(kind.level()))
        }
        Choice::Original { size } => {
            let puzzle = bank::deal_gently(bank::originals(), size, &|_| false, seed);
            let origin = puzzle.as_ref().map_or(Origin::Shared, Origin::recognise);
            (puzzle, origin)
        }
    }
}

/// The server can only guess the player's date. The island picks among the days around it.
pub fn daily(game: Game, query: Query) -> Page {
    let days = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() / (24 * 60 * 60));
    let today = i32::try_from(days)
        .ok()
        .and_then(Date::from_day_number)
        .map_or(daily::FIRST, |date| date.max(daily::FIRST));
    // East of Greenwich it may already be tomorrow.
    let asked = address::read_date(query, today.plus_days(1).unwrap_or(today))
        .and_then(|date| Ok((date, address::read_daily_level(game, date, query)?)));
    let (asked, level) = match asked {
        Ok(asked) => asked,
        Err(cause) => return plain::bad_link(&cause, &address::today(game), None),
    };
    let dates = match asked {
        _ if is_for_offline(query) => Vec::new(),
        Some(date) => vec![date],
        None => [0, -1, 1].into_iter().filter_map(|days| today.plus_days(days)).collect(),
    };
    let daily_of = |date| Daily::nearest(game, date, level);
    let deal = |date| {
        let daily = daily_of(date);
        Some(Dealt(effort::daily(daily)?, Origin::Daily(date).to_string(), Some(daily.level)))
    };
    let dealt: Vec<_> = dates.into_iter().filter_map(deal).collect();
    let name = format!("Daily {}", game.name());
    let description = format!(
        "An Easy, a Medium and a Hard {} every day, the same for everyone. Keep a streak, or play \
         any past day.",
        game.name()
    );
    let body = view! {
        <GameIsland game is_daily=true dealt />
        <article class="prose">
            <div inner_html=prose::DAILY></div>
            <p><a href=address::how_to_play(game)>{format!("How to play {}", game.name())}</a></p>
        </article>
        <KeysDialog />
    };
    let mut page = Page::new(
        &address::today(game),
        &name,
        &format!("{name}: today’s puzzle and the archive · Pencilmark"),
        &description,
        body,
    );
    page.trail.insert(0, (game.name().into(), address::game(game)));
    Page {
        structured_data: vec![meta::game(game, &description)],
        bundle: Some(Bundle::Play),
        has_board_first: true,
        game: Some(game),
        canonical: asked.map_or(address::today(game), |date| address::daily(daily_of(date))),
        ..page
    }
}
