//! The daily page's archive.

use engine::{Date, generate::daily, play::Daily};
use leptos::{either::Either, prelude::*};
use say::{Text, game, t};

use crate::{
    address,
    components::{Button, Glyph},
    game::{
        message::Message,
        records::{Archive, DayStanding},
        runtime::use_game,
    },
    words,
};

/// Always six weeks, so that turning the month moves nothing.
const DAYS_SHOWN: i32 = 42;

#[component]
pub fn Calendar() -> impl IntoView {
    let shown = use_game().memo(|state| state.archive.clone());
    move || shown.get().map(|archive| view! { <Month archive /> })
}

#[component]
fn Month(archive: Archive) -> impl IntoView {
    let game = use_game();
    let Archive { month, days, today, open, streak, .. } = archive;
    // A link from further east can open tomorrow's.
    let last = open.map_or(today, |open| open.date.max(today));
    let is_out = move |date: &Date| (daily::FIRST..=last).contains(date);
    let turn = |glyph, label: Text, by: i32| {
        let day = month.plus_days(by).filter(is_out);
        let on_press = game.sends(Message::ShowMonth(day.unwrap_or(month)));
        view! { <Button class="compact" glyph label disabled=day.is_none() on_press /> }
    };
    let earlier = turn(Glyph::BACK, game::earlier_month(), -1);
    let later = turn(Glyph::FORWARD, game::later_month(), days.len() as i32);
    let place = |place: i32| {
        let index = place - column(month) as i32;
        match usize::try_from(index).ok().and_then(|index| days.get(index).copied()) {
            Some((daily, standing)) if is_out(&daily.date) => {
                let is_open = open.is_some_and(|open| open.date == daily.date);
                Either::Left(view! { <Day daily standing is_open /> })
            }
            day => Either::Right(
                view! { <span class="day">{day.map(|it| it.0.date.day().to_string())}</span> },
            ),
        }
    };
    let places = (0..DAYS_SHOWN).map(place).collect_view();
    let heading =
        |weekday| view! { <span class="weekday">{t!(common::short_weekday(weekday + 1))}</span> };
    let (current, longest) =
        (game::current_streak(streak.current), game::longest_streak(streak.longest));
    view! {
        <div class="calendar-head">{earlier}<h2>{words::month(month).to_string()}</h2>{later}</div>
        <div class="days">{weekdays().map(heading)}{places}</div>
        <p class="streak">{format!("{current} · {longest}")}</p>
        <p class="muted">{t!(game::calendar_key())}</p>
    }
}

/// Each column's weekday, from 0 for Monday. The language says which comes first.
fn weekdays() -> [usize; 7] {
    std::array::from_fn(|column| (usize::from(say::language().first_weekday) + column) % 7)
}

fn column(date: Date) -> usize {
    (date.weekday() + 7 - usize::from(say::language().first_weekday)) % 7
}

#[component]
fn Day(daily: Daily, standing: DayStanding, is_open: bool) -> impl IntoView {
    let date = words::date(daily.date);
    let (class, name) = match standing {
        DayStanding::Solved => ("day solved", game::day_solved(date)),
        DayStanding::SolvedLate => ("day solved late", game::day_solved_late(date)),
        DayStanding::UnderWay => ("day begun", game::day_under_way(date)),
        DayStanding::Untouched => ("day", date),
    };
    view! {
        <a
            class=class
            href=address::daily(daily)
            aria-label=name.to_string()
            aria-current=is_open.then_some("date")
        >
            {daily.date.day().to_string()}
        </a>
    }
}

#[cfg(test)]
mod tests {
    use say::{Catalogue, Language};

    use super::*;

    #[test]
    fn the_week_starts_on_the_languages_first_weekday() {
        let sunday: Date = "2026-11-01".parse().unwrap();
        for (first_weekday, order, place) in
            [(0, [0, 1, 2, 3, 4, 5, 6], 6), (6, [6, 0, 1, 2, 3, 4, 5], 0)]
        {
            let language = Language { first_weekday, ..say::language().clone() };
            let wordless =
                Catalogue { language, plurals: vec![], capitals: vec![], messages: vec![] };
            let laid_out =
                say::in_language(Box::leak(wordless.into()), || (weekdays(), column(sunday)));
            assert_eq!(laid_out, (order, place));
        }
    }
}
