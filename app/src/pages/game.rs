//! The play and daily pages: a first puzzle, then the prose.

use std::time::SystemTime;

use engine::{
    Date, Genre, Level, Puzzle, Variant,
    generate::{self, bank, daily},
    play::{Choice, Daily, Origin},
};
use leptos::prelude::*;
use say::{Text, pages, t};

use super::{
    effort, markup, meta,
    page::{Page, Program},
    plain,
    prose::{self, KeyList, KeysTemplate, Questions},
};
use crate::{
    address::{self, LinkedPuzzle, Mount, Query, Wanted},
    game::{Dealt, GameIsland},
};

/// A copy for the service worker or a static host has no puzzle, so that it never deals the same one twice.
fn is_to_be_kept(query: Query) -> bool {
    query("offline").is_some() || Mount::current().is_static
}

/// Nothing if the server is too busy to tell. The browser then does.
pub fn if_playable(linked: &LinkedPuzzle) -> Result<Option<Puzzle>, String> {
    let LinkedPuzzle { puzzle, fault } = linked;
    let Some(solutions) = effort::count_solutions(puzzle) else { return Ok(None) };
    jobs::check_playable(puzzle, solutions).map_err(|cause| fault.clone().unwrap_or(cause))?;
    Ok(Some(puzzle.clone()))
}

pub fn play(mut genre: Genre, query: Query) -> Page {
    let (mut path, mut preview, mut rules) = (address::game(genre), None, None);
    let (puzzle, origin) = match Wanted::read(genre, query) {
        Err(cause) => return plain::bad_link(&cause, &path, None),
        Ok(Wanted::Linked(linked)) => {
            let puzzle = &linked.puzzle;
            let playable = match if_playable(&linked) {
                Ok(playable) => playable,
                Err(cause) => {
                    return plain::bad_link(
                        &cause,
                        &path,
                        linked.fault.is_none().then_some(puzzle),
                    );
                }
            };
            // A phone's own Share sends the canonical address.
            path = address::puzzle(puzzle);
            // Any page but Futoshiki's opens a link to any other kind, as that kind's own page.
            (genre, preview) = (puzzle.genre(), Some(address::preview(puzzle)));
            // A mix is played on Sudoku's page, whose description is not true of it.
            rules =
                (puzzle.variant() == Variant::Mixed).then(|| Text::sentences(puzzle.rule_lines()));
            (playable, Origin::recognise(puzzle))
        }
        Ok(_) if is_to_be_kept(query) => (None, Origin::Shared),
        Ok(Wanted::Dealt(choice)) => deal(choice),
        Ok(Wanted::Anything) => deal(Choice::first_of(genre)),
    };
    let origin = match address::read_source(query) {
        Some(source) if origin == Origin::Shared => source.slug().into(),
        _ => origin.to_string(),
    };
    let dealt = Vec::from_iter(puzzle.map(|puzzle| Dealt(puzzle, origin, None)));
    let words = prose::of(genre);
    let body = view! {
        <GameIsland genre is_daily=false is_embedded=false dealt />
        {markup::once(&format!("about {genre}"), || view! { <About genre /> })}
    };
    Page {
        structured_data: vec![
            meta::game(genre, &words.description.to_string()),
            meta::questions(words.answers),
        ],
        program: Some(Program::Game),
        has_board_first: true,
        genre: Some(genre),
        canonical: path,
        preview,
        ..Page::new(
            &address::game(genre),
            genre.name(),
            words.title,
            rules.unwrap_or(words.description),
            body,
        )
    }
}

#[component]
fn About(genre: Genre) -> impl IntoView {
    let words = prose::of(genre);
    let (offer, href) = match genre.is_standard() {
        true => (pages::learn_by_playing(genre.name()), address::how_to_play(genre)),
        false => (pages::play_todays(genre.name()), address::today(genre)),
    };
    view! {
        <article class="prose">
            <p class="offer"><a href=href>{offer.to_string()}</a></p>
            <div inner_html=prose::linked(words.article)></div>
            <h2>{t!(pages::keys())}</h2>
            <KeyList />
            <Questions answers=words.answers />
        </article>
        <KeysTemplate />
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

pub fn today() -> Date {
    let days = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() / (24 * 60 * 60));
    i32::try_from(days)
        .ok()
        .and_then(Date::from_day_number)
        .map_or(daily::FIRST, |date| date.max(daily::FIRST))
}

/// The server can only guess the player's date. The island picks among the days around it.
pub fn dailies(genre: Genre, asked: Option<Date>, level: Option<Level>, today: Date) -> Vec<Dealt> {
    let dates = match asked {
        Some(date) => vec![date],
        None => [0, -1, 1].into_iter().filter_map(|days| today.plus_days(days)).collect(),
    };
    let deal = |date| {
        let daily = Daily::nearest(genre, date, level);
        Some(Dealt(effort::daily(daily)?, Origin::Daily(date).to_string(), Some(daily.level)))
    };
    dates.into_iter().filter_map(deal).collect()
}

pub fn daily(genre: Genre, query: Query) -> Page {
    let today = today();
    let asked = address::read_date(query, today)
        .and_then(|date| Ok((date, address::read_daily_level(genre, date, query)?)));
    let (asked, level) = match asked {
        Ok(asked) => asked,
        Err(cause) => return plain::bad_link(&cause, &address::today(genre), None),
    };
    let dealt = if is_to_be_kept(query) { Vec::new() } else { dailies(genre, asked, level, today) };
    let daily_of = |date| Daily::nearest(genre, date, level);
    // A link with no date shows another puzzle tomorrow.
    let preview = asked.and(dealt.first()).map(|Dealt(puzzle, ..)| address::preview(puzzle));
    let (description, about) = match genre.is_standard() {
        true => (pages::three_dailies_description(genre.name()), say::prose::daily()),
        false => (pages::one_daily_description(genre.name()), say::prose::family_daily()),
    };
    let body = view! {
        <GameIsland genre is_daily=true is_embedded=false dealt />
        <article class="prose">
            <div inner_html=prose::linked(about)></div>
            <p><a href=address::how_to_play(genre)>{t!(pages::how_to_play(genre.name()))}</a></p>
        </article>
        <KeysTemplate />
    };
    let mut page = Page::new(
        &address::today(genre),
        // A phone's bar has no room for the longer names.
        pages::daily_name(genre.short_name()),
        pages::daily_title(genre.name()),
        description,
        body,
    );
    page.trail.insert(0, (genre.name().into(), address::game(genre)));
    Page {
        structured_data: vec![meta::game(genre, &page.description)],
        program: Some(Program::Game),
        has_board_first: true,
        genre: Some(genre),
        canonical: asked.map_or(address::today(genre), |date| address::daily(daily_of(date))),
        preview,
        ..page
    }
}
