//! The daily page's archive.

use engine::{Date, Game, generate::daily};
use leptos::{either::Either, prelude::*};

use super::{part, sends};
use crate::{
    address,
    briefing::{Action, Archive, DayStanding},
    components::{Button, Glyph},
    words,
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// Always six weeks, so that turning the month moves nothing.
const DAYS_SHOWN: i32 = 42;

#[component]
pub fn Calendar() -> impl IntoView {
    let shown = part(|briefing| Some((briefing.game, briefing.archive.clone()?)));
    move || shown.get().map(|(game, archive)| view! { <Month game archive /> })
}

#[component]
fn Month(game: Game, archive: Archive) -> impl IntoView {
    let Archive { month, days, today, open, streak } = archive;
    let is_out = move |date: &Date| (daily::FIRST..=today).contains(date);
    let turn = |glyph, label: &str, by: i32| {
        let day = month.plus_days(by).filter(is_out);
        let on_press = sends(Action::ShowMonth(day.unwrap_or(month)));
        view! { <Button class="compact" glyph label disabled=day.is_none() on_press /> }
    };
    let earlier = turn(Glyph::BACK, "Earlier month", -1);
    let later = turn(Glyph::FORWARD, "Later month", days.len() as i32);
    let place = |place: i32| {
        let index = place - month.weekday() as i32;
        let standing = usize::try_from(index).ok().and_then(|index| days.get(index).copied());
        match month.plus_days(index).zip(standing) {
            Some((date, standing)) if is_out(&date) => {
                Either::Left(view! { <Day game date standing is_open=open == Some(date) /> })
            }
            day => Either::Right(
                view! { <span class="day">{day.map(|it| it.0.day().to_string())}</span> },
            ),
        }
    };
    let places = (0..DAYS_SHOWN).map(place).collect_view();
    let [current, longest] =
        [streak.current, streak.longest].map(|it| words::count(it as usize, "day"));
    view! {
        <div class="calendar-head">{earlier}<h2>{words::month(month)}</h2>{later}</div>
        <div class="days">{WEEKDAYS.map(|name| view! { <span class="weekday">{name}</span> })}{places}</div>
        <p class="streak">{format!("Streak: {current} · Longest: {longest}")}</p>
        <p class="muted">"Gold was solved on its day. A tick alone was solved later."</p>
    }
}

#[component]
fn Day(game: Game, date: Date, standing: DayStanding, is_open: bool) -> impl IntoView {
    let (class, standing) = match standing {
        DayStanding::Solved => ("day solved", ", solved"),
        DayStanding::SolvedLate => ("day solved late", ", solved late"),
        DayStanding::UnderWay => ("day begun", ", under way"),
        DayStanding::Untouched => ("day", ""),
    };
    view! {
        <a
            class=class
            href=address::daily(game, date)
            aria-label=words::date(date) + standing
            aria-current=is_open.then_some("date")
        >
            {date.day().to_string()}
        </a>
    }
}
